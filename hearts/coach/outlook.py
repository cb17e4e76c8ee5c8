"""Odds for the coach to quote, from imagined layouts of the hidden cards."""

from dataclasses import dataclass
from itertools import islice

from hearts.ai import table as t
from hearts.ai.advice import Advice, Thinking
from hearts.ai.beliefs import Beliefs, imagine_passes
from hearts.ai.position import after, each_card, mask_of, scorers, seeded_by, table_of
from hearts.ai.search import Search, pass_layouts, with_own_pass
from hearts.ai.table import Table
from hearts.engine.view import View

LAYOUTS = 120
PLAYOUTS = 14


@dataclass(frozen=True)
class Outlook:
    own_moon: float = 0.0  # The share of playouts from the advised move that end in our moon.
    rival_moon: float = 0.0  # The same for another seat's moon, after the worst other card.
    all_follow: float = 0.0  # That everyone yet to play holds the advised card's suit.
    overtaken: float = 0.0  # That one of them holds that suit, but only above the advised card.


def look_out(view: View, advice: Advice, search: Search) -> Thinking[Outlook]:
    table, me = table_of(view), view.seat
    rng = seeded_by(table, seed=1)
    if view.passing:
        deals = pass_layouts(table, rng, search)
        starts = []
        for _ in range(PLAYOUTS):
            starts.append(with_own_pass(next(deals)[0], mask_of(advice.choice)))
            yield
        return Outlook(own_moon=(yield from _moon_share(starts, (me,), search)))

    card, beliefs, layouts = int(min(advice.choice)), Beliefs(view, table), []
    for layout in islice(beliefs.layouts(rng), LAYOUTS):
        layouts.append(layout)
        yield
    for layout in layouts[:PLAYOUTS]:
        imagine_passes(layout, rng)
    worst = int(min(max(advice.estimates, key=lambda move: advice.estimates[move].cost)))
    own = yield from _moon_share([after(x, card) for x in layouts[:PLAYOUTS]], (me,), search)
    rivals = tuple(seat for seat in scorers(table) if seat != me)
    rival = yield from _moon_share([after(x, worst) for x in layouts[:PLAYOUTS]], rivals, search)
    suit = mask_of(min(advice.choice).suit.cards)
    holdings = [[x[t.HAND + seat] & suit for seat in view.yet_to_play] for x in layouts]
    overtaken = sum(any(held and min(each_card(held)) > card for held in row) for row in holdings)
    return Outlook(own, rival, sum(map(all, holdings)) / LAYOUTS, overtaken / LAYOUTS)


def _moon_share(tables: list[Table], shooters: tuple[int, ...], search: Search) -> Thinking[float]:
    def alive(table: Table) -> bool:
        takers = scorers(table)
        return bool(shooters) and len(takers) < 2 and all(seat in shooters for seat in takers)

    for table in tables:
        while alive(table) and not t.settled(table):
            search.play_until(table, table[t.PLAYS] + 1)
            yield
    return sum(map(alive, tables)) / len(tables)
