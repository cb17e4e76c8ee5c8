"""How the worse move comes to take the queen, or more hearts."""

from collections.abc import Iterator

from hearts.ai import traces
from hearts.ai.traces import FOLLOWED, LED, NOW, PARTNER
from hearts.coach.evidence import LATER_WAYS, MAX_CARDS_NEAR_VOID, MUCH, OFTEN, SOME, Evidence
from hearts.coach.queen_mechanisms import (
    flush_reasons,
    held_queen_reasons,
    queen_in_hand_reasons,
    takes_inevitable_queen,
)
from hearts.coach.results import Cause, Reason, because
from hearts.coach.trick_mechanisms import this_trick_reason
from hearts.engine.cards import (
    HEARTS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    Card,
    Suit,
)

ENOUGH_GUARDS = 2
# The least difference in the chance of winning this trick that is worth telling.
MIN_LEAD_GAP = 0.12


def penalty_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield the ways that the playouts bear out, the most telling first."""
    view, better, made = evidence.view, evidence.shed[0], evidence.kept[0]
    is_low_lead = not view.passing and not view.trick and evidence.is_low(made)
    if evidence.cause is Cause.HEARTS and takes_inevitable_queen(evidence):
        yield because("queen_is_yours")
    is_now = evidence.share([NOW]) >= MUCH and not (is_low_lead and made != QUEEN_OF_SPADES)
    if is_now and (reason := this_trick_reason(evidence)):
        yield reason
    yield from queen_in_hand_reasons(evidence)
    yield from held_queen_reasons(evidence)
    yield from flush_reasons(evidence)
    yield from _suit_reasons(evidence)
    if not view.passing and better.beats(made):
        yield from _higher_card_reasons(evidence)
    else:
        yield from _avoided_lead_reasons(evidence)
        yield from _way_out_reasons(evidence)
        # Shedding a card achieves little while one as high stays in the hand.
        if not view.passing and (not view.trick or evidence.keeps_equal_of(better)):
            yield from _kept_loser_reasons(evidence)
        yield from _shed_card_reasons(evidence)
    yield from _guard_reasons(evidence)
    yield from _void_reasons(evidence)
    yield from _lead_reasons(evidence)
    yield from _weaker_reasons(evidence)
    yield from _places(evidence)


def _suit_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better move does to a whole suit: it draws it, empties it or keeps it shut."""
    view, better, made = evidence.view, evidence.shed[0], evidence.kept[0]
    if view.passing:
        yield from _opened_void_reasons(evidence)
        return
    suit, left = better.suit, view.hand - evidence.good.move
    is_short = 0 < len(view.unseen & suit.cards) <= MAX_CARDS_NEAR_VOID
    draws = not view.trick and is_short and suit is not made.suit and evidence.must_win(better)
    has_exit = any(other.beats(card) for card in left for other in view.unseen)
    if draws and has_exit and -evidence.rate_gained(traces.ENTRY, suit.cards) >= OFTEN / 2:
        yield because("draws_last", suit=suit)
    can_lead_hearts = view.hearts_broken or view.rules.lead_hearts_anytime
    breaks = made in HEARTS and better not in HEARTS and not can_lead_hearts
    is_longest = 2 * len(view.hand & HEARTS) > len(view.hand)
    if breaks and is_longest and evidence.share(LATER_WAYS, HEARTS) >= MUCH:
        yield because("keeps_hearts_unbroken")


def _higher_card_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield why a higher card is better than a lower one of the same suit."""
    view, good, better, made = evidence.view, evidence.good, evidence.shed[0], evidence.kept[0]
    ducks, exits = good.rate(traces.DUCK, [made]), good.rate(traces.EXIT, [made])
    is_needed = ducks + exits >= OFTEN and not evidence.has_twin(made)
    if evidence.must_win(made) and any(other.beats(made) for other in view.unseen):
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
    is_sure = evidence.must_lose(better) and evidence.must_win(made)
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
    leads = entries >= min(OFTEN, evidence.gap) / 2 and evidence.share([LED]) >= MUCH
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
    can_hardly_lose = all(map(evidence.is_high, view.hand & suit.cards))
    if can_hardly_lose and len(guards) >= ENOUGH_GUARDS and not evidence.is_low(made):
        yield because("sheds_unguarded", card=card, suit=suit, other=made, count=len(guards))
    is_lead = not view.passing and not view.trick
    if takes and not has_low and not is_lead and 0 < len(left) <= MAX_CARDS_NEAR_VOID:
        yield because("shortens_danger", suit=suit)
    if is_lead and evidence.keeps_equal_of(card):
        return
    if takes and is_lead:
        yield because("leads_danger_early", card=card)
    yield because("sheds_danger" if takes else "sheds_entry", card=card)


def _guard_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield how a low card that only the better move keeps protects a higher one."""
    view, good, culprit = evidence.view, evidence.good, evidence.culprit
    for card in evidence.kept:
        worse_move_keeps_lower = any(map(card.beats, evidence.shed))
        if worse_move_keeps_lower or good.rate(traces.DUCK, [card]) < OFTEN:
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
    if evidence.is_low(culprit) or is_discard or not view.unseen & culprit.suit.cards:
        return
    shorter, left = evidence.shortened_suits - {culprit.suit}, view.hand - evidence.good.move
    for suit in sorted(shorter, key=lambda suit: (len(left & suit.cards), suit)):
        if evidence.is_near_void(left, suit):
            kind = "nears_void" if left & suit.cards else "makes_void"
            yield because(kind, card=culprit, suit=suit)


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
    if is_kept_loser and loses >= 1.4 * OFTEN:
        yield because("keeps_loser")


def _opened_void_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield each suit that only the better move empties, if the player then discards more."""
    view = evidence.view
    left, left_by_worse = view.hand - evidence.good.move, view.hand - evidence.bad.move
    has_danger = any(map(evidence.is_high, left))
    if has_danger and evidence.rate_gained(traces.DISCARD) >= OFTEN / 2:
        for suit in Suit:
            is_emptied = left_by_worse & suit.cards and not left & suit.cards
            if is_emptied and evidence.left_after_trick(suit):
                yield because("opens_void", suit=suit)


def _weaker_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield events that differ between the moves, though no one card takes the difference."""
    view, made = evidence.view, evidence.kept[0]
    if not view.trick or evidence.shed[0].suit is view.trick.suit:
        yield from _opened_void_reasons(evidence)
    can_be_beaten = any(other.beats(made) for other in view.unseen)
    exits = evidence.good.rate(traces.EXIT, [made])
    is_exit = can_be_beaten and made != QUEEN_OF_SPADES and not evidence.has_twin(made)
    if is_exit and exits >= OFTEN and evidence.share([LED]) >= SOME:
        yield _way_out(evidence, made)
    wins_less = -evidence.rate_gained(traces.WINS_NOW) >= MIN_LEAD_GAP
    if not view.passing and wins_less and evidence.share([NOW, LED]) >= MUCH:
        yield because("avoids_lead")


def _places(evidence: Evidence) -> Iterator[Reason]:
    """Yield only where the difference lies, for when no event explains it."""
    suit = max(Suit, key=lambda suit: evidence.share([FOLLOWED], suit.cards))
    is_own_queen = evidence.culprit == QUEEN_OF_SPADES and evidence.cause is Cause.QUEEN
    if is_own_queen and evidence.share([FOLLOWED], [QUEEN_OF_SPADES]) >= MUCH:
        yield because("later_queen_forced")
    is_other_suit = evidence.culprit.suit is not evidence.kept[0].suit
    is_kept = evidence.culprit not in evidence.shed
    if is_other_suit and is_kept and evidence.share([FOLLOWED], [evidence.culprit]) >= MUCH:
        yield because("later_with_card", suit=evidence.culprit.suit, card=evidence.culprit)
    if evidence.share([FOLLOWED], suit.cards) >= MUCH:
        yield because("later_followed", suit=suit)
    if evidence.share([LED]) >= MUCH:
        yield because("later_led")
    if evidence.share([PARTNER]) >= MUCH:
        yield because("later_partner")
