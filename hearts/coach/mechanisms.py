"""Says how a difference between two moves comes about, from what each card did in the playouts.

Each sentence follows one that names the better move. One is given only if the event that it
describes accounts for much of the difference.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from hearts.ai import traces
from hearts.ai.traces import FOLLOWED, LED, NOW, PARTNER, WAY_COUNT
from hearts.coach.playouts import Comparison
from hearts.coach.results import Cause, Reason, Stake, because
from hearts.engine.cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    Suit,
)
from hearts.engine.view import View

MUCH = 0.5  # The share of the difference that an event must account for.
SOME = 0.35  # The same for one card, whose share is blurred by others of its suit.
OFTEN = 0.25  # The least difference in how often a card plays some part.
SURE = 0.97
LATER_WAYS = (LED, FOLLOWED, PARTNER)
# These say only where the difference lies, and not how the choice leads to it.
VAGUE = ("later_with_card", "later_led", "later_followed", "later_partner", "later")


class Evidence:
    """Two moves' playouts, and the stake that they differ in."""

    def __init__(self, comparison: Comparison, stake: Stake) -> None:
        self.view, self.good, self.bad = comparison.view, comparison.good, comparison.bad
        self.cause, self.gap = stake.cause, abs(stake.bad - stake.good)
        self.shed = sorted(self.good.move - self.bad.move)  # Only the worse move keeps these.
        self.kept = sorted(self.bad.move - self.good.move)  # Only the better move keeps these.

    def rate_gained(self, row: int, cards: Iterable[Card] = DECK) -> float:
        """Return how much more often those cards play a part after the better move."""
        return self.good.rate(row, cards) - self.bad.rate(row, cards)

    def share(self, ways: Iterable[int], cards: Iterable[Card] = DECK) -> float:
        """Return the share of the difference that lands in those ways, on tricks of those cards."""
        stakes = {Cause.QUEEN: traces.QUEEN, Cause.HEARTS: traces.POINTS, Cause.JACK: traces.JACK}
        more = sum(self.rate_gained(stakes[self.cause] * WAY_COUNT + way, cards) for way in ways)
        return (more if self.cause is Cause.JACK else -more) / self.gap

    def keeps_higher_than(self, card: Card) -> bool:
        """Return whether the better move sheds a card only to keep a higher one of its suit."""
        return any(other.beats(card) for other in self.kept)

    @cached_property
    def culprit(self) -> Card:
        """The card that takes most of the extra points in later tricks."""
        return max(sorted(self.view.hand), key=lambda card: self.share((LED, FOLLOWED), [card]))


def mechanism(comparison: Comparison, stake: Stake) -> tuple[Reason, ...]:
    """Return how the better move makes the difference, and any price that it pays at once."""
    evidence = Evidence(comparison, stake)
    finders = {
        Cause.QUEEN: _penalty_reasons,
        Cause.HEARTS: _penalty_reasons,
        Cause.OWN_MOON: _own_moon_reasons,
        Cause.RIVAL_MOON: _rival_moon_reasons,
        Cause.JACK: _jack_reasons,
        Cause.MATCH: _match_reasons,
    }
    found = next(finders[stake.cause](evidence), because("later"))
    details = {"other": evidence.kept[0], "cause": stake.cause} | found.details
    return because(found.kind, **details), *_remarks(evidence, found)


def _remarks(evidence: Evidence, found: Reason) -> Iterator[Reason]:
    """Yield what the player would otherwise hold against the better move."""
    good, bad = evidence.good, evidence.bad
    if bad.mean(traces.OWN_MOON) >= 0.1 > good.mean(traces.OWN_MOON) * 4:
        yield because("forget_moon")
    elif evidence.cause in (Cause.QUEEN, Cause.HEARTS) and found.kind != "queen_now_or_worse":
        least = 0.08 if evidence.cause is Cause.QUEEN else 0.5 * evidence.view.variant.unit
        if -evidence.share([NOW]) * evidence.gap >= least:
            yield because("pays_now")


def _penalty_reasons(evidence: Evidence) -> Iterator[Reason]:
    if evidence.share([NOW]) >= MUCH:
        yield _this_trick_reason(evidence)
    yield from _queen_in_hand_reasons(evidence)
    if evidence.share([LED]) >= MUCH:
        yield from _stuck_on_lead_reasons(evidence)
    yield from _kept_card_reasons(evidence)
    yield from _lead_reasons(evidence)
    suit = max(Suit, key=lambda suit: evidence.share([FOLLOWED], suit.cards))
    if evidence.share([FOLLOWED], [evidence.culprit]) >= MUCH:
        yield because("later_with_card", suit=evidence.culprit.suit, card=evidence.culprit)
    if evidence.share([FOLLOWED], suit.cards) >= MUCH:
        yield because("later_followed", suit=suit)
    if evidence.share([LED]) >= MUCH:
        yield because("later_led")
    if evidence.share([PARTNER]) >= MUCH:
        yield because("later_partner")


def _this_trick_reason(evidence: Evidence) -> Reason:
    """Return how the worse card takes the stake in the present trick."""
    view, made, trick = evidence.view, evidence.kept[0], evidence.view.trick
    good_wins, bad_wins = evidence.good.rate(traces.WINS_NOW), evidence.bad.rate(traces.WINS_NOW)
    if view.partner is not None and bad_wins - good_wins < OFTEN:
        return because("spares_partner" if view.variant.values.get(made) else "spares_side")
    if made == QUEEN_OF_SPADES and evidence.cause is Cause.QUEEN:
        return because("queen_wins_trick" if _must_win(view, made) else "queen_may_win_trick")
    if good_wins >= bad_wins - 0.1 and view.variant.values.get(made):
        return because("adds_less")
    at_stake = {QUEEN_OF_SPADES} if evidence.cause is Cause.QUEEN else view.variant.penalty_cards
    is_on_table = trick is not None and bool(trick.cards & at_stake)
    suit = trick.suit if trick else made.suit
    voids = [seat for seat in view.yet_to_play if view.shown_void(seat, suit)]
    voids = [seat for seat in voids if view.possible[seat] & at_stake and seat in view.rivals]
    if voids and not is_on_table:
        return because("void_behind", seat=voids[0], suit=suit)
    if not _must_lose(view, evidence.shed[0]):
        if not trick and suit is not evidence.shed[0].suit and good_wins >= bad_wins - 0.1:
            return because("safer_suit", suit=suit)
        return because("wins_less_often")
    if is_on_table:
        return because("ducks_sure_loss" if _must_win(view, made) else "ducks_loss")
    return because("ducks_risk")


def _must_win(view: View, card: Card) -> bool:
    """Return whether the card takes this trick, whatever the others hold and choose."""
    behind = (other for seat in view.yet_to_play for other in view.possible[seat])
    return not _must_lose(view, card) and not any(other.beats(card) for other in behind)


def _must_lose(view: View, card: Card) -> bool:
    """Return whether the card is beaten already, or is led under all the others of its suit."""
    if view.trick:
        return not card.beats(view.trick.top.card)
    others = view.unseen & card.suit.cards
    return bool(others) and min(others) > card


def _queen_in_hand_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better move does with the player's own queen."""
    view = evidence.view
    if evidence.cause is not Cause.QUEEN:
        return
    if QUEEN_OF_SPADES in evidence.shed:
        if view.passing:
            guards = len((view.hand - evidence.bad.move) & SPADES) - 1
            yield because("passes_queen" if guards else "passes_bare_queen", count=guards)
        is_risky = evidence.good.rate(traces.QUEEN * WAY_COUNT + NOW) > 1 - SURE
        yield because("queen_now_or_worse" if is_risky else "drops_queen")
    guards = len((view.hand - evidence.good.move) & SPADES) - 1
    if view.passing and QUEEN_OF_SPADES in evidence.kept and guards > 1:
        yield because("holds_guarded_queen", count=guards)


def _stuck_on_lead_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield why the worse move leaves the player leading a card that takes the stake."""
    good, bad = evidence.good, evidence.bad
    if -evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        yield because("avoids_lead")
    exit_card = max(evidence.kept, key=lambda card: good.rate(traces.EXIT, [card]))
    entry = max(evidence.shed, key=lambda card: bad.rate(traces.ENTRY, [card]))
    exits = good.rate(traces.EXIT, evidence.kept) - bad.rate(traces.EXIT, evidence.shed)
    entries = bad.rate(traces.ENTRY, evidence.shed) - good.rate(traces.ENTRY, evidence.kept)
    if exits >= max(entries, OFTEN / 2):
        yield because("keeps_way_out", other=exit_card)
    if entries >= OFTEN / 2 and not evidence.keeps_higher_than(entry):
        yield because("sheds_entry", card=entry)


def _kept_card_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the cards that stay in the hand do later."""
    view, good, culprit = evidence.view, evidence.good, evidence.culprit
    danger = max(evidence.shed, key=lambda card: evidence.share(LATER_WAYS, [card]))
    lower = [card for card in evidence.kept if danger.beats(card)]
    is_danger = evidence.share(LATER_WAYS, [danger, *lower]) >= SOME or (
        lower and culprit == danger
    )
    if is_danger and not evidence.keeps_higher_than(danger):
        if evidence.share([PARTNER], [danger]) >= SOME:
            yield because("sheds_for_partner", card=danger)
        if danger in view.variant.penalty_spades and evidence.cause is Cause.HEARTS:
            yield because("sheds_dear", card=danger, count=view.variant.values[danger])
        if lower and good.rate(traces.DUCK, lower) >= OFTEN:
            yield because("keeps_lower", card=danger, other=lower[0], suit=danger.suit)
        if not view.unseen & danger.suit.cards:
            yield because("sheds_dead_suit", card=danger, suit=danger.suit)
        yield because("sheds_danger", card=danger)
    guards = [card for card in evidence.kept if culprit.beats(card)]
    is_guard = guards and good.rate(traces.DUCK, guards) >= OFTEN
    is_guard = is_guard and culprit not in evidence.shed
    if is_guard and evidence.share([FOLLOWED], culprit.suit.cards) >= SOME:
        yield because("keeps_guard", card=culprit, other=guards[0], suit=culprit.suit)
    if evidence.rate_gained(traces.DISCARD, [culprit]) >= min(OFTEN / 2, evidence.gap / 2):
        shorter = {card.suit for card in evidence.shed} - {card.suit for card in evidence.kept}
        left = {suit: len((view.hand - good.move) & suit.cards) for suit in sorted(shorter)}
        suits = [suit for suit in left if suit is not culprit.suit and view.unseen & suit.cards]
        if suits and culprit not in evidence.shed and evidence.share(LATER_WAYS, [culprit]) >= SOME:
            suit = min(suits, key=left.__getitem__)
            yield because("nears_void" if left[suit] else "makes_void", card=culprit, suit=suit)
    for card in evidence.kept:
        ducks = good.rate(traces.DUCK, [card]) >= 2 * OFTEN
        if ducks and evidence.share([FOLLOWED], card.suit.cards) >= MUCH:
            if view.passing and card in LOW_SPADES and evidence.cause is Cause.QUEEN:
                yield because("keeps_low_spade", other=card)
            if any(other.beats(card) for other in view.hand - good.move):
                yield because("keeps_duck", other=card, suit=card.suit)


def _lead_reasons(evidence: Evidence) -> Iterator[Reason]:
    """Yield what the better card does about who leads, and about what is led."""
    view, good, better, made = evidence.view, evidence.good, evidence.shed[0], evidence.kept[0]
    if view.passing:
        return
    flushes = not view.trick and better in LOW_SPADES and made not in SPADES
    if flushes and evidence.cause is Cause.QUEEN and QUEEN_OF_SPADES in view.unseen:
        yield because("flushes_queen")
    wins_more = evidence.rate_gained(traces.WINS_NOW)
    if wins_more >= 2 * OFTEN:
        following = max(sorted(view.hand), key=lambda card: good.rate(traces.LED_NEXT, [card]))
        if good.rate(traces.LED_NEXT, [following]) >= MUCH:
            yield because("takes_lead_for", card=following)
        yield because("takes_lead")
    if -wins_more >= 2 * OFTEN:
        yield because("avoids_lead")
    if made.beats(better) and good.rate(traces.ENTRY, [made]) >= 2 * OFTEN:
        yield because("keeps_winner")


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
    if bad.rate(traces.LEAK_LATER, [loser]) - good.rate(traces.LEAK_LATER, evidence.kept) >= enough:
        yield because("moon_sheds_loser", card=loser)
    winner = max(evidence.kept, key=lambda card: card.rank)
    is_high = winner.rank > min(card.rank for card in evidence.shed)
    if is_high and good.rate(traces.WINS_LATER, [winner]) >= 0.8 * good.mean(traces.OWN_MOON):
        yield because("moon_keeps_winner", other=winner)


def _rival_moon_reasons(evidence: Evidence) -> Iterator[Reason]:
    good, bad, enough = evidence.good, evidence.bad, MUCH * evidence.gap
    if evidence.rate_gained(traces.STOP_NOW) >= enough:
        yield because("stops_moon" if good.rate(traces.STOP_NOW) >= SURE else "may_stop_moon")
    if evidence.rate_gained(traces.SPLIT_NOW) >= enough:
        yield because("splits_points")
    for row, kind in ((traces.STOP_LATER, "keeps_a_stopper"), (traces.SPLIT_LATER, "keeps_point")):
        card = max(evidence.kept, key=lambda card: good.rate(row, [card]))
        is_apt = row == traces.STOP_LATER or card in HEARTS
        if is_apt and good.rate(row, [card]) - bad.rate(row, evidence.shed) >= enough:
            yield because(kind, other=card)
    if evidence.view.passing and (hearts := HEARTS.intersection(evidence.shed)):
        yield because("passes_weak_heart", card=min(hearts))
    if evidence.rate_gained(traces.WINS_NOW) >= 2 * OFTEN:
        yield because("leads_against_moon")


def _jack_reasons(evidence: Evidence) -> Iterator[Reason]:
    if evidence.share([NOW]) >= MUCH:
        yield because("takes_jack")
    if JACK_OF_DIAMONDS in evidence.kept:
        yield because("keeps_jack")
    catcher = max(evidence.kept, key=lambda card: evidence.share(LATER_WAYS, [card]))
    if evidence.share(LATER_WAYS, [catcher]) >= SOME:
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

    leader = min(rivals, key=lambda each: view.totals[each] + view.points[each])
    last = max(rivals, key=lambda each: view.totals[each] + view.points[each])
    if more(traces.SIDE_SCORE, [leader]) >= variant.unit:
        yield because("hits_leader", seat=leader)
    if more(traces.SIDE_WINS, [side]) >= enough and more(traces.SIDE_SCORE, [last]) > 0:
        yield because("ends_match", seat=last)
    if -more(traces.SIDE_WINS, rivals) >= enough:
        if -more(traces.SIDE_SCORE, [last]) >= MUCH * variant.unit:
            yield because("spares_last", seat=last)
        yield because("prolongs_match")
