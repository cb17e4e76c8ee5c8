"""Puts the player's games into their saves, and records the result of a finished match."""

import json
from dataclasses import replace
from random import Random
from typing import Any

from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.engine.variant import STANDARD
from hearts.player.current_games import CurrentGames
from hearts.player.daily import with_attempt
from hearts.player.game import Game, Kind, new_id
from hearts.player.history import with_match
from hearts.player.settings import Settings
from hearts.player.statistics import Statistics, result_of
from hearts.player.storage.documents import Saved, Unreadable
from hearts.player.variants import KEYS


def new_match(rules: Rules, level: str, rng: Random) -> Game:
    """Deal a new match."""
    return Game(Match.start(shuffled_deal(rng, rules.variant), rules), level, id=new_id(rng))


def saved_from(documents: dict[str, Any], rng: Random, rules: Rules | None, level: str) -> Saved:
    """Return the saves made of the stored documents, dealing a match if there is none."""
    settings = documents.get("settings", Settings())
    current = documents.get("current") or CurrentGames(
        new_match(rules or settings.rules, level or settings.level, rng)
    )
    return Saved(current, settings, Statistics())._replace(**documents)


def is_unused(saved: Saved) -> bool:
    """Return whether storage held nothing of the player's when the page opened."""
    return saved == Saved(CurrentGames(saved.current.game), Settings(), Statistics())


def with_game(saved: Saved, game: Game) -> Saved:
    """Save a game as the match, as the practice hand beside it, or as a day's challenge."""
    if game.kind == Kind.DAILY:
        return _with_daily(saved, game)
    current = saved.current
    match, practice = (game, None) if game.kind == Kind.MATCH else (current.game, game)
    if match is current.game and practice is current.practice:
        return saved
    return saved._replace(current=CurrentGames(match, practice, current.stamp))


def _with_daily(saved: Saved, game: Game) -> Saved:
    """Save a daily challenge. A damaged one that it replaces is kept for the export."""
    attempts = with_attempt(saved.attempts, game, saved.calendar)
    kept = {attempt.id for attempt in attempts.values()}
    damaged = [each for each in saved.attempts.values() if each.id not in kept and not each.game]
    unreadable = (Unreadable("daily", json.dumps(each.data)) for each in damaged)
    return saved._replace(attempts=attempts).with_unreadable(unreadable)


def game_replaced_by(saved: Saved, game: Game) -> Game | None:
    """Return the unfinished game that starting this one would drop, if any."""
    if game.kind == Kind.DAILY:
        attempt = saved.attempts.get(game.origin)
        return attempt.game if attempt and attempt.under_way else None
    match, practice = saved.current.game, saved.current.practice
    if game.kind == Kind.MATCH and match.under_way:
        return match
    return practice if practice and not practice.match.round.over else None


def with_result_counted(saved: Saved, now: float) -> Saved:
    """Add the match to the statistics and the history, if it is over and not yet counted."""
    game = saved.current.game
    if game.counted or not game.match.over:
        return saved
    key = KEYS[game.match.rules.variant]
    statistics = saved.all_statistics.get(key, Statistics()).plus(result_of(game))
    saved = saved.with_history(with_match(saved.history, game, int(now)))
    saved = saved._replace(current=replace(saved.current, game=replace(game, counted=True)))
    if key == KEYS[STANDARD]:
        return saved._replace(statistics=statistics)
    return saved._replace(variants=saved.variants | {key: statistics})
