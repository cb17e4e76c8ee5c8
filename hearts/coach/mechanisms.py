"""Says how a difference between two moves comes about, from what each card did in the playouts.

Each sentence follows one that names the better move. One is given only if the event that it
describes accounts for much of the difference.
"""

from collections.abc import Iterable, Iterator

from hearts.ai import traces
from hearts.ai.traces import NOW
from hearts.coach.chances import MIN_MOON_CHANCE_SHOWN
from hearts.coach.evidence import LATER_WAYS, LONG_SHOT_CHANCE, MUCH, OFTEN, SOME, SURE, Evidence
from hearts.coach.penalty_mechanisms import penalty_reasons
from hearts.coach.results import Cause, Reason, because
from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
)

# These say only where the difference lies, and not how the choice leads to it.
VAGUE = (
    "later_queen_forced",
    "later_with_card",
    "later_led",
    "later_followed",
    "later_partner",
    "later",
)
# These already say that the better move has a price in this trick.
PAY_NOW = (
    "draws_last",
    "queen_is_yours",
    "leads_danger_early",
    "queen_now_or_worse",
    "takes_now_keeps_low",
    "takes_lead",
    "takes_lead_for",
)


def mechanism(evidence: Evidence) -> tuple[Reason, ...]:
    """Return how the better move makes the difference, and any price that it pays at once."""
    finders = {
        Cause.QUEEN: penalty_reasons,
        Cause.HEARTS: penalty_reasons,
        Cause.OWN_MOON: _own_moon_reasons,
        Cause.RIVAL_MOON: _rival_moon_reasons,
        Cause.JACK: _jack_reasons,
        Cause.MATCH: _match_reasons,
    }
    found = next(finders[evidence.cause](evidence), because("later"))
    details = {"other": evidence.kept[0], "cause": evidence.cause} | found.details
    return because(found.kind, **details), *_remarks(evidence, found)


def _remarks(evidence: Evidence, found: Reason) -> Iterator[Reason]:
    """Yield what the player would otherwise hold against the better move."""
    good, bad = evidence.good, evidence.bad
    if bad.mean(traces.OWN_MOON) >= 0.1 > good.mean(traces.OWN_MOON) * 4:
        yield because("forget_moon")
    elif evidence.cause is Cause.OWN_MOON and good.mean(traces.OWN_MOON) < LONG_SHOT_CHANCE:
        yield because("long_shot")
    elif evidence.cause in (Cause.QUEEN, Cause.HEARTS) and found.kind not in PAY_NOW:
        least = 0.08 if evidence.cause is Cause.QUEEN else 0.5 * evidence.view.variant.unit
        if -evidence.share([NOW]) * evidence.gap >= least:
            yield because("pays_now")


def _own_moon_reasons(evidence: Evidence) -> Iterator[Reason]:
    good, bad, enough = evidence.good, evidence.bad, MUCH * evidence.gap
    if -evidence.rate_gained(traces.LEAK_NOW) >= enough:
        yield because("moon_leaks" if bad.rate(traces.LEAK_NOW) >= SURE else "moon_may_leak")
    if evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        yield because("moon_takes_lead")
    view, better = evidence.view, evidence.shed[0]
    top = view.trick.top if view.trick else None
    is_under_partner = top and top.seat == view.partner and not better.beats(top.card)
    if is_under_partner and better in view.variant.penalty_cards:
        yield because("moon_feeds_partner", card=better)
    loser = max(evidence.shed, key=lambda card: bad.rate(traces.LEAK_LATER, [card]))
    leaks = bad.rate(traces.LEAK_LATER, [loser]) - good.rate(traces.LEAK_LATER, evidence.kept)
    keeps_weaker = any(loser.beats(card) for card in view.hand - good.move)
    lowest_shed = min(card.rank for card in evidence.shed)
    winners = frozenset(
        card
        for card in evidence.kept
        if card.rank > lowest_shed
        and evidence.is_high(card)
        and good.rate(traces.WINS_LATER, [card]) >= 0.8 * good.mean(traces.OWN_MOON)
    )
    if len(winners) > 1:
        yield because("moon_keeps_winners", cards=winners)
    if leaks >= enough and not keeps_weaker:
        yield because("moon_sheds_loser", card=loser)
    if winners:
        yield because("moon_keeps_winner", other=min(winners))
    is_lead = not view.passing and not view.trick
    loses_safely = good.rate(traces.WINS_NOW) <= 1 - OFTEN and good.rate(traces.LEAK_NOW) < OFTEN
    saved = -evidence.rate_gained(traces.LEAK_LATER, better.suit.cards)
    if is_lead and loses_safely and saved >= SOME * evidence.gap:
        yield because("moon_loses_early", card=better)


def _rival_moon_reasons(evidence: Evidence) -> Iterator[Reason]:
    good, bad, enough = evidence.good, evidence.bad, MUCH * evidence.gap
    if evidence.rate_gained(traces.STOP_NOW) >= enough:
        yield because("stops_moon" if good.rate(traces.STOP_NOW) >= SURE else "may_stop_moon")
    if evidence.rate_gained(traces.SPLIT_NOW) >= enough:
        yield because("splits_points")
    for row, kind in ((traces.STOP_LATER, "keeps_a_stopper"), (traces.SPLIT_LATER, "keeps_point")):
        card = max(evidence.kept, key=lambda card: good.rate(row, [card]))
        is_apt = row == traces.STOP_LATER or (card in HEARTS and not evidence.is_high(card))
        if is_apt and good.rate(row, [card]) - bad.rate(row, evidence.shed) >= enough:
            yield because(kind, other=card)
    if evidence.view.passing and (hearts := HEARTS.intersection(evidence.shed)):
        yield because("passes_weak_heart", card=min(hearts))
    if evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        yield because("leads_against_moon")
    view = evidence.view
    is_first_point = not view.played & view.variant.penalty_cards and not view.passing
    if is_first_point and evidence.shed[0] in HEARTS and evidence.kept[0] not in HEARTS:
        yield because("opens_hearts")


def _jack_reasons(evidence: Evidence) -> Iterator[Reason]:
    if evidence.share([NOW]) >= MUCH:
        yield because("takes_jack")
    if JACK_OF_DIAMONDS in evidence.kept:
        yield because("keeps_jack")
    catcher = max(evidence.kept, key=lambda card: evidence.share(LATER_WAYS, [card]))
    if catcher in DIAMONDS and evidence.share(LATER_WAYS, [catcher]) >= SOME:
        yield because("keeps_jack_catcher", other=catcher)
    for card in evidence.kept:
        if JACK_OF_DIAMONDS in evidence.view.hand and JACK_OF_DIAMONDS.beats(card):
            yield because("guards_jack", other=card)


def _match_reasons(evidence: Evidence) -> Iterator[Reason]:
    view, variant = evidence.view, evidence.view.variant
    side, enough = variant.side_of(view.seat), MUCH * evidence.gap
    rivals = [each for each in variant.sides if each != side]

    def more(row: int, sides: Iterable[int]) -> float:
        return evidence.good.rate(row, sides) - evidence.bad.rate(row, sides)

    totals = {each: view.totals[each] + view.points[each] for each in rivals}
    leader, last = min(rivals, key=totals.__getitem__), max(rivals, key=totals.__getitem__)
    leads_alone = list(totals.values()).count(totals[leader]) == 1
    is_ahead = view.totals[side] + view.points[side] < totals[leader]
    moons = evidence.good.mean(traces.OWN_MOON) - evidence.bad.mean(traces.OWN_MOON)
    if moons >= max(enough, MIN_MOON_CHANCE_SHOWN):
        yield because("match_needs_moon")
    rival_moons = evidence.bad.mean(traces.RIVAL_MOON) - evidence.good.mean(traces.RIVAL_MOON)
    if rival_moons >= max(enough, MIN_MOON_CHANCE_SHOWN):
        yield because("match_fears_moon")
    dearest = max(evidence.kept, key=lambda card: variant.values.get(card, 0))
    is_last_point = len((view.hand - evidence.good.move) & variant.penalty_cards) == 1
    saves_points = dearest in variant.penalty_cards and (dearest not in HEARTS or is_last_point)
    if leads_alone and more(traces.SIDE_SCORE, [leader]) >= variant.unit:
        yield because(
            "saves_for_leader" if saves_points else "hits_leader", other=dearest, seat=leader
        )
    if (
        is_ahead
        and more(traces.SIDE_WINS, [side]) >= enough
        and more(traces.SIDE_SCORE, [last]) > 0
    ):
        yield because("saves_for_last" if saves_points else "ends_match", other=dearest, seat=last)
    if -more(traces.SIDE_WINS, rivals) >= enough:
        if not is_ahead and -more(traces.SIDE_SCORE, [last]) >= MUCH * variant.unit:
            yield because("spares_last", seat=last)
        yield because("prolongs_match")
