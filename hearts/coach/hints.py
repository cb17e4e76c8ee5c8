"""A hint: the strongest level's choice, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.ai.endgame import is_exact
from hearts.ai.position import table_of
from hearts.ai.search import DEFAULT_SEARCH, Search, advise
from hearts.ai.utility import urgency
from hearts.coach.following import discard_reasons, duck_reasons, overtake_reasons
from hearts.coach.leading import lead_reasons
from hearts.coach.measure import figure
from hearts.coach.outlook import Outlook, look_out
from hearts.coach.partners import is_apt, partner_reasons
from hearts.coach.passing import pass_reasons
from hearts.coach.reasons import Case, Reason, because
from hearts.coach.risks import risks
from hearts.engine.cards import QUEEN_OF_SPADES, Card, Cards
from hearts.engine.outcome import scores_are_certain
from hearts.engine.view import View

# Another card is about as good if its cost and its standard error are within these Classic points.
CLOSE = 0.1
CLOSE_ERROR = 0.3
NEGLIGIBLE = 1e-6
HOPELESS = 0.9  # The share of playouts that end in a rival's moon.
SACRIFICE = 1.0  # Extra points taken on purpose, which need their own explanation.
# Reasons that ask only for a safe card, and so lose nothing if a second safe card is offered.
SHARED = ("duck_lead", "duck_points", "duck_queen", "below_queen", "flush_queen", "sure_loser")
KEEP_THE_QUEEN = ("guard_queen", "spare_loser")
BY_NUMBERS = ("expected", "counted", "toss_up")


@dataclass(frozen=True)
class Hint:
    """The advised move, the reasons for it, and the odds of what follows it."""

    advice: Advice
    reasons: tuple[Reason, ...]
    outlook: Outlook = field(default_factory=Outlook)


def hint_for(view: View, search: Search = DEFAULT_SEARCH) -> Thinking[Hint]:
    """Search for the best move in this view, and return it with its reasons."""
    if len(view.legal) == 1:
        return Hint(Advice(view.legal, {}), (_forced(view),))
    return (yield from explained(view, (yield from advise(view, search)), search))


def explained(view: View, advice: Advice, search: Search = DEFAULT_SEARCH) -> Thinking[Hint]:
    """Return the hint that explains advice that has already been worked out."""
    case = Case(view, advice, (yield from look_out(view, advice, search)))
    if view.passing:
        reasons = tuple(islice(pass_reasons(case), 2)) or (_by_numbers(case),)
    else:
        apt = (each for each in _play_reasons(case) if is_apt(case, each))
        telling = (each for each in apt if not _leans_on_a_tie(case, each))
        reason = next(telling, None) or _by_numbers(case)
        reasons = (reason, *(tuple(risks(case, reason)) or _alternatives(case, reason)))
    return Hint(advice, reasons, case.outlook)


def _forced(view: View) -> Reason:
    if view.trick and view.hand & view.trick.suit.cards and len(view.hand) > 1:
        return because("only_of_suit", suit=view.trick.suit)
    if not view.tricks and view.legal == {view.variant.opening_card}:
        return because("opening_two")
    return because("only_card" if len(view.hand) > 1 else "last_card")


def _play_reasons(case: Case) -> Iterator[Reason]:
    view, trick = case.view, case.view.trick
    hopeless = case.outlook.advised.rival_moon >= HOPELESS and not urgency(table_of(view))
    if hopeless and all(_is_close(case, card) for card in view.legal):
        yield because("cannot_stop_moon", seat=case.sole_scorer)
    if case.twins == view.legal - case.advice.choice:
        yield because("all_equal", cards=view.legal)
    if _all_alike(case) and case.card != QUEEN_OF_SPADES:
        yield because("no_difference" if scores_are_certain(view) else "about_the_same")
    yield from _match_reasons(case)
    if trick and case.partner_winning:
        yield from partner_reasons(case, trick)
    if trick is None:
        yield from lead_reasons(case)
    elif case.card.suit is not trick.suit:
        yield from discard_reasons(case, trick)
    elif case.card < trick.top.card:
        yield from duck_reasons(case, trick)
    else:
        yield from overtake_reasons(case, trick)
    if is_exact(view):
        yield _by_numbers(case, "counted")


def _match_reasons(case: Case) -> Iterator[Reason]:
    """Yield the reasons from the match totals, since the best card may not be the cheapest."""
    view, trick = case.view, case.view.trick
    if urgency(table_of(view)) < 0.5:
        return
    totals = [total + points for total, points in zip(view.totals, view.points, strict=True)]
    rival = min(view.rivals, key=totals.__getitem__)
    if trick and not view.yet_to_play and case.loses(case.card) and not case.partner_winning:
        winner = trick.top.seat
        if winner in view.variant.team(rival) and case.card in case.penalty_cards:
            yield because("hit_rival", seat=winner, total=totals[rival])
        if case.card != QUEEN_OF_SPADES and QUEEN_OF_SPADES in view.legal and not case.shooting:
            with_queen = totals[winner] + view.variant.values[QUEEN_OF_SPADES]
            ends = with_queen >= view.rules.limit and totals[view.seat] > totals[rival]
            if ends and not QUEEN_OF_SPADES.beats(trick.top.card):
                yield because("spare_loser", seat=winner, total=view.rules.limit)
    cheapest = min(case.advice.estimates, key=lambda move: case.advice.estimates[move].points)
    extra = _chosen(case).points - case.advice.estimates[cheapest].points
    clear = extra > SACRIFICE * view.variant.unit + 2 * case.advice.estimates[cheapest].error
    if clear and not case.shooting and case.moon_threat is None:
        yield because("for_the_match", other=min(cheapest), seat=rival, total=totals[rival])


def _all_alike(case: Case) -> bool:
    return all(e.cost + e.error < NEGLIGIBLE for e in case.advice.estimates.values())


def _chosen(case: Case) -> Estimate:
    return case.advice.estimates[case.advice.choice]


def _runner_up(case: Case) -> Cards:
    others = (m for m in case.advice.estimates if m != case.advice.choice and not m <= case.twins)
    return min(others, key=lambda move: (case.advice.estimates[move].cost, sorted(move)))


def _by_numbers(case: Case, kind: str = "expected") -> Reason:
    other = _runner_up(case)
    cost = figure(case.advice.estimates[other])
    cards = other - case.advice.choice
    return because(kind, cards=cards, cost=cost) if cost else because("toss_up", cards=cards)


def _is_close(case: Case, card: Card) -> bool:
    estimate = case.advice.estimates.get(frozenset({card}))
    return estimate is not None and figure(estimate) <= CLOSE * case.view.variant.unit


def _leans_on_a_tie(case: Case, reason: Reason) -> bool:
    """Return whether the reason says to keep a card that is just as good to play."""
    kept = QUEEN_OF_SPADES if reason.kind in KEEP_THE_QUEEN else reason.details.get("other")
    return kept is not None and _is_close(case, kept)


def _alternatives(case: Case, reason: Reason) -> Iterator[Reason]:
    """Yield any other card that is equivalent, or is close and fits the same reason."""
    if _all_alike(case) or reason.kind in BY_NUMBERS:
        return
    other = _runner_up(case)
    error = case.advice.estimates[other].error
    if case.twins:
        yield because("equal", cards=case.twins, count=len(case.twins))
    elif _is_close(case, min(other)) and error <= CLOSE_ERROR * case.view.variant.unit:
        instead = Case(case.view, replace(case.advice, choice=other), case.outlook)
        if reason.kind in SHARED and reason in _play_reasons(instead):
            yield because("close", other=min(other))
