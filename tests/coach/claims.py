"""What each kind of reason asserts, checked against the true deal."""

from dataclasses import dataclass

from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
)
from hearts.engine.scoring import card_points

QUEEN, JACK = QUEEN_OF_SPADES, JACK_OF_DIAMONDS


@dataclass
class Truth:
    match: object
    hint: object
    made: frozenset = frozenset()  # A move to check in place of the hint's,
    cost: float = 0.0  # and what the review says that it cost.

    def __post_init__(self):
        self.round = current = self.match.round
        self.me, self.choice = current.turn, self.made or self.hint.advice.choice
        self.hand, self.card = current.hands[self.me], min(self.choice)
        self.kept = self.hand - self.choice
        self.others = frozenset().union(*current.hands) - self.hand
        self.out = self.others & self.card.suit.cards
        self.higher = {card for card in self.out if card > self.card}
        self.table = current.trick.cards if current.trick else frozenset()
        self.variant = variant = current.variant
        self.penalties, self.partner = variant.penalty_cards, variant.partner(self.me)
        self.rivals = [seat for seat in variant.seats if seat not in variant.team(self.me)]
        later = range(1, variant.players - len(self.table))
        self.behind = [current.hands[variant.clockwise(self.me, n)] for n in later]
        self.value = variant.points(self.choice)
        self.totals = [
            a + b for a, b in zip(self.match.standing.totals, current.points, strict=True)
        ]

    def endings(self):
        """This trick, finished in every legal way."""
        lines = [self.round.play(self.card)]
        for _ in self.behind:
            lines = [line.play(card) for line in lines for card in line.legal]
        return [line.tricks[-1] for line in lines]

    def wins(self):
        return all(trick.top.seat == self.me for trick in self.endings())

    def loses(self):
        return all(trick.top.seat != self.me for trick in self.endings())

    def beaten(self):
        return bool(self.table) and not self.card.beats(self.round.trick.top.card)

    def under(self, top):
        return top == self.round.trick.top.card and top.beats(self.card) and self.loses()

    def cannot_duck(self, top):
        return top == self.round.trick.top.card and all(c.beats(top) for c in self.round.legal)

    def sole(self, seat):
        scorers = [s for s in self.variant.seats if self.round.taken[s] & self.penalties]
        return scorers == list(self.variant.team(seat)) and seat in self.rivals

    def moon_open(self):
        return not any(self.round.taken[seat] & self.penalties for seat in self.rivals)

    def partner_winning(self):
        return bool(self.table) and self.round.trick.top.seat == self.partner

    def leaves_to_rival(self, top=None):
        """A rival is winning, and this card changes nothing."""
        return (self.under(top) if top else self.beaten()) and not self.partner_winning()

    def side_may_win(self):
        partner_behind = self.partner is not None and self.round.hands[self.partner] in self.behind
        return not self.beaten() or self.partner_winning() or partner_behind

    def twins(self, cards):
        low, high = min(cards | {self.card}), max(cards | {self.card})
        live = self.others | ({self.round.trick.top.card} if self.table else set())
        values = {card_points({card}, self.round.rules) for card in cards | {self.card}}
        return low.suit == high.suit and len(values) == 1 and not any(low < c < high for c in live)

    def points(self):
        return card_points(self.table | {self.card}, self.round.rules)

    def estimate(self, cards):
        return self.hint.advice.estimates[frozenset(cards)]

    def lacks(self, seat, suit):
        return not self.round.hands[seat] & suit.cards and self.round.hands[seat] in self.behind

    def rival(self, seat, total):
        return self.totals[seat] == total == min(self.totals[each] for each in self.rivals)


def numbers(t, cards, cost=0):
    """Some other move brings in those cards, at that cost."""
    moves = t.hint.advice.estimates.items()
    return any(move - t.choice == cards and round(e.cost, 1) == cost for move, e in moves)


def last_of(t, suit):
    return t.hand & suit.cards == {t.card}


CERTAINTIES = {
    "only_of_suit": lambda t, suit: last_of(t, suit) and t.round.trick.suit == suit,
    "opening_two": lambda t: t.card == t.variant.opening_card,
    "only_card": lambda t: t.round.legal == {t.card},
    "last_card": lambda t: len(t.hand) == 1,
    "all_equal": lambda t, cards: cards == t.round.legal and t.twins(cards),
    "no_difference": lambda t: (
        len({frozenset(final_scores(t.round.play(c))) for c in t.round.legal}) == 1
    ),
    "about_the_same": lambda t: all(e.cost < 0.01 for e in t.hint.advice.estimates.values()),
    "equal": lambda t, cards, count: t.twins(cards) and cards <= t.round.legal,
    "close": lambda t, other: t.estimate({other}).cost < 0.15 * t.variant.unit,
    "toss_up": numbers,
    "expected": numbers,
    "counted": lambda t, **details: len(t.hand) == 2 and numbers(t, **details),
    "risk_own_moon": lambda t: t.moon_open(),
    "risk_queen": lambda t: QUEEN in t.others | t.table | t.choice and t.side_may_win(),
    "risk_moon": lambda t, seat: t.sole(seat),
    "risk_sole_scorer": lambda t, seat: t.sole(seat),
    "risk_points": lambda t, count: t.wins() and t.points() == count > 0 and not t.behind,
    "risk_more_points": lambda t, count: t.wins() and t.points() == count > 0,
    "risk_trick": lambda t: t.points() > 0 and t.side_may_win(),
    "hit_rival": lambda t, seat, total: t.rival(seat, total) and t.endings()[0].top.seat == seat,
    "spare_loser": lambda t, seat, total: (
        QUEEN in t.kept
        and t.totals[seat] + t.variant.values[QUEEN] >= total
        and t.totals[t.me] > min(t.totals)
    ),
    "for_the_match": lambda t, other, seat, total: (
        t.rival(seat, total) and t.estimate({other}).points < t.estimate(t.choice).points
    ),
    "pass_for_moon": lambda t, cards: cards <= t.kept,
    "pass_bare_queen": lambda t, count, seat: t.hand & SPADES == {QUEEN} <= t.choice,
    "pass_queen": lambda t, count, seat: QUEEN in t.choice and len(t.hand & SPADES) == count + 1,
    "pass_queen_on": lambda t, count, seat: (
        QUEEN in t.choice and seat == t.round.receiver(t.me) != t.partner
    ),
    "pass_high_spades": lambda t, cards, count: cards <= t.choice & HIGH_SPADES,
    "pass_void": lambda t, suit: t.choice & suit.cards and not t.kept & suit.cards,
    "keep_queen": lambda t, count: QUEEN in t.kept and len(t.kept & SPADES) == count + 1,
    "keep_for_jack": lambda t, cards: cards <= t.kept & DIAMONDS and min(cards) >= JACK,
    "keep_low_heart": lambda t, cards, card: cards <= t.choice & HEARTS and card in t.kept & HEARTS,
    "pass_high_hearts": lambda t, cards, count: cards <= t.choice & HEARTS,
    "pass_high_cards": lambda t, cards, count: (
        cards <= t.choice and min(c.rank for c in cards) >= 8
    ),
    "pass_all_high": lambda t, cards, count: min(card.rank for card in t.choice) >= 8,
    "pass_shorten": lambda t, suit, cards: t.kept & suit.cards == cards,
    "pass_moon_guard": lambda t, card, other: (
        card in t.choice and other in t.kept and other.beats(card)
    ),
    "moon_winner": lambda t: t.moon_open() and t.wins(),
    "moon_loser": lambda t: t.moon_open() and t.higher,
    "moon_take": lambda t: t.moon_open() and t.wins(),
    "moon_contest": lambda t: t.moon_open() and t.card.beats(t.round.trick.top.card),
    "moon_duck": lambda t, top: t.moon_open() and t.under(top) and not t.table & t.penalties,
    "moon_discard": lambda t: t.moon_open() and t.card not in t.penalties,
    "stop_moon_lead": lambda t, seat: t.sole(seat) and t.card in HEARTS and t.wins(),
    "stop_moon_take": lambda t, seat, count: (
        t.sole(seat) and t.wins() and count == t.variant.points(t.table | {t.card}) > 0
    ),
    "split_points": lambda t, seat: (
        t.sole(seat) and all(end.top.seat not in t.variant.team(seat) for end in t.endings())
    ),
    "cannot_stop_moon": lambda t, seat: (
        t.sole(seat)
        and all(e.cost < 0.15 * t.variant.unit for e in t.hint.advice.estimates.values())
    ),
    "try_split": lambda t, seat: (
        t.sole(seat) and t.card in HEARTS and t.round.trick.top.seat not in t.variant.team(seat)
    ),
    "contest_moon": lambda t, seat: (
        t.sole(seat) and not t.beaten() and t.variant.points(t.table | {t.card})
    ),
    "keep_stopper": lambda t, top, other, seat: t.sole(seat) and t.under(top) and other in t.kept,
    "keep_heart": lambda t, other, seat: t.sole(seat) and other in t.kept & HEARTS,
    "cash_jack": lambda t: t.card == JACK and t.wins(),
    "hunt_jack": lambda t: t.card.beats(JACK) and JACK in t.others,
    "take_jack": lambda t: JACK in t.table | {t.card} and t.wins(),
    "lead_queen": lambda t, cards: t.card == QUEEN and cards == t.out and t.loses(),
    "flush_queen": lambda t: t.card in LOW_SPADES and QUEEN in t.others,
    "first_trick": lambda t: (
        len(t.hand) == t.variant.hand_size and not t.round.rules.first_trick_points
    ),
    "sure_loser": lambda t, suit: t.higher == t.out and t.loses(),
    "make_void": last_of,
    "void_for_queen": lambda t, suit: last_of(t, suit) and QUEEN in t.kept,
    "queen_is_ours": lambda t: QUEEN in t.kept and not t.others & t.variant.dear_spades,
    "low_lead": lambda t, count, total, suit: (count, total) == (len(t.higher), len(t.out)),
    "shorten": lambda t, suit, other: t.kept & suit.cards == {other},
    "keep_exit": lambda t, other, count=0: other in t.kept and t.card.beats(other),
    "can_be_beaten": lambda t, cards: cards and cards <= t.higher,
    "drop_queen": lambda t, top: t.card == QUEEN and t.leaves_to_rival(top),
    "duck_queen": lambda t, top: QUEEN in t.table and t.leaves_to_rival(top),
    "duck_void_queen": lambda t, top, seat, suit: (
        t.under(top) and t.lacks(seat, suit) and QUEEN in t.others
    ),
    "duck_void_hearts": lambda t, top, seat, suit: (
        t.under(top) and t.lacks(seat, suit) and t.others & HEARTS
    ),
    "duck_points": lambda t, top, count: t.leaves_to_rival(top) and t.points() == count,
    "duck_for_queen": lambda t, top, other: (
        t.under(top) and other in HIGH_SPADES & t.kept and QUEEN in t.others
    ),
    "duck_highest": lambda t, top, other: (
        t.under(top) and not any(t.card < c < top for c in t.hand)
    ),
    "duck_lead": lambda t, top: t.leaves_to_rival(top),
    "duck_keeping": lambda t, top, other: t.under(top) and other in t.kept and other > t.card,
    "duck_any": lambda t, top: (
        all(map(top.beats, t.round.legal)) and t.under(top) and t.card > min(t.round.legal)
    ),
    "last_and_free": lambda t: not t.behind and t.points() <= 0 and t.card == max(t.round.legal),
    "last_for_lead": lambda t: not t.behind and t.points() <= 0 and t.wins(),
    "win_anyway": lambda t, top: t.cannot_duck(top) and t.wins(),
    "below_queen": lambda t: t.card in LOW_SPADES and QUEEN in t.others and t.behind,
    "guard_queen": lambda t: QUEEN in t.kept,
    "spade_is_safe": lambda t: (
        t.card in HIGH_SPADES and not any(QUEEN in hand for hand in t.behind)
    ),
    "lowest_over": lambda t, top: t.cannot_duck(top) and t.card == min(t.round.legal),
    "pay_now": lambda t, other, count: (
        t.wins() and other in t.kept and count == t.variant.points(t.table | {t.card})
    ),
    "discard_queen": lambda t, suit: (
        t.card == QUEEN and not t.hand & suit.cards and t.leaves_to_rival()
    ),
    "discard_catcher": lambda t: t.card in HIGH_SPADES and QUEEN in t.others,
    "discard_winner": lambda t, suit: t.out and not t.higher,
    "discard_heart": lambda t: t.card in HEARTS and t.value == 1 and t.leaves_to_rival(),
    "discard_high": lambda t, count, suit: (
        count == len(t.out - t.higher) and t.card == max(t.hand & suit.cards)
    ),
    "discard_dead_suit": lambda t, suit: not t.out,
    "overtake_partner": lambda t, top: t.partner_winning() and t.card.beats(top) and top in t.table,
    "under_partner": lambda t, top: (
        t.partner_winning() and t.under(top) and max(t.round.legal) > top
    ),
    "spare_partner": lambda t, seat, other: (
        t.partner_winning() and seat == t.partner and t.variant.points({other} & t.kept) > t.value
    ),
    "moon_feed": lambda t, seat: (
        t.moon_open() and t.partner_winning() and seat == t.partner and t.value and t.beaten()
    ),
    "partner_stops_moon": lambda t, seat: (
        t.sole(t.rivals[0]) and t.partner_winning() and seat == t.partner and t.value
    ),
    "risk_partner": lambda t, count: t.partner_winning() and t.beaten() and t.points() == count > 0,
    "pass_queen_partner": lambda t, count, seat: (
        QUEEN in t.choice and seat == t.round.receiver(t.me) == t.partner
    ),
    "drop_dear": lambda t, top, count: t.leaves_to_rival(top) and t.value == count > 1,
    "duck_dear": lambda t, top, cards, count: (
        t.leaves_to_rival(top) and cards <= t.table and t.variant.points(cards) == count > 1
    ),
    "discard_dear": lambda t, count: t.leaves_to_rival() and t.value == count > 1,
    "guard_dear": lambda t, other, count: t.variant.points({other} & t.kept) == count > 1,
    "cheap_heart": lambda t, count, other: (
        t.variant.points({other} & t.kept) > t.value == count > 1
    ),
    "flush_dear": lambda t, cards: (
        t.card in LOW_SPADES and cards <= t.others & t.penalties & SPADES
    ),
    "pass_dear": lambda t, cards, count: (
        cards <= t.choice & HIGH_SPADES and t.variant.points(cards) == count > 1
    ),
}
ODDS = {
    "early_high": lambda t: all(hand & t.card.suit.cards for hand in t.behind),
    "likely_loser": lambda t: t.loses(),
}


def final_scores(current):
    """Exact for the last tricks, and when every point has been taken."""
    if current.over:
        return {current.scores}
    cards = (
        current.legal
        if len(current.played) > len(current.variant.deck) - 12
        else [min(current.legal)]
    )
    return set().union(*(final_scores(current.play(card)) for card in cards))
