"""Every lesson against the true deal, whatever the player has done before it."""

from random import Random

import pytest

from hearts.coach.lessons import GUIDED_DEAL, lesson
from hearts.engine.cards import CLUBS, HEARTS, HIGH_SPADES, LOW_SPADES, TWO_OF_CLUBS
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.i18n.texts import CATALOGUES
from tests.coach.claims import QUEEN
from tests.support import positions


def hand(r):
    return r.hands[r.turn]


def behind(r):
    """The cards of those who play later to this trick."""
    later = ((r.turn + step) % 4 for step in range(1, 4 - len(r.trick.plays)))
    return frozenset().union(*(r.hands[seat] for seat in later))


def follows(r, suit, top):
    return (suit, top) == (r.trick.suit, r.trick.top.card) and r.legal == hand(r) & suit.cards


def discards(r, suit):
    return suit == r.trick.suit and r.legal == hand(r) and not hand(r) & suit.cards


def leads(r):
    return not r.trick and r.tricks[-1].top.seat == r.turn


def queen_may_fall(r):
    return behind(r) and QUEEN not in hand(r) | r.played


LESSONS = {
    "pass": lambda r: r.passing,
    "opening": lambda r: r.legal == {TWO_OF_CLUBS},
    "first_trick": lambda r: TWO_OF_CLUBS in r.trick.cards and r.legal <= CLUBS,
    "first_discard": lambda r: not hand(r) & CLUBS and not r.legal & (HEARTS | {QUEEN}),
    "follow": follows,
    "hearts": lambda r, suit, top: follows(r, suit, top) and top in HEARTS,
    "queen": lambda r, **led: follows(r, **led) and queen_may_fall(r) and r.legal & LOW_SPADES,
    "high_spade": lambda r, **led: queen_may_fall(r) and r.legal & HIGH_SPADES,
    "safe_spade": lambda r, **led: r.legal & HIGH_SPADES and QUEEN not in behind(r) | r.trick.cards,
    "hold_queen": lambda r, suit, top: QUEEN in r.legal and QUEEN.beats(top),
    "drop_queen": lambda r, suit, top: QUEEN in r.legal and top.beats(QUEEN),
    "queen_on_table": lambda r, **led: follows(r, **led) and QUEEN in r.trick.cards,
    "break_hearts": lambda r, suit: (
        discards(r, suit) and r.legal & HEARTS and not r.played & HEARTS
    ),
    "discard": discards,
    "discard_queen": lambda r, suit: discards(r, suit) and QUEEN in r.legal,
    "lead": leads,
    "lead_unbroken": lambda r: leads(r) and hand(r) & HEARTS and not r.legal & HEARTS,
    "lead_broken": lambda r: leads(r) and r.played & HEARTS and r.legal == hand(r),
}


def test_every_lesson_is_true_when_it_is_given():
    rng, given = Random(1), set()
    for number in range(120):
        deal = GUIDED_DEAL if number % 2 else shuffled_deal(rng)
        for match in positions(Match.start(deal), rng):
            if not match.round.over and (match.round.turn == 0 or deal is not GUIDED_DEAL):
                taught = lesson(match.view(match.round.turn))
                assert LESSONS[taught.kind](match.round, **taught.details), (taught, match.round)
                given.add(taught.kind)
    assert given == LESSONS.keys()


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_lesson_in_the_catalogue_has_a_check(language):
    worded = {key for key in CATALOGUES[language] if key.startswith("lesson.")}
    assert worded == {f"lesson.{kind}" for kind in (*LESSONS, "done")}
