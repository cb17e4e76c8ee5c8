"""A short search among the policy's likeliest cards, which catches the policy's errors."""

from collections.abc import Mapping

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import seeded_by
from hearts.ai.safety_rules import sacrifices
from hearts.ai.search import Search, weigh
from hearts.ai.table import Table
from hearts.ai.utility import may_end
from hearts.engine.view import View

QUICK_SEARCH = Search(budget=300, extra_tricks=1, to_the_end=4, trust=0.08)
PLAUSIBLE = 8.0  # A card further below the policy's favourite is not searched.
MOST_PLAUSIBLE = 4
FIRST_CHECKED_TRICK = 1  # In the opening trick, the look-ahead knows no more than the policy.


def checked(
    view: View, table: Table, chances: Mapping[int, float], search: Search
) -> Thinking[int]:
    """Return the best of the likely cards in `chances`, or of them all if the match may end."""
    favourite, doubted = next(iter(chances)), sacrifices(table)
    likely = [c for c in chances if chances[c] >= chances[favourite] - PLAUSIBLE][:MOST_PLAUSIBLE]
    if doubted.issuperset(likely):
        likely += [card for card in chances if card not in doubted][:1]
    cards = list(chances) if may_end(table) else likely
    opening = table[t.PLAYS] < FIRST_CHECKED_TRICK * t.players(table)
    if len(cards) == 1 or (opening and favourite not in doubted):
        return favourite
    beliefs = Beliefs(view, table)
    yield
    best, _ = yield from weigh(beliefs, {c: chances[c] for c in cards}, seeded_by(table), search)
    return t.lowest(best)
