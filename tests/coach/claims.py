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
class MoveOnTrueDeal:
    """A move with every hand showing, against which a reason's claim is checked."""

    match: object
    hint: object
    made: frozenset = frozenset()  # A move to check in place of the hint's.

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

    def trick_endings(self):
        """Return this trick as finished in every legal way."""
        lines = [self.round.play(self.card)]
        for _ in self.behind:
            lines = [line.play(card) for line in lines for card in line.legal]
        return [line.tricks[-1] for line in lines]

    def wins(self):
        return all(trick.top.seat == self.me for trick in self.trick_endings())

    def loses(self):
        return all(trick.top.seat != self.me for trick in self.trick_endings())

    def beaten(self):
        return bool(self.table) and not self.card.beats(self.round.trick.top.card)

    def ducks_under(self, top):
        return top == self.round.trick.top.card and top.beats(self.card) and self.loses()

    def cannot_duck(self, top):
        return top == self.round.trick.top.card and all(c.beats(top) for c in self.round.legal)

    def is_sole_scorer(self, seat):
        scorers = [s for s in self.variant.seats if self.round.taken[s] & self.penalties]
        return scorers == list(self.variant.team(seat)) and seat in self.rivals

    def moon_open(self):
        return not any(self.round.taken[seat] & self.penalties for seat in self.rivals)

    def partner_winning(self):
        return bool(self.table) and self.round.trick.top.seat == self.partner

    def leaves_to_rival(self, top=None):
        """Return whether a rival is winning the trick, and this card does not change that."""
        return (self.ducks_under(top) if top else self.beaten()) and not self.partner_winning()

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

    def is_leading_rival(self, seat, total):
        return self.totals[seat] == total == min(self.totals[each] for each in self.rivals)


def is_last_of_suit(move, suit):
    return move.hand & suit.cards == {move.card}


REASON_CHECKS = {
    "only_of_suit": lambda move, suit: (
        is_last_of_suit(move, suit) and move.round.trick.suit == suit
    ),
    "opening_two": lambda move: move.card == move.variant.opening_card,
    "only_card": lambda move: move.round.legal == {move.card},
    "last_card": lambda move: len(move.hand) == 1,
    "all_equal": lambda move, cards: cards == move.round.legal and move.twins(cards),
    "no_difference": lambda move: (
        len({frozenset(final_scores(move.round.play(c))) for c in move.round.legal}) == 1
    ),
    "little_at_stake": lambda move: all(
        each.cost < move.variant.unit for each in move.hint.advice.estimates.values()
    ),
    "equal": lambda move, cards, count: move.twins(cards) and cards <= move.round.legal,
    "toss_up": lambda move, other: (
        other in move.kept and move.estimate({other}).cost < move.variant.unit
    ),
    "costs_more": lambda move, other, count: (
        round(move.estimate({other}).cost) == count > 0
        and not any(
            move.variant.unit <= each.cost < move.estimate({other}).cost
            for each in move.hint.advice.estimates.values()
        )
    ),
    "risk_own_moon": lambda move: move.moon_open(),
    "risk_queen": lambda move: (
        QUEEN in move.others | move.table | move.choice and move.side_may_win()
    ),
    "risk_moon": lambda move, seat: move.is_sole_scorer(seat),
    "risk_points": lambda move, count: (
        move.wins() and move.points() == count > 0 and not move.behind
    ),
    "risk_more_points": lambda move, count: move.wins() and move.points() == count > 0,
    "risk_trick": lambda move: move.points() > 0 and move.side_may_win(),
    "hit_rival": lambda move, seat, total: (
        move.value
        and move.is_leading_rival(seat, total)
        and move.trick_endings()[0].top.seat == seat
    ),
    "spare_loser": lambda move, seat, total: (
        QUEEN in move.kept
        and move.totals[seat] + move.variant.values[QUEEN] >= total
        and move.totals[move.me] > min(move.totals)
    ),
    "moon_winner": lambda move: move.moon_open() and move.wins(),
    "moon_loser": lambda move: move.moon_open() and move.higher,
    "moon_take": lambda move: move.moon_open() and move.wins(),
    "moon_contest": lambda move: move.moon_open() and move.card.beats(move.round.trick.top.card),
    "moon_duck": lambda move, top: (
        move.moon_open() and move.ducks_under(top) and not move.table & move.penalties
    ),
    "moon_discard": lambda move: move.moon_open() and move.card not in move.penalties,
    "stop_moon_lead": lambda move, seat: (
        move.is_sole_scorer(seat) and move.card in HEARTS and move.wins()
    ),
    "stop_moon_take": lambda move, seat, count: (
        move.is_sole_scorer(seat)
        and move.wins()
        and count == move.variant.points(move.table | {move.card}) > 0
    ),
    "split_points": lambda move, seat: (
        move.is_sole_scorer(seat)
        and all(end.top.seat not in move.variant.team(seat) for end in move.trick_endings())
    ),
    "cannot_stop_moon": lambda move, seat: (
        move.is_sole_scorer(seat)
        and all(e.cost < 0.15 * move.variant.unit for e in move.hint.advice.estimates.values())
    ),
    "try_split": lambda move, seat: (
        move.is_sole_scorer(seat)
        and move.card in HEARTS
        and move.round.trick.top.seat not in move.variant.team(seat)
    ),
    "contest_moon": lambda move, seat: (
        move.is_sole_scorer(seat)
        and not move.beaten()
        and move.variant.points(move.table | {move.card})
    ),
    "keep_stopper": lambda move, top, other, seat: (
        move.is_sole_scorer(seat) and move.ducks_under(top) and other in move.kept
    ),
    "keep_heart": lambda move, other, seat: (
        move.is_sole_scorer(seat) and other in move.kept & HEARTS
    ),
    "cash_jack": lambda move: move.card == JACK and move.wins(),
    "hunt_jack": lambda move: move.card.beats(JACK) and JACK in move.others,
    "take_jack": lambda move: JACK in move.table | {move.card} and move.wins(),
    "lead_queen": lambda move, cards: move.card == QUEEN and cards == move.out and move.loses(),
    "flush_queen": lambda move: move.card in LOW_SPADES and QUEEN in move.others,
    "first_trick": lambda move: (
        len(move.hand) == move.variant.hand_size
        and not move.round.rules.first_trick_points
        and not move.beaten()
    ),
    "sure_loser": lambda move, suit: move.higher == move.out and move.loses(),
    "make_void": is_last_of_suit,
    "void_for_queen": lambda move, suit: is_last_of_suit(move, suit) and QUEEN in move.kept,
    "queen_is_ours": lambda move: (
        QUEEN in move.kept and not move.others & move.variant.penalty_spades and move.card.rank >= 8
    ),
    "low_lead": lambda move, count, total, suit: (
        (count, total) == (len(move.higher), len(move.out))
    ),
    "shorten": lambda move, suit, other: move.kept & suit.cards == {other},
    "keep_exit": lambda move, other, count=0: other in move.kept and move.card.beats(other),
    "can_be_beaten": lambda move, cards: cards and cards <= move.higher,
    "drop_queen": lambda move, top: move.card == QUEEN and move.leaves_to_rival(top),
    "duck_queen": lambda move, top: QUEEN in move.table and move.leaves_to_rival(top),
    "duck_void_queen": lambda move, top, seat, suit: (
        move.ducks_under(top) and move.lacks(seat, suit) and QUEEN in move.others
    ),
    "duck_void_hearts": lambda move, top, seat, suit: (
        move.ducks_under(top) and move.lacks(seat, suit) and move.others & HEARTS
    ),
    "duck_points": lambda move, top, count: move.leaves_to_rival(top) and move.points() == count,
    "duck_for_queen": lambda move, top, other: (
        move.ducks_under(top) and other in HIGH_SPADES & move.kept and QUEEN in move.others
    ),
    "duck_highest": lambda move, top, other: (
        move.ducks_under(top) and not any(move.card < c < top for c in move.hand)
    ),
    "duck_lead": lambda move, top: move.leaves_to_rival(top),
    "duck_keeping": lambda move, top, other: (
        move.ducks_under(top) and other in move.kept and other > move.card
    ),
    "last_and_free": lambda move: (
        not move.behind and move.points() <= 0 and move.card == max(move.round.legal)
    ),
    "last_for_lead": lambda move: not move.behind and move.points() <= 0 and move.wins(),
    "win_anyway": lambda move, top: (
        move.cannot_duck(top) and move.wins() and move.card == max(move.round.legal)
    ),
    "below_queen": lambda move: move.card in LOW_SPADES and QUEEN in move.others and move.behind,
    "guard_queen": lambda move: QUEEN in move.kept,
    "spade_is_safe": lambda move: (
        move.card in HIGH_SPADES and not any(QUEEN in hand for hand in move.behind)
    ),
    "lowest_over": lambda move, top: move.cannot_duck(top) and move.card == min(move.round.legal),
    "pay_now": lambda move, other, count: (
        move.wins()
        and other in move.kept
        and count == move.variant.points(move.table | {move.card})
    ),
    "discard_queen": lambda move, suit: (
        move.card == QUEEN and not move.hand & suit.cards and move.leaves_to_rival()
    ),
    "discard_catcher": lambda move: move.card in HIGH_SPADES and QUEEN in move.others,
    "discard_winner": lambda move, suit: move.out and not move.higher,
    "discard_heart": lambda move: (
        move.card in HEARTS and move.value == 1 and move.leaves_to_rival()
    ),
    "discard_high": lambda move, count, suit: (
        count == len(move.out - move.higher) and move.card == max(move.hand & suit.cards)
    ),
    "discard_dead_suit": lambda move, suit: not move.out,
    "overtake_partner": lambda move, top: (
        move.partner_winning() and move.card.beats(top) and top in move.table
    ),
    "under_partner": lambda move, top: (
        move.partner_winning() and move.ducks_under(top) and max(move.round.legal) > top
    ),
    "spare_partner": lambda move, seat, other: (
        move.partner_winning()
        and seat == move.partner
        and move.variant.points({other} & move.kept) > move.value
    ),
    "moon_feed": lambda move, seat: (
        move.moon_open()
        and move.partner_winning()
        and seat == move.partner
        and move.value
        and move.beaten()
    ),
    "partner_stops_moon": lambda move, seat: (
        move.is_sole_scorer(move.rivals[0])
        and move.partner_winning()
        and seat == move.partner
        and move.value
    ),
    "risk_partner": lambda move, count: (
        move.partner_winning() and move.beaten() and move.points() == count > 0
    ),
    "drop_dear": lambda move, top, count: move.leaves_to_rival(top) and move.value == count > 1,
    "duck_dear": lambda move, top, cards, count: (
        move.leaves_to_rival(top)
        and cards <= move.table
        and move.variant.points(cards) == count > 1
    ),
    "discard_dear": lambda move, count: move.leaves_to_rival() and move.value == count > 1,
    "guard_dear": lambda move, other, count: move.variant.points({other} & move.kept) == count > 1,
    "cheap_heart": lambda move, count, other: (
        move.variant.points({other} & move.kept) > move.value == count > 1
    ),
    "flush_dear": lambda move, cards: (
        move.card in LOW_SPADES and cards <= move.others & move.penalties & SPADES
    ),
}
PASS_CHECKS = {
    "left_for_moon": lambda move, cards: (
        cards <= move.kept
        and min(card.rank for card in cards) >= max(card.rank for card in move.kept - cards)
    ),
    "left_guarded_queen": lambda move, count: (
        QUEEN in move.kept and len(move.kept & SPADES) - 1 == count >= 3
    ),
    "left_low_spades": lambda move: move.kept & SPADES and move.kept & SPADES <= LOW_SPADES,
    "left_no_spades": lambda move: not move.kept & SPADES,
    "left_no_queen": lambda move: QUEEN in move.choice,
    "left_void": lambda move, suit: move.choice & suit.cards and not move.kept & suit.cards,
    "left_for_jack": lambda move, cards: (
        move.round.rules.jack_of_diamonds and cards <= move.kept & DIAMONDS and min(cards) >= JACK
    ),
    "left_only_low": lambda move, suit, card: (
        card == max(move.kept & suit.cards, default=None) != max(move.hand & suit.cards)
    ),
    "left_moon_stopper": lambda move, card: (
        card in move.kept & HEARTS and any(map(card.beats, move.choice))
    ),
    "left_short": lambda move, suit, cards: move.kept & suit.cards == cards and len(cards) <= 2,
    "left_low_card": lambda move, suit, card: card in move.kept & suit.cards and card.rank <= 3,
    "left_fewer_high": lambda move: any(card.rank >= 8 for card in move.choice),
    "left_safest": lambda move: move.round.passing,
}
# These say "probably", so they must be true most of the time.
ODDS_CHECKS = {
    "early_high": lambda move: all(hand & move.card.suit.cards for hand in move.behind),
    "likely_loser": lambda move: move.loses(),
}


def final_scores(current):
    """Return the scores that the round can end with.

    The set is exact in the last tricks, and when every point has been taken.
    """
    if current.over:
        return {current.scores}
    cards = (
        current.legal
        if len(current.played) > len(current.variant.deck) - 12
        else [min(current.legal)]
    )
    return set().union(*(final_scores(current.play(card)) for card in cards))
