"""A round as a flat list of integers, for search and training, where the engine is too slow.

A set of cards is a mask with bit `card` set. The trainer compiles these same functions with
Numba, so they use only integers, tuples and indexing. Tests hold them equal to the engine.
"""

from collections.abc import Iterable

from hearts.engine import cards as deck
from hearts.engine.cards import PASS_SIZE
from hearts.engine.scoring import JACK_POINTS, NO_TRICKS_POINTS
from hearts.engine.variant import MAX_PLAYERS, VARIANTS

Table = list[int]


def mask_of(cards: Iterable[int]) -> int:
    """Return the bit mask of a collection of cards."""
    return sum(1 << card for card in cards)


CARD_COUNT = len(deck.DECK)
SUIT_COUNT = len(deck.SUITS)
SUITS = tuple(range(SUIT_COUNT))
SUIT_SIZE = len(deck.RANKS)
SUIT = (1 << SUIT_SIZE) - 1
DECK = mask_of(deck.DECK)
CLUBS, DIAMONDS, HEARTS, SPADES = (mask_of(suit.cards) for suit in deck.SUITS)
QUEEN = 1 << deck.QUEEN_OF_SPADES
JACK = 1 << deck.JACK_OF_DIAMONDS

# Each variant's data, by the number in the VARIANT field. Classic is 0.
VARIANTS_BY_NUMBER = tuple(VARIANTS.values())
PLAYERS_BY_VARIANT = tuple(variant.players for variant in VARIANTS_BY_NUMBER)
SIDES_BY_VARIANT = tuple(len(variant.sides) for variant in VARIANTS_BY_NUMBER)
HAND_SIZE_BY_VARIANT = tuple(variant.hand_size for variant in VARIANTS_BY_NUMBER)
PLAYS_BY_VARIANT = tuple(len(variant.deck) for variant in VARIANTS_BY_NUMBER)
DECK_BY_VARIANT = tuple(mask_of(variant.deck) for variant in VARIANTS_BY_NUMBER)
OPENING_CARD_BY_VARIANT = tuple(1 << variant.opening_card for variant in VARIANTS_BY_NUMBER)
PENALTIES_BY_VARIANT = tuple(mask_of(variant.penalty_cards) for variant in VARIANTS_BY_NUMBER)
# The cards that cost more than a point. No two neighbours among them cost the same.
MULTI_POINT_BY_VARIANT = tuple(
    mask_of(c for c, cost in v.values.items() if cost > 1) for v in VARIANTS_BY_NUMBER
)
CARD_VALUES = bytes(
    variant.values.get(card, 0) for variant in VARIANTS_BY_NUMBER for card in deck.DECK
)
MOON_POINTS_BY_VARIANT = tuple(variant.moon_points for variant in VARIANTS_BY_NUMBER)
UNIT_BY_VARIANT = tuple(variant.unit for variant in VARIANTS_BY_NUMBER)

# Fields with one entry for each seat. VOIDS has a bit for each suit in which the seat has failed
# to follow, and SKIPPED the cards that would have ducked a trick more closely than its own did.
# Partners have the same TAKEN and the same TOTAL.
_SEAT_FIELDS = 7 * MAX_PLAYERS
HAND, PLAYED, PASSED, TAKEN, VOIDS, SKIPPED, TOTAL = range(0, _SEAT_FIELDS, MAX_PLAYERS)
# Fields of the whole table. TOP is the card that is winning the trick, and WINNER its seat. SHIFT
# is how many seats clockwise the pass goes. GONE, LEADS and DISCARDS are the cards played, led and
# discarded.
# PLAYS is negative during the pass, and counts up with each pick.
# GONE starts with the cards that are left out of the deck.
TABLE_SIZE = _SEAT_FIELDS + 13
_FIELDS = range(_SEAT_FIELDS, TABLE_SIZE)
TURN, PLAYS, TRICK, TOP, WINNER, GONE, LEADS, DISCARDS, SHIFT = _FIELDS[:9]
RULES, LIMIT, TIE_BREAK, VARIANT = _FIELDS[9:]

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
    """Return the lowest card in a mask."""
    return (cards & -cards).bit_length() - 1


def without_lowest(cards: int) -> int:
    """Return a mask without its lowest card."""
    return cards & cards - 1


def players(table: Table) -> int:
    """Return the number of players at the table."""
    return PLAYERS_BY_VARIANT[table[VARIANT]]


def side_of(table: Table, seat: int) -> int:
    """Return the number of the side that the seat belongs to."""
    return seat % SIDES_BY_VARIANT[table[VARIANT]]


def penalties(table: Table) -> int:
    """Return the mask of the cards that cost points in the table's variant."""
    return PENALTIES_BY_VARIANT[table[VARIANT]]


def legal(table: Table) -> int:
    """Return the mask of the cards that the mover may play or pass."""
    hand, plays, rules = table[HAND + table[TURN]], table[PLAYS], table[RULES]
    if plays < 0:
        return hand
    if table[TRICK]:
        following = hand & SUIT << table[TOP] // SUIT_SIZE * SUIT_SIZE
        if following:
            return following
        if plays < players(table) and not rules & FIRST_TRICK_POINTS:
            return hand & ~penalties(table) or hand
        return hand
    if plays == 0:
        return hand & CLUBS if rules & ANY_CLUB_OPENS else OPENING_CARD_BY_VARIANT[table[VARIANT]]
    if hearts_may_lead(table) or (rules & HEART_INSTEAD_OF_QUEEN and not hand & ~HEARTS & ~QUEEN):
        return hand
    return hand & ~HEARTS or hand


def hearts_may_lead(table: Table) -> bool:
    """Return whether hearts are broken, or the rules let them be led at any time."""
    breakers = HEARTS | QUEEN if table[RULES] & QUEEN_BREAKS_HEARTS else HEARTS
    return (table[GONE] & breakers | table[RULES] & LEAD_HEARTS_ANYTIME) != 0


def choices(table: Table) -> int:
    """Return the legal cards, keeping only the highest of each run of equivalent cards."""
    cards = legal(table)
    plays = table[PLAYS]
    if plays < 0 or cards.bit_count() <= 1:
        return cards
    special = MULTI_POINT_BY_VARIANT[table[VARIANT]] | (
        JACK if table[RULES] & JACK_OF_DIAMONDS else 0
    )
    spent = table[GONE] & ~(1 << table[TOP]) if table[TRICK] else table[GONE]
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
    """Play a card for the mover or, during the pass, pick one. Changes `table`."""
    seat, plays, bit = table[TURN], table[PLAYS], 1 << card
    seats = PLAYERS_BY_VARIANT[table[VARIANT]]
    table[HAND + seat] &= ~bit
    table[PLAYS] = plays + 1
    if plays < 0:
        table[PASSED + seat] |= bit
        table[TURN] = (plays + 1) // PASS_SIZE % seats
        if plays == -1:
            exchange(table)
        return
    table[PLAYED + seat] |= bit
    table[GONE] |= bit
    table[TRICK] |= bit
    top = table[TOP]
    if not plays % seats:
        table[LEADS] |= bit
        table[TOP], table[WINNER] = card, seat
    elif card // SUIT_SIZE != top // SUIT_SIZE:
        table[DISCARDS] |= bit
        table[VOIDS + seat] |= 1 << top // SUIT_SIZE
    elif card > top:
        table[TOP], table[WINNER] = card, seat
    else:
        table[SKIPPED + seat] |= (1 << top) - (bit << 1)
    if (plays + 1) % seats:
        table[TURN] = (seat + 1) % seats
    else:
        table[TURN] = table[WINNER]
        take(table, table[WINNER], table[TRICK])
        table[TRICK] = 0


def take(table: Table, seat: int, cards: int) -> None:
    """Add the cards to the pile of the seat's side."""
    variant = table[VARIANT]
    table[TAKEN + seat] |= cards
    table[TAKEN + (seat + SIDES_BY_VARIANT[variant]) % PLAYERS_BY_VARIANT[variant]] |= cards


def exchange(table: Table) -> None:
    """Hand over the passed cards, and give the lead to the holder of the opening card."""
    table[PLAYS], seats = 0, players(table)
    for seat in range(seats):
        table[HAND + seat] |= table[PASSED + (seat - table[SHIFT]) % seats]
        if table[HAND + seat] & OPENING_CARD_BY_VARIANT[table[VARIANT]]:
            table[TURN] = seat


def card_points(cards: int, rules: int, variant: int = 0) -> int:
    """Return the points in a mask of cards, given the rule bits and the variant's number."""
    costly = cards & MULTI_POINT_BY_VARIANT[variant]
    points = (cards & PENALTIES_BY_VARIANT[variant] ^ costly).bit_count()
    while costly:
        points += CARD_VALUES[CARD_COUNT * variant + (costly & -costly).bit_length() - 1]
        costly &= costly - 1  # Clears the lowest card.
    return points + JACK_POINTS if rules & JACK_OF_DIAMONDS and cards & JACK else points


def points_in(table: Table, cards: int) -> int:
    """Return the points in a mask of cards, under the table's rules."""
    return card_points(cards, table[RULES], table[VARIANT])


def score(table: Table, seat: int) -> int:
    """Return the seat's score for the round, which is valid once the table is `settled`."""
    rules, variant, pile = table[RULES], table[VARIANT], table[TAKEN + seat]
    every = PENALTIES_BY_VARIANT[variant]
    for shooter in range(SIDES_BY_VARIANT[variant]):
        if table[TAKEN + shooter] & every == every:
            sun = rules & SUN_DOUBLES and table[TAKEN + shooter] == DECK_BY_VARIANT[variant]
            moon = 2 * MOON_POINTS_BY_VARIANT[variant] if sun else MOON_POINTS_BY_VARIANT[variant]
            jack, shot = card_points(pile & JACK, rules, variant), side_of(table, seat) == shooter
            if rules & MOON_SUBTRACTS:
                return jack - moon if shot else jack
            return jack if shot else jack + moon
    if rules & NO_TRICKS_BONUS and not pile:
        return NO_TRICKS_POINTS
    return card_points(pile, rules, variant)


def settled(table: Table) -> bool:
    """Return whether no remaining play can change any score of the round."""
    if table[TRICK]:
        return False
    if table[RULES] & (NO_TRICKS_BONUS | SUN_DOUBLES):
        return table[GONE] == DECK
    scoring = PENALTIES_BY_VARIANT[table[VARIANT]] | (
        JACK if table[RULES] & JACK_OF_DIAMONDS else 0
    )
    return table[GONE] & scoring == scoring
