"""Plays a move out to the end of the round, and records what each of the mover's cards did."""

from hearts.ai import table as t
from hearts.ai.kernels import Floats, Ints, Kernel, table_at, table_count
from hearts.ai.playouts import make_move
from hearts.ai.policy import play_until
from hearts.ai.position import end_of_trick
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, match_winner, utility_of_scores, win_chance

# One playout's results, for the mover's side. The first three are what it takes from now on: 1 for
# the queen, the points of the other penalty cards, and 1 for the jack. After any moon, the first
# two are 0.
RESULT_COUNT = 9
QUEEN, POINTS, JACK, OWN_MOON, RIVAL_MOON, WIN, UTILITY, GAIN, SCORE = range(RESULT_COUNT)

# The tallies are rows with an entry for each card of the mover's, added up over the playouts.
# The first rows share out QUEEN, POINTS and JACK by the card that was played to the trick. Each has
# a row for the present trick, for a later one that it led or followed in, and for the partner's.
WAY_COUNT = 4
NOW, LED, FOLLOWED, PARTNER = range(WAY_COUNT)
ROW_COUNT = 3 * WAY_COUNT + 15
_ROWS = range(3 * WAY_COUNT, ROW_COUNT)
# The card wins the present trick, is led just after that, or wins a later one.
WINS_NOW, LED_NEXT, WINS_LATER = _ROWS[:3]
# In a later trick the card wins the lead, gives it up, follows suit and loses, or is discarded.
ENTRY, EXIT, DUCK, DISCARD = _ROWS[3:7]
# The first point goes to a rival; or, with no moon ruled out, to the mover; or to a second rival.
# The row after each of these is the same event in a later trick.
LEAK_NOW, LEAK_LATER, STOP_NOW, STOP_LATER, SPLIT_NOW, SPLIT_LATER = _ROWS[7:13]
# These two have an entry for each side: its score, and whether it wins the match in this round.
SIDE_SCORE, SIDE_WINS = _ROWS[13:]
TALLY_COUNT = ROW_COUNT * t.CARD_COUNT


def _scorers(table: Table) -> int:
    """Return a mask with a bit for each side that has taken a penalty card."""
    found = 0
    for side in range(t.SIDES_BY_VARIANT[table[t.VARIANT]]):
        if table[t.TAKEN + side] & t.penalties(table):
            found |= 1 << side
    return found


def _play_trick(table: Table, seat: int, move: int) -> tuple[int, int, int, int]:
    """Play to the end of the trick, starting with `move` unless that is 0.

    Return the seat's card, the winner, the trick's cards, and `_scorers` as it was before.
    """
    stop, scorers, played = end_of_trick(table, 0), _scorers(table), table[t.PLAYED + seat]
    gone = table[t.GONE] & ~table[t.TRICK]
    if move:
        make_move(table, move)
    play_until(table, stop)
    own = t.lowest(table[t.PLAYED + seat] & ~played)
    return own, table[t.TURN], table[t.GONE] & ~gone, scorers


def _role(own: int, led: int, wins: bool) -> int:
    """Return the row for what a card does in a later trick, or -1 if it is led and wins."""
    if own == led:
        return -1 if wins else EXIT
    if wins:
        return ENTRY
    return DUCK if own // t.SUIT_SIZE == led // t.SUIT_SIZE else DISCARD


def _tally_moon(tallies: Floats, place: int, own_side: int, before: int, after: int) -> None:
    """Count a trick that rules out a moon. `place` is its card's within the two rows of each."""
    if after == before or before.bit_count() > 1:
        return
    if (after ^ before) >> own_side & 1:
        tallies[STOP_NOW * t.CARD_COUNT + place] += 1
    elif before & ~(1 << own_side):
        tallies[SPLIT_NOW * t.CARD_COUNT + place] += 1
    else:
        tallies[LEAK_NOW * t.CARD_COUNT + place] += 1


def trace_playout(index: int, tables: Ints, move: int, results: Floats, tallies: Floats) -> None:
    """Play a move out on one layout. `results` has each result for every layout in turn."""
    table, count = table_at(tables, index), table_count(tables)
    seat, passing = table[t.TURN], table[t.PLAYS] < 0
    side = t.side_of(table, seat)
    if passing:
        make_move(table, move)
    tricks = [_play_trick(table, seat, 0 if passing else move)]
    while not t.settled(table):
        tricks.append(_play_trick(table, seat, 0))
    scorers = _scorers(table)
    is_moon = scorers.bit_count() == 1
    for number in range(len(tricks)):
        own, winner, cards, before = tricks[number]
        after = tricks[number + 1][3] if number + 1 < len(tricks) else scorers
        led = t.lowest(table[t.LEADS] & cards)
        is_now = number == 0 and not passing
        _tally_moon(tallies, own if is_now else t.CARD_COUNT + own, side, before, after)
        if winner == seat:
            tallies[(WINS_NOW if is_now else WINS_LATER) * t.CARD_COUNT + own] += 1
        if not is_now and _role(own, led, winner == seat) >= 0:
            tallies[_role(own, led, winner == seat) * t.CARD_COUNT + own] += 1
        if number == 1 and own == led and not passing:
            tallies[LED_NEXT * t.CARD_COUNT + own] += 1
        if t.side_of(table, winner) != side:
            continue
        way = NOW if is_now else PARTNER if winner != seat else LED if own == led else FOLLOWED
        charged = 0 if is_moon else cards & t.penalties(table)
        amounts = (
            (charged & t.QUEEN).bit_count(),
            t.points_in(table, charged & ~t.QUEEN),
            (cards & t.JACK).bit_count() if table[t.RULES] & t.JACK_OF_DIAMONDS else 0,
        )
        for stake in range(len(amounts)):
            results[stake * count + index] += amounts[stake]
            tallies[(stake * WAY_COUNT + way) * t.CARD_COUNT + own] += amounts[stake]
    scores = final_scores(table)
    results[OWN_MOON * count + index] = scorers == 1 << side
    results[RIVAL_MOON * count + index] = is_moon and scorers != 1 << side
    results[WIN * count + index] = win_chance(table, scores, seat)
    results[UTILITY * count + index] = utility_of_scores(table, scores, seat)
    results[GAIN * count + index] = sum(scores) / len(scores) - scores[seat]
    results[SCORE * count + index] = scores[seat]
    for each in range(len(scores)):
        tallies[SIDE_SCORE * t.CARD_COUNT + each] += scores[each]
    if match_winner(table, scores) >= 0:
        tallies[SIDE_WINS * t.CARD_COUNT + match_winner(table, scores)] += 1


TRACE_PLAYOUT = Kernel(trace_playout, outputs=2, batch=32)
