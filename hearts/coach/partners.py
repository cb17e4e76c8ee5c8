"""The reasons that apply while the player's partner is winning the trick."""

from collections.abc import Iterator

from hearts.coach.reasons import Case, Reason, because
from hearts.engine.cards import Card
from hearts.engine.scoring import card_points
from hearts.engine.tricks import Trick

# These count on the trick going to a rival, and so are no reason while the partner is winning it.
AGAINST_A_RIVAL = {
    *("drop_queen", "duck_queen", "duck_points", "duck_lead", "duck_void_queen"),
    *("duck_void_hearts", "duck_for_queen", "drop_dear", "duck_dear"),
    *("discard_queen", "discard_heart", "discard_dear", "pay_now"),
    *("takes_points", "keeps_queen", "keeps_dear", "gives_point", "gives_jack"),
}


def is_apt(case: Case, reason: Reason) -> bool:
    """Return False for a reason that needs a rival to take a trick that the partner is winning."""
    return not (case.partner_winning and reason.kind in AGAINST_A_RIVAL)


def partner_reasons(case: Case, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons for the advised card while the partner is winning the trick."""
    view, card, seat = case.view, case.card, trick.top.seat
    if not case.loses(card):
        if not case.shooting:
            yield because("overtake_partner", top=trick.top.card)
        return
    if case.value(card) and case.shooting:
        yield because("moon_feed", seat=seat)
    elif case.value(card) and case.moon_suspect is not None:
        yield because("partner_stops_moon", seat=seat)
    dearest = max(sorted(view.legal), key=case.value)
    if case.value(dearest) > case.value(card) and not case.shooting:
        yield because("spare_partner", seat=seat, other=dearest)
    if card.suit is trick.suit and max(view.legal).beats(trick.top.card):
        yield because("under_partner", top=trick.top.card)


def partner_risk(case: Case) -> Reason | None:
    """Return a warning if the advised card leaves points to the partner, or None."""
    points = card_points(case.pot(case.card), case.view.rules)
    ours = case.partner_winning and case.loses(case.card) and points > 0
    return because("risk_partner", count=points) if ours else None


def partner_facts(case: Case, made: Card) -> Iterator[Reason]:
    """Yield how the advised card treats the partner better than the card `made` does."""
    better = case.card
    if case.partner_winning and case.loses(made) and case.loses(better):
        if case.value(made) > case.value(better) and not case.shooting:
            yield because("hurts_partner", other=made, count=case.value(made))
        if case.value(better) > case.value(made) and case.shooting:
            yield because("feeds_partner", other=made)
