"""Takes over from the start-up script, which lets the hand be used before Python is running.

What it hands over comes through the browser's storage, and so is checked like any other input.
"""

import json
from binascii import crc32
from dataclasses import replace
from typing import NamedTuple

from hearts.app.modes import FIRST_MODE
from hearts.app.navigation import address_of
from hearts.app.scene import Scene, scene_of
from hearts.engine.cards import Card
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, parse_json, read_field, read_list, require
from hearts.engine.match import Match
from hearts.features.play.model import LocalGame
from hearts.player.game import Kind, Phase, write_game
from hearts.ui import messages as m
from hearts.ui import moves, notices, screens
from hearts.ui.downloads import Pack
from hearts.ui.state import Downloads, State

FIRST_VISIT = "first"
_TABLE_ACTIONS = (
    *(m.SendPass(), m.ShowHint(), m.Undo(), m.StartFirstLesson(), m.Leave(), m.GoHome()),
    *map(m.Open, ("so_far", "scores", "rules")),
    m.OpenGuide("how-to-play"),
)
# The buttons that can be pressed while Python loads, by their `data-action` and `data-value`.
BUTTONS = {
    f"{action.action_name} {action.attributes().get('data-value', '')}": action
    for action in _TABLE_ACTIONS
}


class Handover(NamedTuple):
    """The state, picks and clicks that result from what the player did while the page loaded."""

    state: State
    picks: tuple[Card, ...]  # In the order of picking.
    clicks: tuple[m.Click, ...]  # Those that had to wait for Python.


def position_of(state: State) -> str:
    """Return a text that changes with every change to the game on the table."""
    record = json.dumps(write_game(state.game)).encode()
    return f"{state.saved.current.stamp} {state.game.id} {crc32(record)}"


def _on_return(state: State) -> State:
    mode = state.mode if isinstance(state.mode, LocalGame) else FIRST_MODE
    downloads = Downloads(frozenset({Pack.COURSE}))  # A coached game opens before its tips arrive.
    return moves.reset_table(replace(state, mode=mode, notices=(), screens=(), downloads=downloads))


def scene_on_return(state: State) -> Scene:
    """Return the scene that the next visit will open on."""
    return scene_of(_on_return(state))


def snapshot_identity(state: State) -> Json:
    """Return the fields by which the start-up script checks that a snapshot is still current."""
    returning = _on_return(state)
    address = address_of(state)
    return {
        "position": position_of(returning),
        "stamp": state.saved.current.stamp,
        # The address may open a screen or another mode again.
        "query": address if address == address_of(returning) else None,
        "onlyByQuery": returning.game.kind == Kind.DAILY,
    }


def take_over(state: State, text: str) -> Handover | None:
    """Apply the start-up script's record of the player's input, given as JSON.

    Returns None if the record is invalid or was made for another position.
    """
    try:
        return _take_over(state, parse_json(text))
    except HeartsError:
        return None


def _take_over(state: State, pressed: object) -> Handover:
    # Input is dropped behind an open question, which may be about replacing this very game.
    require(isinstance(state.mode, LocalGame) and not state.screen(screens.Question), "position")
    if (shown := read_field(pressed, "position", str)) == FIRST_VISIT:
        state = _with_first_deal(state, list(map(Card.parse, read_list(pressed, "deck", str))))
    else:
        require(shown == position_of(state), "position")
    if read_field(pressed, "dismissed", bool, False):
        state = notices.end_welcome(state)
    picks = tuple(map(Card.parse, read_list(pressed, "picks", str)))
    if state.phase is Phase.PASS:
        put_back, added = state.game.picks - set(picks), set(picks) - state.game.picks
        for card in (*put_back, *added):
            state = moves.pick(state, card)
    waiting = (("raised", m.Device.TOUCH), ("move", m.Device.OTHER), ("later", m.Device.OTHER))
    clicks = tuple(
        m.Click(BUTTONS.get(name) or Card.parse(name), device)
        for field, device in waiting
        if (name := read_field(pressed, field, str, ""))
    )
    return Handover(state, picks, clicks)


def _with_first_deal(state: State, deck: list[Card]) -> State:
    """Deal the start-up script's shuffle. Raises unless the deal that it replaces is unseen."""
    game, rules, current = state.game, state.game.match.rules, state.saved.current
    is_unseen = current.stamp == 0 and game is current.game
    require(is_unseen and not (game.origin or game.under_way), "position")
    require(sorted(deck) == sorted(rules.variant.deck), "deck")
    size = rules.variant.hand_size
    deal = tuple(frozenset(deck[seat * size :][:size]) for seat in rules.variant.seats)
    return state.with_game(replace(game, match=Match.start(deal, rules)))
