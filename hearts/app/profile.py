"""A player's match, settings and statistics as one value, and the ways in which it changes."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from hearts.app.address import parameters, word
from hearts.app.documents import Saved
from hearts.app.game import Game, Kind, new_id
from hearts.app.links import DealLink
from hearts.app.progress import Progress
from hearts.app.settings import CHOICES, Settings
from hearts.app.statistics import Statistics, result_of
from hearts.coach.lessons import GUIDED_DEAL
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules

ADDRESS_SETTINGS = {"lang": "language", "pace": "pace", "level": "level"}


@dataclass(frozen=True)
class Profile:
    saved: Saved
    overrides: dict[str, Any]  # Settings that the address asks for, which are not saved.

    @staticmethod
    def open(loaded: dict[str, Any], address: str, rng: Random) -> "Profile":
        """`loaded` has the documents that storage held, by their fields of `Saved`."""
        overrides, settings = _address_settings(address), loaded.get("settings") or Settings()
        level = overrides.get("level", settings.level)
        progress = loaded.get("progress") or Progress(fresh_game(settings.rules, level, rng))
        found = {name: document for name, document in loaded.items() if document is not None}
        saved = Saved(progress, settings, Statistics())._replace(**found)
        return Profile(saved, overrides).counted()

    @property
    def progress(self) -> Progress:
        return self.saved.progress

    @property
    def game(self) -> Game:
        """The game on the table: a practice hand, or else the match."""
        return self.progress.practice or self.progress.game

    @cached_property
    def settings(self) -> Settings:
        return replace(self.saved.settings, **self.overrides)

    def with_documents(self, **documents: Any) -> "Profile":
        return replace(self, saved=self.saved._replace(**documents))

    def with_game(self, game: Game) -> "Profile":
        """Replaces the game on the table, or opens a practice hand beside the match."""
        match, practice = (game, None) if game.kind == Kind.MATCH else (self.progress.game, game)
        return self.with_documents(
            progress=Progress(match, practice, self.progress.stamp)
        ).counted()

    def with_settings(self, **changes: Any) -> "Profile":
        overrides = {name: value for name, value in self.overrides.items() if name not in changes}
        settings = replace(self.saved.settings, **changes)
        return Profile(self.saved._replace(settings=settings), overrides)

    def restored(self, backup: Saved) -> "Profile":
        """Its match is stamped from this one's, so that other tabs take it for the later."""
        progress = replace(backup.progress, stamp=self.progress.stamp)
        return Profile(backup._replace(progress=progress), {}).counted()

    def counted(self) -> "Profile":
        """With a finished match in the statistics, which remember its id and so count it once."""
        game = self.progress.game
        if game.counted or not game.match.over:
            return self
        return self.with_documents(
            progress=replace(self.progress, game=replace(game, counted=True)),
            statistics=self.saved.statistics.plus(result_of(game)),
        )

    def next_game(self, rng: Random) -> Game:
        """After a round: back from practice, the next round, or a new match like the last."""
        game = self.game
        if game.kind != Kind.MATCH:
            return self.progress.game
        if game.match.over:
            return fresh_game(game.match.rules, self.overrides.get("level", game.level), rng)
        following = game.match.next_round(shuffled_deal(rng, game.match.rules.variant))
        return replace(game, match=following)

    def linked_game(self, link: DealLink, rng: Random) -> Game:
        return Game(link.match(), self.settings.level, origin=link.query, id=new_id(rng))

    def shows(self, link: DealLink) -> bool:
        """Whether that link's own deal is the one on the table."""
        match = self.game.match
        return self.game.origin == link.query and len(match.rounds) == 1 and not match.over

    def would_lose(self, game: Game) -> Game | None:
        """The unfinished game that starting this one would drop."""
        match, practice = self.progress.game, self.progress.practice
        if game.kind == Kind.MATCH and match.under_way:
            return match
        return practice if practice and not practice.match.round.over else None


def fresh_game(rules: Rules, level: str, rng: Random) -> Game:
    return Game(Match.start(shuffled_deal(rng, rules.variant), rules), level, id=new_id(rng))


def guided_game(rng: Random) -> Game:
    return Game(Match.start(GUIDED_DEAL), "beginner", Kind.GUIDED, id=new_id(rng))


def _address_settings(address: str) -> dict[str, Any]:
    """A value that is not one of the choices is ignored; "es-MX" means "es"."""
    found = parameters(address)
    asked = {name: word(found, key).split("-")[0] for key, name in ADDRESS_SETTINGS.items()}
    return {name: value for name, value in asked.items() if value in CHOICES[name]}
