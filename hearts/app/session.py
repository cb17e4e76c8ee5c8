"""One open page: its match, settings and statistics. Every change is saved before it is shown."""

import time
from dataclasses import replace
from typing import Any

from hearts.app.backup import Backup
from hearts.app.game import PLAYER, Game
from hearts.app.links import DealLink, parameters, read_link, word
from hearts.app.progress import Progress, read_progress, write_progress
from hearts.app.settings import CHOICES, Settings, read_settings, write_settings
from hearts.app.slots import Slot, Storage
from hearts.app.statistics import Statistics, read_statistics, result_of, write_statistics
from hearts.coach.lessons import GUIDED_DEAL
from hearts.engine.cards import Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.match import Match
from hearts.engine.rules import Rules

ADDRESS_SETTINGS = {"lang": "language", "pace": "pace", "level": "level"}
# These go with the player's next move; the others stay until they are dismissed.
PASSING_NOTICES = ("notice.offline", "notice.other_tab", "notice.imported")


class OvertakenError(Exception):
    """Another tab moved first. Its position has replaced this one, and the move is dropped."""


class Session:
    def __init__(self, storage: Storage, address: str = "") -> None:
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._match_slot = Slot(storage, "match", read_progress, write_progress, self.notify)
        self._settings_slot = Slot(storage, "settings", read_settings, write_settings, self.notify)
        self._statistics_slot = Slot(
            storage, "statistics", read_statistics, write_statistics, self.notify
        )
        self._settings = self._settings_slot.load() or Settings()
        self.statistics = self._statistics_slot.load() or Statistics()
        found = parameters(address)
        self._overrides = _address_settings(found)
        self.link_error: HeartsError | None = None
        self.offered_link: DealLink | None = None
        saved = self._match_slot.load()
        self.progress = saved or Progress(self._fresh_game(self.settings.rules))
        if "deal" in found:
            self._follow_link(found)
        if not saved:
            self._match_slot.save(self.progress)
        self._count_finished_match()

    @property
    def game(self) -> Game:
        """The game on the table: a practice hand, or else the match."""
        return self.progress.practice or self.progress.game

    @property
    def settings(self) -> Settings:
        """What is saved, under what the address asks for."""
        return replace(self._settings, **self._overrides) if self._overrides else self._settings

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
        self.update(Game(Match.start(GUIDED_DEAL), "beginner", "guided"))

    def play(self, seat: int, cards: Cards) -> None:
        """A pass or a card, by anyone."""
        self.update(self.game.moved(seat, cards))
        if seat == PLAYER:
            self.link_error = None
            self.notices = [key for key in self.notices if key not in PASSING_NOTICES]
            if not self._settings.guide_offered:
                self.change_settings(guide_offered=True)

    def notify(self, key: str) -> None:
        """Tells the player something, once."""
        if key not in self._told:
            self._told.add(key)
            self.notices.append(key)

    def update(self, game: Game) -> None:
        """Replaces the game on the table, or opens a practice hand."""
        if game.kind == "match":
            self._store(Progress(game))
            self._count_finished_match()
        else:
            self._store(replace(self.progress, practice=game))

    def start_match(self, rules: Rules) -> None:
        self.update(self._fresh_game(rules))

    def start_link(self, link: DealLink) -> None:
        self.update(Game(link.match(), self.settings.level, origin=link.query))

    def carry_on(self) -> None:
        """After a round: back from practice, the next round, or a new match like the last."""
        game = self.game
        if game.kind != "match":
            self.leave_practice()
        elif game.match.over:
            level = self._overrides.get("level", game.level)
            self.update(Game(Match.start(shuffled_deal(), game.match.rules), level))
        else:
            self.update(replace(game, match=game.match.next_round(shuffled_deal())))

    def leave_practice(self) -> None:
        self.update(self.progress.game)

    def change_settings(self, **changes: Any) -> None:
        self._refresh_preferences()
        self._overrides = {k: v for k, v in self._overrides.items() if k not in changes}
        self._settings = replace(self._settings, **changes)
        self._settings_slot.save(self._settings)

    def reset_statistics(self) -> None:
        self._refresh_preferences()
        self._store_statistics(Statistics())

    def backup(self) -> Backup:
        return Backup(self.progress, self._settings, self.statistics)

    def restore(self, backup: Backup) -> None:
        self.refresh()
        self._store(backup.progress)
        self._store_statistics(backup.statistics)
        self.change_settings(**vars(backup.settings))
        self.notices = [*dict.fromkeys([*self.notices, "notice.imported"])]
        self._count_finished_match()

    def refresh(self) -> bool:
        """Takes up what another tab has saved; true if that changed the position."""
        self._refresh_preferences()
        if not self._match_slot.changed():
            return False
        theirs = self._match_slot.load()
        if theirs is None or theirs.stamp < self.progress.stamp:
            self._match_slot.save(self.progress)
            return False
        self.progress = theirs
        self.notify("notice.other_tab")
        return True

    def _refresh_preferences(self) -> None:
        if self._settings_slot.changed():
            self._settings = self._settings_slot.load() or self._settings
        if self._statistics_slot.changed():
            self.statistics = self._statistics_slot.load() or self.statistics

    def _fresh_game(self, rules: Rules) -> Game:
        return Game(Match.start(shuffled_deal(), rules), self.settings.level)

    def _follow_link(self, found: dict[str, str]) -> None:
        try:
            link = read_link(found)
        except HeartsError as error:
            self.link_error = error
            return
        if link.query == self.progress.game.origin:
            return
        if self.progress.game.under_way:
            self.offered_link = link
        else:
            self._count_finished_match()
            self.start_link(link)

    def _store(self, progress: Progress) -> None:
        if self.refresh():
            raise OvertakenError
        stamp = max(self.progress.stamp + 1, int(time.time() * 1000))
        self.progress = replace(progress, stamp=stamp)
        self._match_slot.save(self.progress)

    def _store_statistics(self, statistics: Statistics) -> None:
        self.statistics = statistics
        self._statistics_slot.save(statistics)

    def _count_finished_match(self) -> None:
        """The match is marked last, and its id is remembered, so a crash cannot count it twice."""
        game = self.progress.game
        if game.match.over and not game.counted:
            self._store_statistics(self.statistics.plus(result_of(game)))
            self._store(replace(self.progress, game=replace(game, counted=True)))


def _address_settings(found: dict[str, str]) -> dict[str, Any]:
    """A value that is not one of the choices is ignored; "es-MX" means "es"."""
    asked = {name: word(found, key).split("-")[0] for key, name in ADDRESS_SETTINGS.items()}
    return {name: value for name, value in asked.items() if value in CHOICES[name]}
