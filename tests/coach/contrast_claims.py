"""What a review's sentence asserts of the better move `b` and the one made `m`, on the true deal.

Each check names something that is so of one move and not of the other.
"""

from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.engine.cards import DIAMONDS, HIGH_SPADES, LOW_SPADES, SPADES
from tests.coach.claims import JACK, QUEEN


def takes_a_point(t):
    return t.wins() and (t.table | t.choice) & t.penalties


def gives_a_point(t):
    return t.beaten() and (t.table | t.choice) & t.penalties


def could_lose(t):
    """Going by the cards out, since the true deal may happen to keep them from this trick."""
    return t.beaten() or (t.behind and t.higher)


def left_in_suit(t):
    return len(t.kept & t.card.suit.cards)


def guarded_queen(m, count):
    return QUEEN in m.kept and len(m.kept & SPADES) == count + 1


FACTS = {
    "gives_point": lambda b, m, other: gives_a_point(m) and not gives_a_point(b),
    "risks_point": lambda b, m, other: m.value and not b.value and could_lose(m),
    "sure_trick": lambda b, m, other: b.wins() and could_lose(m),
    "better_try": lambda b, m, other: b.card.beats(m.card) and not b.beaten() and could_lose(m),
    "spends_winner": lambda b, m, other: not m.higher and b.higher,
    "spends_higher": lambda b, m, other: m.card.beats(b.card),
    "stops_moon": lambda b, m, other, seat: (
        b.sole(seat) and takes_a_point(b) and (could_lose(m) or not takes_a_point(m))
    ),
    "splits_points": lambda b, m, other, seat: (
        b.sole(seat)
        and gives_a_point(b)
        and not m.value
        and b.round.trick.top.seat not in b.variant.team(seat)
    ),
    "spends_stopper": lambda b, m, other, seat: (
        b.sole(seat) and (m.card.beats(b.card) or (b.higher and not m.higher))
    ),
    "own_queen": lambda b, m: m.card == QUEEN and m.wins(),
    "takes_jack": lambda b, m, other: (
        b.wins() and JACK in b.table | b.choice and (could_lose(m) or JACK not in m.table)
    ),
    "gives_jack": lambda b, m: m.card == JACK and could_lose(m),
    "takes_points": lambda b, m, other, count: (
        b.leaves_to_rival() and m.wins() and m.points() == count
    ),
    "bares_queen": lambda b, m, other: m.card == QUEEN and not m.beaten(),
    "catches_queen": lambda b, m, other: (
        QUEEN in m.others | m.table | m.choice and m.side_may_win()
    ),
    "keeps_queen": lambda b, m, other: b.card == QUEEN and b.leaves_to_rival(),
    "keeps_catcher": lambda b, m, card, other: (
        card in HIGH_SPADES and m.card not in HIGH_SPADES and QUEEN in m.others
    ),
    "spends_guard": lambda b, m, other, cards: (
        m.card in LOW_SPADES and b.card not in LOW_SPADES and cards <= m.kept & SPADES - LOW_SPADES
    ),
    "makes_void": lambda b, m, suit, other: left_in_suit(b) == 0 < left_in_suit(m),
    "shortens": lambda b, m, suit, other: left_in_suit(b) < left_in_suit(m),
    "spends_lower": lambda b, m, card, other: b.card.beats(m.card),
    "keeps_danger": lambda b, m, card, other: len(b.out - b.higher) > len(m.out - m.higher),
    "takes_lead": lambda b, m, other, top: b.under(top) and m.wins(),
    "goes_over": lambda b, m, other, top: b.under(top) and m.card.beats(top),
    "free_trick": lambda b, m, card, other: (
        b.wins() and m.loses() and not b.behind and b.points() <= 0
    ),
    "harder_to_beat": lambda b, m, other: m.card.beats(b.card) and could_lose(b),
    "keeps_lead": lambda b, m, other: m.wins() and could_lose(b),
    "no_flush": lambda b, m, other: (
        b.card in LOW_SPADES and m.card not in SPADES and QUEEN in b.others
    ),
    "wins_more": lambda b, m, other: not b.table and could_lose(b),
    "passed_winner": lambda b, m, card, other: (
        card in m.choice & b.kept and other in m.kept & b.choice and card.rank > other.rank
    ),
    "kept_bare_queen": lambda b, m, count: QUEEN in b.choice and guarded_queen(m, 0),
    "kept_queen": lambda b, m, count: QUEEN in b.choice and guarded_queen(m, count),
    "passed_queen": lambda b, m, count: QUEEN in m.choice and guarded_queen(b, count),
    "kept_catchers": lambda b, m, cards: cards <= HIGH_SPADES & m.kept & b.choice,
    "passed_guards": lambda b, m, cards: (
        cards <= LOW_SPADES & m.choice and len(m.kept & LOW_SPADES) < len(b.kept & LOW_SPADES)
    ),
    "passed_jack": lambda b, m, cards: cards <= DIAMONDS & m.choice & b.kept and min(cards) >= JACK,
    "missed_void": lambda b, m, suit, cards: (
        not b.kept & suit.cards and m.kept & suit.cards == cards
    ),
    "passed_low": lambda b, m, card, other: (
        card in m.kept & b.choice and other in m.choice & b.kept and card.rank > other.rank
    ),
    "hurts_partner": lambda b, m, other, count: (
        m.partner_winning() and m.beaten() and m.value == count > b.value
    ),
    "feeds_partner": lambda b, m, other: (
        b.partner_winning() and b.moon_open() and b.value > m.value
    ),
    "own_dear": lambda b, m, other, count: m.wins() and m.value == count > max(1, b.value),
    "keeps_dear": lambda b, m, card, other, count: (
        b.leaves_to_rival() and b.value == count > max(1, m.value)
    ),
    "kept_dear": lambda b, m, cards, count: (
        cards <= HIGH_SPADES & m.kept & b.choice and b.variant.points(cards) == count > 1
    ),
}
# These compare playouts, so the deal can show only that they are possible.
TENDENCIES = {
    "on_average": lambda b, m, cards: cards == m.choice - b.choice,
    "own_moon": lambda b, m: b.moon_open(),
    "moon_chance": lambda b, m: b.moon_open(),
    "rival_moon": lambda b, m, seat: b.sole(seat),
    "queen_later": lambda b, m: QUEEN in m.others | m.hand,
    "win": lambda b, m: late(b),
    "late": lambda b, m: late(b),
    "rivals_count": lambda b, m: m.cost > m.variant.moon_points,
}


def late(t):
    return urgency(table_of(t.match.view(t.me))) > 0
