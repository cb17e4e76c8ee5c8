"""What the kernel records of a playout, against the same cards played through the engine."""

from random import Random

import pytest

from hearts.ai import table as t
from hearts.ai import traces
from hearts.ai.advice import finish
from hearts.ai.kernels import ints, store_table
from hearts.ai.policy import play_until
from hearts.ai.position import table_of
from hearts.coach.playouts import Playouts
from hearts.engine.cards import DECK, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.engine.variant import VARIANTS
from tests.support import random_move, varied_turns


def true_table(match):
    """Return the search's table with every hand and every pass as it really is."""
    table = table_of(match.view(match.round.turn))
    for seat, hand in enumerate(match.round.hands):
        table[t.HAND + seat] = t.mask_of(hand)
        table[t.PASSED + seat] = t.mask_of(match.round.passes[seat])
    return table


def played_by_the_policy(match, card):
    """Return the round once its scores are settled, and the round once it is over."""
    table, current = true_table(match), match.round.play(card)
    t.move(table, int(card))
    while not t.settled(table):
        gone = table[t.PLAYED + current.turn]
        play_until(table, table[t.PLAYS] + 1)
        current = current.play(DECK[t.lowest(table[t.PLAYED + current.turn] & ~gone)])
    settled = current
    while not current.over:
        current = current.play(min(current.legal))
    return settled, current


@pytest.mark.parametrize("key", VARIANTS, ids=str)
def test_a_playouts_results_and_tallies_are_what_the_engine_finds(key):
    rng, checked = Random(1), 0
    for match, view in list(varied_turns(1, key, 4, "beginner"))[::7]:
        if view.passing or t.settled(true_table(match)):
            continue
        move, tables, seat = random_move(view, rng), ints(t.TABLE_SIZE), view.seat
        store_table(tables, 0, true_table(match))
        playouts = Playouts(move)
        finish(playouts.add(tables))
        settled, ended = played_by_the_policy(match, min(move))
        team, shooter = view.variant.team(seat), ended.shooter
        taken = ended.taken[seat] - match.round.taken[seat]
        charged = taken if shooter is None else frozenset()
        stakes = {
            traces.QUEEN: QUEEN_OF_SPADES in charged,
            traces.POINTS: view.variant.points(charged - {QUEEN_OF_SPADES}),
            traces.JACK: view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in taken,
        }
        for stake, amount in stakes.items():
            rows = range(stake * traces.WAY_COUNT, (stake + 1) * traces.WAY_COUNT)
            assert playouts.mean(stake) == amount
            assert sum(playouts.rate(row, view.hand) for row in rows) == amount
        assert playouts.mean(traces.SCORE) == ended.scores[seat]
        assert playouts.mean(traces.OWN_MOON) == (shooter in team)
        assert playouts.mean(traces.RIVAL_MOON) == (shooter in view.rivals)
        now, *later = settled.tricks[len(view.finished_tricks) :]
        assert playouts.rate(traces.WINS_NOW, move) == (now.top.seat == seat)
        for trick in later:
            own, wins = dict(trick.plays)[seat], trick.top.seat == seat
            leads, follows = trick.plays[0].seat == seat, own.suit is trick.suit
            assert playouts.rate(traces.WINS_LATER, [own]) == wins
            assert playouts.rate(traces.EXIT, [own]) == (leads and not wins)
            assert playouts.rate(traces.ENTRY, [own]) == (wins and not leads)
            assert playouts.rate(traces.DUCK, [own]) == (follows and not leads and not wins)
            assert playouts.rate(traces.DISCARD, [own]) == (not follows)
        checked += 1
    assert checked >= 10
