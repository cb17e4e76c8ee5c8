"""The review's reasons why the advised move is better than the one that was made."""

from collections.abc import Iterator
from itertools import chain, islice

from hearts.ai.advice import Estimate
from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.coach.outlook import Prospects
from hearts.coach.partners import is_apt, partner_facts
from hearts.coach.passing import ENOUGH_GUARDS
from hearts.coach.reasons import MOON_HOPE, Case, Reason, because
from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
)
from hearts.engine.scoring import card_points, jack_points
from hearts.engine.tricks import Trick

CLEAR_SHARE = 0.15  # The least difference between two moves' playouts that is mentioned.
CLEAR_WIN = 0.08
FAR_APART = 2.0  # Points.


def contrasts(
    case: Case, made: Cards, priced: Estimate, good: Prospects, bad: Prospects
) -> tuple[Reason, ...]:
    """Return the reasons why the advised move is better than the move `made`.

    They are a fact about the two moves, its consequence, and a note on the cost. `good` is from
    playouts of the advised move, and `bad` of the one made, on the same layouts.
    """
    better = case.advice.choice
    shooting = good.own_moon >= MOON_HOPE or good.own_moon - bad.own_moon >= CLEAR_SHARE
    danger = bad.rival_moon - good.rival_moon
    if case.view.passing:
        facts = (_moon_pass_facts if shooting else _pass_facts)(case, better - made, made - better)
    elif shooting:
        facts = _moon_facts(case, min(made))
    else:
        facts = _play_facts(case, min(made), good, bad)
        if danger >= CLEAR_SHARE or (danger > 0 and case.moon_suspect is not None):
            facts = chain(_defence_facts(case, min(made)), facts)
    if not case.view.passing:
        facts = (x for x in chain(partner_facts(case, min(made)), facts) if is_apt(case, x))
    found = (*islice(facts, 1), *islice(_consequences(case, good, bad), 1))
    found = found or (because("on_average", cards=made - better),)
    return (*found, *islice(_about_the_cost(case, priced, found[-1]), 1))


def _consequences(case: Case, good: Prospects, bad: Prospects) -> Iterator[Reason]:
    if good.own_moon - bad.own_moon >= CLEAR_SHARE:
        yield because("own_moon")
    if good.own_moon >= MOON_HOPE:
        yield because("moon_chance")
    if bad.rival_moon - good.rival_moon >= CLEAR_SHARE:
        yield because("rival_moon", seat=case.sole_scorer)
    if good.win is not None and bad.win is not None and good.win - bad.win >= CLEAR_WIN:
        yield because("win")
    later = (bad.queen - bad.queen_now) - (good.queen - good.queen_now)
    if min(later, bad.queen - good.queen) >= CLEAR_SHARE:
        yield because("queen_later")


def _about_the_cost(case: Case, priced: Estimate, said: Reason) -> Iterator[Reason]:
    """Yield why the cost differs from the points that the player would count, if by much."""
    points = priced.points - case.advice.estimates[case.advice.choice].points
    if said.kind == "win":
        return
    huge = priced.cost > case.view.variant.moon_points
    if urgency(table_of(case.view)) and (
        huge or abs(priced.cost - points) > FAR_APART * case.view.variant.unit
    ):
        yield because("late")
    if huge:
        yield because("rivals_count")


def _moon_facts(case: Case, made: Card) -> Iterator[Reason]:
    better = case.card
    if case.pot(made) & case.penalty_cards and case.loses(made):
        spared = not case.pot(better) & case.penalty_cards
        if spared or not case.loses(better):
            yield because("gives_point", other=made)
    if case.wins(better) and not case.wins(made):
        yield because("sure_trick", other=made)
    if case.is_top(made) and not case.is_top(better):
        yield because("spends_winner", other=made)
    if made.beats(better):
        yield because("spends_higher", other=made)
    if better.beats(made) and not case.loses(better) and not case.wins(made):
        yield because("better_try", other=made)
    if made in case.penalty_cards and better not in case.penalty_cards and not case.wins(made):
        yield because("risks_point", other=made)


def _defence_facts(case: Case, made: Card) -> Iterator[Reason]:
    better, trick, seat = case.card, case.view.trick, case.sole_scorer
    if case.stops_moon(better) and not case.stops_moon(made):
        yield because("stops_moon", other=made, seat=seat)
    elsewhere = trick and seat != case.view.variant.side_of(trick.top.seat) and case.loses(better)
    if elsewhere and better in case.penalty_cards and not case.pot(made) & case.penalty_cards:
        yield because("splits_points", other=made, seat=seat)
    wasted = case.loses(made) and case.is_top(made) and not case.is_top(better)
    if wasted or (made.beats(better) and not case.stops_moon(made)):
        yield because("spends_stopper", other=made, seat=seat)


def _play_facts(case: Case, made: Card, good: Prospects, bad: Prospects) -> Iterator[Reason]:
    view, better, trick = case.view, case.card, case.view.trick
    if made == QUEEN_OF_SPADES and case.wins(made):
        yield because("own_queen")
    if case.is_dear(made) and case.wins(made) and case.value(made) > case.value(better):
        yield because("own_dear", other=made, count=case.value(made))
    takes_jack = case.wins(better) and jack_points(case.pot(better), view.rules)
    if takes_jack and not (case.wins(made) and JACK_OF_DIAMONDS in case.pot(made)):
        yield because("takes_jack", other=made)
    if jack_points(frozenset({made}), view.rules) and not case.wins(made):
        yield because("gives_jack")
    points = card_points(case.pot(made), view.rules)
    if points > 0 and case.wins(made) and case.loses(better):
        yield because("takes_points", other=made, count=points)
    if bad.queen_now - good.queen_now >= CLEAR_SHARE / 2:
        kind = (
            "bares_queen" if made == QUEEN_OF_SPADES and view.partner is None else "catches_queen"
        )
        yield because(kind, other=made)
    if better == QUEEN_OF_SPADES and case.loses(better):
        yield because("keeps_queen", other=made)
    if case.is_dear(better) and case.loses(better) and case.value(better) > case.value(made):
        yield because("keeps_dear", card=better, other=made, count=case.value(better))
    if better in case.queen_catchers and made not in HIGH_SPADES and not good.queen_now:
        yield because("keeps_catcher", card=better, other=made)
    guarded = view.hand & {QUEEN_OF_SPADES} or case.queen_catchers
    if guarded and made in LOW_SPADES and better not in LOW_SPADES:
        yield because("spends_guard", other=made, cards=frozenset(guarded))
    if trick:
        yield from _following_facts(case, made, trick)
    else:
        yield from _leading_facts(case, made, good, bad)
    if len(case.own_suit) == 1 and len(view.hand & made.suit.cards) > 1 and case.out:
        yield because("makes_void", suit=better.suit, other=made)
    if better.beats(made):
        yield because("spends_lower", card=better, other=made)
    if case.victims(better) > case.victims(made):
        yield because("keeps_danger", card=better, other=made)
    if len(case.own_suit) < len(view.hand & made.suit.cards) and case.out:
        yield because("shortens", suit=better.suit, other=made)
    if made.beats(better):
        yield because("spends_higher", other=made)


def _following_facts(case: Case, made: Card, trick: Trick) -> Iterator[Reason]:
    better, top = case.card, trick.top.card
    if case.loses(better) and not case.loses(made):
        yield because("takes_lead" if case.wins(made) else "goes_over", other=made, top=top)
    elif case.wins(better) and case.loses(made) and not card_points(trick.cards, case.view.rules):
        if not case.view.yet_to_play and better not in case.penalty_cards:
            yield because("free_trick", card=better, other=made)
    elif made.beats(better) and not case.wins(better) and not case.loses(better):
        yield because("harder_to_beat", other=made)


def _leading_facts(case: Case, made: Card, good: Prospects, bad: Prospects) -> Iterator[Reason]:
    if case.wins(made) and not case.wins(case.card):
        yield because("keeps_lead", other=made)
    if case.card in LOW_SPADES and case.queen_out and made.suit is not Suit.SPADES:
        yield because("no_flush", other=made)
    if bad.trick - good.trick >= CLEAR_SHARE and case.view.partner is None:
        yield because("wins_more", other=made)


def _moon_pass_facts(case: Case, give: Cards, keep: Cards) -> Iterator[Reason]:
    high, low = max(keep, key=_height), min(give, key=_height)
    if high.rank > low.rank:
        yield because("passed_winner", card=high, other=low)


def _pass_facts(case: Case, give: Cards, keep: Cards) -> Iterator[Reason]:
    """Yield what is wrong with a pass that kept the cards `give` and passed `keep` instead."""
    kept = case.view.hand - case.advice.choice
    held = kept - keep | give
    spades = len(held & Suit.SPADES.cards) - 1
    if QUEEN_OF_SPADES in give and spades <= ENOUGH_GUARDS:
        yield because("kept_queen" if spades else "kept_bare_queen", count=spades)
    if QUEEN_OF_SPADES in keep and len(kept & LOW_SPADES) >= ENOUGH_GUARDS:
        yield because("passed_queen", count=len(kept & Suit.SPADES.cards) - 1)
    if dear := frozenset(filter(case.is_dear, give - HEARTS)):
        yield because("kept_dear", cards=dear, count=case.view.variant.points(dear))
    if give & HIGH_SPADES and QUEEN_OF_SPADES not in held:
        yield because("kept_catchers", cards=give & HIGH_SPADES)
    if keep & LOW_SPADES and not give & LOW_SPADES:
        yield because("passed_guards", cards=keep & LOW_SPADES)
    catchers = frozenset(card for card in keep & DIAMONDS if card >= JACK_OF_DIAMONDS)
    if case.view.rules.jack_of_diamonds and catchers:
        yield because("passed_jack", cards=catchers)
    for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS):
        if give & suit.cards and not kept & suit.cards:
            yield because("missed_void", suit=suit, cards=give & suit.cards)
    high, low = max(give, key=_height), min(keep, key=_height)
    if high.rank > low.rank:
        yield because("passed_low", card=high, other=low)


def _height(card: Card) -> tuple[int, bool, Card]:
    return card.rank, card in HEARTS, card
