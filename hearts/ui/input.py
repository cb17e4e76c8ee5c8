"""Turns presses, clicks and keys into actions and moves, and ignores the accidental ones."""

from dataclasses import replace
from math import hypot

from hearts.engine.cards import NO_CARDS, Card
from hearts.player.game import Phase, SharedGame
from hearts.ui import announcements, notices, pacing
from hearts.ui.messages import (
    Action,
    Click,
    CloseDock,
    Device,
    EscapePressed,
    KeyPress,
    MakeMove,
    Open,
    PickCard,
    Press,
    ReadScores,
    ReadTrick,
    SendPass,
    ShowHint,
    ToggleCosts,
    ToggleSound,
    Undo,
)
from hearts.ui.narration import prompt
from hearts.ui.state import Hurrying, InputGuard, Stage, State, Step, then

# A press this soon after one made to hurry the table, and this near it, is hurrying too.
HURRY_SECONDS, NEAR_PIXELS = 1.0, 48
# Before a press can dismiss a result, the player must stop for clearly longer than the gap
# between their hurrying presses.
MIN_BREAK_SECONDS, MAX_BREAK_SECONDS, BREAK_OVER_RHYTHM = 2.0, 6.0, 1.5
DOUBLE_TAP_SECONDS = 0.4
SHORTCUTS: dict[str, Action] = {
    "p": SendPass(),
    "h": ShowHint(),
    "e": ToggleCosts(),
    "u": Undo(),
    "t": ReadTrick(),
    "s": ReadScores(),
    "l": Open("so_far"),
    "m": ToggleSound(),
    "?": Open("keys"),
}


def press(state: State, down: Press) -> State:
    """Record a press, and skip the pause if the player is hurrying the table.

    The click that follows such a press is ignored, so that it cannot act on what appears next.
    """
    guard = state.guard
    if down.on_fixed_control or state.screens or not _is_hurrying(state, down):
        return replace(state, guard=guard._replace(hurrying=None, press=down, is_spent=False))
    earlier = guard.hurrying
    pointer = earlier.pointer if earlier else None
    hurrying = Hurrying(
        last=down,
        at=state.now,
        gap=state.now - earlier.at if earlier else 0.0,
        pointer=pointer if down.device is Device.KEYBOARD else down,
    )
    # Among friends everyone sees the computer's moves, so one player cannot hurry them.
    state = pacing.skip_pause(state, computer_too=not isinstance(state.game, SharedGame))
    return replace(state, guard=guard._replace(hurrying=hurrying, press=down, is_spent=True))


def _is_hurrying(state: State, down: Press) -> bool:
    if state.phase is Phase.WAIT or state.pacing.stage is Stage.SETTLING:
        return True
    if state.phase.over and pacing.tempo(state):
        return _is_hurrying_past_result(state, down)
    earlier = state.guard.hurrying
    if not earlier or state.now - earlier.at >= HURRY_SECONDS:
        return False
    if Device.KEYBOARD in (down.device, earlier.last.device):
        return down.device is earlier.last.device
    # With no pauses there is nothing to hurry.
    return _is_near(down, earlier.last) and pacing.tempo(state) > 0


def _is_hurrying_past_result(state: State, down: Press) -> bool:
    """Return whether a press on a result only continues a run of hurrying presses."""
    earlier, shown_at = state.guard.hurrying, state.pacing.result_shown_at
    by_key = down.device is Device.KEYBOARD
    is_new = shown_at is not None and state.now - shown_at < pacing.SETTLE_SECONDS
    if by_key and is_new:
        return True
    if not earlier:
        return False
    needed = min(MAX_BREAK_SECONDS, max(MIN_BREAK_SECONDS, BREAK_OVER_RHYTHM * earlier.gap))
    if state.now - earlier.at >= needed:
        return False
    # Moving the pointer to a button is deliberate, however soon it is done.
    has_moved = not _is_near(down, earlier.pointer) if earlier.pointer else not is_new
    return by_key or not (has_moved and down.on_button)


def _is_near(one: Press, other: Press) -> bool:
    return hypot(one.x - other.x, one.y - other.y) <= NEAR_PIXELS


def click(state: State, clicked: Click) -> Step:
    """Act on the card or button that was clicked, unless the click was hurried or doubled."""
    guard, target = state.guard, clicked.target
    is_stray = _is_second_half(state, clicked)
    last_click = (guard.press, state.now) if guard.press else None
    if not is_stray:  # A third click is as stray as the second.
        guard = guard._replace(last_target=target, last_click=last_click, last_screen=_top(state))
    was_spent, state = guard.is_spent, replace(state, guard=guard._replace(is_spent=False))
    if was_spent and clicked.device is not Device.OTHER:
        return Step(state if target is None else _explain_ignored_press(state))
    if target is None:
        return Step(_lower_card(state))
    if is_stray:
        return Step(state)
    return (
        _tap_card(state, target, clicked.device)
        if isinstance(target, Card)
        else then(state, target)
    )


def _is_second_half(state: State, clicked: Click) -> bool:
    """Return whether a click is the unwanted second half of a double click or a double tap."""
    first, target = state.guard.last_target, clicked.target
    if lands_on_what_is_new(state, clicked):
        return True
    if clicked.count <= 1:
        return False
    if isinstance(target, Action):
        return not target.may_repeat
    if state.phase is Phase.PASS:  # The cards may have moved under a mouse.
        return clicked.device is not Device.TOUCH and target != first
    return not _takes_two_taps(state, clicked.device)


def lands_on_what_is_new(state: State, clicked: Click) -> bool:
    """Return whether a click doubles one that may have put another control under the pointer.

    The page asks this too, since the browser works a slider, a list or a checkbox by itself.
    """
    first = state.guard.last_target
    was_button = isinstance(first, Action) and not first.may_repeat
    may_be_new = was_button or state.guard.last_screen != _top(state)
    return may_be_new and (clicked.count > 1 or _is_quick_second_tap(state, clicked))


def _top(state: State) -> str:
    return state.top_screen.name if state.top_screen else ""


def _is_quick_second_tap(state: State, clicked: Click) -> bool:
    """Return whether a tap repeats the last, for browsers that do not count taps."""
    guard = state.guard
    if not (clicked.device is Device.TOUCH and guard.last_click and guard.press):
        return False
    earlier, at = guard.last_click
    gap = state.now - at
    if earlier.at is not None and guard.press.at is not None:
        # On a slow phone, the second tap waits until the first one's screen has been drawn.
        gap = min(gap, guard.press.at - earlier.at)
    # At the instant pace a card or a button takes a tap however soon it comes.
    is_guarded = pacing.tempo(state) > 0 or clicked.target is None
    return is_guarded and gap < DOUBLE_TAP_SECONDS and _is_near(earlier, guard.press)


def _tap_card(state: State, card: Card, device: Device) -> Step:
    """Pick or play a card. A first tap only raises it, so that a slip cannot cost the queen."""
    if state.phase is Phase.PASS:
        return then(state, PickCard(card))
    if state.phase is not Phase.PLAY:
        return Step(state)
    view = state.view
    view.check_play(view.hand, card)
    if _takes_two_taps(state, device) and state.seat.raised != card:
        state = notices.end_welcome(state)
        state = replace(state, seat=state.seat._replace(raised=card, unchecked=NO_CARDS))
        return Step(announcements.reply(state, state.words("say.raised", card=card)))
    return then(state, MakeMove(frozenset({card})))


def _takes_two_taps(state: State, device: Device) -> bool:
    return device is Device.TOUCH and not state.settings.single_tap


def _explain_ignored_press(state: State) -> State:
    """Say why a hurried press did nothing, in case it was meant."""
    if state.seat.reply or not (state.phase is Phase.PLAY or state.phase.over):
        return state
    words = state.words
    advice = words("say.hurried_result" if state.phase.over else "say.hurried")
    return announcements.reply(state, f"{prompt(state.game, words)} {advice}")


def _lower_card(state: State) -> State:
    if state.seat.raised is None:
        return state
    return replace(state, seat=state.seat._replace(raised=None, reply=None, unchecked=NO_CARDS))


def key_press(state: State, typed: KeyPress) -> Step:
    """Send a key's shortcut. In another alphabet, a key means the Latin letter in its place."""
    state = replace(state, guard=InputGuard())  # Whoever reaches for another key is not hurrying.
    if typed.key == "Escape" and not state.screens:
        return then(state, CloseDock(), EscapePressed())
    if state.screens or not state.settings.shortcuts:
        return Step(state)
    key = typed.key.replace("\N{ARABIC QUESTION MARK}", "?")
    action = SHORTCUTS.get((key if key.isascii() else typed.code.removeprefix("Key")).lower())
    return then(state, action) if action else Step(state)
