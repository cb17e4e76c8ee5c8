"""A player's match, settings and statistics as one value, and the ways in which it changes."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from hearts.app.address import parameters, word
from hearts.app.links import DealLink, rules_in
from hearts.coach.lessons import GUIDED_DEAL
from hearts.engine.deal import shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.player.current_games import CurrentGames
from hearts.player.daily import daily_deal, with_attempt
from hearts.player.game import Game, Kind, Phase, SharedGame, new_id
from hearts.player.history import with_match
from hearts.player.settings import CHOICES, Settings
from hearts.player.statistics import Statistics, result_of
from hearts.player.storage.documents import Saved, Unreadable
from hearts.player.variants import KEYS

ADDRESS_SETTINGS = {"lang": "language", "pace": "pace", "level": "level"}
ADDRESS_CHOICES = ADDRESS_SETTINGS | {"rules": "rules"}


@dataclass(frozen=True)
class Profile:
    saved: Saved
    overrides: dict[str, Any]  # Settings that the address asks for, which are not saved.
    day: str = ""  # The date of the daily challenge that is on this page's table, if one is.
    shared: SharedGame | None = None  # A game between friends, which lies over all the others.

    @staticmethod
    def open(loaded: dict[str, Any], address: str, rng: Random) -> "Profile":
        """`loaded` has the documents that storage held, by their fields of `Saved`."""
        overrides, settings = _address_settings(address), loaded.get("settings") or Settings()
        level = overrides.get("level", settings.level)
        rules = overrides.get("rules", settings.rules)
        progress = loaded.get("progress") or CurrentGames(fresh_game(rules, level, rng))
        found = {name: document for name, document in loaded.items() if document is not None}
        saved = Saved(progress, settings, Statistics())._replace(**found)
        return Profile(saved, overrides)

    @property
    def progress(self) -> CurrentGames:
        return self.saved.progress

    @property
    def is_new(self) -> bool:
        """Whether storage held nothing of the player's when the page opened."""
        return self.saved == Saved(CurrentGames(self.progress.game), Settings(), Statistics())

    @property
    def daily(self) -> Game | None:
        attempt = self.saved.attempts.get(self.day)
        return attempt.game if attempt else None

    @property
    def game(self) -> Game:
        """The game on the table: a daily challenge, a practice hand, or else the match."""
        return self.shared or self.daily or self.progress.practice or self.progress.game

    @property
    def scored_game(self) -> Game:
        """The one whose rounds the score sheet lists."""
        return self.shared or self.daily or self.progress.game

    @cached_property
    def settings(self) -> Settings:
        return replace(self.saved.settings, **self.overrides)

    def with_documents(self, **documents: Any) -> "Profile":
        return replace(self, saved=self.saved._replace(**documents))

    def with_game(self, game: Game) -> "Profile":
        """Replaces the game on the table, or opens a practice hand beside the match."""
        if isinstance(game, SharedGame):
            return replace(self, shared=game)
        if game.kind == Kind.DAILY:
            return replace(self, saved=_with_daily(self.saved, game), day=game.origin)
        match, practice = (game, None) if game.kind == Kind.MATCH else (self.progress.game, game)
        progress = self.progress
        if match is not progress.game or practice is not progress.practice:
            progress = CurrentGames(match, practice, progress.stamp)
        return replace(self, saved=self.saved._replace(progress=progress), day="")

    @property
    def waiting(self) -> Game:
        """What leaving the game on the table returns to."""
        return (self.daily and self.progress.practice) or self.progress.game

    def with_settings(self, **changes: Any) -> "Profile":
        overrides = {name: value for name, value in self.overrides.items() if name not in changes}
        settings = replace(self.saved.settings, **changes)
        return replace(self, saved=self.saved._replace(settings=settings), overrides=overrides)

    def counted(self, now: float) -> "Profile":
        """Add a finished match to the statistics and the history, which know it by its id."""
        game = self.progress.game
        if game.counted or not game.match.over:
            return self
        key, saved = KEYS[game.match.rules.variant], self.saved
        statistics = saved.all_statistics.get(key, Statistics()).plus(result_of(game))
        saved = saved.with_history(with_match(saved.history, game, int(now)))._replace(
            progress=replace(self.progress, game=replace(game, counted=True)),
            statistics=saved.statistics if key else statistics,
            variants=saved.variants | {key: statistics} if key else saved.variants,
        )
        return replace(self, saved=saved)

    def next_game(self, rng: Random) -> Game:
        """After a round: back from practice, the next round, or a new match like the last."""
        game = self.game
        if game.kind == Kind.DAILY and game.phase is Phase.ROUND_OVER:
            deal = daily_deal(game.origin, len(game.match.rounds))
            return replace(game, match=game.match.next_round(deal))
        if game.kind != Kind.MATCH:
            return self.waiting
        if game.match.over:
            rules = self.overrides.get("rules", game.match.rules)
            return fresh_game(rules, self.overrides.get("level", game.level), rng)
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


def _with_daily(saved: Saved, game: Game) -> Saved:
    """Save a daily challenge. A damaged one that it replaces is kept for the export."""
    attempts = with_attempt(saved.attempts, game, saved.calendar)
    kept = {attempt.id for attempt in attempts.values()}
    damaged = [each for each in saved.attempts.values() if each.id not in kept and not each.game]
    unreadable = (Unreadable("daily", json.dumps(each.data)) for each in damaged)
    return saved._replace(attempts=attempts).with_unreadable(unreadable)


def fresh_game(rules: Rules, level: str, rng: Random) -> Game:
    return Game(Match.start(shuffled_deal(rng, rules.variant), rules), level, id=new_id(rng))


def guided_game(rng: Random) -> Game:
    return Game(Match.start(GUIDED_DEAL), "beginner", Kind.GUIDED, id=new_id(rng))


def _address_settings(address: str) -> dict[str, Any]:
    """A value that is not one of the choices is ignored; "es-MX" means "es"."""
    found = parameters(address)
    asked = {name: word(found, key).split("-")[0] for key, name in ADDRESS_SETTINGS.items()}
    known: dict[str, Any] = {name: said for name, said in asked.items() if said in CHOICES[name]}
    with suppress(HeartsError):  # The table says what is wrong with them.
        if rules := rules_in(address):
            known["rules"] = rules
    return known
