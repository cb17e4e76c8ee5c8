"""A rule-based player that does what a sensible person would."""

from hearts.engine.cards import (
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    RANKS,
    Card,
    Cards,
    Suit,
)
from hearts.engine.scoring import JACK_POINTS, card_points
from hearts.engine.tricks import Trick
from hearts.engine.view import View

SAFE_GUARDS = 4  # Low spades enough to wait for a chance to discard the queen.
MOON_ALARM = 17


def choose(view: View) -> Cards:
    if view.passing:
        hand = view.hand
        for _ in range(PASS_SIZE):
            hand -= {_most_dangerous(view, hand, hand)}
        return view.hand - hand
    if not view.trick:
        return frozenset({_lead(view)})
    following = view.hand & view.trick.suit.cards
    return frozenset({(_follow if following else _discard)(view, view.trick)})


def _most_dangerous(view: View, hand: Cards, among: Cards) -> Card:
    """High cards in short suits go first, which also makes voids."""
    queen_about = QUEEN_OF_SPADES not in view.played

    def danger(card: Card) -> float:
        suit = hand & card.suit.cards
        if card.suit is Suit.SPADES and queen_about:
            exposed = len(hand & LOW_SPADES) < SAFE_GUARDS
            if card in LOW_SPADES or not exposed:
                return card.rank - 12
            return 40 if card == QUEEN_OF_SPADES else 20 + card.rank
        if _jack_wanted(view) and card.suit is Suit.DIAMONDS and card >= JACK_OF_DIAMONDS:
            return -20
        low_cards = sum(other.rank < 4 for other in suit)
        return card.rank + 2 * (card in HEARTS) + 1.5 * max(0, 4 - len(suit)) - 2 * low_cards

    return max(sorted(among), key=danger)


def _lead(view: View) -> Card:
    def risk(card: Card) -> float:
        out = view.unseen & card.suit.cards
        below = sum(other < card for other in out)
        wins = below == len(out)
        if card == JACK_OF_DIAMONDS and _jack_wanted(view):
            return -50 if wins else 30
        if card == QUEEN_OF_SPADES:
            return -50 if out and not below else 60
        if _moon_threat(view) is not None and card in HEARTS and wins:
            return -40
        if card.suit is Suit.SPADES and QUEEN_OF_SPADES not in view.played:
            if card in HIGH_SPADES or view.hand & (HIGH_SPADES | {QUEEN_OF_SPADES}):
                return 20 + card.rank
            return -5 - card.rank / len(RANKS)  # Flushes out the queen.
        voids = sum(view.shown_void(seat, card.suit) for seat in view.others)
        share_below = below / len(out) if out else 3
        return share_below * (8 + 5 * voids) + len(view.hand & card.suit.cards) / 2

    return min(sorted(view.legal), key=risk)


def _follow(view: View, trick: Trick) -> Card:
    top, last = trick.top.card, not view.yet_to_play
    under = [card for card in view.legal if card < top]
    over = [card for card in view.legal if card > top and card != QUEEN_OF_SPADES]
    points = card_points(trick.cards, view.rules)
    if QUEEN_OF_SPADES in under:
        return QUEEN_OF_SPADES
    if _jack_wanted(view):
        unbeatable = last or not any(card.beats(JACK_OF_DIAMONDS) for card in view.unseen)
        if JACK_OF_DIAMONDS in over and unbeatable and points + JACK_POINTS < 0:
            return JACK_OF_DIAMONDS
        under = [card for card in under if card != JACK_OF_DIAMONDS] or under
        over = [card for card in over if card != JACK_OF_DIAMONDS] or over
    queen_points = view.variant.values[QUEEN_OF_SPADES]
    stops_moon = _moon_threat(view) == trick.top.seat and 0 < points < queen_points
    free = points <= 0 and (last or not view.finished_tricks)
    if over and (stops_moon or free or points < 0):
        return max(over)
    if under:
        return max(under)
    if not over:
        return QUEEN_OF_SPADES
    return max(over) if last else min(over)


def _discard(view: View, trick: Trick) -> Card:
    cards = view.legal
    if _moon_threat(view) == trick.top.seat:
        cards = cards - HEARTS or cards  # Keeps the hearts that might yet stop it.
    if QUEEN_OF_SPADES in cards:
        return QUEEN_OF_SPADES
    return _most_dangerous(view, view.hand, cards)


def _jack_wanted(view: View) -> bool:
    return view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in view.played


def _moon_threat(view: View) -> int | None:
    """Another seat that has every point so far, and many."""
    points = [view.variant.points(pile) for pile in view.taken]
    for seat in view.others:
        many = points[seat] >= MOON_ALARM or len(view.taken[seat] & HEARTS) >= 6
        if many and points[seat] == sum(points):
            return seat
    return None
