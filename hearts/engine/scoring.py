"""What the cards taken in a round are worth, and what that does to the totals."""

from collections.abc import Sequence

from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Cards
from hearts.engine.rules import Rules
from hearts.engine.variant import STANDARD, Variant

QUEEN_POINTS = STANDARD.values[QUEEN_OF_SPADES]
MOON_POINTS = STANDARD.moon_points
JACK_POINTS = -10
NO_TRICKS_POINTS = -5


def scoring_cards(rules: Rules) -> Cards:
    """Return every card that changes a score under these rules."""
    penalties = rules.variant.penalty_cards
    return penalties | {JACK_OF_DIAMONDS} if rules.jack_of_diamonds else penalties


def jack_points(cards: Cards, rules: Rules) -> int:
    """Return the bonus for the jack of diamonds, if it counts and is among the cards; else 0."""
    return JACK_POINTS if rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards else 0


def card_points(cards: Cards, rules: Rules) -> int:
    """Return the points that the cards are worth, including any jack of diamonds."""
    return rules.variant.points(cards) + jack_points(cards, rules)


def moon_shooter(taken: Sequence[Cards], variant: Variant = STANDARD) -> int | None:
    """Return the first seat whose pile has every penalty card, or None."""
    return next((seat for seat, pile in enumerate(taken) if pile >= variant.penalty_cards), None)


def round_scores(taken: Sequence[Cards], rules: Rules) -> tuple[int, ...]:
    """Return the scores of a finished round, from the cards in each seat's tricks."""
    variant = rules.variant
    shooter = moon_shooter(taken, variant)
    if shooter is None:
        bonus = NO_TRICKS_POINTS if rules.no_tricks_bonus else 0
        return tuple(card_points(pile, rules) if pile else bonus for pile in taken)
    moon = variant.moon_points * (2 if rules.sun_doubles and taken[shooter] == variant.deck else 1)
    own, others = (-moon, 0) if rules.moon_subtracts else (0, moon)
    return tuple(
        (own if variant.side_of(seat) == shooter else others) + jack_points(pile, rules)
        for seat, pile in enumerate(taken)
    )


def add_scores(totals: Sequence[int], scores: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """Return the totals plus a round's scores, halving any that land on the limit by that rule.

    A total that was already on the limit, and scores nothing, is not halved.
    """
    sums = ((total + score, score) for total, score in zip(totals, scores, strict=True))
    return tuple(
        total // 2 if rules.exact_limit_halves and total == rules.limit and score else total
        for total, score in sums
    )
