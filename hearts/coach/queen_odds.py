"""Who is likely to hold the queen of spades, going by what one seat has seen."""

from itertools import islice

from hearts.ai.advice import Thinking
from hearts.ai.beliefs import LAYOUTS_AT_A_TIME, Beliefs
from hearts.ai.position import rng_for_table, table_of
from hearts.ai.table import HAND, mask_of
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.view import View

BATCHES = 40


def queen_odds(view: View) -> Thinking[tuple[float, ...]]:
    """Work out the chance that each of `view.others` holds the queen, who must be unseen."""
    table, queen = table_of(view), mask_of([QUEEN_OF_SPADES])
    layouts = Beliefs(view, table).layouts(rng_for_table(table))
    counts = dict.fromkeys(view.others, 0)
    for _ in range(BATCHES):
        yield
        for layout in islice(layouts, LAYOUTS_AT_A_TIME):
            for seat in counts:
                counts[seat] += bool(layout[HAND + seat] & queen)
    return tuple(count / (BATCHES * LAYOUTS_AT_A_TIME) for count in counts.values())
