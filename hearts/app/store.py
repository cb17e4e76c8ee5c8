"""Keeps a profile and storage in step, though other tabs write there too."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hearts.app.documents import DOCUMENTS, OPTIONAL
from hearts.app.profile import Profile
from hearts.app.slots import CANNOT_SAVE, Slot, Storage


class Store:
    """`report` is given the catalogue key of anything that the player should be told."""

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self._report = report
        self._slots = {
            d.field: Slot(storage, d.name, d.read, d.write, self._tell, d.spare) for d in DOCUMENTS
        }
        self._known: dict[str, Any] = {}  # Each document as it was last loaded or saved.

    @property
    def failing(self) -> bool:
        """Storage is blocked or full, and lacks something for that reason."""
        return any(slot.failing for slot in self._slots.values())

    @property
    def complete(self) -> bool:
        """Storage holds all that it was given."""
        return not any(slot.failing or slot.newer for slot in self._slots.values())

    def load(self) -> dict[str, Any]:
        loaded = {field: slot.load() for field, slot in self._slots.items()}
        # One that is absent and has a default is not written until it has something to say.
        absent = (field for field, slot in self._slots.items() if slot.empty)
        self._known = loaded | {field: OPTIONAL.get(field) for field in absent}
        return loaded

    def _tell(self, key: str) -> None:
        if key != CANNOT_SAVE:  # That waits until the history has had its chance to make room.
            self._report(key)

    def save(self, profile: Profile, now: float) -> Profile:
        """Writes what has changed or is still owed. A changed match comes back stamped."""
        progress = profile.progress
        if progress is not self._known["progress"]:
            stamp = max(progress.stamp + 1, int(now * 1000))
            profile = profile.with_documents(progress=replace(progress, stamp=stamp))
        was_failing = self.failing
        self._write(profile)
        if self.failing and not was_failing:
            profile = self._make_room(profile)
        if self.failing:
            self._report(CANNOT_SAVE)
        return profile

    def _make_room(self, profile: Profile) -> Profile:
        """The oldest matches of the history give way, but only if everything then fits."""
        history, dropped = profile.saved.history, 0
        while dropped < len(history):
            dropped = 2 * dropped or 1
            self._write(smaller := profile.with_documents(history=history[:-dropped]))
            if not self.failing:
                self._report("notice.history_trimmed")
                return smaller
        self._write(profile)
        return profile

    def _write(self, profile: Profile) -> None:
        # The match goes last, so that it is never marked as counted before it has been.
        for field, slot in reversed(self._slots.items()):
            value = getattr(profile.saved, field)
            if value is not self._known[field] or slot.failing:
                self._known[field] = value
                slot.save(value)

    def refresh(self, profile: Profile) -> Profile:
        """The profile with whatever another tab has saved since. Of two matches the later wins."""
        if not any(self._slots[d.field].changed() for d in DOCUMENTS if d.watched):
            return profile
        for field, slot in self._slots.items():
            if slot.changed():
                theirs = slot.load()
                if field == "progress" and (not theirs or theirs.stamp < profile.progress.stamp):
                    slot.save(profile.progress)
                elif theirs is not None:
                    self._known[field] = theirs
                    profile = profile.with_documents(**{field: theirs})
        return profile
