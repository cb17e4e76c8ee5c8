"""Expanding an input key into the numbers of the inputs that it turns on."""

from hearts.ai.inputs import blocks as b
from hearts.ai.inputs import packing as p
from hearts.ai.inputs import variants as v
from hearts.ai.table import CARD_COUNT, QUEEN, SUIT, SUIT_COUNT, SUIT_SIZE, without_lowest

# Towards a moon, the queen counts as this many hearts; and this many make a stage.
QUEEN_AS_HEARTS, HEARTS_PER_MOON_STAGE = 4, 3


def expand(key: int, inputs: list[int]) -> None:
    """Append the numbers of the inputs that a key turns on."""
    kind, content = key & p.KIND_MASK, key >> p.KIND_BITS
    if kind == p.CARDS:
        add_bits(
            content >> p.SET_BITS, b.IN_PASSED_CARDS + CARD_COUNT * (content & p.SET_MASK), inputs
        )
    elif kind == p.OWN_SUIT:
        holdings = content >> p.HOLDINGS_AT
        expand_own_suit(content & p.SUIT_MASK, holdings & SUIT, holdings >> SUIT_SIZE, inputs)
    elif kind == p.OPEN_SUIT:
        expand_open_suit(content & p.SUIT_MASK, content >> p.HOLDINGS_AT, inputs)
    elif kind == p.STAGE:
        inputs.append(b.IN_TRICKS_PLAYED + (content & p.MOMENT_MASK))
        inputs.append(b.IN_PASS_DIRECTION + (content >> p.SHIFT_AT & p.SEAT_MASK))
        add_bits(content >> p.FLAGS_AT, b.IN_HOUSE_RULES, inputs)
    elif kind == p.PILES:
        expand_piles(content, inputs)
    elif kind == p.TOTALS:
        expand_totals(content >> 1, content & 1, inputs)
    elif kind == p.HABITS:
        add_bits(content, b.IN_HABITS, inputs)
    elif kind == p.EXTENDED:
        add_bits(content >> p.START_BITS, -(content & p.START_MASK), inputs)
    else:
        expand_trick(content, inputs)


def add_bits(bits: int, start: int, inputs: list[int]) -> None:
    """Append an input for each set bit, numbered from `start`."""
    while bits:
        bit = bits & -bits
        inputs.append(start + bit.bit_length() - 1)
        bits ^= bit


def start_for_place(place: int, start: int, size: int, fifth: int) -> int:
    """Return where a seat's inputs start in a block with `size` inputs for each of four places.

    The fifth place's start at `fifth`.
    """
    return fifth if place == v.FIFTH else start + size * place


def expand_piles(piles: int, inputs: list[int]) -> None:
    """Append the inputs for each seat's pile, and for how near any seat is to a moon."""
    scorers, moon = 0, b.IN_NO_POINTS_YET
    for place in range(v.PLACES if piles >> p.PILE_BITS * v.FIFTH else v.FIFTH):
        pile = piles >> p.PILE_BITS * place & p.PILE_MASK
        start = start_for_place(place, b.IN_PILES, b.PILE_SIZE, v.FIFTH_PILE)
        hearts = pile & p.PILE_HEARTS_MASK
        inputs.append(start + b.PILE_HEARTS + hearts)
        add_bits(pile >> p.PILE_FLAGS_AT, start + b.PILE_FLAGS, inputs)
        if pile & p.HAS_POINTS:
            scorers += 1
            stage = (
                hearts + (QUEEN_AS_HEARTS if pile & p.HAS_QUEEN else 0)
            ) // HEARTS_PER_MOON_STAGE
            moon = start_for_place(place, b.IN_MOON_STAGE, b.MOON_STAGES, v.FIFTH_MOON)
            moon += min(b.MOON_STAGES - 1, stage)
    inputs.append(b.IN_POINTS_SPLIT if scorers > 1 else moon)


def expand_totals(rooms: int, tie_break: int, inputs: list[int]) -> None:
    """Append thermometer codes of each seat's room below the limit, and its gap to the mover."""
    own = (rooms & p.MAX_ROOM) - p.ROOM_BIAS
    leader, most = 0, own
    for place in range(v.PLACES):
        room = (rooms >> p.ROOM_BITS * place & p.MAX_ROOM) - p.ROOM_BIAS
        if room == -p.ROOM_BIAS:
            continue
        start = start_for_place(place, b.IN_ROOM, len(b.ROOM_STEPS), v.FIFTH_ROOM)
        for index, threshold in enumerate(b.ROOM_STEPS):
            if room <= threshold or (tie_break and place == 0):
                inputs.append(start + index)
        start = start_for_place(place, b.IN_GAP - b.GAP_SIZE, b.GAP_SIZE, v.FIFTH_GAP)
        for index, threshold in enumerate(b.GAP_STEPS):
            if abs(room - own) >= threshold:
                inputs.append(start + (len(b.GAP_STEPS) if room > own else 0) + index)
        if room > most:
            leader, most = place, room
    inputs.append(start_for_place(leader, b.IN_LEADER, 1, v.FIFTH_LEADS))


def expand_own_suit(suit: int, mine: int, unseen: int, inputs: list[int]) -> None:
    """Append the inputs for one suit as the mover sees it.

    Each card is shown as itself, and by how many unseen cards lie below and above it.
    """
    start, length, out = b.IN_SUITS + b.OWN_SUIT_SIZE * suit, mine.bit_count(), unseen.bit_count()
    add_bits(mine | unseen << SUIT_SIZE, start + b.OWN_CARDS, inputs)
    for from_low in range(length):
        below, from_high = (unseen & (mine & -mine) - 1).bit_count(), length - from_low - 1
        mine = without_lowest(mine)
        if from_low < b.LOW_CARDS:
            row = start + b.OWN_LOW + b.BELOW_COUNTS * from_low
            inputs.append(row + min(b.BELOW_COUNTS - 1, below))
        if from_high < b.HIGH_CARDS:
            row = start + b.OWN_HIGH + b.ABOVE_COUNTS * from_high
            inputs.append(row + min(b.ABOVE_COUNTS - 1, out - below))
    inputs.append(start + b.OWN_LENGTH + min(b.LENGTHS - 1, length))
    inputs.append(start + b.OWN_UNSEEN + min(b.UNSEEN_COUNTS - 1, out))


def expand_open_suit(suit: int, holdings: int, inputs: list[int]) -> None:
    """Append the inputs for one suit with every hand showing.

    Each card is shown as itself, and by its place among the cards still in play.
    """
    live, fifth = 0, holdings >> SUIT_SIZE & holdings >> 3 * SUIT_SIZE
    for place in range(v.FIFTH):
        live |= holdings >> SUIT_SIZE * place & SUIT
    count, first = live.bit_count(), b.IN_OPEN_SUITS + b.OPEN_SUIT_SIZE * suit
    for place in range(v.PLACES if fifth else v.FIFTH):
        held = fifth if place == v.FIFTH else holdings >> SUIT_SIZE * place & SUIT & ~fifth
        start, length = (
            start_for_place(place, first, b.HOLDING_SIZE, v.FIFTH_OPEN[suit]),
            held.bit_count(),
        )
        inputs.append(start + b.HOLDING_LENGTH + min(b.OPEN_LENGTHS - 1, length))
        if held << SUIT_SIZE * suit & QUEEN:
            guards = start_for_place(place, b.IN_QUEEN_GUARDS, b.GUARD_COUNTS, v.FIFTH_GUARDS)
            inputs.append(guards + min(b.GUARD_COUNTS, length) - 1)
        while held:
            bit = held & -held
            held ^= bit
            below = (live & bit - 1).bit_count()
            above = count - below - 1
            inputs.append(start + b.HOLDING_CARDS + bit.bit_length() - 1)
            if below < b.END_PLACES:
                inputs.append(start + b.HOLDING_LOW + below)
            if above < b.END_PLACES:
                inputs.append(start + b.HOLDING_HIGH + above)


def expand_trick(content: int, inputs: list[int]) -> None:
    """Append the inputs for the trick under way."""
    top, place = content & p.TOP_MASK, content >> p.PLACE_AT & p.SEAT_MASK
    inputs.append(b.IN_TRICK + SUIT_COUNT * place + top // SUIT_SIZE)
    inputs.append(b.IN_WINNING_CARD + top)
    inputs.append(b.IN_WINNER + (content >> p.WINNER_AT & p.SEAT_MASK) - 1)
    inputs.append(b.IN_TRICK_HEARTS + (content >> p.HEARTS_AT & p.SEAT_MASK))
    add_bits(content >> p.TRICK_FLAGS_AT, b.IN_TRICK_FLAGS, inputs)
    inputs.append(b.IN_UNSEEN_OVER + (content >> p.UNSEEN_OVER_AT & p.UNSEEN_OVER_MASK))
    inputs.append(b.IN_OWN_OPTIONS + (content >> p.OWN_OPTIONS_AT & p.OWN_OPTIONS_MASK))
    inputs.append(b.IN_VOIDS_BEHIND + (content >> p.VOIDS_BEHIND_AT & p.SEAT_MASK))
