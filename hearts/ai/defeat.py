"""Proofs that a match is lost, wherever the hidden cards lie and however they are played."""

from collections.abc import Iterator
from itertools import product

from hearts.ai import table as t
from hearts.ai.position import after, each_card, possible_overtakers, sides, sides_with_points
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, loses_match, match_may_end
from hearts.engine.scoring import NO_TRICKS_POINTS


def match_losing_cards(table: Table) -> set[int]:
    """Return the choices that lose the match whoever takes this trick; none if they all do."""
    if table[t.PLAYS] < 0 or not match_may_end(table):
        return set()
    seat, cards = table[t.TURN], set(each_card(t.choices(table)))
    lost = {
        c
        for c in cards
        if not any(can_avoid_defeat(x, seat) for x in _tables_after_trick(table, c))
    }
    return set() if lost == cards else lost


def _tables_after_trick(table: Table, card: int) -> Iterator[Table]:
    """Yield a table for each seat that might take the trick once `card` is played."""
    played = after(table, card)
    for taker in (played[t.WINNER], *possible_overtakers(table, played[t.TOP])):
        taken = played[:]
        t.take(taken, taker, played[t.TRICK])
        yield taken


def can_avoid_defeat(table: Table, seat: int, ties: bool = False) -> bool:
    """Return whether the seat might still avoid losing the match in this round.

    It supposes that any card in play may go to any side, and that points other than the queen's may
    be shared in any way, so it errs only towards True. `ties` also counts the remote chance that
    two rivals end level, which forces another round.
    """
    piles, every = [table[t.TAKEN + side] for side in sides(table)], t.penalties(table)
    seat, left = t.side_of(table, seat), t.DECK_BY_VARIANT[table[t.VARIANT]] & ~sum(piles)
    if not all(loses_match(table, scores, seat) for scores in _possible_moon_scores(table, left)):
        return True
    if any(pile & every == every for pile in piles):
        return False
    hearts, queen, jack = (t.points_in(table, left & x) for x in (every ^ t.QUEEN, t.QUEEN, t.JACK))
    so_far = [table[t.TOTAL + side] + t.points_in(table, pile) for side, pile in enumerate(piles)]
    for with_queen, with_jack in product(sides(table), repeat=2):
        totals = so_far[:]
        totals[with_queen] += queen
        totals[with_jack] += jack
        lowest, second, *_ = sorted(totals)
        level = ties and second - lowest <= hearts - _no_tricks_bonus(table)
        if level or _hearts_can_save(table, seat, totals, hearts):
            return True
    return False


def _possible_moon_scores(table: Table, left: int) -> Iterator[list[int]]:
    """Yield the scores of each moon still possible, with or without the jack and other tricks."""
    takers = sides_with_points(table)
    plain = left & ~t.penalties(table)
    if len(takers) > 1:
        return
    for shooter, other in product(takers or sides(table), sides(table)):
        for given_up in (plain, plain & ~t.JACK):
            end = table[:]
            t.take(end, shooter, left & ~given_up)
            t.take(end, other, given_up)
            yield final_scores(end)


def _hearts_can_save(table: Table, seat: int, totals: list[int], hearts: int) -> bool:
    """Return whether the hearts left can fall so that the match goes on, or `seat` is lowest."""
    rules, limit = table[t.RULES], table[t.LIMIT]
    least = [
        totals[s] + (0 if table[t.TAKEN + s] else _no_tricks_bonus(table)) for s in sides(table)
    ]
    if rules & t.EXACT_LIMIT_HALVES and any(
        low <= limit <= total + hearts for low, total in zip(least, totals, strict=True)
    ):
        return True
    room = sum(max(0, limit - 1 - total) for total in totals)
    if not table[t.TIE_BREAK] and max(least) < limit and room >= hearts:
        return True
    return sum(max(0, least[seat] - total) for total in totals) <= hearts


def _no_tricks_bonus(table: Table) -> int:
    return NO_TRICKS_POINTS if table[t.RULES] & t.NO_TRICKS_BONUS else 0
