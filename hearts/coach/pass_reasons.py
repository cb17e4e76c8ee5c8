"""The reasons for a hint that passes three cards."""

from collections.abc import Iterator

from hearts.coach.reasons import HIGH_RANK, LOW_RANK, Reason, Situation, because
from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    Suit,
)

ENOUGH_QUEEN_GUARDS = 3


def pass_reasons(situation: Situation) -> Iterator[Reason]:
    """Yield the reasons to pass the advised cards, most important first."""
    hand, given = situation.view.hand, situation.advice.choice
    kept, receiver = hand - given, situation.view.receiver(situation.view.seat)
    guards = len(hand & LOW_SPADES)
    if situation.going_for_moon:
        yield because("pass_for_moon", cards=frozenset(sorted(kept, key=lambda c: -c.rank)[:3]))
        return
    if QUEEN_OF_SPADES in given:
        others = len(hand & Suit.SPADES.cards) - 1
        kind = "pass_bare_queen" if not others else "pass_queen" if others <= 3 else "pass_queen_on"
        kind = "pass_queen_partner" if receiver == situation.view.partner else kind
        yield because(kind, count=others, seat=receiver)
    if costly := frozenset(filter(situation.is_costly, given - HEARTS)):
        yield because("pass_dear", cards=costly, count=situation.view.variant.points(costly))
    if (catchers := given & HIGH_SPADES - costly) and QUEEN_OF_SPADES not in kept:
        yield because("pass_high_spades", cards=catchers, count=len(catchers))
    emptied = [suit for suit in Suit if hand & suit.cards and not kept & suit.cards]
    if emptied and emptied[0] is not Suit.SPADES:
        yield because("pass_void", suit=emptied[0])
    if QUEEN_OF_SPADES in kept and guards >= ENOUGH_QUEEN_GUARDS and not given & LOW_SPADES:
        yield because("keep_queen", count=len(kept & Suit.SPADES.cards) - 1)
    winners = frozenset(card for card in kept & DIAMONDS if card >= JACK_OF_DIAMONDS)
    if situation.view.rules.jack_of_diamonds and winners:
        yield because("keep_for_jack", cards=winners)
    yield from _high_card_reasons(situation, emptied)


def _high_card_reasons(situation: Situation, emptied: list[Suit]) -> Iterator[Reason]:
    given = situation.advice.choice
    kept = situation.view.hand - given
    high = frozenset(card for card in given if card.rank >= HIGH_RANK and card.suit not in emptied)
    if hearts := high & HEARTS:
        lowest = min(kept & HEARTS)
        if lowest.rank <= LOW_RANK:
            yield because("keep_low_heart", cards=hearts, card=lowest)
        else:
            yield because("pass_high_hearts", cards=hearts, count=len(hearts))
    if plain := high - HEARTS - Suit.SPADES.cards:
        yield because(
            "pass_all_high" if plain == given else "pass_high_cards", cards=plain, count=len(plain)
        )
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        if given & suit.cards and 0 < len(kept & suit.cards) <= 2:
            yield because("pass_shorten", suit=suit, cards=kept & suit.cards)
    passed_hearts = given & HEARTS
    if passed_hearts and kept & HEARTS and max(kept & HEARTS) > min(passed_hearts):
        yield because("pass_moon_guard", card=min(passed_hearts), other=max(kept & HEARTS))
