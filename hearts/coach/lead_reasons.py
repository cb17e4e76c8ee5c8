"""The reasons for a hint that leads to a trick."""

from collections.abc import Iterator

from hearts.coach.results import Reason, because
from hearts.coach.situation import HIGH_RANK, Situation
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, LOW_SPADES, QUEEN_OF_SPADES, Suit


def lead_reasons(situation: Situation) -> Iterator[Reason]:
    """Yield the reasons to lead the advised card, most important first."""
    card, suit, view = situation.card, situation.card.suit, situation.view
    unbeatable, sure_loser = (
        not situation.unseen_higher,
        bool(situation.unseen_in_suit) and situation.unseen_higher == situation.unseen_in_suit,
    )
    if situation.going_for_moon:
        yield because("moon_winner" if unbeatable else "moon_loser")
    if situation.moon_suspect is not None and card in HEARTS and unbeatable:
        yield because("stop_moon_lead", seat=situation.moon_suspect)
    if situation.plays_jack and unbeatable:
        yield because("cash_jack")
    if situation.jack_unseen and suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
        yield because("hunt_jack")
    if card == QUEEN_OF_SPADES and sure_loser and view.partner is None:
        yield because("lead_queen", cards=situation.unseen_in_suit)
    if card in LOW_SPADES and situation.queen_unseen:
        yield because("flush_queen")
    if card in LOW_SPADES and situation.unseen_penalty_spades - {QUEEN_OF_SPADES}:
        yield because("flush_dear", cards=situation.unseen_penalty_spades)
    if not view.finished_tricks and not view.rules.first_trick_points:
        yield because("first_trick")
    if sure_loser:
        yield because("sure_loser", suit=suit)
    if (
        len(situation.own_suit) == 1
        and situation.unseen_in_suit
        and len(view.hand) > 3
        and card != QUEEN_OF_SPADES
    ):
        yield because("void_for_queen" if situation.holds_queen else "make_void", suit=suit)
    if situation.unseen_higher and situation.is_likely_beaten:
        yield because("likely_loser")
    yield from _safe_high_lead_reasons(situation)
    if len(situation.unseen_higher) * 2 >= len(situation.unseen_in_suit) > 1:
        yield because(
            "low_lead",
            count=len(situation.unseen_higher),
            total=len(situation.unseen_in_suit),
            suit=suit,
        )
    if situation.unseen_in_suit and len(situation.own_suit) == 2 and len(view.hand) > 4:
        yield because("shorten", suit=suit, other=min(situation.own_suit - {card}))
    if situation.exit_card is not None and len(view.hand) > 2 and card != QUEEN_OF_SPADES:
        yield because("keep_exit", other=situation.exit_card)
    if situation.unseen_higher:
        yield because("can_be_beaten", cards=frozenset(sorted(situation.unseen_higher)[:3]))


def _safe_high_lead_reasons(situation: Situation) -> Iterator[Reason]:
    card, suit = situation.card, situation.card.suit
    plain = suit in (Suit.CLUBS, Suit.DIAMONDS) or (
        suit is Suit.SPADES and not situation.unseen_penalty_spades
    )
    if not plain or situation.value(card):
        return
    high = card.rank >= HIGH_RANK
    if high and situation.all_likely_follow:
        yield because("early_high", suit=suit)
    if (
        high
        and situation.holds_queen
        and not situation.unseen_penalty_spades
        and len(situation.view.hand) > 3
    ):
        yield because("queen_is_ours")
