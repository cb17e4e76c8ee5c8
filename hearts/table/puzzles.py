"""Setting a puzzle, taking its one decision, and judging it. Nothing here reaches the match."""

from dataclasses import replace

from hearts.app.narration import read_out_trick
from hearts.coach.hints import Hint, explained, hint_for
from hearts.coach.review import Decision, Mistake, mistakes_in
from hearts.engine.cards import PASS_SIZE, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.player.puzzle_record import Difficulty
from hearts.table import courses, dialogs, presses, speech
from hearts.table.attempt import Attempt
from hearts.table.effects import Await, Request, Work
from hearts.table.intents import Action, Click, Device, Do, Move, Personal, Press
from hearts.table.state import Dialog, Fingers, Place, Screen, Step, Table

# What means the same over a puzzle as over the match.
SHARED = (
    *(Action.BACK, Action.CLOSE, Action.CONFIRM, Action.DISMISS, Action.GUIDE, Action.LANGUAGE),
    *(Action.MUTE, Action.RELOAD, Action.RETRY, Action.EXPORT, Action.DOWNLOAD),
    *(Action.UNDO_IMPORT, Action.COPY_PROGRESS, Action.SHARE_PROGRESS),
)
SHARED_SCREENS = (
    *(Screen.KEYS, Screen.LAST_TRICK, Screen.PUZZLES, Screen.RULES, Screen.STORY),
    *(Screen.MOVE, Screen.SAVES),
)


def open_course(table: Table, course: str, number: int = 0) -> Step:
    last = table.attempt.task.key if table.attempt and table.attempt.made else ""
    task = courses.next_task(table, course, number, last)
    if task is None:  # The player's mistakes are done for today.
        return dialogs.show(open_course(table, "").table, Dialog(Screen.PUZZLES))
    table = _swept(dialogs.close(table)).but(attempt=Attempt(task, course, number, task.given))
    return Step(table, (Request.FOCUS_TABLE,))


def leave(table: Table) -> Table:
    return _swept(table).but(attempt=None)


def _swept(table: Table) -> Table:
    return table.but(places=(Place(),) * len(table.places), fingers=Fingers())


def gesture(table: Table, attempt: Attempt, intent: Personal) -> Step | None:
    """None leaves the intent to the table, which makes it a `Do` or has no use for it."""
    match intent:
        case Press():
            return Step(table)
        case Click(Card() as card, device, clicks):
            doubled = clicks > 1 and device is not Device.TOUCH
            return Step(table) if doubled else _tap(table, attempt, card, device)
        case Move():
            return Step(table)
    return None


def do(table: Table, attempt: Attempt, wanted: Do) -> Step | None:
    """None for what the table does as usual."""
    view = attempt.task.view
    match wanted:
        case Do(Action.PUZZLES, course):
            return open_course(table, course)
        case Do(Action.NEXT) if attempt.right is not None:
            return open_course(table, attempt.course, attempt.number + 1)
        case Do(Action.DIFFICULTY, chosen) if chosen in ("", *Difficulty):
            return Step(_choose_difficulty(table, attempt, chosen))
        case Do(Action.PASS) if view.passing and not attempt.made:
            if len(attempt.picks) < PASS_SIZE:
                raise IllegalMoveError("three_cards")
            return _make(table, attempt, attempt.picks)
        case Do(Action.HINT) if not attempt.made:
            return Step(table.but(attempt=attempt._replace(helped=True)).at(view.seat, reply=None))
        case Do(Action.READ_TRICK):
            said = read_out_trick(view.trick, table.words(view.seat))
            return Step(speech.reply(table, view.seat, said))
        case Do(Action.LEAVE_PRACTICE):
            return Step(leave(table), (Request.FOCUS_TABLE,))
        case Do(Action.OPEN, Screen.HOME):
            return dialogs.open_screen(leave(table), Screen.HOME)
        case Do(Action.OPEN, screen) if screen in SHARED_SCREENS:
            return None
    return None if wanted.action in SHARED else Step(table)


def _choose_difficulty(table: Table, attempt: Attempt, chosen: str) -> Table:
    record = replace(table.profile.saved.puzzles, chosen=chosen)
    table = table.but(profile=table.profile.with_documents(puzzles=record))
    return open_course(table, attempt.course).table.but(dialogs=table.dialogs)


def _tap(table: Table, attempt: Attempt, card: Card, device: Device) -> Step:
    view = attempt.task.view
    if attempt.made:
        return Step(table)
    if view.passing:
        return Step(table.but(attempt=_picked(attempt, card)).at(view.seat, reply=None))
    view.check_play(view.hand, card)
    return presses.raise_first(table, view.seat, card, device) or _make(
        table, attempt, frozenset({card})
    )


def _picked(attempt: Attempt, card: Card) -> Attempt:
    """Where only one card is to choose, another takes its place."""
    given = attempt.task.given
    if card in given:
        raise IllegalMoveError("given_pick")
    picks = given | ({card} - attempt.picks) if given else attempt.picks ^ {card}
    if len(picks) > PASS_SIZE:
        raise IllegalMoveError("three_picked")
    return attempt._replace(picks=picks)


def _make(table: Table, attempt: Attempt, cards: Cards) -> Step:
    table = table.at(attempt.task.view.seat, raised=None, reply=None)
    return judge(table.but(attempt=attempt._replace(made=cards)))


def judge(table: Table) -> Step:
    """Once the move is made and its worth is known."""
    attempt = table.attempt
    if not attempt or not attempt.made or attempt.right is not None:
        return Step(table)
    key, _, puzzle = attempt.task
    if puzzle:
        right = attempt.made - puzzle.picked <= puzzle.answers
    elif (found := mistakes_of(table, attempt)) is not None:
        right = not found
    else:
        return Step(table)
    record = table.profile.saved.puzzles
    after = record.after_puzzle if puzzle else record.after_mistake
    record = after(key, right and not attempt.helped, courses.today(table))
    record = record if puzzle else courses.tidied(record, table.profile.saved.history)
    profile = table.profile.with_documents(puzzles=record)
    table = table.but(attempt=attempt._replace(right=right), profile=profile)
    return Step(table, (*speech.sounds(table, "right" if right else "wrong"), Request.FOCUS_TABLE))


def hint_of(table: Table, attempt: Attempt) -> Hint | None:
    hint: Hint | None = table.result_of(_explaining(attempt))
    return hint


def mistakes_of(table: Table, attempt: Attempt) -> list[Mistake] | None:
    """The move made if it was a mistake, as the review would find it; None until that is known."""
    hint = hint_of(table, attempt)
    found: list[Mistake] | None = table.result_of(_judging(attempt, hint)) if hint else None
    return found


def awaited(table: Table, attempt: Attempt) -> Await:
    """The reason is worked out while the player thinks."""
    if not (hint := hint_of(table, attempt)):
        return Await(None, _explaining(attempt), bool(attempt.made or attempt.helped))
    judging = attempt.made and not attempt.right and mistakes_of(table, attempt) is None
    return Await(None, _judging(attempt, hint) if judging else None)


def _explaining(attempt: Attempt) -> Work:
    """Of several right cards, the one that the player chose is the one explained."""
    key, view, puzzle = attempt.task
    if not puzzle:
        return Work(key, lambda: hint_for(view))
    card = max(attempt.made & puzzle.answers or {puzzle.answer})
    return Work((key, card), lambda: explained(view, puzzle.advice(card)))


def _judging(attempt: Attempt, hint: Hint) -> Work:
    key, view, _ = attempt.task
    decision = Decision(None if view.passing else len(view.plays), view, attempt.made)
    return Work((key, attempt.made), lambda: mistakes_in(decision, hint))
