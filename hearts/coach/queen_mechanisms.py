"""How the better move drops, guards or drives out the queen."""

from collections.abc import Iterator

from hearts.ai import traces
from hearts.ai.traces import NOW, WAY_COUNT
from hearts.coach.evidence import MUCH, OFTEN, SOME, SURE, Evidence
from hearts.coach.pass_reasons import ENOUGH_QUEEN_GUARDS
from hearts.coach.results import Cause, Reason, because
from hearts.engine.cards import (
    LOW_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
    Suit,
)

ALMOST_SURE = 0.85


def takes_inevitable_queen(evidence: Evidence) -> bool:
    """Return whether the better move wins with a queen that the player would take either way."""
    if evidence.view.passing or evidence.shed != [QUEEN_OF_SPADES]:
        return False
    takes_now = evidence.good.rate(traces.QUEEN * WAY_COUNT + NOW)
    return min(takes_now, evidence.bad.mean(traces.QUEEN)) >= ALMOST_SURE


def queen_in_hand_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better move does with the player's own queen."""
    view = evidence.view
    if evidence.cause is not Cause.QUEEN:
        return
    if QUEEN_OF_SPADES in evidence.shed:
        if view.passing:
            guards = len((view.hand - evidence.bad.move) & SPADES) - 1
            if guards >= ENOUGH_QUEEN_GUARDS:
                yield because("passes_guarded_queen", count=guards)
            yield because("passes_queen" if guards else "passes_bare_queen", count=guards)
        is_risky = evidence.good.rate(traces.QUEEN * WAY_COUNT + NOW) > 1 - SURE
        yield because("queen_now_or_worse" if is_risky else "drops_queen")
    guards = len((view.hand - evidence.good.move) & SPADES) - 1
    if view.passing and QUEEN_OF_SPADES in evidence.kept and guards > 1:
        yield because("holds_guarded_queen", count=guards)


def held_queen_reasons(evidence: Evidence) -> Iterator[Reason]:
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
    shorter = evidence.shortened_suits.intersection(live)
    for suit in sorted(shorter, key=lambda suit: (len(kept & suit.cards), suit)):
        kind = "nears_void" if kept & suit.cards else "makes_void"
        if evidence.is_near_void(kept, suit):
            yield because(kind, card=QUEEN_OF_SPADES, suit=suit)
    voids = [suit for suit in live if not kept & suit.cards]
    if voids and not view.passing and -evidence.rate_gained(traces.WINS_NOW) >= OFTEN:
        yield because("awaits_discard", suit=voids[0])


def flush_reasons(evidence: Evidence) -> Iterator[Reason]:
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
