"""Each network's inputs, as named blocks with sizes. Seats are counted from the one to move."""

from hearts.ai.inputs.layout import Layout
from hearts.ai.table import CARD_COUNT, SUIT_COUNT, SUIT_SIZE
from hearts.engine.cards import PASS_SIZE
from hearts.engine.variant import STANDARD

# The weights record this. Raise it whenever an input or an output changes its place or meaning.
INPUTS_VERSION = 1

PLAYERS, OTHERS, HAND_SIZE = STANDARD.players, STANDARD.players - 1, STANDARD.hand_size
RULES_SHOWN = 10  # The lowest bits of the table's RULES. The networks do not see any later rule.
ROOM_STEPS = (1, 3, 5, 8, 11, 13, 16, 20, 26, 35, 48)
GAP_STEPS = (1, 3, 6, 10, 14, 20, 27, 40)
MOON_STAGES = 5
GUARD_COUNTS = 7

# The tricks that one seat has taken.
_pile = Layout()
PILE_HEARTS = _pile.block("how many hearts", SUIT_SIZE + 1)
PILE_FLAGS = _pile.block("the queen, the jack, any trick", 3)
PILE_SIZE = _pile.size

# One suit, as the mover sees it. A count is one input of several; the last stands for "or more".
LOW_CARDS, BELOW_COUNTS = 4, 7
HIGH_CARDS, ABOVE_COUNTS = 3, 5
LENGTHS, UNSEEN_COUNTS = 9, 12
_own = Layout()
OWN_CARDS = _own.block("cards held, cards unseen", 2, SUIT_SIZE)
OWN_LOW = _own.block("unseen cards below each of the lowest", LOW_CARDS, BELOW_COUNTS)
OWN_HIGH = _own.block("unseen cards above each of the highest", HIGH_CARDS, ABOVE_COUNTS)
OWN_LENGTH = _own.block("how many are held", LENGTHS)
OWN_UNSEEN = _own.block("how many are unseen", UNSEEN_COUNTS)
OWN_SUIT_SIZE = _own.size

# One seat's holding in one suit, with every hand showing.
END_PLACES, OPEN_LENGTHS = 5, 8
_holding = Layout()
HOLDING_CARDS = _holding.block("cards held", SUIT_SIZE)
HOLDING_LOW = _holding.block("places from the lowest card in play", END_PLACES)
HOLDING_HIGH = _holding.block("places from the highest card in play", END_PLACES)
HOLDING_LENGTH = _holding.block("how many are held", OPEN_LENGTHS)
HOLDING_SIZE = _holding.size
OPEN_SUIT_SIZE = PLAYERS * HOLDING_SIZE

# What is known of another seat.
_habits = Layout()
SUITS_LED = _habits.block("suits led", SUIT_COUNT)
SUITS_DISCARDED = _habits.block("suits discarded", SUIT_COUNT)
SUITS_GIVEN = _habits.block("suits passed to it and still held", SUIT_COUNT)
QUEEN_GIVEN = _habits.block("the queen, likewise")
HABITS_SIZE = _habits.size

# All three networks begin alike.
_common = Layout()
IN_TRICKS_PLAYED = _common.block("tricks played", HAND_SIZE)
IN_PASS_PICKS = _common.block("cards picked to pass", PASS_SIZE)
IN_PASS_DIRECTION = _common.block("direction of the pass", PLAYERS)
IN_HOUSE_RULES = _common.block("house rules", RULES_SHOWN)
IN_HEARTS_MAY_LEAD = _common.block("hearts may lead")
IN_VOIDS = _common.block("voids", PLAYERS, SUIT_COUNT)
IN_PILES = _common.block("piles", PLAYERS, PILE_SIZE)
IN_NO_POINTS_YET = _common.block("no points yet")
IN_POINTS_SPLIT = _common.block("points are split")
IN_MOON_STAGE = _common.block("stage of a moon", PLAYERS, MOON_STAGES)
IN_ROOM = _common.block("room below the limit", PLAYERS, len(ROOM_STEPS))
GAP_SIZE = 2 * len(GAP_STEPS)  # Behind the mover, then ahead.
IN_GAP = _common.block("gap to the mover", OTHERS, GAP_SIZE)
IN_LEADER = _common.block("leader of the match", PLAYERS)

# The critic sees every hand.
CRITIC_LAYOUT = Layout(_common)
IN_OPEN_SUITS = CRITIC_LAYOUT.block("open suits", SUIT_COUNT, OPEN_SUIT_SIZE)
IN_QUEEN_GUARDS = CRITIC_LAYOUT.block("guards of the queen", PLAYERS, GUARD_COUNTS)
CRITIC_INPUTS = CRITIC_LAYOUT.size

# The policy sees one.
UNSEEN_OVER_COUNTS, OWN_COUNTS = 7, 4
POLICY_LAYOUT = _policy = Layout(_common)
IN_SUITS = _policy.block("own suits", SUIT_COUNT, OWN_SUIT_SIZE)
IN_HABITS = _policy.block("habits", OTHERS, HABITS_SIZE)
IN_TRICK = _policy.block("place in the trick, by the suit led", PLAYERS, SUIT_COUNT)
IN_WINNING_CARD = _policy.block("card that is winning", CARD_COUNT)
IN_WINNER = _policy.block("seat that is winning", OTHERS)
IN_TRICK_HEARTS = _policy.block("hearts in the trick", PLAYERS)
IN_TRICK_FLAGS = _policy.block("the queen, the jack in the trick", 2)
IN_UNSEEN_OVER = _policy.block("unseen cards that would win", UNSEEN_OVER_COUNTS)
IN_OWN_OPTIONS = _policy.block("own cards that duck, by those that win", OWN_COUNTS, OWN_COUNTS)
IN_VOIDS_BEHIND = _policy.block("void seats yet to play", OTHERS)
IN_PASSED_CARDS = _policy.block("cards passed and still out", CARD_COUNT)
IN_RECEIVED = _policy.block("cards received", CARD_COUNT)
IN_PLAYED = _policy.block("cards played", OTHERS, CARD_COUNT)
POLICY_INPUTS = _policy.size

# The guesser also sees how each card was played.
_manner = Layout()
CARDS_LED = _manner.block("led", CARD_COUNT)
CARDS_DISCARDED = _manner.block("discarded", CARD_COUNT)
CARDS_SKIPPED = _manner.block("passed over in ducking", CARD_COUNT)
MANNER_SIZE = _manner.size
GUESSER_LAYOUT = Layout(POLICY_LAYOUT)
IN_HOW_PLAYED = GUESSER_LAYOUT.block("how cards were played", OTHERS, MANNER_SIZE)
GUESSER_INPUTS = GUESSER_LAYOUT.size
