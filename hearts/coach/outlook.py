"""The odds that the coach quotes, from playouts on sampled layouts of the hidden cards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Advice, Thinking
from hearts.ai.kernels import Ints, table_at
from hearts.ai.position import rng_for_table, sides_with_points, table_of
from hearts.ai.table import mask_of
from hearts.ai.utility import final_scores, urgency, win_chance
from hearts.engine.cards import Cards
from hearts.engine.view import View

OUTLOOK_LAYOUTS = 120
PLAYOUTS = 32


class Prospects(NamedTuple):
    """The share of a move's playouts in which each notable event happens."""

    own_moon: float = 0.0
    rival_moon: float = 0.0  # By the seat that has every point so far.
    trick: float = 0.0  # Our side takes this trick.
    queen_now: float = 0.0  # Our side takes the queen in this trick.
    queen: float = 0.0  # Our side takes the queen in any trick; valid only if played to the end.
    win: float | None = None  # Our side wins the match; None until only that matters.


@dataclass(frozen=True)
class Outlook:
    """The odds of moons, and of how the trick goes, after the advised move."""

    own_moon: float = 0.0  # The share of playouts from the advised move that end in our moon.
    rival_moon: float = 0.0  # The same for another seat's moon, after that or the worst card.
    all_follow: float = 0.0  # That everyone yet to play holds the advised card's suit.
    overtaken: float = 0.0  # That one of them holds that suit, but only above the advised card.
    advised: Prospects = field(default_factory=Prospects)


def sole_scorer(view: View) -> int | None:
    """Return the rival side that has taken every point so far, or None."""
    takers = [side for side in view.variant.sides if view.taken[side] & view.variant.penalty_cards]
    return takers[0] if len(takers) == 1 and takers[0] in view.rivals else None


def estimate_outlook(view: View, advice: Advice) -> Thinking[Outlook]:
    """Play out the advised move on sampled layouts, and return the odds of what follows."""
    layouts = yield from fresh_layouts(view, PLAYOUTS if view.passing else OUTLOOK_LAYOUTS)
    played = layouts[: t.TABLE_SIZE * PLAYOUTS]
    advised = yield from prospects(view, advice.choice, played)
    if view.passing:
        return Outlook(advised.own_moon, advised=advised)
    threat = advised.rival_moon
    if sole_scorer(view) is not None:
        worst = max(advice.estimates, key=lambda move: advice.estimates[move].cost)
        careless = yield from prospects(view, worst, played)
        threat = max(threat, careless.rival_moon)
    card = min(advice.choice)
    suit = mask_of(card.suit.cards)
    starts, later = range(t.HAND, len(layouts), t.TABLE_SIZE), view.yet_to_play
    holdings = [[layouts[start + seat] & suit for seat in later] for start in starts]
    overtaken = sum(any(held and t.lowest(held) > card for held in row) for row in holdings)
    all_follow = sum(map(all, holdings))
    return Outlook(
        advised.own_moon, threat, all_follow / OUTLOOK_LAYOUTS, overtaken / OUTLOOK_LAYOUTS, advised
    )


def fresh_layouts(view: View, count: int) -> Thinking[Ints]:
    """Return freshly sampled layouts, since those that chose the move would flatter it."""
    from hearts.ai.layouts import layouts_for  # It is downloaded with the weights.

    table = table_of(view)
    batch = yield from layouts_for(view, table, rng_for_table(table, seed=1)).draw(count)
    return batch.tables


def prospects(
    view: View, move: Cards, layouts: Ints, to_the_end: bool = False
) -> Thinking[Prospects]:
    """Play a move out on each layout, and return how often each notable event happens.

    A playout stops once the moons in question have failed, unless `to_the_end` is set or the match
    is at stake.
    """
    from hearts.ai.playouts import TO_THE_END, play_out  # It is downloaded with the weights.

    me, rival, start = view.variant.side_of(view.seat), sole_scorer(view), table_at(layouts, 0)
    late, before = urgency(start) == 1, start[t.TAKEN + me]
    shooter = me if rival is None else rival
    ends = yield from play_out(
        layouts, mask_of(move), TO_THE_END if to_the_end or late else shooter
    )
    rows = []
    for table, trick in ends:
        takers, queen = sides_with_points(table), table[t.TAKEN + me] & ~before & t.QUEEN
        events = (takers == [me], takers == [rival], trick, trick & t.QUEEN, queen)
        win = win_chance(table, final_scores(table), me) if late else 0.0
        rows.append([*map(bool, events), win])
    own, other, taken, now, ever, win = (sum(each) / len(rows) for each in zip(*rows, strict=True))
    return Prospects(own, other, taken, now, ever, win if late else None)
