"""Backs an explanation with a count that the player could have made at the table."""

from collections.abc import Iterator

from hearts.ai import traces
from hearts.ai.traces import NOW, WAY_COUNT
from hearts.coach.chances import sole_scorer
from hearts.coach.evidence import Evidence
from hearts.coach.pass_reasons import pass_reasons
from hearts.coach.results import Cause, Reason, because
from hearts.engine.cards import HIGH_SPADES, QUEEN_OF_SPADES, SPADES, Card, Suit
from hearts.engine.view import View

MAX_CARDS_NAMED = 3
MAX_SAFE_QUEEN_CHANCE = 0.1
MAX_CHEAP_TRICK_POINTS = 0.6  # In Classic's points, on average over the playouts.
# The kinds of sentence that rest on each kind of count.
PLAYED_CARD_WINS = (
    "avoids_lead",
    "ducks_loss",
    "ducks_risk",
    "keeps_jack_catcher",
    "moon_keeps_winner",
    "queen_may_win_trick",
    "safer_suit",
    "void_behind",
    "wins_less_often",
)
HELD_CARD_WINS = (
    "keeps_guard",
    "keeps_lower",
    "later_with_card",
    "leads_danger_early",
    "sheds_danger",
    "sheds_entry",
)
STUCK_ON_LEAD = ("keeps_only_way_out", "keeps_way_out", "later_led", "loses_lead")
WINS_CHEAPLY = ("keeps_loser", "takes_lead", "takes_lead_for", "takes_now_keeps_low")
KEPT_CARD_LOSES = (
    "keeps_duck",
    "keeps_loser",
    "keeps_only_way_out",
    "keeps_way_out",
    "takes_now_keeps_low",
    "wins_anyway",
)
# What a pass leaves is not worth adding in these words, or after a sentence that says the same.
TOO_GENERAL = (
    "left_fewer_high",
    "left_low_card",
    "left_moon_stopper",
    "left_no_queen",
    "left_short",
)
SAME_AS = {
    "holds_guarded_queen": "left_guarded_queen",
    "makes_void": "left_void",
    "moon_keeps_winner": "left_for_moon",
    "moon_keeps_winners": "left_for_moon",
    "opens_void": "left_void",
}
QUEEN_IS_FORCED = ("drops_queen", "keeps_queen_guard", "later_queen_forced", "queen_now_or_worse")


def supporting_count(evidence: Evidence, reason: Reason) -> Reason | None:
    """Return the fact in the player's view that best supports a sentence, if there is one."""
    if evidence.view.passing:
        return _what_the_pass_leaves(evidence, reason)
    return next(_counts(evidence, reason), None)


def _what_the_pass_leaves(evidence: Evidence, said: Reason) -> Reason | None:
    view, for_moon = evidence.view, evidence.cause is Cause.OWN_MOON
    shared = {reason.kind for reason in pass_reasons(view, evidence.bad.move, for_moon)}
    found = pass_reasons(view, evidence.good.move, for_moon)
    left_out = {*shared, *TOO_GENERAL, SAME_AS.get(said.kind)}
    return next((reason for reason in found if reason.kind not in left_out), None)


def _counts(evidence: Evidence, reason: Reason) -> Iterator[Reason]:
    view, kind, details = evidence.view, reason.kind, reason.details
    if _could_keep_queen(evidence):
        yield because("count_queen_can_wait")
    if evidence.cause is Cause.MATCH and "seat" in details:
        own, other = (
            view.totals[seat] + view.points[seat] for seat in (view.seat, details["seat"])
        )
        yield because(
            "count_totals", own=own, seat=details["seat"], total=other, limit=view.rules.limit
        )
    if kind in PLAYED_CARD_WINS:
        yield from _why_it_wins(view, details["other"])
    if kind in HELD_CARD_WINS:
        yield from _why_it_wins(view, details["card"])
        yield from _who_discards(evidence, details["card"].suit)
    if kind in ("safer_suit", "shortens_danger", "later_followed"):
        yield from _who_discards(evidence, details["suit"])
    if kind in STUCK_ON_LEAD:
        yield from _why_leading_is_bad(evidence)
    if kind in WINS_CHEAPLY:
        yield from _why_this_trick_is_cheap(evidence)
    if kind in KEPT_CARD_LOSES:
        yield from _why_it_loses(view, details["other"])
    if kind in ("moon_may_leak", "moon_sheds_loser"):
        yield from _what_beats(view, details.get("card", details["other"]))
    guards = len(view.hand & SPADES) - 1
    if kind in QUEEN_IS_FORCED and guards and view.unseen & SPADES:
        yield because("count_guards", count=guards, total=len(view.unseen & SPADES))
    if kind in ("flushes_queen", "takes_lead_to_flush") and not view.hand & HIGH_SPADES:
        yield because("count_no_high_spade")
    if evidence.cause is Cause.RIVAL_MOON and (seat := sole_scorer(view)) is not None:
        yield because("count_sole_scorer", seat=seat)


def _could_keep_queen(evidence: Evidence) -> bool:
    """Return whether the player got rid of a queen that was no danger."""
    chances = evidence.good.mean(traces.QUEEN), evidence.bad.mean(traces.QUEEN)
    is_about_hearts = evidence.cause is Cause.HEARTS and max(chances) <= MAX_SAFE_QUEEN_CHANCE
    return is_about_hearts and evidence.kept == [QUEEN_OF_SPADES]


def _who_discards(evidence: Evidence, suit: Suit) -> Iterator[Reason]:
    """Yield who has none of a suit, and may hold a card that is at stake."""
    view, points = evidence.view, evidence.cards_at_stake
    seats = [
        seat for seat in view.others if view.shown_void(seat, suit) and view.may_hold[seat] & points
    ]
    if len(seats) > 1:
        yield because("count_voids", count=len(seats), suit=suit)
    elif seats:
        yield because("count_void", seat=seats[0], suit=suit)


def _why_it_wins(view: View, card: Card) -> Iterator[Reason]:
    """Yield how few of the others' cards can beat this one."""
    others = view.unseen & card.suit.cards
    higher = frozenset(other for other in others if other.beats(card))
    about = {"card": card, "suit": card.suit, "total": len(others)}
    if not others:
        yield because("count_dead_suit", suit=card.suit)
    elif not higher:
        yield because("count_top", **about)
    elif len(higher) <= MAX_CARDS_NAMED and 2 * len(higher) <= len(others):
        yield because("count_few_higher", cards=higher, count=len(higher), **about)


def _why_it_loses(view: View, card: Card) -> Iterator[Reason]:
    """Yield how many of the others' cards can beat this one."""
    others = view.unseen & card.suit.cards
    higher = sum(other.beats(card) for other in others)
    about = {"card": card, "suit": card.suit, "total": len(others)}
    if len(others) <= MAX_CARDS_NAMED:
        yield from _what_beats(view, card)
    elif higher == len(others):
        yield because("count_bottom", **about)
    elif 2 * higher > len(others):
        yield because("count_most_higher", count=higher, **about)


def _what_beats(view: View, card: Card) -> Iterator[Reason]:
    higher = frozenset(other for other in view.unseen if other.beats(card))
    if 0 < len(higher) <= MAX_CARDS_NAMED:
        yield because("count_beaten_by", card=card, cards=higher, count=len(higher))


def _why_leading_is_bad(evidence: Evidence) -> Iterator[Reason]:
    """Yield which cards the player would have to lead, and win with."""
    view = evidence.view
    left = view.hand - evidence.bad.move
    for suit in Suit:
        if left & suit.cards and not view.unseen & suit.cards:
            yield because("count_own_suit", suit=suit)
    winners = [card for card in left if not any(other.beats(card) for other in view.unseen)]
    if len(winners) > MAX_CARDS_NAMED:
        yield because("count_many_winners", count=len(winners))
    elif 2 * len(winners) >= len(left) > 0:
        yield because("count_winners", cards=frozenset(winners))


def _why_this_trick_is_cheap(evidence: Evidence) -> Iterator[Reason]:
    view, good, suit = evidence.view, evidence.good, evidence.shed[0].suit
    values = view.variant.values
    points = good.rate(traces.POINTS * WAY_COUNT + NOW)
    points += values[QUEEN_OF_SPADES] * good.rate(traces.QUEEN * WAY_COUNT + NOW)
    cards = good.move | (view.trick.cards if view.trick else frozenset())
    if cards & view.variant.penalty_cards:
        return
    if not view.yet_to_play:
        yield because("count_last_and_clean")
        return
    others = len(view.unseen & suit.cards)
    is_cheap = points <= MAX_CHEAP_TRICK_POINTS * view.variant.unit
    is_followed = not any(view.shown_void(seat, suit) for seat in view.yet_to_play)
    may_catch_queen = evidence.shed[0] in HIGH_SPADES and QUEEN_OF_SPADES in view.unseen
    if is_cheap and is_followed and not may_catch_queen and others >= 2 * len(view.yet_to_play):
        yield because("count_all_follow", suit=suit, total=others)
