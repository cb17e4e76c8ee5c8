"""The reasons for a hint that leads to a trick."""

from collections.abc import Iterator

from hearts.coach.reasons import HIGH_RANK, Case, Reason, because
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, LOW_SPADES, QUEEN_OF_SPADES, Suit

LIKELY = 0.6


def percent(chance: float) -> int:
    """Return a chance as a percentage, rounded to five and kept from 5 to 95."""
    return min(95, max(5, 5 * round(chance * 20)))


def lead_reasons(case: Case) -> Iterator[Reason]:
    """Yield the reasons to lead the advised card, most important first."""
    card, suit, view = case.card, case.card.suit, case.view
    unbeatable, sure_loser = not case.higher_out, bool(case.out) and case.higher_out == case.out
    if case.shooting:
        yield because("moon_winner" if unbeatable else "moon_loser")
    if case.moon_suspect is not None and card in HEARTS and unbeatable:
        yield because("stop_moon_lead", seat=case.moon_suspect)
    if case.plays_jack and unbeatable:
        yield because("cash_jack")
    if case.jack_out and suit is Suit.DIAMONDS and card > JACK_OF_DIAMONDS:
        yield because("hunt_jack")
    if card == QUEEN_OF_SPADES and sure_loser and view.partner is None:
        yield because("lead_queen", cards=case.out)
    if card in LOW_SPADES and case.queen_out:
        yield because("flush_queen")
    if card in LOW_SPADES and case.spades_out - {QUEEN_OF_SPADES}:
        yield because("flush_dear", cards=case.spades_out)
    if not view.finished_tricks and not view.rules.first_trick_points:
        yield because("first_trick")
    if sure_loser:
        yield because("sure_loser", suit=suit)
    if len(case.own_suit) == 1 and case.out and len(view.hand) > 3 and card != QUEEN_OF_SPADES:
        yield because("void_for_queen" if case.holds_queen else "make_void", suit=suit)
    if case.higher_out and case.outlook.overtaken >= LIKELY:
        yield because("likely_loser", percent=percent(case.outlook.overtaken))
    yield from _while_it_is_safe(case)
    if len(case.higher_out) * 2 >= len(case.out) > 1:
        yield because("low_lead", count=len(case.higher_out), total=len(case.out), suit=suit)
    if case.out and len(case.own_suit) == 2 and len(view.hand) > 4:
        yield because("shorten", suit=suit, other=min(case.own_suit - {card}))
    if case.exit_card is not None and len(view.hand) > 2 and card != QUEEN_OF_SPADES:
        yield because("keep_exit", other=case.exit_card)
    if case.higher_out:
        yield because("can_be_beaten", cards=frozenset(sorted(case.higher_out)[:3]))


def _while_it_is_safe(case: Case) -> Iterator[Reason]:
    card, suit = case.card, case.card.suit
    plain = suit in (Suit.CLUBS, Suit.DIAMONDS) or (suit is Suit.SPADES and not case.spades_out)
    if not plain or case.value(card):
        return
    high = card.rank >= HIGH_RANK or len(case.higher_out) * 2 < len(case.out)
    if high and case.outlook.all_follow >= LIKELY:
        yield because("early_high", suit=suit, percent=percent(case.outlook.all_follow))
    if high and case.holds_queen and not case.spades_out and len(case.view.hand) > 3:
        yield because("queen_is_ours")
