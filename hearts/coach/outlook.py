"""The odds that the coach quotes, from playouts on sampled layouts of the hidden cards."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Advice, Thinking
from hearts.ai.beliefs import Beliefs, sample_unseen_passes
from hearts.ai.position import (
    after,
    each_card,
    end_of_trick,
    rng_for_table,
    sides_with_points,
    table_of,
)
from hearts.ai.search import Search, after_own_pass, pass_layouts
from hearts.ai.table import Table, mask_of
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


def estimate_outlook(view: View, advice: Advice, search: Search) -> Thinking[Outlook]:
    """Play out the advised move on sampled layouts, and return the odds of what follows."""
    layouts = yield from fresh_layouts(view, search, PLAYOUTS if view.passing else OUTLOOK_LAYOUTS)
    advised = yield from prospects(view, advice.choice, layouts[:PLAYOUTS], search)
    if view.passing:
        return Outlook(advised.own_moon, advised=advised)
    threat = advised.rival_moon
    if sole_scorer(view) is not None:
        worst = max(advice.estimates, key=lambda move: advice.estimates[move].cost)
        careless = yield from prospects(view, worst, layouts[:PLAYOUTS], search)
        threat = max(threat, careless.rival_moon)
    card = min(advice.choice)
    suit = mask_of(card.suit.cards)
    holdings = [[x[t.HAND + seat] & suit for seat in view.yet_to_play] for x in layouts]
    overtaken = sum(any(held and min(each_card(held)) > card for held in row) for row in holdings)
    all_follow = sum(map(all, holdings))
    return Outlook(
        advised.own_moon, threat, all_follow / OUTLOOK_LAYOUTS, overtaken / OUTLOOK_LAYOUTS, advised
    )


def fresh_layouts(view: View, search: Search, count: int) -> Thinking[list[Table]]:
    """Return freshly sampled layouts, since those that chose the move would flatter it."""
    table, layouts = table_of(view), []
    rng = rng_for_table(table, seed=1)
    if view.passing:
        source = (layout for layout, _ in pass_layouts(table, rng, search))
    else:
        source = (layout for layout in Beliefs(view, table).layouts(rng))
    for layout in islice(source, count):
        layouts.append(layout)
        yield
    if not view.passing:
        for layout in layouts[:PLAYOUTS]:
            sample_unseen_passes(layout, rng)
    return layouts


def prospects(
    view: View, move: Cards, layouts: list[Table], search: Search, to_the_end: bool = False
) -> Thinking[Prospects]:
    """Play a move out on each layout, and return how often each notable event happens.

    A playout stops once the moons in question have failed, unless `to_the_end` is set or the match
    is at stake.
    """
    me, rival, late = view.variant.side_of(view.seat), sole_scorer(view), urgency(layouts[0]) == 1
    shooters = [[me] if rival is None else [rival], []]
    rows = []
    for layout in layouts:
        before = layout[t.TAKEN + me]
        if view.passing:
            table = after_own_pass(layout, mask_of(move))
        else:
            table = after(layout, int(min(move)))
            search.play_until(table, end_of_trick(layout))
        trick = table[t.TAKEN + me] & ~before
        while not t.settled(table) and (to_the_end or late or sides_with_points(table) in shooters):
            search.play_until(table, end_of_trick(table))
            yield
        takers, queen = sides_with_points(table), table[t.TAKEN + me] & ~before & t.QUEEN
        events = (takers == [me], takers == [rival], trick, trick & t.QUEEN, queen)
        win = win_chance(table, final_scores(table), me) if late else 0.0
        rows.append([*map(bool, events), win])
        yield
    own, other, taken, now, ever, win = (sum(each) / len(rows) for each in zip(*rows, strict=True))
    return Prospects(own, other, taken, now, ever, win if late else None)
