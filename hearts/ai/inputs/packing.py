"""How a key packs one aspect of a position into an integer: `content << KIND_BITS | kind`.

Keys also seed the players' randomness, so packing them otherwise changes moves.
"""

from hearts.ai.inputs import blocks as b
from hearts.ai.inputs.layout import BitFields
from hearts.ai.table import CARD_COUNT, SUIT_SIZE

STAGE, PILES, TOTALS, OWN_SUIT, OPEN_SUIT, CARDS, HABITS, TRICK_SO_FAR, EXTENDED = range(9)
KIND_BITS = 4
KIND_MASK = (1 << KIND_BITS) - 1
SEAT_BITS = b.OTHERS.bit_length()

# STAGE. The flags are in the order of their inputs.
_stage = BitFields()
_, MOMENT_MASK = _stage.field(4)  # Tricks played, or HAND_SIZE plus the cards picked to pass.
SHIFT_AT, SEAT_MASK = _stage.field(SEAT_BITS)
FLAGS_AT = _stage.rest()
_flags = BitFields()
_, RULES_MASK = _flags.field(b.RULES_SHOWN)
HEARTS_MAY_LEAD = _flags.flag()
VOIDS_AT = _flags.rest()

# PILES: these for each seat.
_pile = BitFields()
_, PILE_HEARTS_MASK = _pile.field(SUIT_SIZE.bit_length())
PILE_FLAGS_AT = _pile.rest()
HAS_QUEEN, HAS_JACK, HAS_TRICK = _pile.flag(), _pile.flag(), _pile.flag()
PILE_BITS = _pile.bits
PILE_MASK = (1 << PILE_BITS) - 1
HAS_POINTS = PILE_HEARTS_MASK | HAS_QUEEN

# TOTALS: a bit for a tie-break, then each seat's room below the limit, which may be negative.
# It is 0 for an empty place.
ROOM_BITS, ROOM_BIAS = 9, 64
MAX_ROOM = (1 << ROOM_BITS) - 1

# OWN_SUIT and OPEN_SUIT: the suit, then SUIT_SIZE bits for each holding. There is no room for
# a fifth's, so its cards are written as held by both the left and the right.
HOLDINGS_AT, SUIT_MASK = 2, 3

# CARDS: which set it is, counted in whole decks from IN_PASSED_CARDS, then its cards.
SET_BITS = 4
SET_MASK = (1 << SET_BITS) - 1
GIVEN_SET, RECEIVED_SET, PLAYED_SETS, MANNER_SETS = (
    (start - b.IN_PASSED_CARDS) // CARD_COUNT
    for start in (b.IN_PASSED_CARDS, b.IN_RECEIVED, b.IN_PLAYED, b.IN_HOW_PLAYED)
)
LED_SET, DISCARDED_SET, SKIPPED_SET, MANNERS = (
    start // CARD_COUNT
    for start in (b.CARDS_LED, b.CARDS_DISCARDED, b.CARDS_SKIPPED, b.MANNER_SIZE)
)

# HABITS has one bit for each of its inputs.

# EXTENDED: how far from the end its inputs start, then a bit for each, up to what 63 bits hold.
START_BITS, MAX_EXTENDED = 10, 48
START_MASK = (1 << START_BITS) - 1

# TRICK_SO_FAR.
_trick = BitFields()
_, TOP_MASK = _trick.field(CARD_COUNT.bit_length())
PLACE_AT, _ = _trick.field(SEAT_BITS)
WINNER_AT, _ = _trick.field(SEAT_BITS)
VOIDS_BEHIND_AT, _ = _trick.field(SEAT_BITS)
HEARTS_AT, _ = _trick.field(SEAT_BITS)
UNSEEN_OVER_AT, UNSEEN_OVER_MASK = _trick.field(b.UNSEEN_OVER_COUNTS.bit_length())
OWN_OPTIONS_AT, OWN_OPTIONS_MASK = _trick.field((b.OWN_COUNTS**2 - 1).bit_length())
TRICK_FLAGS_AT = _trick.rest()
QUEEN_IN_TRICK, JACK_IN_TRICK = _trick.flag(), _trick.flag()
