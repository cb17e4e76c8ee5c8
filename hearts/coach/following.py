"""The reasons for a hint that follows suit or discards."""

from collections.abc import Iterator

from hearts.coach.leading import LIKELY, percent
from hearts.coach.reasons import HIGH_RANK, Case, Reason, because, may_take
from hearts.engine.cards import HEARTS, LOW_SPADES, QUEEN_OF_SPADES, Suit
from hearts.engine.scoring import card_points, jack_points
from hearts.engine.tricks import Trick


def duck_reasons(case: Case, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to play under the winning card, most important first."""
    view, card, top = case.view, case.card, trick.top.card
    under = [other for other in view.legal if other < top]
    if card == QUEEN_OF_SPADES:
        yield because("drop_queen", top=top)
    if case.is_dear(card):
        yield because("drop_dear", top=top, count=case.value(card))
    if case.shooting and not trick.cards & case.penalty_cards:
        yield because("moon_duck", top=top)
    if QUEEN_OF_SPADES in trick.cards:
        yield because("duck_queen", top=top)
    if dear := trick.cards & view.variant.dear_spades - {QUEEN_OF_SPADES}:
        yield because("duck_dear", top=top, cards=dear, count=card_points(dear, view.rules))
    if case.moon_threat is not None and card != max(view.legal) and card != max(under):
        yield because("keep_stopper", top=top, other=max(view.legal), seat=case.moon_threat)
    could_win = max(view.legal) > top
    for seat in view.yet_to_play:
        may_discard_points = seat in view.rivals and view.possible[seat] & (
            HEARTS | {QUEEN_OF_SPADES}
        )
        if could_win and may_discard_points and view.shown_void(seat, trick.suit):
            queen = QUEEN_OF_SPADES in view.possible[seat]
            kind = "duck_void_queen" if queen else "duck_void_hearts"
            yield because(kind, top=top, seat=seat, suit=trick.suit)
    if could_win and (points := card_points(trick.cards | {card}, view.rules)) > 0:
        yield because("duck_points", top=top, count=points)
    catches_queen = trick.suit is Suit.SPADES and max(view.legal) > max(top, QUEEN_OF_SPADES)
    if catches_queen and case.queen_behind:
        yield because("duck_for_queen", top=top, other=max(view.legal))
    if card == max(under) and case.exit_card is not None:
        yield because("duck_highest", top=top, other=case.exit_card)
    if could_win:
        yield because("duck_lead", top=top)
    yield because("duck_keeping", top=top, other=max(view.legal))
    if not could_win and case.exit_card is not None:
        yield because("duck_any", top=top)


def overtake_reasons(case: Case, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to play over the winning card, most important first."""
    view, card = case.view, case.card
    safe = not any(other > card for s in view.yet_to_play for other in view.possible[s] & case.out)
    points = view.variant.points(trick.cards | {card})
    can_duck = min(view.legal) < trick.top.card
    if case.shooting:
        yield because("moon_take" if safe else "moon_contest")
    blocks = can_duck or case.outlook.rival_moon or case.moon_suspect is not None
    if case.sole_scorer is not None and points and safe and blocks:
        yield because("stop_moon_take", seat=case.sole_scorer, count=points)
    if case.moon_suspect is not None and points and not safe and card != min(view.legal):
        yield because("contest_moon", seat=case.moon_suspect)
    if safe and jack_points(trick.cards | {card}, view.rules):
        yield because("take_jack")
    if not view.finished_tricks and not view.rules.first_trick_points:
        yield because("first_trick")
    if not view.yet_to_play and not points:
        yield because("last_and_free" if card == max(view.legal) else "last_for_lead")
    spends_high = card == max(view.legal) or case.exit_card is not None
    if safe and not can_duck and spends_high and card != QUEEN_OF_SPADES:
        yield because("win_anyway", top=trick.top.card)
    if card in LOW_SPADES and case.queen_behind:
        yield because("below_queen")
    if QUEEN_OF_SPADES in view.legal - {card}:
        yield because("guard_queen")
    if dear := view.legal & view.variant.dear_spades - {card, QUEEN_OF_SPADES}:
        yield because("guard_dear", other=min(dear), count=case.value(min(dear)))
    if card > QUEEN_OF_SPADES and not case.value(card) and case.queen_out and not case.queen_behind:
        yield because("spade_is_safe")
    if case.value(max(view.legal)) > case.value(card) > 0 and card in HEARTS and not case.shooting:
        yield because("cheap_heart", count=case.value(card), other=max(view.legal))
    if not can_duck and card == min(view.legal) and not safe:
        yield because("lowest_over", top=trick.top.card)
    harmless_suit = not points and (trick.suit is not Suit.SPADES or not case.spades_out)
    if harmless_suit and view.yet_to_play and case.outlook.all_follow >= LIKELY:
        yield because("early_high", suit=trick.suit, percent=percent(case.outlook.all_follow))
    if case.exit_card is not None and len(view.hand) > 2 and card != QUEEN_OF_SPADES:
        kind = "pay_now" if points and safe and can_duck else "keep_exit"
        yield because(kind, other=case.exit_card, count=points)


def discard_reasons(case: Case, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to discard the advised card, most important first."""
    view, card, winner = case.view, case.card, trick.top.seat
    if card == QUEEN_OF_SPADES:
        yield because("discard_queen", suit=trick.suit)
    if case.is_dear(card) and card not in HEARTS:
        yield because("discard_dear", count=case.value(card))
    if case.shooting and card not in case.penalty_cards:
        yield because("moon_discard")
    threat, suspect = case.moon_threat, case.moon_suspect
    if suspect is not None and card in HEARTS and winner not in view.variant.team(suspect):
        yield because("try_split" if may_take(view, suspect) else "split_points", seat=suspect)
    if card in case.queen_catchers:
        yield because("discard_catcher")
    hearts = view.hand & HEARTS
    if threat is not None and hearts and card != max(hearts) and max(hearts).rank >= HIGH_RANK:
        yield because("keep_heart", other=max(hearts), seat=threat)
    if case.is_dear(card):
        yield because("discard_dear", count=case.value(card))
    if len(case.own_suit) == 1 and case.out and len(view.hand) > 3:
        yield because("make_void", suit=card.suit)
    lower = len(case.out - case.higher_out)
    if case.out and not case.higher_out:
        yield because("discard_winner", suit=card.suit)
    if case.value(card) == 1:
        yield because("discard_heart")
    if lower and card == max(case.own_suit):
        yield because("discard_high", count=lower, suit=card.suit)
    if case.out and len(case.own_suit) == 2 and len(view.hand) > 4:
        yield because("shorten", suit=card.suit, other=min(case.own_suit - {card}))
    if not case.out:
        yield because("discard_dead_suit", suit=card.suit)
    if case.exit_card is not None:
        yield because("keep_exit", other=case.exit_card)
