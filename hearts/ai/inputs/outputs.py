"""Each network's outputs, and which of the policy's make up a card's logit."""

from hearts.ai import table as t
from hearts.ai.inputs.blocks import OTHERS, PLAYERS
from hearts.ai.inputs.layout import Layout
from hearts.ai.table import CARD_COUNT, SUIT, SUIT_COUNT, SUIT_SIZE, Table

_critic = Layout()
OUT_UTILITY = _critic.block("utility", PLAYERS)
OUT_SCORE = _critic.block("score", PLAYERS)
CRITIC_OUTPUTS = _critic.size
# By place. Only the variants' critic has the fifth's.
UTILITY_AT = (*range(OUT_UTILITY, OUT_UTILITY + PLAYERS), _critic.block("utility of the fifth"))
SCORE_AT = (*range(OUT_SCORE, OUT_SCORE + PLAYERS), _critic.block("score of the fifth"))
VARIANT_CRITIC_OUTPUTS = _critic.size

GUESSER_OUTPUTS = OTHERS * CARD_COUNT  # A logit that each other seat holds each card.
VARIANT_GUESSER_OUTPUTS = GUESSER_OUTPUTS + CARD_COUNT

OWN_PLACES, PLACES_FROM_LOW, PLACES_FROM_HIGH = 4, 6, 5
_policy = Layout()
OUT_CARD = _policy.block("the card", CARD_COUNT)
OUT_OWN_BELOW = _policy.block("own cards below", SUIT_COUNT, OWN_PLACES)
OUT_OWN_ABOVE = _policy.block("own cards above", SUIT_COUNT, OWN_PLACES)
OUT_UNSEEN_BELOW = _policy.block("unseen cards below", SUIT_COUNT, PLACES_FROM_LOW)
OUT_UNSEEN_ABOVE = _policy.block("unseen cards above", SUIT_COUNT, PLACES_FROM_HIGH)
# A card has one of these roles.
OUT_NOT_FOLLOWING = _policy.block("does not follow suit")
OUT_LOW_DUCK = _policy.block("ducks, and a higher card would")
OUT_HIGHEST_DUCK = _policy.block("ducks, and no higher card would")
OUT_OVERTAKES = _policy.block("overtakes, by whether a lower and a higher card would", 2, 2)
_policy.block("unused")
SLOTS = _policy.size
SLOTS_PER_CARD = 6


def card_facts(table: Table, card: int) -> tuple[int, int, int, int]:
    """Return what decides a card's policy slots.

    That is the card, the mover's and the unseen cards of its suit, and the card to beat in that
    suit or -1.
    """
    suit, hand = SUIT << card // SUIT_SIZE * SUIT_SIZE, table[t.HAND + table[t.TURN]]
    following = table[t.TRICK] and suit >> table[t.TOP] & 1
    return card, hand & suit, suit & ~hand & ~table[t.GONE], table[t.TOP] if following else -1


def card_slots(facts: tuple[int, int, int, int]) -> tuple[int, int, int, int, int, int]:
    """Return the policy outputs whose sum is a card's logit.

    Similar cards share slots, and so share what is learnt.
    """
    card, mine, unseen, top = facts
    suit, bit = card // SUIT_SIZE, 1 << card
    below, above = bit - 1, -(bit << 1)
    role = OUT_NOT_FOLLOWING
    if top >= 0:
        under = (1 << top) - 1
        if bit & under:
            role = OUT_LOW_DUCK if mine & under & above else OUT_HIGHEST_DUCK
        else:
            role = OUT_OVERTAKES + (1 if mine & above else 0) + (2 if mine & below & ~under else 0)
    return (
        OUT_CARD + card,
        OUT_OWN_BELOW + _place(suit, OWN_PLACES, mine & below),
        OUT_OWN_ABOVE + _place(suit, OWN_PLACES, mine & above),
        OUT_UNSEEN_BELOW + _place(suit, PLACES_FROM_LOW, unseen & below),
        OUT_UNSEEN_ABOVE + _place(suit, PLACES_FROM_HIGH, unseen & above),
        role,
    )


def _place(suit: int, places: int, beyond: int) -> int:
    return places * suit + min(places - 1, beyond.bit_count())
