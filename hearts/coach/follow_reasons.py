"""The reasons for a hint that follows suit or discards."""

from collections.abc import Iterator

from hearts.coach.chances import may_take_trick
from hearts.coach.results import Reason, because
from hearts.coach.situation import HIGH_RANK, Situation
from hearts.engine.cards import HEARTS, LOW_SPADES, QUEEN_OF_SPADES, Suit
from hearts.engine.scoring import card_points, jack_points
from hearts.engine.tricks import Trick


def duck_reasons(situation: Situation, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to play under the winning card, most important first."""
    view, card, top = situation.view, situation.card, trick.top.card
    under = [other for other in view.legal if other < top]
    if card == QUEEN_OF_SPADES:
        yield because("drop_queen", top=top)
    if situation.is_costly(card):
        yield because("drop_dear", top=top, count=situation.value(card))
    if situation.going_for_moon and not trick.cards & situation.penalty_cards:
        yield because("moon_duck", top=top)
    if QUEEN_OF_SPADES in trick.cards:
        yield because("duck_queen", top=top)
    if costly := trick.cards & view.variant.penalty_spades - {QUEEN_OF_SPADES}:
        yield because("duck_dear", top=top, cards=costly, count=card_points(costly, view.rules))
    if situation.moon_threat is not None and card != max(view.legal) and card != max(under):
        yield because("keep_stopper", top=top, other=max(view.legal), seat=situation.moon_threat)
    could_win = max(view.legal) > top
    for seat in view.yet_to_play:
        may_discard_points = seat in view.rivals and view.may_hold[seat] & (
            HEARTS | {QUEEN_OF_SPADES}
        )
        if could_win and may_discard_points and view.shown_void(seat, trick.suit):
            queen = QUEEN_OF_SPADES in view.may_hold[seat]
            kind = "duck_void_queen" if queen else "duck_void_hearts"
            yield because(kind, top=top, seat=seat, suit=trick.suit)
    if could_win and (points := card_points(trick.cards | {card}, view.rules)) > 0:
        yield because("duck_points", top=top, count=points)
    catches_queen = trick.suit is Suit.SPADES and max(view.legal) > max(top, QUEEN_OF_SPADES)
    if catches_queen and situation.queen_may_follow:
        yield because("duck_for_queen", top=top, other=max(view.legal))
    if card == max(under) and situation.exit_card is not None:
        yield because("duck_highest", top=top, other=situation.exit_card)
    if could_win:
        yield because("duck_lead", top=top)
    if card != max(view.legal):
        yield because("duck_keeping", top=top, other=max(view.legal))


def overtake_reasons(situation: Situation, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to play over the winning card, most important first."""
    view, card = situation.view, situation.card
    safe = not any(other > card for other in view.cards_behind & situation.unseen_in_suit)
    points = view.variant.points(trick.cards | {card})
    can_duck = min(view.legal) < trick.top.card
    if situation.going_for_moon:
        yield because("moon_take" if safe else "moon_contest")
    blocks = can_duck or situation.worst_rival_moon or situation.moon_suspect is not None
    if situation.sole_scorer is not None and points and safe and blocks:
        yield because("stop_moon_take", seat=situation.sole_scorer, count=points)
    if situation.moon_suspect is not None and points and not safe and card != min(view.legal):
        yield because("contest_moon", seat=situation.moon_suspect)
    if safe and jack_points(trick.cards | {card}, view.rules):
        yield because("take_jack")
    if not view.finished_tricks and not view.rules.first_trick_points:
        yield because("first_trick")
    if not view.yet_to_play and not points:
        yield because("last_and_free" if card == max(view.legal) else "last_for_lead")
    spends_high = card == max(view.legal) and situation.exit_card is not None
    if safe and not can_duck and spends_high and card != QUEEN_OF_SPADES:
        yield because("win_anyway", top=trick.top.card)
    if card in LOW_SPADES and situation.queen_may_follow:
        yield because("below_queen")
    if QUEEN_OF_SPADES in view.legal - {card}:
        yield because("guard_queen")
    if costly := view.legal & view.variant.penalty_spades - {card, QUEEN_OF_SPADES}:
        yield because("guard_dear", other=min(costly), count=situation.value(min(costly)))
    if (
        card > QUEEN_OF_SPADES
        and not situation.value(card)
        and situation.queen_unseen
        and not situation.queen_may_follow
    ):
        yield because("spade_is_safe")
    if (
        situation.value(max(view.legal)) > situation.value(card) > 0
        and card in HEARTS
        and not situation.going_for_moon
    ):
        yield because("cheap_heart", count=situation.value(card), other=max(view.legal))
    if not can_duck and card == min(view.legal) and not safe:
        yield because("lowest_over", top=trick.top.card)
    harmless_suit = not points and (
        trick.suit is not Suit.SPADES or not situation.unseen_penalty_spades
    )
    is_high = card.rank >= HIGH_RANK or spends_high
    if harmless_suit and is_high and view.yet_to_play and situation.all_likely_follow:
        yield because("early_high", suit=trick.suit)
    if situation.exit_card is not None and len(view.hand) > 2 and card != QUEEN_OF_SPADES:
        kind = "pay_now" if points and safe and can_duck else "keep_exit"
        yield because(kind, other=situation.exit_card, count=points)


def discard_reasons(situation: Situation, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons to discard the advised card, most important first."""
    view, card, winner = situation.view, situation.card, trick.top.seat
    if card == QUEEN_OF_SPADES:
        yield because("discard_queen", suit=trick.suit)
    if situation.is_costly(card) and card not in HEARTS:
        yield because("discard_dear", count=situation.value(card))
    if situation.going_for_moon and card not in situation.penalty_cards:
        yield because("moon_discard")
    threat, suspect = situation.moon_threat, situation.moon_suspect
    if suspect is not None and card in HEARTS and winner not in view.variant.team(suspect):
        yield because(
            "try_split" if may_take_trick(view, suspect) else "split_points", seat=suspect
        )
    if card in situation.queen_catchers:
        yield because("discard_catcher")
    hearts = view.hand & HEARTS
    if threat is not None and hearts and card != max(hearts) and max(hearts).rank >= HIGH_RANK:
        yield because("keep_heart", other=max(hearts), seat=threat)
    if situation.is_costly(card):
        yield because("discard_dear", count=situation.value(card))
    if len(situation.own_suit) == 1 and situation.unseen_in_suit and len(view.hand) > 3:
        yield because("make_void", suit=card.suit)
    lower = len(situation.unseen_in_suit - situation.unseen_higher)
    if situation.unseen_in_suit and not situation.unseen_higher:
        yield because("discard_winner", suit=card.suit)
    if situation.value(card) == 1:
        yield because("discard_heart")
    if lower * 2 > len(situation.unseen_in_suit) and card == max(situation.own_suit):
        yield because("discard_high", count=lower, suit=card.suit)
    if situation.unseen_in_suit and len(situation.own_suit) == 2 and len(view.hand) > 4:
        yield because("shorten", suit=card.suit, other=min(situation.own_suit - {card}))
    if not situation.unseen_in_suit:
        yield because("discard_dead_suit", suit=card.suit)
    if situation.exit_card is not None:
        yield because("keep_exit", other=situation.exit_card)
