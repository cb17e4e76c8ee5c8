"""The four levels of computer player."""

from enum import StrEnum

from hearts.ai import beginner, endgame, policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking, finish
from hearts.ai.beliefs import Beliefs
from hearts.ai.casual import casual_move
from hearts.ai.position import cards_of, table_of
from hearts.ai.quick_search import QUICK_SEARCH, best_likely_card
from hearts.ai.search import DEFAULT_SEARCH, Search, advise, excluded_cards, solve_ending
from hearts.ai.table import mask_of
from hearts.engine.cards import Cards
from hearts.engine.view import View


class Level(StrEnum):
    """A level of computer player, from the weakest to the strongest."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    MASTER = "master"


LEVELS = tuple(level.value for level in Level)
DEFAULT_LEVEL = Level.CASUAL


def think(level: str, view: View, seed: int = 0) -> Thinking[Cards]:
    """Work out a level's move, with pauses: three cards to pass, or one to play.

    Only `casual` uses the seed.
    """
    if len(view.legal) == 1:
        return view.legal
    match Level(level):
        case Level.BEGINNER:
            return beginner.choose(view)
        case Level.CASUAL:
            return (yield from casual_move(view, seed))
        case Level.STRONG:
            return (yield from strong(view))
        case Level.MASTER:
            return (yield from master(view))


def choose(level: str, view: View, seed: int = 0) -> Cards:
    """Return a level's move for this view: a set of three cards to pass, or of one to play."""
    return finish(think(level, view, seed))


def strong(view: View, search: Search = QUICK_SEARCH) -> Thinking[Cards]:
    """Return the strong level's move: the best of the policy's likely cards, by a quick search."""
    table = table_of(view)
    if view.passing:
        return cards_of(next(iter(policy.likely_passes(table, 4))))
    chances = policy.log_chances(table)
    if len(chances) == 1:
        return cards_of(mask_of(chances))
    if endgame.is_exact_ending(view):
        best, _ = yield from solve_ending(Beliefs(view, table), chances)
        return cards_of(best)
    barred = yield from excluded_cards(view, table)
    allowed = {card: chance for card, chance in chances.items() if card not in barred}
    return cards_of(1 << (yield from best_likely_card(view, table, allowed, search)))


def master(view: View, search: Search = DEFAULT_SEARCH) -> Thinking[Cards]:
    """Return the master level's move, from a full search of every choice."""
    choices = t.choices(table_of(view))
    if choices.bit_count() == 1:
        return cards_of(choices)
    return (yield from advise(view, search)).choice
