"""What a press, a click or a key means, and when it must mean nothing."""

from math import hypot

from hearts.app.narration import prompt
from hearts.engine.cards import NO_CARDS, Card
from hearts.player.game import Phase
from hearts.table import moves, pacing, speech
from hearts.table.intents import Action, Click, Device, Do, Key, Press
from hearts.table.state import Fingers, Screen, Stage, Step, Table

# A press this soon after one made to hurry the table, and this near it, is more of the same.
HURRY_SECONDS, HURRY_PIXELS = 1.0, 48
# These replace what is under the pointer, where the second half of a double click would land.
SINGLE_CLICK = (
    Action.PASS,
    Action.FINISH,
    Action.NEXT,
    Action.REPLAY,
    Action.LEAVE_PRACTICE,
    Action.BACK,
    Action.CLOSE,
    Action.DEAL,
    Action.CONFIRM,
    Action.PLAY_ON,
    Action.PUZZLES,
    Action.DAILY,
    Action.DAILY_AGAIN,
    Action.PAST_MATCH,
    Action.UNDO_IMPORT,
    Action.FRIENDS,
)
SHORTCUTS = {
    "p": Do(Action.PASS),
    "h": Do(Action.HINT),
    "e": Do(Action.ODDS),
    "u": Do(Action.UNDO),
    "t": Do(Action.READ_TRICK),
    "s": Do(Action.READ_SCORES),
    "l": Do(Action.OPEN, Screen.LAST_TRICK),
    "m": Do(Action.MUTE),
    "?": Do(Action.OPEN, Screen.KEYS),
}


def press(table: Table, seat: int, down: Press) -> Step:
    """A press meant to skip a pause never acts on what appears next, nor do those that follow."""
    last_card = table.fingers.last_card
    if down.aside or table.dialogs or not _hurries(table, seat, down):
        return Step(table.but(fingers=Fingers(last_card=last_card)))
    return Step(pacing.hurry(table).but(fingers=Fingers(down, table.now, True, last_card)))


def _hurries(table: Table, seat: int, down: Press) -> bool:
    if table.phase(seat) is Phase.WAIT or table.stage is Stage.SETTLING:
        return True
    earlier = table.fingers.hurry
    if not earlier or table.now - table.fingers.hurried_at >= HURRY_SECONDS:
        return False
    if Device.KEYBOARD in (down.device, earlier.device):
        return down.device is earlier.device
    near = hypot(down.x - earlier.x, down.y - earlier.y) <= HURRY_PIXELS
    return near and bool(pacing.tempo(table))  # With no pauses there is nothing to hurry.


def click(table: Table, seat: int, clicked: Click) -> tuple[Table, Card | Do | None]:
    """What a click is really meant for, if anything."""
    target, device, count = clicked
    fingers = table.fingers
    card = target if isinstance(target, Card) else None
    table = table.but(fingers=fingers._replace(spent=False, last_card=card))
    if fingers.spent and device is not Device.OTHER:
        return _ask_for_calm(table, seat) if card is not None else table, None
    if target is None:
        return _lowered(table, seat), None
    if count > 1 and isinstance(target, Do):
        return table, None if target.action in SINGLE_CLICK else target
    if count > 1 and table.phase(seat) is Phase.PASS:
        # The cards may have moved under a mouse that is still clicking twice.
        return table, target if device is Device.TOUCH or card == fingers.last_card else None
    return table, target if count <= 1 or _takes_two_taps(table, device) else None


def tap(table: Table, seat: int, card: Card, device: Device) -> Step:
    phase, view = table.phase(seat), table.game.view_of(seat)
    if phase is not Phase.PLAY:
        return moves.pick(table, seat, card) if phase is Phase.PASS else Step(table)
    view.check_play(view.hand, card)
    return raise_first(table, seat, card, device) or moves.submit(table, seat, frozenset({card}))


def raise_first(table: Table, seat: int, card: Card, device: Device) -> Step | None:
    """On a touch screen the first tap only raises a card, so that a slip cannot cost the queen."""
    if not _takes_two_taps(table, device) or table.places[seat].raised == card:
        return None
    again = table.words(seat)("say.raised", card=card)
    return Step(speech.reply(table.at(seat, raised=card, unchecked=NO_CARDS), seat, again))


def _takes_two_taps(table: Table, device: Device) -> bool:
    return device is Device.TOUCH and not table.settings.single_tap


def _ask_for_calm(table: Table, seat: int) -> Table:
    """Or a player who means the press would not know why it does nothing."""
    if table.phase(seat) is not Phase.PLAY or table.places[seat].reply:
        return table
    words = table.words(seat)
    return speech.reply(table, seat, f"{prompt(table.game, words)} {words('say.hurried')}")


def _lowered(table: Table, seat: int) -> Table:
    if table.places[seat].raised is None:
        return table
    return table.at(seat, raised=None, reply=None, unchecked=NO_CARDS)


def shortcut(table: Table, typed: Key) -> Do | None:
    """On a keyboard of another alphabet, a key means the Latin letter in its place."""
    if table.dialogs or not table.settings.shortcuts:
        return None
    key = typed.key.replace("\N{ARABIC QUESTION MARK}", "?")
    return SHORTCUTS.get((key if key.isascii() else typed.code.removeprefix("Key")).lower())
