"""Positions, and storage that holds them, for a fake page to open on."""

from dataclasses import replace
from random import Random

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC
from hearts.player import records
from hearts.player.current_games import CurrentGames
from hearts.player.game import Game, Kind
from hearts.player.settings import Settings
from hearts.player.statistics import Statistics
from hearts.player.storage.documents import Saved
from hearts.player.storage.store import Store
from tests.fake_storage import MemoryStorage
from tests.support import DEAL, SUN_DEAL, positions

LINK = "deal=" + DEAL.replace(" ", "+")
CHRISTMAS = 1_798_200_000  # Noon in UTC on 2026-12-25.
HOUR, DAY = 3_600, 86_400


def saved_game(match, level="beginner", **settings):
    """Return storage that holds the match, for a player who has been here before."""
    settings = Settings(**{"guide_offered": True} | settings)
    saved = Saved(CurrentGames(Game(match, level)), settings, Statistics())
    return storage_with(records.with_result_counted(saved, CHRISTMAS))


def saved_practice(match, **settings):
    """Return storage that holds the match, with a practice hand on the table beside it."""
    practice = Game(Match.start(parse_deal(DEAL)), "beginner", Kind.REPLAY)
    settings = Settings(**{"guide_offered": True} | settings)
    current = CurrentGames(Game(match, "beginner"), practice)
    return storage_with(Saved(current, settings, Statistics()))


def storage_with(saved):
    storage = MemoryStorage()
    Store(storage).save(saved)
    return storage


def position(wanted, rules=CLASSIC, deal=DEAL):
    """Return the first position of a random round that `wanted` accepts."""
    history = positions(Match.start(parse_deal(deal), rules), Random(1))
    return next(match for match in history if wanted(match.round))


def just_dealt():
    return Match.start(parse_deal(SUN_DEAL))


def own_turn(cards_left):
    return position(lambda r: not r.passing and r.turn == 0 and len(r.hands[0]) == cards_left)


def round_over(limit=100):
    return position(lambda r: r.over, replace(CLASSIC, limit=limit))


def last_card_of_a_match():
    rules = replace(CLASSIC, limit=25, passing="never")
    return position(lambda r: len(r.hands[0]) == 1 and r.turn == 0, rules, SUN_DEAL)
