"""*Check my play*: a move that is a real blunder is made only when it is asked for again."""

from hearts.ai.advice import Estimate
from hearts.coach.grades import is_blunder, is_real_choice
from hearts.coach.measure import price
from hearts.engine.cards import NO_CARDS, Cards
from hearts.table import moves, speech
from hearts.table.effects import HintFor, Work
from hearts.table.state import Step, Table


def submit(table: Table, seat: int, cards: Cards) -> Step:
    place, view = table.places[seat], table.game.view_of(seat)
    table.game.moved(seat, cards)  # Raises if it is no move.
    if cards in place.questioned or place.hint_wanted or not is_real_choice(view):
        return moves.move(table, seat, cards)
    return resume(table.at(seat, unchecked=cards), seat)


def resume(table: Table, seat: int) -> Step:
    """The hint is usually ready by now. If it is not, the move waits for it."""
    place, words = table.places[seat], table.words(seat)
    cards, passing = place.unchecked, table.game.view_of(seat).passing
    raised = None if passing else min(cards)
    if not (estimate := _estimate(table, seat)):
        return Step(speech.reply(table.at(seat, raised=raised), seat, words("check.wait")))
    if not is_blunder(estimate, table.game.view_of(seat)):
        return moves.move(table, seat, cards)
    table = moves.helped(table, seat)
    table = table.at(seat, raised=raised, unchecked=NO_CARDS, questioned=(*place.questioned, cards))
    asked = words(
        "check.pass" if passing else "check.card", cards=cards, count=round(estimate.cost)
    )
    return Step(speech.reply(table, seat, asked))


def question(table: Table, seat: int) -> HintFor | Work:
    """A pass that the hint has not weighed needs a search of its own."""
    view, cards = table.game.view_of(seat), table.places[seat].unchecked
    return Work((view, cards), lambda: price(view, cards)) if table.hint(seat) else HintFor(view)


def _estimate(table: Table, seat: int) -> Estimate | None:
    hint, asked = table.hint(seat), question(table, seat)
    if not (hint and isinstance(asked, Work)):
        return None
    priced = table.result_of(asked)
    return priced.estimate if priced else hint.advice.estimates.get(table.places[seat].unchecked)
