"""The review's reasons why the advised move is better than the one that was made."""

from collections.abc import Iterator
from itertools import chain, islice

from hearts.ai.advice import Estimate
from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.coach.outlook import Prospects
from hearts.coach.partner_reasons import fits_partnership, partner_facts
from hearts.coach.pass_reasons import ENOUGH_QUEEN_GUARDS
from hearts.coach.reasons import OWN_MOON_THRESHOLD, Reason, Situation, because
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

MIN_SHARE_GAP = 0.15  # The least difference between two moves' playouts that is mentioned.
MIN_WIN_CHANCE_GAP = 0.08
MIN_COST_GAP = 2.0  # Points.


def contrasts(
    situation: Situation, made: Cards, priced: Estimate, good: Prospects, bad: Prospects
) -> tuple[Reason, ...]:
    """Return the reasons why the advised move is better than the move `made`.

    They are a fact about the two moves, its consequence, and a note on the cost. `good` is from
    playouts of the advised move, and `bad` of the one made, on the same layouts.
    """
    better = situation.advice.choice
    shooting = good.own_moon >= OWN_MOON_THRESHOLD or good.own_moon - bad.own_moon >= MIN_SHARE_GAP
    danger = bad.rival_moon - good.rival_moon
    if situation.view.passing:
        facts = (_moon_pass_facts if shooting else _pass_facts)(
            situation, better - made, made - better
        )
    elif shooting:
        facts = _moon_facts(situation, min(made))
    else:
        facts = _play_facts(situation, min(made), good, bad)
        if danger >= MIN_SHARE_GAP or (danger > 0 and situation.moon_suspect is not None):
            facts = chain(_defence_facts(situation, min(made)), facts)
    if not situation.view.passing:
        facts = (
            x
            for x in chain(partner_facts(situation, min(made)), facts)
            if fits_partnership(situation, x)
        )
    found = (*islice(facts, 1), *islice(_consequences(situation, good, bad), 1))
    found = found or (because("on_average", cards=made - better),)
    return (*found, *islice(_cost_notes(situation, priced, found[-1]), 1))


def _consequences(situation: Situation, good: Prospects, bad: Prospects) -> Iterator[Reason]:
    if good.own_moon - bad.own_moon >= MIN_SHARE_GAP:
        yield because("own_moon")
    if good.own_moon >= OWN_MOON_THRESHOLD:
        yield because("moon_chance")
    if bad.rival_moon - good.rival_moon >= MIN_SHARE_GAP:
        yield because("rival_moon", seat=situation.sole_scorer)
    if good.win is not None and bad.win is not None and good.win - bad.win >= MIN_WIN_CHANCE_GAP:
        yield because("win")
    later = (bad.queen - bad.queen_now) - (good.queen - good.queen_now)
    if min(later, bad.queen - good.queen) >= MIN_SHARE_GAP:
        yield because("queen_later")


def _cost_notes(situation: Situation, priced: Estimate, said: Reason) -> Iterator[Reason]:
    """Yield why the cost differs from the points that the player would count, if by much."""
    points = priced.points - situation.advice.estimates[situation.advice.choice].points
    if said.kind == "win":
        return
    huge = priced.cost > situation.view.variant.moon_points
    if urgency(table_of(situation.view)) and (
        huge or abs(priced.cost - points) > MIN_COST_GAP * situation.view.variant.unit
    ):
        yield because("late")
    if huge:
        yield because("rivals_count")


def _moon_facts(situation: Situation, made: Card) -> Iterator[Reason]:
    better = situation.card
    if situation.trick_with(made) & situation.penalty_cards and situation.loses(made):
        spared = not situation.trick_with(better) & situation.penalty_cards
        if spared or not situation.loses(better):
            yield because("gives_point", other=made)
    if situation.wins(better) and not situation.wins(made):
        yield because("sure_trick", other=made)
    if situation.is_top(made) and not situation.is_top(better):
        yield because("spends_winner", other=made)
    if made.beats(better):
        yield because("spends_higher", other=made)
    if better.beats(made) and not situation.loses(better) and not situation.wins(made):
        yield because("better_try", other=made)
    if (
        made in situation.penalty_cards
        and better not in situation.penalty_cards
        and not situation.wins(made)
    ):
        yield because("risks_point", other=made)


def _defence_facts(situation: Situation, made: Card) -> Iterator[Reason]:
    better, trick, seat = situation.card, situation.view.trick, situation.sole_scorer
    if situation.stops_moon(better) and not situation.stops_moon(made):
        yield because("stops_moon", other=made, seat=seat)
    elsewhere = (
        trick and seat != situation.view.variant.side_of(trick.top.seat) and situation.loses(better)
    )
    if (
        elsewhere
        and better in situation.penalty_cards
        and not situation.trick_with(made) & situation.penalty_cards
    ):
        yield because("splits_points", other=made, seat=seat)
    wasted = situation.loses(made) and situation.is_top(made) and not situation.is_top(better)
    if wasted or (made.beats(better) and not situation.stops_moon(made)):
        yield because("spends_stopper", other=made, seat=seat)


def _play_facts(
    situation: Situation, made: Card, good: Prospects, bad: Prospects
) -> Iterator[Reason]:
    view, better, trick = situation.view, situation.card, situation.view.trick
    if made == QUEEN_OF_SPADES and situation.wins(made):
        yield because("own_queen")
    if (
        situation.is_costly(made)
        and situation.wins(made)
        and situation.value(made) > situation.value(better)
    ):
        yield because("own_dear", other=made, count=situation.value(made))
    takes_jack = situation.wins(better) and jack_points(situation.trick_with(better), view.rules)
    if takes_jack and not (situation.wins(made) and JACK_OF_DIAMONDS in situation.trick_with(made)):
        yield because("takes_jack", other=made)
    if jack_points(frozenset({made}), view.rules) and not situation.wins(made):
        yield because("gives_jack")
    points = card_points(situation.trick_with(made), view.rules)
    if points > 0 and situation.wins(made) and situation.loses(better):
        yield because("takes_points", other=made, count=points)
    if bad.queen_now - good.queen_now >= MIN_SHARE_GAP / 2:
        kind = (
            "bares_queen" if made == QUEEN_OF_SPADES and view.partner is None else "catches_queen"
        )
        yield because(kind, other=made)
    if better == QUEEN_OF_SPADES and situation.loses(better):
        yield because("keeps_queen", other=made)
    if (
        situation.is_costly(better)
        and situation.loses(better)
        and situation.value(better) > situation.value(made)
    ):
        yield because("keeps_dear", card=better, other=made, count=situation.value(better))
    if better in situation.queen_catchers and made not in HIGH_SPADES and not good.queen_now:
        yield because("keeps_catcher", card=better, other=made)
    guarded = view.hand & {QUEEN_OF_SPADES} or situation.queen_catchers
    if guarded and made in LOW_SPADES and better not in LOW_SPADES:
        yield because("spends_guard", other=made, cards=frozenset(guarded))
    if trick:
        yield from _following_facts(situation, made, trick)
    else:
        yield from _leading_facts(situation, made, good, bad)
    if (
        len(situation.own_suit) == 1
        and len(view.hand & made.suit.cards) > 1
        and situation.unseen_in_suit
    ):
        yield because("makes_void", suit=better.suit, other=made)
    if better.beats(made):
        yield because("spends_lower", card=better, other=made)
    if situation.count_beaten(better) > situation.count_beaten(made):
        yield because("keeps_danger", card=better, other=made)
    if len(situation.own_suit) < len(view.hand & made.suit.cards) and situation.unseen_in_suit:
        yield because("shortens", suit=better.suit, other=made)
    if made.beats(better):
        yield because("spends_higher", other=made)


def _following_facts(situation: Situation, made: Card, trick: Trick) -> Iterator[Reason]:
    better, top = situation.card, trick.top.card
    if situation.loses(better) and not situation.loses(made):
        yield because("takes_lead" if situation.wins(made) else "goes_over", other=made, top=top)
    elif (
        situation.wins(better)
        and situation.loses(made)
        and not card_points(trick.cards, situation.view.rules)
    ):
        if not situation.view.yet_to_play and better not in situation.penalty_cards:
            yield because("free_trick", card=better, other=made)
    elif made.beats(better) and not situation.wins(better) and not situation.loses(better):
        yield because("harder_to_beat", other=made)


def _leading_facts(
    situation: Situation, made: Card, good: Prospects, bad: Prospects
) -> Iterator[Reason]:
    if situation.wins(made) and not situation.wins(situation.card):
        yield because("keeps_lead", other=made)
    if situation.card in LOW_SPADES and situation.queen_unseen and made.suit is not Suit.SPADES:
        yield because("no_flush", other=made)
    if bad.trick - good.trick >= MIN_SHARE_GAP and situation.view.partner is None:
        yield because("wins_more", other=made)


def _moon_pass_facts(situation: Situation, give: Cards, keep: Cards) -> Iterator[Reason]:
    high, low = max(keep, key=_rank_order), min(give, key=_rank_order)
    if high.rank > low.rank:
        yield because("passed_winner", card=high, other=low)


def _pass_facts(situation: Situation, give: Cards, keep: Cards) -> Iterator[Reason]:
    """Yield what is wrong with a pass that kept the cards `give` and passed `keep` instead."""
    kept = situation.view.hand - situation.advice.choice
    held = kept - keep | give
    spades = len(held & Suit.SPADES.cards) - 1
    if QUEEN_OF_SPADES in give and spades <= ENOUGH_QUEEN_GUARDS:
        yield because("kept_queen" if spades else "kept_bare_queen", count=spades)
    if QUEEN_OF_SPADES in keep and len(kept & LOW_SPADES) >= ENOUGH_QUEEN_GUARDS:
        yield because("passed_queen", count=len(kept & Suit.SPADES.cards) - 1)
    if costly := frozenset(filter(situation.is_costly, give - HEARTS)):
        yield because("kept_dear", cards=costly, count=situation.view.variant.points(costly))
    if give & HIGH_SPADES and QUEEN_OF_SPADES not in held:
        yield because("kept_catchers", cards=give & HIGH_SPADES)
    if keep & LOW_SPADES and not give & LOW_SPADES:
        yield because("passed_guards", cards=keep & LOW_SPADES)
    catchers = frozenset(card for card in keep & DIAMONDS if card >= JACK_OF_DIAMONDS)
    if situation.view.rules.jack_of_diamonds and catchers:
        yield because("passed_jack", cards=catchers)
    for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS):
        if give & suit.cards and not kept & suit.cards:
            yield because("missed_void", suit=suit, cards=give & suit.cards)
    high, low = max(give, key=_rank_order), min(keep, key=_rank_order)
    if high.rank > low.rank:
        yield because("passed_low", card=high, other=low)


def _rank_order(card: Card) -> tuple[int, bool, Card]:
    return card.rank, card in HEARTS, card
