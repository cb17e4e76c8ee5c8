"""The two levels that search: `strong` and `master`."""

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import cards_of, is_exact_ending, table_of
from hearts.ai.quick_search import QUICK_SEARCH, best_likely_card
from hearts.ai.search import advise, excluded_cards, solve_ending
from hearts.ai.search_settings import MASTER_SEARCH, Search
from hearts.ai.table import mask_of
from hearts.engine.cards import Cards
from hearts.engine.view import View


def strong(view: View, search: Search = QUICK_SEARCH) -> Thinking[Cards]:
    """Return the strong level's move: the best of the policy's likely cards, by a quick search."""
    table = table_of(view)
    if view.passing:
        return cards_of(next(iter(policy.likely_passes(table, 4))))
    chances = policy.log_chances(table)
    if len(chances) == 1:
        return cards_of(mask_of(chances))
    if is_exact_ending(view):
        best, _ = yield from solve_ending(Beliefs(view, table), chances)
        return cards_of(best)
    barred = yield from excluded_cards(view, table)
    allowed = {card: chance for card, chance in chances.items() if card not in barred}
    return cards_of(1 << (yield from best_likely_card(view, table, allowed, search)))


def master(view: View, search: Search = MASTER_SEARCH) -> Thinking[Cards]:
    """Return the master level's move, from a full search of every choice."""
    choices = t.choices(table_of(view))
    if choices.bit_count() == 1:
        return cards_of(choices)
    return (yield from advise(view, search)).choice
