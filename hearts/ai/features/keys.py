"""Reduces a table to the keys of each network."""

from hearts.ai import table as t
from hearts.ai.features import blocks as b
from hearts.ai.features import packing as p
from hearts.ai.features.packing import CARDS, HOLDINGS_AT, KIND_BITS, SET_BITS
from hearts.ai.table import (
    GONE,
    HAND,
    HEARTS,
    OTHER_STEPS,
    PLAYERS,
    PLAYS,
    QUEEN,
    SEATS,
    SUIT,
    SUIT_SIZE,
    SUITS,
    TURN,
    Table,
)
from hearts.ai.utility import urgency
from hearts.engine.cards import PASS_SIZE

CLUBS, DIAMONDS, _, SPADES = (SUIT << SUIT_SIZE * suit for suit in SUITS)


def common_keys(table: Table, keys: list[int]) -> None:
    me, plays, rules = table[TURN], table[PLAYS], table[t.RULES]
    flags = rules & p.RULES_MASK | (p.HEARTS_MAY_LEAD if t.hearts_may_lead(table) else 0)
    piles = 0
    for step in SEATS:
        seat = (me + step) % PLAYERS
        flags |= table[t.VOIDS + seat] << p.VOIDS_AT + t.SUIT_COUNT * step
        pile = table[t.TAKEN + seat]
        if pile:
            summary = (pile & HEARTS).bit_count() | p.HAS_TRICK
            if pile & QUEEN:
                summary |= p.HAS_QUEEN
            if rules & t.JACK_OF_DIAMONDS and pile & t.JACK:
                summary |= p.HAS_JACK
            piles |= summary << p.PILE_BITS * step
    moment = plays // PLAYERS if plays >= 0 else b.IN_PICKS - b.IN_TRICKS + plays % PASS_SIZE
    stage = moment | table[t.SHIFT] << p.SHIFT_AT | flags << p.FLAGS_AT
    keys.append(stage << KIND_BITS | p.STAGE)
    keys.append(piles << KIND_BITS | p.PILES)
    if urgency(table) > 0:
        rooms = 0
        for step in SEATS:
            seat = (me + step) % PLAYERS
            total = table[t.TOTAL + seat] + t.card_points(table[t.TAKEN + seat], rules)
            room = table[t.LIMIT] - total + p.ROOM_BIAS
            rooms |= min(p.MOST_ROOM, max(0, room)) << p.ROOM_BITS * step
        keys.append((rooms << 1 | table[t.TIE_BREAK]) << KIND_BITS | p.TOTALS)


def critic_keys(table: Table, keys: list[int]) -> None:
    """The whole table between two tricks."""
    common_keys(table, keys)
    me = table[TURN]
    for suit in SUITS:
        at, holdings = SUIT_SIZE * suit, 0
        for step in SEATS:
            holdings |= (table[HAND + (me + step) % PLAYERS] >> at & SUIT) << SUIT_SIZE * step
        keys.append((holdings << HOLDINGS_AT | suit) << KIND_BITS | p.OPEN_SUIT)


def policy_keys(table: Table, keys: list[int]) -> None:
    """What the seat to move may know: no other hand is read."""
    common_keys(table, keys)
    me, plays, shift = table[TURN], table[PLAYS], table[t.SHIFT]
    hand = table[HAND + me]
    unseen = t.DECK & ~hand & ~table[GONE]
    for suit in SUITS:
        at = SUIT_SIZE * suit
        holdings = (hand >> at & SUIT) | (unseen >> at & SUIT) << SUIT_SIZE
        keys.append((holdings << HOLDINGS_AT | suit) << KIND_BITS | p.OWN_SUIT)
    given = table[t.PASSED + me] & unseen
    if given:
        keys.append((given << SET_BITS | p.GIVEN_SET) << KIND_BITS | CARDS)
    if plays < 0:
        return
    habits = 0
    if shift:
        received = table[t.PASSED + (me - shift) % PLAYERS]
        keys.append((received << SET_BITS | p.RECEIVED_SET) << KIND_BITS | CARDS)
        known = suits_of(given) << b.SUITS_GIVEN | (1 << b.QUEEN_GIVEN if given & QUEEN else 0)
        habits = known << b.HABITS_SIZE * (shift - 1)
    for step in OTHER_STEPS:
        played = table[t.PLAYED + (me + step) % PLAYERS]
        keys.append((played << SET_BITS | p.PLAYED_SETS + step - 1) << KIND_BITS | CARDS)
        shown = suits_of(played & table[t.LEADS]) << b.SUITS_LED
        shown |= suits_of(played & table[t.DISCARDS]) << b.SUITS_DISCARDED
        habits |= shown << b.HABITS_SIZE * (step - 1)
    keys.append(habits << KIND_BITS | p.HABITS)
    if plays % PLAYERS:
        keys.append(trick_content(table, hand, unseen) << KIND_BITS | p.TRICK_SO_FAR)


def guesser_keys(table: Table, keys: list[int]) -> None:
    policy_keys(table, keys)
    me = table[TURN]
    for step in OTHER_STEPS:
        seat = (me + step) % PLAYERS
        played, first = table[t.PLAYED + seat], p.MANNER_SETS + p.MANNERS * (step - 1)
        for cards, manner in (
            (played & table[t.LEADS], p.LED_SET),
            (played & table[t.DISCARDS], p.DISCARDED_SET),
            (table[t.SKIPPED + seat] & ~table[GONE] & ~table[HAND + me], p.SKIPPED_SET),
        ):
            keys.append((cards << SET_BITS | first + manner) << KIND_BITS | CARDS)


def suits_of(cards: int) -> int:
    """One bit for each suit."""
    if not cards:
        return 0
    low = (1 if cards & CLUBS else 0) | (2 if cards & DIAMONDS else 0)
    return low | (4 if cards & HEARTS else 0) | (8 if cards & SPADES else 0)


def trick_content(table: Table, hand: int, unseen: int) -> int:
    me, top, trick, place = table[TURN], table[t.TOP], table[t.TRICK], table[PLAYS] % PLAYERS
    suit = top // SUIT_SIZE
    led = SUIT << suit * SUIT_SIZE
    above = led & -(2 << top)
    voids_behind = 0
    for step in range(1, PLAYERS - place):
        voids_behind += table[t.VOIDS + (me + step) % PLAYERS] >> suit & 1
    winners = min(b.OWN_COUNTS - 1, (hand & above).bit_count())
    ducks = min(b.OWN_COUNTS - 1, (hand & led & ~above).bit_count())
    return (
        top
        | place << p.PLACE_AT
        | (table[t.WINNER] - me) % PLAYERS << p.WINNER_AT
        | voids_behind << p.VOIDS_BEHIND_AT
        | (trick & HEARTS).bit_count() << p.HEARTS_AT
        | min(b.UNSEEN_OVER_COUNTS - 1, (unseen & above).bit_count()) << p.UNSEEN_OVER_AT
        | b.OWN_COUNTS * ducks + winners << p.OWN_OPTIONS_AT
        | (p.QUEEN_IN_TRICK if trick & QUEEN else 0)
        | (p.JACK_IN_TRICK if trick & t.JACK and table[t.RULES] & t.JACK_OF_DIAMONDS else 0)
    )
