"""Takes over from the start-up script, which lets the hand be used before Python is running.

What it hands over comes through the browser's storage, and so is checked like any other input.
"""

import json
from binascii import crc32
from dataclasses import replace
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import Card
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, parse_json, read_field, read_list, require
from hearts.engine.match import Match
from hearts.player.game import PLAYER, Phase, write_game
from hearts.table import lazy, moves, notices, preferences
from hearts.table.dialogs import GUIDES
from hearts.table.intents import Action, Click, Device, Do
from hearts.table.scene import Scene, scene
from hearts.table.state import Late, Screen, Table

FIRST_VISIT = "first"
_SCREENS = (Screen.HOME, Screen.TRACKER, Screen.LAST_TRICK, Screen.SCORES, Screen.RULES)
_PLAIN = (Action.PASS, Action.HINT, Action.UNDO, Action.GUIDED, Action.LEAVE_PRACTICE)
# The buttons that are on the table meanwhile, by their action and value.
BUTTONS = {
    f"{wanted.action} {wanted.value}": wanted
    for wanted in (
        *(Do(action) for action in _PLAIN),
        *(Do(Action.OPEN, screen) for screen in _SCREENS),
        Do(Action.GUIDE, GUIDES[0]),
    )
}


class Handover(NamedTuple):
    table: Table
    picks: tuple[Card, ...]  # In the order of picking.
    clicks: tuple[Click, ...]  # Those that had to wait.


def position(table: Table) -> str:
    """Changes with every change to the game on the table."""
    record = json.dumps(write_game(table.game)).encode()
    return f"{table.profile.progress.stamp} {table.game.id} {crc32(record)}"


def on_return(table: Table) -> Scene:
    """What the next visit will open on."""
    table = lazy.friends.stepped_away(table) if table.party else table
    return scene(moves.cleared(table).but(notices=(), dialogs=(), attempt=None, late=Late()))


def marks(table: Table) -> Json:
    """What the start-up script tells by whether a snapshot is of the table that will open."""
    return {
        "position": position(table.but(profile=replace(table.profile, shared=None))),
        "stamp": table.profile.progress.stamp,
        # The address may open a dialog or the friends' table again.
        "query": None if table.dialogs or table.party else table.visit.query,
        "onlyByQuery": table.profile.daily is not None,
    }


def take_over(table: Table, text: str) -> Handover | None:
    """None if it makes no sense, or was meant for anything but the table as it has opened."""
    try:
        return _take_over(table, parse_json(text))
    except HeartsError:
        return None


def _take_over(table: Table, early: object) -> Handover:
    # A question may be about replacing this very game.
    require(not (table.is_open(Screen.QUESTION) or table.attempt or table.party), "position")
    if (shown := read_field(early, "position", str)) == FIRST_VISIT:
        table = _dealt(table, [Card.parse(name) for name in read_list(early, "deck", str)])
    else:
        require(shown == position(table), "position")
    if level := read_field(early, "level", str, ""):
        require(level in LEVELS, "level")
        table = preferences.choose_level(table, level)
    if read_field(early, "dismissed", bool, False):
        table = notices.end_offer(table)
    picks = tuple(map(Card.parse, read_list(early, "picks", str)))
    if table.phase(PLAYER) is Phase.PASS:
        for card in (*(table.game.picks - set(picks)), *(set(picks) - table.game.picks)):
            table = moves.pick(table, PLAYER, card).table
    waiting = (("raised", Device.TOUCH), ("move", Device.OTHER), ("later", Device.OTHER))
    clicks = tuple(
        Click(BUTTONS.get(name) or Card.parse(name), device)
        for field, device in waiting
        if (name := read_field(early, field, str, ""))
    )
    return Handover(table, picks, clicks)


def _dealt(table: Table, deck: list[Card]) -> Table:
    """Only in the place of a deal that Python has just shuffled, and that no one has seen."""
    game, rules = table.game, table.game.match.rules
    unseen = table.profile.progress.stamp == 0 and game is table.profile.progress.game
    require(unseen and not (game.origin or game.under_way), "position")
    require(sorted(deck) == sorted(rules.variant.deck), "deck")
    size = rules.variant.hand_size
    deal = tuple(frozenset(deck[seat * size :][:size]) for seat in rules.variant.seats)
    return table.with_game(replace(game, match=Match.start(deal, rules)))
