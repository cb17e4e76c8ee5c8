"""A short search among the policy's likeliest cards, which catches the policy's errors."""

from collections.abc import Mapping

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import rng_for_table
from hearts.ai.safety_rules import sacrifices
from hearts.ai.search import search_cards
from hearts.ai.search_settings import Search
from hearts.ai.table import Table
from hearts.ai.utility import match_may_end
from hearts.engine.view import View

QUICK_SEARCH = Search(budget=300, extra_tricks=1, to_the_end=4, trust=0.08)
MAX_LOG_CHANCE_GAP = 8.0  # A card further below the policy's favourite is not searched.
MAX_CARDS_SEARCHED = 4
FIRST_SEARCHED_TRICK = 1  # In the opening trick, the look-ahead knows no more than the policy.


def best_likely_card(
    view: View, table: Table, chances: Mapping[int, float], search: Search
) -> Thinking[int]:
    """Return the best of the likely cards in `chances`, or of them all if the match may end."""
    favourite, sacrificed = next(iter(chances)), sacrifices(table)
    likely = [c for c in chances if chances[c] >= chances[favourite] - MAX_LOG_CHANCE_GAP][
        :MAX_CARDS_SEARCHED
    ]
    if sacrificed.issuperset(likely):
        likely += [card for card in chances if card not in sacrificed][:1]
    cards = list(chances) if match_may_end(table) else likely
    opening = table[t.PLAYS] < FIRST_SEARCHED_TRICK * t.players(table)
    if len(cards) == 1 or (opening and favourite not in sacrificed):
        return favourite
    beliefs = Beliefs(view, table)
    yield
    best, _ = yield from search_cards(
        beliefs, {c: chances[c] for c in cards}, rng_for_table(table), search
    )
    return t.lowest(best)
