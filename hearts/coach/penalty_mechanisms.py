"""How the worse move comes to take the queen, or more hearts."""

from collections.abc import Iterator

from hearts.ai import traces
from hearts.ai.traces import FOLLOWED, LED, NOW, PARTNER, WAY_COUNT
from hearts.coach.evidence import LATER_WAYS, MUCH, OFTEN, SOME, SURE, Evidence
from hearts.coach.results import Cause, Reason, because
from hearts.engine.cards import (
    LOW_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    Suit,
)
from hearts.engine.view import View

ENOUGH_GUARDS = 2
MAX_CARDS_NEAR_VOID = 2  # With more left in a suit, running out of it is no plan.


def penalty_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield the ways that the playouts bear out, the most telling first."""
    view, better, made = evidence.view, evidence.shed[0], evidence.kept[0]
    is_low_lead = not view.passing and not view.trick and evidence.is_low(made)
    if evidence.share([NOW]) >= MUCH and not (is_low_lead and made != QUEEN_OF_SPADES):
        yield _this_trick_reason(evidence)
    yield from _queen_in_hand_reasons(evidence)
    yield from _held_queen_reasons(evidence)
    yield from _flush_reasons(evidence)
    if not view.passing and better.beats(made):
        yield from _higher_card_reasons(evidence)
    else:
        yield from _avoided_lead_reasons(evidence)
        yield from _way_out_reasons(evidence)
        if not view.passing and not view.trick:
            yield from _kept_loser_reasons(evidence)
        yield from _shed_card_reasons(evidence)
    yield from _guard_reasons(evidence)
    yield from _void_reasons(evidence)
    yield from _lead_reasons(evidence)
    yield from _weaker_reasons(evidence)
    yield from _places(evidence)


def _this_trick_reason(evidence: Evidence) -> Reason:
    """Return how the worse card takes the stake in the present trick."""
    view, made, trick = evidence.view, evidence.kept[0], evidence.view.trick
    good_wins, bad_wins = evidence.good.rate(traces.WINS_NOW), evidence.bad.rate(traces.WINS_NOW)
    if view.partner is not None and bad_wins - good_wins < OFTEN:
        return because("spares_partner" if view.variant.values.get(made) else "spares_side")
    if made == QUEEN_OF_SPADES and evidence.cause is Cause.QUEEN:
        return because("queen_wins_trick" if _must_win(view, made) else "queen_may_win_trick")
    if good_wins >= bad_wins - 0.1 and view.variant.values.get(made):
        return because("adds_less")
    at_stake = {QUEEN_OF_SPADES} if evidence.cause is Cause.QUEEN else view.variant.penalty_cards
    is_on_table = trick is not None and bool(trick.cards & at_stake)
    suit = trick.suit if trick else made.suit
    if not trick and not view.unseen & suit.cards and view.unseen & at_stake:
        return because("leads_dead_suit", suit=suit)
    voids = [seat for seat in view.yet_to_play if view.shown_void(seat, suit)]
    voids = [seat for seat in voids if view.possible[seat] & at_stake and seat in view.rivals]
    if voids and not is_on_table:
        return because("void_behind", seat=voids[0], suit=suit)
    if not _must_lose(view, evidence.shed[0]):
        if not trick and suit is not evidence.shed[0].suit and good_wins >= bad_wins - 0.1:
            return because("safer_suit", suit=suit)
        return because("wins_less_often")
    if is_on_table:
        return because("ducks_sure_loss" if _must_win(view, made) else "ducks_loss")
    return because("ducks_risk")


def _must_win(view: View, card: Card) -> bool:
    """Return whether the card takes this trick, whatever the others hold and choose."""
    behind = (other for seat in view.yet_to_play for other in view.possible[seat])
    return not _must_lose(view, card) and not any(other.beats(card) for other in behind)


def _must_lose(view: View, card: Card) -> bool:
    """Return whether the card is beaten already, or is led under all the others of its suit."""
    if view.trick:
        return not card.beats(view.trick.top.card)
    others = view.unseen & card.suit.cards
    return bool(others) and min(others) > card


def _queen_in_hand_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better move does with the player's own queen."""
    view = evidence.view
    if evidence.cause is not Cause.QUEEN:
        return
    if QUEEN_OF_SPADES in evidence.shed:
        if view.passing:
            guards = len((view.hand - evidence.bad.move) & SPADES) - 1
            yield because("passes_queen" if guards else "passes_bare_queen", count=guards)
        is_risky = evidence.good.rate(traces.QUEEN * WAY_COUNT + NOW) > 1 - SURE
        yield because("queen_now_or_worse" if is_risky else "drops_queen")
    guards = len((view.hand - evidence.good.move) & SPADES) - 1
    if view.passing and QUEEN_OF_SPADES in evidence.kept and guards > 1:
        yield because("holds_guarded_queen", count=guards)


def _held_queen_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield how the better move protects a queen that both moves keep, or lets her be discarded."""
    view, good, queen = evidence.view, evidence.good, [QUEEN_OF_SPADES]
    kept = view.hand - good.move
    if evidence.cause is not Cause.QUEEN or QUEEN_OF_SPADES not in kept - evidence.bad.move:
        return
    guards = [card for card in evidence.kept if card in SPADES]
    if guards and not SPADES.intersection(evidence.shed):
        yield because("keeps_queen_guard", other=guards[0])
    if evidence.rate_gained(traces.DISCARD, queen) < SOME * evidence.gap:
        return
    live = [suit for suit in Suit if suit is not Suit.SPADES and view.unseen & suit.cards]
    shorter = {card.suit for card in evidence.shed} - {card.suit for card in evidence.kept}
    for suit in sorted(shorter.intersection(live), key=lambda suit: len(kept & suit.cards)):
        kind = "nears_void" if kept & suit.cards else "makes_void"
        if len(kept & suit.cards) <= MAX_CARDS_NEAR_VOID:
            yield because(kind, card=QUEEN_OF_SPADES, suit=suit)
    voids = [suit for suit in live if not kept & suit.cards]
    if voids and not view.passing and -evidence.rate_gained(traces.WINS_NOW) >= OFTEN:
        yield because("awaits_discard", suit=voids[0])


def _flush_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield how the better move drives out a queen that another seat holds."""
    view, good, better, made = evidence.view, evidence.good, evidence.shed[0], evidence.kept[0]
    if view.passing or evidence.cause is not Cause.QUEEN or QUEEN_OF_SPADES not in view.unseen:
        return
    if not view.trick and better in LOW_SPADES and made not in SPADES:
        yield because("flushes_queen")
    takes_lead = evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN
    did_lead_one = not view.trick and made in LOW_SPADES
    if takes_lead and not did_lead_one and good.rate(traces.LED_NEXT, LOW_SPADES) >= MUCH:
        yield because("takes_lead_to_flush")


def _higher_card_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield why a higher card is better than a lower one of the same suit."""
    view, good, better, made = evidence.view, evidence.good, evidence.shed[0], evidence.kept[0]
    ducks, exits = good.rate(traces.DUCK, [made]), good.rate(traces.EXIT, [made])
    is_needed = ducks + exits >= OFTEN and not evidence.has_twin(made)
    if _must_win(view, made) and any(other.beats(made) for other in view.unseen):
        yield because("wins_anyway")
    if evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        if is_needed:
            yield because("takes_now_keeps_low")
        yield from _taken_lead_reasons(evidence)
    if is_needed and exits > ducks:
        yield _way_out(evidence, made)
    if not evidence.can_take_stake(better):
        return
    if is_needed:
        yield because("keeps_lower", card=better, suit=better.suit)
    if view.unseen & better.suit.cards and evidence.share(LATER_WAYS, better.suit.cards) >= SOME:
        yield because("sheds_danger", card=better)


def _avoided_lead_reasons(evidence: Evidence) -> Iterator[Reason]:
    view, better, made = evidence.view, evidence.shed[0], evidence.kept[0]
    if view.passing or -evidence.rate_gained(traces.WINS_NOW) < 1.4 * OFTEN:
        return
    is_sure = _must_lose(view, better) and _must_win(view, made)
    yield because("loses_lead" if is_sure else "avoids_lead")


def _way_out(evidence: Evidence, card: Card) -> Reason:
    """Return the sentence about a card that is kept for giving up the lead."""
    others = evidence.view.hand - evidence.bad.move - evidence.good.move
    unseen = evidence.view.unseen
    is_last = not any(other.beats(each) for each in others for other in unseen)
    return because("keeps_only_way_out" if is_last else "keeps_way_out", other=card)


def _way_out_reasons(evidence: Evidence) -> Iterator[Reason]:
    good, bad = evidence.good, evidence.bad
    for card in evidence.kept:
        exits = good.rate(traces.EXIT, [card]) - bad.rate(traces.EXIT, evidence.shed)
        is_exit = evidence.is_low(card) and card != QUEEN_OF_SPADES and not evidence.has_twin(card)
        if is_exit and exits >= OFTEN / 2 and evidence.share([LED]) >= MUCH:
            yield _way_out(evidence, card)


def _shed_card_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what a card that only the worse move keeps, or its suit, does later."""
    view, variant, made = evidence.view, evidence.view.variant, evidence.kept[-1]
    card = max(evidence.shed, key=lambda card: evidence.share(LATER_WAYS, card.suit.cards))
    card = max(each for each in evidence.shed if each.suit is card.suit)
    if evidence.is_low(card) or evidence.keeps_higher_than(card):
        return
    suit, left = card.suit, (view.hand - evidence.good.move) & card.suit.cards
    if evidence.share([PARTNER], [card]) >= SOME and not view.passing and variant.values.get(card):
        yield because("sheds_for_partner", card=card)
    takes = evidence.can_take_stake(card) and evidence.share((LED, FOLLOWED), suit.cards) >= SOME
    entries = -evidence.rate_gained(traces.ENTRY, suit.cards)
    leads = entries >= OFTEN / 2 and evidence.share([LED]) >= MUCH
    if not (takes or leads):
        return
    if card in variant.penalty_spades and evidence.cause is Cause.HEARTS:
        yield because("sheds_dear", card=card, count=variant.values[card])
    if not view.unseen & suit.cards:
        if not left:
            yield because("sheds_dead_suit", card=card, suit=suit)
        return
    guards = [each for each in view.hand & made.suit.cards if each < made and evidence.is_low(each)]
    has_low = any(map(evidence.is_low, view.hand & suit.cards))
    if not has_low and len(guards) >= ENOUGH_GUARDS and not evidence.is_low(made):
        yield because("sheds_unguarded", card=card, suit=suit, other=made, count=len(guards))
    if takes and not has_low and 0 < len(left) <= MAX_CARDS_NEAR_VOID:
        yield because("shortens_danger", suit=suit)
    if takes and not view.passing and not view.trick:
        yield because("leads_danger_early", card=card)
    yield because("sheds_danger" if takes else "sheds_entry", card=card)


def _guard_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield how a low card that only the better move keeps protects a higher one."""
    view, good, culprit = evidence.view, evidence.good, evidence.culprit
    for card in evidence.kept:
        if good.rate(traces.DUCK, [card]) < OFTEN:
            continue
        share = evidence.share([FOLLOWED], card.suit.cards)
        if culprit.beats(card) and culprit not in evidence.shed and share >= SOME:
            if culprit == QUEEN_OF_SPADES:
                yield because("keeps_queen_guard", other=card)
            yield because("keeps_guard", card=culprit, other=card, suit=card.suit)
        is_against_queen = card in LOW_SPADES and evidence.cause is Cause.QUEEN
        if view.passing and is_against_queen and not LOW_SPADES.intersection(evidence.shed):
            yield because("keeps_low_spade", other=card)
        if share >= MUCH and any(other.beats(card) for other in view.hand - good.move):
            yield because("keeps_duck", other=card, suit=card.suit)


def _void_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield how running out of a suit lets the player discard the card that does the harm."""
    view, culprit = evidence.view, evidence.culprit
    if evidence.rate_gained(traces.DISCARD, [culprit]) < min(OFTEN / 2, evidence.gap / 2):
        return
    if culprit in evidence.shed or evidence.share(LATER_WAYS, [culprit]) < SOME:
        return
    # A card that could have been discarded at once is no reason to wait for a void.
    is_discard = view.trick is not None and evidence.shed[0].suit is not view.trick.suit
    if evidence.is_low(culprit) or (is_discard and culprit.suit is evidence.kept[0].suit):
        return
    shorter = {card.suit for card in evidence.shed} - {card.suit for card in evidence.kept}
    left = {suit: len((view.hand - evidence.good.move) & suit.cards) for suit in sorted(shorter)}
    suits = [suit for suit in left if suit is not culprit.suit and view.unseen & suit.cards]
    suit = min(suits, key=left.__getitem__, default=None)
    if suit is not None and left[suit] <= MAX_CARDS_NEAR_VOID:
        yield because("nears_void" if left[suit] else "makes_void", card=culprit, suit=suit)


def _taken_lead_reasons(evidence: Evidence) -> Iterator[Reason]:
    good = evidence.good
    following = max(sorted(evidence.view.hand), key=lambda card: good.rate(traces.LED_NEXT, [card]))
    if good.rate(traces.LED_NEXT, [following]) >= MUCH:
        yield because("takes_lead_for", high=evidence.shed[0], card=following)
    yield because("takes_lead", high=evidence.shed[0])


def _lead_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better card does about who leads, and about what is led."""
    view, good, better, made = evidence.view, evidence.good, evidence.shed[0], evidence.kept[0]
    if view.passing:
        return
    if evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        yield from _taken_lead_reasons(evidence)
    if made.beats(better) and good.rate(traces.ENTRY, [made]) >= 2 * OFTEN:
        yield because("keeps_winner")
    yield from _kept_loser_reasons(evidence)


def _kept_loser_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield that the worse move wastes a low card, which the better one uses later."""
    good, better, made = evidence.good, evidence.shed[0], evidence.kept[0]
    is_kept_loser = (
        evidence.is_low(made) and made != QUEEN_OF_SPADES and not evidence.is_low(better)
    )
    loses = good.rate(traces.DUCK, [made]) + good.rate(traces.EXIT, [made])
    if is_kept_loser and loses >= 2 * OFTEN:
        yield because("keeps_loser")


def _weaker_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield events that differ between the moves, though no one card takes the difference."""
    view, made = evidence.view, evidence.kept[0]
    left, left_by_worse = view.hand - evidence.good.move, view.hand - evidence.bad.move
    if evidence.rate_gained(traces.DISCARD) >= OFTEN / 2:
        for suit in Suit:
            if left_by_worse & suit.cards and view.unseen & suit.cards and not left & suit.cards:
                yield because("opens_void", suit=suit)
    can_be_beaten = any(other.beats(made) for other in view.unseen)
    exits = evidence.rate_gained(traces.EXIT, made.suit.cards)
    is_exit = can_be_beaten and made != QUEEN_OF_SPADES and not evidence.has_twin(made)
    if is_exit and exits >= OFTEN and evidence.share([LED]) >= MUCH:
        yield _way_out(evidence, made)


def _places(evidence: Evidence) -> Iterator[Reason]:
    """Yield only where the difference lies, for when no event explains it."""
    suit = max(Suit, key=lambda suit: evidence.share([FOLLOWED], suit.cards))
    is_own_queen = evidence.culprit == QUEEN_OF_SPADES and evidence.cause is Cause.QUEEN
    if is_own_queen and evidence.share([FOLLOWED], [QUEEN_OF_SPADES]) >= MUCH:
        yield because("later_queen_forced")
    is_other_suit = evidence.culprit.suit is not evidence.kept[0].suit
    if is_other_suit and evidence.share([FOLLOWED], [evidence.culprit]) >= MUCH:
        yield because("later_with_card", suit=evidence.culprit.suit, card=evidence.culprit)
    if evidence.share([FOLLOWED], suit.cards) >= MUCH:
        yield because("later_followed", suit=suit)
    if evidence.share([LED]) >= MUCH:
        yield because("later_led")
    if evidence.share([PARTNER]) >= MUCH:
        yield because("later_partner")
