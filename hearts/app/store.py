"""Keeps a profile and storage in step, though other tabs write there too."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hearts.app.documents import DOCUMENTS
from hearts.app.profile import Profile
from hearts.app.slots import Slot, Storage


class Store:
    """`report` is given the catalogue key of anything that the player should be told."""

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self._slots = {d.field: Slot(storage, d.name, d.read, d.write, report) for d in DOCUMENTS}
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
        self._known = {field: slot.load() for field, slot in self._slots.items()}
        return dict(self._known)

    def save(self, profile: Profile, now: float) -> Profile:
        """Writes what has changed or is still owed. A changed match comes back stamped."""
        progress = profile.progress
        if progress is not self._known["progress"]:
            stamp = max(progress.stamp + 1, int(now * 1000))
            profile = profile.with_documents(progress=replace(progress, stamp=stamp))
        # The match goes last, so that it is never marked as counted before it has been.
        for field, slot in reversed(self._slots.items()):
            value = getattr(profile.saved, field)
            if value is not self._known[field] or slot.failing:
                self._known[field] = value
                slot.save(value)
        return profile

    def refresh(self, profile: Profile) -> Profile:
        """The profile with whatever another tab has saved since. Of two matches the later wins."""
        for field, slot in self._slots.items():
            if slot.changed():
                theirs = slot.load()
                if field == "progress" and (not theirs or theirs.stamp < profile.progress.stamp):
                    slot.save(profile.progress)
                elif theirs:
                    self._known[field] = theirs
                    profile = profile.with_documents(**{field: theirs})
        return profile
