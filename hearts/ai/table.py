"""A round as a flat list of integers, for search and training, where the engine is too slow.

A set of cards is a mask with bit `card` set. The trainer compiles these same functions with
Numba, so they use only integers, tuples and indexing. Tests hold them equal to the engine.
"""

from collections.abc import Iterable

from hearts.engine import cards as deck
from hearts.engine.cards import PASS_SIZE
from hearts.engine.scoring import JACK_POINTS, NO_TRICKS_POINTS
from hearts.engine.variant import STANDARD

Table = list[int]


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


# The variant that the networks play, as constants that Numba can fold.
PLAYERS = STANDARD.players
OTHERS = PLAYERS - 1
SEATS = tuple(STANDARD.seats)
OTHER_STEPS = SEATS[1:]  # From a seat to each of the others, clockwise.
HAND_SIZE = STANDARD.hand_size
ALL_PLAYS = PLAYERS * HAND_SIZE
PASS_PICKS = PLAYERS * PASS_SIZE
CARD_COUNT = len(deck.DECK)
SUIT_COUNT = len(deck.SUITS)
SUITS = tuple(range(SUIT_COUNT))
SUIT_SIZE = len(deck.RANKS)
SUIT = (1 << SUIT_SIZE) - 1
DECK = mask_of(STANDARD.deck)
OPENING_CARD = 1 << STANDARD.opening_card
OPENING_SUIT = mask_of(STANDARD.opening_card.suit.cards)
HEARTS = mask_of(deck.HEARTS)
QUEEN = 1 << deck.QUEEN_OF_SPADES
JACK = 1 << deck.JACK_OF_DIAMONDS
PENALTIES = mask_of(STANDARD.penalty_cards)
(HEART_POINTS,) = {STANDARD.values[card] for card in deck.HEARTS}
QUEEN_POINTS = STANDARD.values[deck.QUEEN_OF_SPADES]
MOON_POINTS = STANDARD.moon_points

# Fields with one entry for each seat. VOIDS has a bit for each suit in which the seat has failed
# to follow, and SKIPPED the cards that would have ducked a trick more closely than its own did.
_SEAT_FIELDS = 7 * PLAYERS
HAND, PLAYED, PASSED, TAKEN, VOIDS, SKIPPED, TOTAL = range(0, _SEAT_FIELDS, PLAYERS)
# Fields of the whole table. PLAYS is negative during the pass, counting up from -PASS_PICKS.
TABLE_SIZE = _SEAT_FIELDS + 12
TURN, PLAYS, TRICK, TOP, WINNER, GONE, LEADS, DISCARDS, SHIFT, RULES, LIMIT, TIE_BREAK = range(
    _SEAT_FIELDS, TABLE_SIZE
)

# Bits of the RULES field. The networks know them by place, so a new rule takes the next bit.
ANY_CLUB_OPENS = 1
FIRST_TRICK_POINTS = 2
LEAD_HEARTS_ANYTIME = 4
QUEEN_BREAKS_HEARTS = 8
HEART_INSTEAD_OF_QUEEN = 16
JACK_OF_DIAMONDS = 32
NO_TRICKS_BONUS = 64
MOON_SUBTRACTS = 128
SUN_DOUBLES = 256
EXACT_LIMIT_HALVES = 512
RULE_BITS = {
    "any_club_opens": ANY_CLUB_OPENS,
    "first_trick_points": FIRST_TRICK_POINTS,
    "lead_hearts_anytime": LEAD_HEARTS_ANYTIME,
    "queen_breaks_hearts": QUEEN_BREAKS_HEARTS,
    "heart_instead_of_queen": HEART_INSTEAD_OF_QUEEN,
    "jack_of_diamonds": JACK_OF_DIAMONDS,
    "no_tricks_bonus": NO_TRICKS_BONUS,
    "moon_subtracts": MOON_SUBTRACTS,
    "sun_doubles": SUN_DOUBLES,
    "exact_limit_halves": EXACT_LIMIT_HALVES,
}


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def legal(table: Table) -> int:
    hand, plays, rules = table[HAND + table[TURN]], table[PLAYS], table[RULES]
    if plays < 0:
        return hand
    if plays % PLAYERS:
        following = hand & SUIT << table[TOP] // SUIT_SIZE * SUIT_SIZE
        if following:
            return following
        if plays < PLAYERS and not rules & FIRST_TRICK_POINTS:
            return hand & ~PENALTIES or hand
        return hand
    if plays == 0:
        return hand & OPENING_SUIT if rules & ANY_CLUB_OPENS else OPENING_CARD
    if hearts_may_lead(table) or (rules & HEART_INSTEAD_OF_QUEEN and not hand & ~PENALTIES):
        return hand
    return hand & ~HEARTS or hand


def hearts_may_lead(table: Table) -> bool:
    breakers = PENALTIES if table[RULES] & QUEEN_BREAKS_HEARTS else HEARTS
    return (table[GONE] & breakers | table[RULES] & LEAD_HEARTS_ANYTIME) != 0


def choices(table: Table) -> int:
    """The legal cards, keeping only the highest of each run of cards that are equivalent."""
    cards = legal(table)
    plays = table[PLAYS]
    if plays < 0 or not cards & cards - 1:
        return cards
    special = QUEEN | JACK if table[RULES] & JACK_OF_DIAMONDS else QUEEN
    spent = table[GONE] & ~(1 << table[TOP]) if plays % PLAYERS else table[GONE]
    plain = cards & ~special
    rest = plain
    while rest:
        bit = rest & -rest
        rest ^= bit
        live_above = (
            ~spent & (SUIT << (bit.bit_length() - 1) // SUIT_SIZE * SUIT_SIZE) & -(bit << 1)
        )
        if live_above & -live_above & plain:
            cards ^= bit
    return cards


def move(table: Table, card: int) -> None:
    """Plays a card or, during the pass, picks one."""
    seat, plays, bit = table[TURN], table[PLAYS], 1 << card
    table[HAND + seat] &= ~bit
    table[PLAYS] = plays + 1
    if plays < 0:
        table[PASSED + seat] |= bit
        table[TURN] = (plays + 1 + PASS_PICKS) // PASS_SIZE % PLAYERS
        if plays == -1:
            exchange(table)
        return
    table[PLAYED + seat] |= bit
    table[GONE] |= bit
    table[TRICK] |= bit
    top = table[TOP]
    if not plays % PLAYERS:
        table[LEADS] |= bit
        table[TOP], table[WINNER] = card, seat
    elif card // SUIT_SIZE != top // SUIT_SIZE:
        table[DISCARDS] |= bit
        table[VOIDS + seat] |= 1 << top // SUIT_SIZE
    elif card > top:
        table[TOP], table[WINNER] = card, seat
    else:
        table[SKIPPED + seat] |= (1 << top) - (bit << 1)
    if plays % PLAYERS == OTHERS:
        table[TURN] = table[WINNER]
        table[TAKEN + table[WINNER]] |= table[TRICK]
        table[TRICK] = 0
    else:
        table[TURN] = (seat + 1) % PLAYERS


def exchange(table: Table) -> None:
    """Hands over the passed cards, and gives the lead to the holder of the opening card."""
    table[PLAYS] = 0
    for seat in SEATS:
        table[HAND + seat] |= table[PASSED + (seat - table[SHIFT]) % PLAYERS]
        if table[HAND + seat] & OPENING_CARD:
            table[TURN] = seat


def card_points(cards: int, rules: int) -> int:
    points = HEART_POINTS * (cards & HEARTS).bit_count() + (QUEEN_POINTS if cards & QUEEN else 0)
    return points + JACK_POINTS if rules & JACK_OF_DIAMONDS and cards & JACK else points


def score(table: Table, seat: int) -> int:
    """A seat's score, once no play that remains can change it."""
    rules, pile = table[RULES], table[TAKEN + seat]
    for shooter in SEATS:
        if table[TAKEN + shooter] & PENALTIES == PENALTIES:
            sun = rules & SUN_DOUBLES and table[TAKEN + shooter] == DECK
            moon = 2 * MOON_POINTS if sun else MOON_POINTS
            jack = card_points(pile & JACK, rules)
            if rules & MOON_SUBTRACTS:
                return jack - moon if seat == shooter else jack
            return jack if seat == shooter else jack + moon
    return NO_TRICKS_POINTS if rules & NO_TRICKS_BONUS and not pile else card_points(pile, rules)


def settled(table: Table) -> bool:
    """Whether `score` is final."""
    if table[PLAYS] == ALL_PLAYS:
        return True
    if table[TRICK] or table[RULES] & (NO_TRICKS_BONUS | SUN_DOUBLES):
        return False
    scoring = PENALTIES | JACK if table[RULES] & JACK_OF_DIAMONDS else PENALTIES
    return table[GONE] & scoring == scoring
