"""What the variants' networks are shown beyond Classic's inputs.

Classic's inputs have four places: the mover, left, across and right. Three players leave across
empty. Of five, the seat two to the left is across, and the one two to the right is a fifth place.
"""

from hearts.ai import table as t
from hearts.ai.inputs import blocks as b
from hearts.ai.inputs.layout import Extension
from hearts.engine.variant import SCORINGS, SEATINGS, Variant

ACROSS, FIFTH = 2, 4
PLACES = FIFTH + 1
# By the number of players, the place of each seat clockwise from the mover's; padded for Numba.
_PLACES = {3: (0, 1, 3, 0, 0), 4: (0, 1, 2, 3, 0), 5: (0, 1, 2, 4, 3)}
PLACES_BY_VARIANT = tuple(_PLACES[players] for players in t.PLAYERS_BY_VARIANT)
CLASSIC_PLACE_OF = (0, 1, 2, 3, ACROSS)  # Where Classic's inputs name one seat of four.
MAX_CARDS = max(t.HAND_SIZE_BY_VARIANT)
POINT_BITS, SCALED_MOON_POINTS = (
    7,
    104,
)  # Points are shown in binary, with a whole hand's as this many.

_TRAITS = (*SEATINGS, *SCORINGS, "partners")


def _traits(variant: Variant) -> int:
    own: list[object] = [variant.players, variant.scoring]
    if variant.side_size > 1:
        own.append("partners")
    return t.mask_of(map(_TRAITS.index, own))


TRAITS_BY_VARIANT = tuple(map(_traits, t.VARIANTS_BY_NUMBER))

_common = Extension()
IN_TRAITS = _common.block("players, scoring and partners", len(_TRAITS))
IN_TRICKS_LEFT = _common.block("tricks left", MAX_CARDS + 1)
IN_POINTS = _common.block("points in each pile", PLACES * POINT_BITS)
FIFTH_RECEIVES = _common.block("the pass goes to the fifth", 1)
FIFTH_VOIDS = _common.block("its voids", t.SUIT_COUNT, b.IN_VOIDS + ACROSS * t.SUIT_COUNT)
FIFTH_PILE = _common.block("its pile", b.PILE_SIZE, b.IN_PILES + ACROSS * b.PILE_SIZE)
FIFTH_MOON = _common.block("its moon", b.MOON_STAGES, b.IN_MOON_STAGE + ACROSS * b.MOON_STAGES)
FIFTH_ROOM = _common.block("its room", len(b.ROOM_STEPS), b.IN_ROOM + ACROSS * len(b.ROOM_STEPS))
FIFTH_GAP = _common.block("its gap", b.GAP_SIZE, b.IN_GAP + b.GAP_SIZE)
FIFTH_LEADS = _common.block("it leads the match", 1, b.IN_LEADER + ACROSS)

CRITIC_EXTENSION = _critic = Extension(_common)
FIFTH_OPEN = tuple(
    _critic.block(
        f"its suit {suit}",
        b.HOLDING_SIZE,
        b.IN_OPEN_SUITS + suit * b.OPEN_SUIT_SIZE + ACROSS * b.HOLDING_SIZE,
    )
    for suit in t.SUITS
)
FIFTH_GUARDS = _critic.block(
    "its guards", b.GUARD_COUNTS, b.IN_QUEEN_GUARDS + ACROSS * b.GUARD_COUNTS
)

POLICY_EXTENSION = _policy = Extension(_common)
IN_SEATS_TO_PLAY = _policy.block("seats yet to play", FIFTH)
IN_TRICK_POINTS = _policy.block("points in the trick", POINT_BITS)
IN_TRICK_SPADES = _policy.block("the king, the ace of spades in the trick, if they cost", 2)
FIFTH_WINS = _policy.block("it is winning the trick", 1)
FIFTH_HABITS = _policy.block("its habits", b.HABITS_SIZE, b.IN_HABITS + b.HABITS_SIZE)
FIFTH_PLAYED = _policy.block("its cards played", t.CARD_COUNT, b.IN_PLAYED + t.CARD_COUNT)

GUESSER_EXTENSION = _guesser = Extension(_policy)
FIFTH_MANNER = _guesser.block("how it played them", b.MANNER_SIZE, b.IN_HOW_PLAYED + b.MANNER_SIZE)
