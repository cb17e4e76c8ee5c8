"""A hint: the strongest level's choice, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.ai.position import is_exact_ending, table_of
from hearts.ai.search_settings import DEFAULT_SEARCH, Search
from hearts.ai.utility import urgency
from hearts.coach.follow_reasons import discard_reasons, duck_reasons, overtake_reasons
from hearts.coach.lead_reasons import lead_reasons
from hearts.coach.measure import rounded_cost
from hearts.coach.outlook import Outlook, estimate_outlook
from hearts.coach.partner_reasons import fits_partnership, partner_reasons
from hearts.coach.pass_reasons import pass_reasons
from hearts.coach.reasons import Reason, Situation, because
from hearts.coach.risks import risks
from hearts.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts.engine.outcome import scores_are_certain
from hearts.engine.view import View

# Another card is about as good if its cost and its standard error are within these Classic points.
MAX_CLOSE_COST = 0.1
MAX_CLOSE_ERROR = 0.3
NEGLIGIBLE_COST = 1e-6
UNSTOPPABLE_MOON_SHARE = 0.9  # The share of playouts that end in a rival's moon.
MIN_SACRIFICE_POINTS = 1.0  # Extra points taken on purpose, which need their own explanation.
# Reasons that ask only for a safe card, and so lose nothing if a second safe card is offered.
SAFE_CARD_REASONS = (
    "duck_lead",
    "duck_points",
    "duck_queen",
    "below_queen",
    "flush_queen",
    "sure_loser",
)
KEEP_QUEEN_REASONS = ("guard_queen", "spare_loser")
NUMERIC_REASONS = ("expected", "counted", "toss_up")


@dataclass(frozen=True)
class Hint:
    """The advised move, the reasons for it, and the odds of what follows it."""

    advice: Advice
    reasons: tuple[Reason, ...]
    outlook: Outlook = field(default_factory=Outlook)


def hint_for(view: View, search: Search = DEFAULT_SEARCH) -> Thinking[Hint]:
    """Search for the best move in this view, and return it with its reasons."""
    from hearts.ai.search import advise  # It is downloaded with the weights.

    if len(view.legal) == 1:
        return Hint(Advice(view.legal, {}), (_forced_move_reason(view),))
    return (yield from explain_advice(view, (yield from advise(view, search))))


def explain_advice(view: View, advice: Advice) -> Thinking[Hint]:
    """Return the hint that explains advice that has already been worked out."""
    situation = Situation(view, advice, (yield from estimate_outlook(view, advice)))
    if view.passing:
        reasons = tuple(islice(pass_reasons(situation), 2)) or (_numeric_reason(situation),)
    else:
        apt = (each for each in _play_reasons(situation) if fits_partnership(situation, each))
        telling = (each for each in apt if not _keeps_an_equal_card(situation, each))
        reason = next(telling, None) or _numeric_reason(situation)
        reasons = (reason, *(tuple(risks(situation, reason)) or _alternatives(situation, reason)))
    return Hint(advice, reasons, situation.outlook)


def _forced_move_reason(view: View) -> Reason:
    if view.trick and view.hand & view.trick.suit.cards and len(view.hand) > 1:
        return because("only_of_suit", suit=view.trick.suit)
    if not view.tricks and view.legal == {view.variant.opening_card}:
        return because("opening_two")
    return because("only_card" if len(view.hand) > 1 else "last_card")


def _play_reasons(situation: Situation) -> Iterator[Reason]:
    view, trick = situation.view, situation.view.trick
    hopeless = situation.outlook.advised.rival_moon >= UNSTOPPABLE_MOON_SHARE and not urgency(
        table_of(view)
    )
    if hopeless and all(_is_close(situation, card) for card in view.legal):
        yield because("cannot_stop_moon", seat=situation.sole_scorer)
    if situation.equivalents == view.legal - situation.advice.choice:
        yield because("all_equal", cards=view.legal)
    if _all_moves_cost_nothing(situation) and situation.card != QUEEN_OF_SPADES:
        yield because("no_difference" if scores_are_certain(view) else "about_the_same")
    yield from _match_reasons(situation)
    if trick and situation.partner_winning:
        yield from partner_reasons(situation, trick)
    if trick is None:
        yield from lead_reasons(situation)
    elif situation.card.suit is not trick.suit:
        yield from discard_reasons(situation, trick)
    elif situation.card < trick.top.card:
        yield from duck_reasons(situation, trick)
    else:
        yield from overtake_reasons(situation, trick)
    if is_exact_ending(view):
        yield _numeric_reason(situation, "counted")


def _match_reasons(situation: Situation) -> Iterator[Reason]:
    """Yield the reasons from the match totals, since the best card may not be the cheapest."""
    view, trick = situation.view, situation.view.trick
    if urgency(table_of(view)) < 0.5:
        return
    totals = [total + points for total, points in zip(view.totals, view.points, strict=True)]
    rival = min(view.rivals, key=totals.__getitem__)
    if (
        trick
        and not view.yet_to_play
        and situation.loses(situation.card)
        and not situation.partner_winning
    ):
        winner = trick.top.seat
        if winner in view.variant.team(rival) and situation.card in situation.penalty_cards:
            yield because("hit_rival", seat=winner, total=totals[rival])
        if (
            situation.card != QUEEN_OF_SPADES
            and QUEEN_OF_SPADES in view.legal
            and not situation.going_for_moon
        ):
            with_queen = totals[winner] + view.variant.values[QUEEN_OF_SPADES]
            ends = with_queen >= view.rules.limit and totals[view.seat] > totals[rival]
            if ends and not QUEEN_OF_SPADES.beats(trick.top.card):
                yield because("spare_loser", seat=winner, total=view.rules.limit)
    cheapest = min(
        situation.advice.estimates, key=lambda move: situation.advice.estimates[move].points
    )
    extra = _advised_estimate(situation).points - situation.advice.estimates[cheapest].points
    clear = (
        extra
        > MIN_SACRIFICE_POINTS * view.variant.unit + 2 * situation.advice.estimates[cheapest].error
    )
    if clear and not situation.going_for_moon and situation.moon_threat is None:
        yield because("for_the_match", other=min(cheapest), seat=rival, total=totals[rival])


def _all_moves_cost_nothing(situation: Situation) -> bool:
    return all(e.cost + e.error < NEGLIGIBLE_COST for e in situation.advice.estimates.values())


def _advised_estimate(situation: Situation) -> Estimate:
    return situation.advice.estimates[situation.advice.choice]


def _runner_up(situation: Situation) -> Cards:
    others = (
        m
        for m in situation.advice.estimates
        if m != situation.advice.choice and not m <= situation.equivalents
    )
    return min(others, key=lambda move: (situation.advice.estimates[move].cost, sorted(move)))


def _numeric_reason(situation: Situation, kind: str = "expected") -> Reason:
    other = _runner_up(situation)
    cost = rounded_cost(situation.advice.estimates[other])
    cards = other - situation.advice.choice
    return because(kind, cards=cards, cost=cost) if cost else because("toss_up", cards=cards)


def _is_close(situation: Situation, card: Card) -> bool:
    estimate = situation.advice.estimates.get(frozenset({card}))
    return (
        estimate is not None
        and rounded_cost(estimate) <= MAX_CLOSE_COST * situation.view.variant.unit
    )


def _keeps_an_equal_card(situation: Situation, reason: Reason) -> bool:
    """Return whether the reason says to keep a card that is just as good to play."""
    kept = QUEEN_OF_SPADES if reason.kind in KEEP_QUEEN_REASONS else reason.details.get("other")
    return kept is not None and _is_close(situation, kept)


def _alternatives(situation: Situation, reason: Reason) -> Iterator[Reason]:
    """Yield any other card that is equivalent, or is close and fits the same reason."""
    if _all_moves_cost_nothing(situation) or reason.kind in NUMERIC_REASONS:
        return
    other = _runner_up(situation)
    error = situation.advice.estimates[other].error
    if situation.equivalents:
        yield because("equal", cards=situation.equivalents, count=len(situation.equivalents))
    elif (
        _is_close(situation, min(other)) and error <= MAX_CLOSE_ERROR * situation.view.variant.unit
    ):
        instead = Situation(
            situation.view, replace(situation.advice, choice=other), situation.outlook
        )
        if reason.kind in SAFE_CARD_REASONS and reason in _play_reasons(instead):
            yield because("close", other=min(other))
