"""The rules of thumb that favour a card, for when playouts show no clear way that it is better."""

from collections.abc import Iterator

from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.coach.follow_reasons import discard_reasons, duck_reasons, overtake_reasons
from hearts.coach.lead_reasons import lead_reasons
from hearts.coach.partner_reasons import fits_partnership, partner_reasons
from hearts.coach.results import Reason, because
from hearts.coach.situation import Situation
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.outcome import scores_are_certain

UNSTOPPABLE_MOON_SHARE = 0.9  # The share of playouts that end in a rival's moon.
HIGH_URGENCY = 0.5


def card_reasons(situation: Situation) -> Iterator[Reason]:
    """Yield the rules of thumb that are true of the advised card, the most important first."""
    return (each for each in _all_reasons(situation) if fits_partnership(situation, each))


def _all_reasons(situation: Situation) -> Iterator[Reason]:
    view, trick = situation.view, situation.view.trick
    all_cost_nothing = not any(each.cost for each in situation.advice.estimates.values())
    is_hopeless = situation.outlook.rival_moon >= UNSTOPPABLE_MOON_SHARE
    if is_hopeless and all_cost_nothing and situation.sole_scorer is not None:
        yield because("cannot_stop_moon", seat=situation.sole_scorer)
    if situation.equivalents == view.legal - situation.advice.choice:
        yield because("all_equal", cards=view.legal)
    if scores_are_certain(view):
        yield because("no_difference")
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


def _match_reasons(situation: Situation) -> Iterator[Reason]:
    """Yield the reasons from the match totals, for the last card of a trick that a rival takes."""
    view, trick, card = situation.view, situation.view.trick, situation.card
    if not trick or view.yet_to_play or not situation.loses(card) or situation.partner_winning:
        return
    if urgency(table_of(view)) < HIGH_URGENCY:
        return
    totals = [total + points for total, points in zip(view.totals, view.points, strict=True)]
    rival, winner = min(view.rivals, key=totals.__getitem__), trick.top.seat
    if winner in view.variant.team(rival) and card in situation.penalty_cards:
        yield because("hit_rival", seat=winner, total=totals[rival])
    keeps_queen = QUEEN_OF_SPADES in view.legal - {card} and situation.loses(QUEEN_OF_SPADES)
    would_end = totals[winner] + view.variant.values[QUEEN_OF_SPADES] >= view.rules.limit
    is_behind = totals[view.seat] > totals[rival]
    if keeps_queen and would_end and is_behind and not situation.going_for_moon:
        yield because("spare_loser", seat=winner, total=view.rules.limit)
