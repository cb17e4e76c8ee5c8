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


def hand(current):
    return current.hands[current.turn]


def cards_behind(current):
    """Return the cards of the seats that play later to this trick."""
    later = ((current.turn + step) % 4 for step in range(1, 4 - len(current.trick.plays)))
    return frozenset().union(*(current.hands[seat] for seat in later))


def follows(current, suit, top):
    return (suit, top) == (current.trick.suit, current.trick.top.card) and current.legal == hand(
        current
    ) & suit.cards


def discards(current, suit):
    return (
        suit == current.trick.suit
        and current.legal == hand(current)
        and not hand(current) & suit.cards
    )


def leads(current):
    return not current.trick and current.tricks[-1].top.seat == current.turn


def queen_may_fall(current):
    return cards_behind(current) and QUEEN not in hand(current) | current.played


LESSON_CHECKS = {
    "pass": lambda current: current.passing,
    "opening": lambda current: current.legal == {TWO_OF_CLUBS},
    "first_trick": lambda current: TWO_OF_CLUBS in current.trick.cards and current.legal <= CLUBS,
    "first_discard": lambda current: (
        not hand(current) & CLUBS and not current.legal & (HEARTS | {QUEEN})
    ),
    "follow": follows,
    "hearts": lambda current, suit, top: follows(current, suit, top) and top in HEARTS,
    "queen": lambda current, **led: (
        follows(current, **led) and queen_may_fall(current) and current.legal & LOW_SPADES
    ),
    "high_spade": lambda current, **led: queen_may_fall(current) and current.legal & HIGH_SPADES,
    "safe_spade": lambda current, **led: (
        current.legal & HIGH_SPADES and QUEEN not in cards_behind(current) | current.trick.cards
    ),
    "hold_queen": lambda current, suit, top: QUEEN in current.legal and QUEEN.beats(top),
    "drop_queen": lambda current, suit, top: QUEEN in current.legal and top.beats(QUEEN),
    "queen_on_table": lambda current, **led: (
        follows(current, **led) and QUEEN in current.trick.cards
    ),
    "break_hearts": lambda current, suit: (
        discards(current, suit) and current.legal & HEARTS and not current.played & HEARTS
    ),
    "discard": discards,
    "discard_queen": lambda current, suit: discards(current, suit) and QUEEN in current.legal,
    "lead": leads,
    "lead_unbroken": lambda current: (
        leads(current) and hand(current) & HEARTS and not current.legal & HEARTS
    ),
    "lead_broken": lambda current: (
        leads(current) and current.played & HEARTS and current.legal == hand(current)
    ),
}


def test_every_lesson_is_true_when_it_is_given():
    rng, given = Random(1), set()
    for number in range(120):
        deal = GUIDED_DEAL if number % 2 else shuffled_deal(rng)
        for match in positions(Match.start(deal), rng):
            if not match.round.over and (match.round.turn == 0 or deal is not GUIDED_DEAL):
                taught = lesson(match.view(match.round.turn))
                assert LESSON_CHECKS[taught.kind](match.round, **taught.details), (
                    taught,
                    match.round,
                )
                given.add(taught.kind)
    assert given == LESSON_CHECKS.keys()


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_lesson_in_the_catalogue_has_a_check(language):
    worded = {key for key in CATALOGUES[language] if key.startswith("lesson.")}
    assert worded == {f"lesson.{kind}" for kind in (*LESSON_CHECKS, "done")}
