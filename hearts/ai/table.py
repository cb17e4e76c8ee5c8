"""A round as a flat list of integers, for search and training, where the engine is too slow.

A set of cards is a mask with bit `card` set. The trainer compiles these same functions with
Numba, so they use only integers, tuples and indexing. Tests hold them equal to the engine.
"""

Table = list[int]

# Fields with one entry for each seat.
HAND = 0
PLAYED = 4
PASSED = 8
TAKEN = 12
VOIDS = 16  # One bit for each suit in which the seat has failed to follow.
SKIPPED = 20  # Cards that would have ducked a trick more closely than the seat's own did.
TOTAL = 24
# Fields of the whole table.
TURN = 28
PLAYS = 29  # Negative during the pass: -12 before the first of the twelve picks.
TRICK = 30
TOP = 31
WINNER = 32
GONE = 33
LEADS = 34
DISCARDS = 35
SHIFT = 36
RULES = 37
LIMIT = 38
TIE_BREAK = 39
TABLE_SIZE = 40

# Bits of the RULES field, in the order of the engine's switches.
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

SUIT = (1 << 13) - 1
DECK = (1 << 52) - 1
HEARTS = SUIT << 26
QUEEN = 1 << 49
JACK = 1 << 22
PENALTIES = HEARTS | QUEEN
PASS_PICKS = 12


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def legal(table: Table) -> int:
    hand, plays, rules = table[HAND + table[TURN]], table[PLAYS], table[RULES]
    if plays < 0:
        return hand
    if plays & 3:
        following = hand & SUIT << table[TOP] // 13 * 13
        if following:
            return following
        if plays < 4 and not rules & FIRST_TRICK_POINTS:
            return hand & ~PENALTIES or hand
        return hand
    if plays == 0:
        return hand & SUIT if rules & ANY_CLUB_OPENS else 1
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
    spent = table[GONE] & ~(1 << table[TOP]) if plays & 3 else table[GONE]
    plain = cards & ~special
    rest = plain
    while rest:
        bit = rest & -rest
        rest ^= bit
        live_above = ~spent & (SUIT << (bit.bit_length() - 1) // 13 * 13) & -(bit << 1)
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
        table[TURN] = (plays + 1 + PASS_PICKS) // 3 & 3
        if plays == -1:
            exchange(table)
        return
    table[PLAYED + seat] |= bit
    table[GONE] |= bit
    table[TRICK] |= bit
    top = table[TOP]
    if not plays & 3:
        table[LEADS] |= bit
        table[TOP], table[WINNER] = card, seat
    elif card // 13 != top // 13:
        table[DISCARDS] |= bit
        table[VOIDS + seat] |= 1 << top // 13
    elif card > top:
        table[TOP], table[WINNER] = card, seat
    else:
        table[SKIPPED + seat] |= (1 << top) - (bit << 1)
    if plays & 3 == 3:
        table[TURN] = table[WINNER]
        table[TAKEN + table[WINNER]] |= table[TRICK]
        table[TRICK] = 0
    else:
        table[TURN] = seat + 1 & 3


def exchange(table: Table) -> None:
    """Hands over the passed cards, and gives the lead to the holder of the two of clubs."""
    table[PLAYS] = 0
    for seat in range(4):
        table[HAND + seat] |= table[PASSED + (seat - table[SHIFT] & 3)]
        if table[HAND + seat] & 1:
            table[TURN] = seat


def card_points(cards: int, rules: int) -> int:
    points = (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)
    return points - 10 if rules & JACK_OF_DIAMONDS and cards & JACK else points


def score(table: Table, seat: int) -> int:
    """A seat's score, once no play that remains can change it."""
    rules, pile = table[RULES], table[TAKEN + seat]
    for shooter in range(4):
        if table[TAKEN + shooter] & PENALTIES == PENALTIES:
            moon = 52 if rules & SUN_DOUBLES and table[TAKEN + shooter] == DECK else 26
            jack = card_points(pile & JACK, rules)
            if rules & MOON_SUBTRACTS:
                return jack - moon if seat == shooter else jack
            return jack if seat == shooter else jack + moon
    return -5 if rules & NO_TRICKS_BONUS and not pile else card_points(pile, rules)


def settled(table: Table) -> bool:
    """Whether `score` is final."""
    if table[PLAYS] == 52:
        return True
    if table[TRICK] or table[RULES] & (NO_TRICKS_BONUS | SUN_DOUBLES):
        return False
    scoring = PENALTIES | JACK if table[RULES] & JACK_OF_DIAMONDS else PENALTIES
    return table[GONE] & scoring == scoring
