"""A profile kept in storage, for programs that play move by move. The page has `hearts.table`."""

import time
from random import SystemRandom
from typing import Any

from hearts.app.backup import Backup
from hearts.app.game import PLAYER, Game
from hearts.app.links import DealLink, link_in
from hearts.app.profile import ADDRESS_SETTINGS as ADDRESS_SETTINGS
from hearts.app.profile import (
    Profile,
    fresh_game,
    guided_game,
)
from hearts.app.progress import Progress
from hearts.app.settings import Settings
from hearts.app.slots import Storage
from hearts.app.statistics import Statistics
from hearts.app.store import Store
from hearts.engine.cards import Cards
from hearts.engine.errors import HeartsError
from hearts.engine.rules import Rules

# These go with the player's next move; the others stay until they are dismissed.
PASSING_NOTICES = ("notice.offline", "notice.other_tab", "notice.imported")


class OvertakenError(Exception):
    """Another tab moved first. Its position has replaced this one, and the move is dropped."""


class Session:
    _profile: Profile

    def __init__(self, storage: Storage, address: str = "") -> None:
        self.notices: list[str] = []
        self.link_error: HeartsError | None = None
        self.offered_link: DealLink | None = None
        self._told: set[str] = set()
        self._rng = SystemRandom()
        self._store = Store(storage, self.notify)
        self._keep(Profile.open(self._store.load(), address, self._rng))
        self._follow_link(address)

    @property
    def progress(self) -> Progress:
        return self._profile.progress

    @progress.setter
    def progress(self, progress: Progress) -> None:
        self._profile = self._profile.with_documents(progress=progress)

    @property
    def statistics(self) -> Statistics:
        return self._profile.saved.statistics

    @statistics.setter
    def statistics(self, statistics: Statistics) -> None:
        self._profile = self._profile.with_documents(statistics=statistics)

    @property
    def game(self) -> Game:
        return self._profile.game

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    @property
    def offers_guide(self) -> bool:
        """Until the first move, unless there is something more pressing to say."""
        return not self.settings.guide_offered and set(self.notices) <= {"notice.offline"}

    def dismiss_notice(self) -> None:
        if self.link_error:
            self.link_error = None
        elif self.offers_guide:
            self.notices.clear()
            self.change_settings(guide_offered=True)
        else:
            del self.notices[:1]

    def start_guided_hand(self) -> None:
        self.change_settings(guide_offered=True)
        self.update(guided_game(self._rng))

    def play(self, seat: int, cards: Cards) -> None:
        """A pass or a card, by anyone."""
        self.update(self.game.moved(seat, cards))
        if seat == PLAYER:
            self.link_error = None
            self.notices = [key for key in self.notices if key not in PASSING_NOTICES]
            if not self.settings.guide_offered:
                self.change_settings(guide_offered=True)

    def notify(self, key: str) -> None:
        """Tells the player something, once."""
        if key not in self._told:
            self._told.add(key)
            self.notices.append(key)

    def update(self, game: Game) -> None:
        """Replaces the game on the table, or opens a practice hand."""
        if self.refresh():
            raise OvertakenError
        self._keep(self._profile.with_game(game))

    def start_match(self, rules: Rules) -> None:
        self.update(fresh_game(rules, self.settings.level, self._rng))

    def start_link(self, link: DealLink) -> None:
        self.update(self._profile.linked_game(link, self._rng))

    def carry_on(self) -> None:
        self.update(self._profile.next_game(self._rng))

    def leave_practice(self) -> None:
        self.update(self.progress.game)

    def change_settings(self, **changes: Any) -> None:
        self.refresh()
        self._keep(self._profile.with_settings(**changes))

    def reset_statistics(self) -> None:
        self.refresh()
        self._keep(self._profile.with_documents(statistics=Statistics(), variants={}))

    def backup(self) -> Backup:
        return self._profile.saved

    def restore(self, backup: Backup) -> None:
        self.refresh()
        self._keep(self._profile.restored(backup))
        if self._store.complete:
            self.notices = [*dict.fromkeys([*self.notices, "notice.imported"])]

    def refresh(self) -> bool:
        """Takes up what another tab has saved; true if that changed the position."""
        before, self._profile = self.progress, self._store.refresh(self._profile)
        if self.progress is not before:
            self.notify("notice.other_tab")
        return self.progress is not before

    def _keep(self, profile: Profile) -> None:
        self._profile = self._store.save(profile, time.time())

    def _follow_link(self, address: str) -> None:
        try:
            link = link_in(address)
        except HeartsError as error:
            self.link_error = error
            return
        if link and not self._profile.shows(link):
            game = self._profile.linked_game(link, self._rng)
            if self._profile.would_lose(game):
                self.offered_link = link
            else:
                self.update(game)
