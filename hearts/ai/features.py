"""What the networks are shown: sparse binary inputs, with seats counted from the one to move.

A position is first reduced to a few *keys*, each an integer that holds one aspect of it, such
as one suit. `expand` turns a key into input numbers. Keys recur all through a search, so the
first layer's sum for each is computed once. The trainer compiles these functions too.
"""

from hearts.ai.table import (
    DECK,
    DISCARDS,
    GONE,
    HAND,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    LEADS,
    LIMIT,
    PASS_PICKS,
    PASSED,
    PLAYED,
    PLAYS,
    QUEEN,
    RULES,
    SHIFT,
    SKIPPED,
    SUIT,
    TAKEN,
    TIE_BREAK,
    TOP,
    TOTAL,
    TRICK,
    TURN,
    VOIDS,
    WINNER,
    Table,
    card_points,
    hearts_may_lead,
    lowest,
)
from hearts.ai.utility import urgency

# A key is `content << 4 | kind`.
STAGE, PILES, TOTALS, OWN_SUIT, OPEN_SUIT, CARDS, HABITS, TRICK_SO_FAR = range(8)

# Where each block of inputs starts. All three networks begin with the same blocks.
IN_TRICKS = 0  # 13 tricks, then 3 picks of the pass
IN_SHIFT = IN_TRICKS + 16
IN_FLAGS = IN_SHIFT + 4  # 10 rules, hearts may lead, 4 x 4 voids
IN_PILES = IN_FLAGS + 27  # for each seat: 14 counts of hearts, queen, jack, any trick
IN_MOON = IN_PILES + 4 * 17  # no points yet, split, or 4 seats x 5 stages of a moon
IN_ROOM = IN_MOON + 22
IN_GAP = IN_ROOM + 4 * 11
IN_LEADER = IN_GAP + 3 * 16
IN_OWN = IN_LEADER + 4
# The critic sees every hand.
OPEN_SUIT_SIZE = 4 * (13 + 5 + 5 + 8)
IN_GUARDS = IN_OWN + 4 * OPEN_SUIT_SIZE
CRITIC_INPUTS = IN_GUARDS + 4 * 7
# The policy sees one.
OWN_SUIT_SIZE = 13 + 13 + 4 * 7 + 3 * 5 + 9 + 12
IN_HABITS = IN_OWN + 4 * OWN_SUIT_SIZE  # 3 seats x (suits led, discarded, passed; the queen)
IN_TRICK = IN_HABITS + 3 * 13
IN_CARDS = IN_TRICK + 16 + 52 + 3 + 4 + 2 + 7 + 16 + 3
POLICY_INPUTS = IN_CARDS + 5 * 52  # passed, received, played by each of the others
# The guesser also sees how each card was played: led, discarded, or passed over in ducking.
GUESSER_INPUTS = POLICY_INPUTS + 9 * 52

ROOM_STEPS = (1, 3, 5, 8, 11, 13, 16, 20, 26, 35, 48)
GAP_STEPS = (1, 3, 6, 10, 14, 20, 27, 40)
ROOM_BITS, MOST_ROOM = 9, 511

SLOTS = 52 + 16 + 16 + 24 + 20 + 8
SLOTS_PER_CARD = 6


def common_keys(table: Table, keys: list[int]) -> None:
    me, plays, rules = table[TURN], table[PLAYS], table[RULES]
    flags = rules | int(hearts_may_lead(table)) << 10
    piles = 0
    for step in range(4):
        seat = me + step & 3
        flags |= table[VOIDS + seat] << 11 + 4 * step
        pile = table[TAKEN + seat]
        if pile:
            summary = (pile & HEARTS).bit_count() | (80 if pile & QUEEN else 64)
            piles |= (summary | 32 if pile & JACK and rules & JACK_OF_DIAMONDS else summary) << (
                7 * step
            )
    stage = plays >> 2 if plays >= 0 else 13 + (plays + PASS_PICKS) % 3
    keys.append((stage | table[SHIFT] << 4 | flags << 6) << 4 | STAGE)
    keys.append(piles << 4 | PILES)
    if urgency(table) > 0:
        rooms = 0
        for step in range(4):
            seat = me + step & 3
            room = table[LIMIT] - table[TOTAL + seat] - card_points(table[TAKEN + seat], rules)
            rooms |= min(MOST_ROOM, max(0, room + 64)) << ROOM_BITS * step
        keys.append((rooms << 1 | table[TIE_BREAK]) << 4 | TOTALS)


def critic_keys(table: Table, keys: list[int]) -> None:
    """The whole table between two tricks."""
    common_keys(table, keys)
    me = table[TURN]
    first, second = table[HAND + me], table[HAND + (me + 1 & 3)]
    third, fourth = table[HAND + (me + 2 & 3)], table[HAND + (me + 3 & 3)]
    for suit in range(4):
        at = 13 * suit
        holdings = (first >> at & SUIT) | (second >> at & SUIT) << 13
        holdings |= (third >> at & SUIT) << 26 | (fourth >> at & SUIT) << 39
        keys.append((holdings << 2 | suit) << 4 | OPEN_SUIT)


def policy_keys(table: Table, keys: list[int]) -> None:
    """What the seat to move may know: no other hand is read."""
    common_keys(table, keys)
    me, plays, shift = table[TURN], table[PLAYS], table[SHIFT]
    hand = table[HAND + me]
    unseen = DECK & ~hand & ~table[GONE]
    for suit in range(4):
        holdings = (hand >> 13 * suit & SUIT) | (unseen >> 13 * suit & SUIT) << 13
        keys.append((holdings << 2 | suit) << 4 | OWN_SUIT)
    given = table[PASSED + me] & unseen
    if given:
        keys.append(given << 8 | CARDS)
    if plays < 0:
        return
    if shift:
        keys.append((table[PASSED + (me - shift & 3)] << 4 | 1) << 4 | CARDS)
    habits = (suits_of(given) | (16 if given & QUEEN else 0)) << 13 * shift - 5 if shift else 0
    for step in range(1, 4):
        played = table[PLAYED + (me + step & 3)]
        keys.append((played << 4 | step + 1) << 4 | CARDS)
        shown = suits_of(played & table[LEADS]) | suits_of(played & table[DISCARDS]) << 4
        habits |= shown << 13 * (step - 1)
    keys.append(habits << 4 | HABITS)
    if plays & 3:
        keys.append(trick_content(table, hand, unseen) << 4 | TRICK_SO_FAR)


def guesser_keys(table: Table, keys: list[int]) -> None:
    policy_keys(table, keys)
    me = table[TURN]
    for step in range(1, 4):
        seat = me + step & 3
        played, block = table[PLAYED + seat], 2 + 3 * step
        skipped = table[SKIPPED + seat] & ~table[GONE] & ~table[HAND + me]
        keys.append(((played & table[LEADS]) << 4 | block) << 4 | CARDS)
        keys.append(((played & table[DISCARDS]) << 4 | block + 1) << 4 | CARDS)
        keys.append((skipped << 4 | block + 2) << 4 | CARDS)


def suits_of(cards: int) -> int:
    if not cards:
        return 0
    low = (1 if cards & SUIT else 0) | (2 if cards & SUIT << 13 else 0)
    return low | (4 if cards & HEARTS else 0) | (8 if cards >> 39 else 0)


def trick_content(table: Table, hand: int, unseen: int) -> int:
    me, top, trick, position = table[TURN], table[TOP], table[TRICK], table[PLAYS] & 3
    led = SUIT << top // 13 * 13
    above = led & -(2 << top)
    voids_behind = 0
    for step in range(1, 4 - position):
        voids_behind += table[VOIDS + (me + step & 3)] >> top // 13 & 1
    content = top | position << 6 | (table[WINNER] - me & 3) << 8 | voids_behind << 10
    content |= (trick & HEARTS).bit_count() << 12 | min(6, (unseen & above).bit_count()) << 14
    content |= min(3, (hand & above).bit_count()) << 17
    content |= min(3, (hand & led & ~above).bit_count()) << 19
    jack = trick & JACK and table[RULES] & JACK_OF_DIAMONDS
    return content | (1 << 21 if trick & QUEEN else 0) | (1 << 22 if jack else 0)


def expand(key: int, inputs: list[int]) -> None:
    """Appends the inputs that a key turns on."""
    kind, content = key & 15, key >> 4
    if kind == STAGE:
        inputs.append(IN_TRICKS + (content & 15))
        inputs.append(IN_SHIFT + (content >> 4 & 3))
        add_bits(content >> 6, IN_FLAGS, inputs)
    elif kind == PILES:
        expand_piles(content, inputs)
    elif kind == TOTALS:
        expand_totals(content >> 1, content & 1, inputs)
    elif kind == OWN_SUIT:
        expand_own_suit(content & 3, content >> 2 & SUIT, content >> 15, inputs)
    elif kind == OPEN_SUIT:
        expand_open_suit(content & 3, content >> 2, inputs)
    elif kind == CARDS:
        add_bits(content >> 4, IN_CARDS + 52 * (content & 15), inputs)
    elif kind == HABITS:
        add_bits(content, IN_HABITS, inputs)
    else:
        expand_trick(content, inputs)


def add_bits(bits: int, start: int, inputs: list[int]) -> None:
    while bits:
        inputs.append(start + lowest(bits))
        bits &= bits - 1


def expand_piles(piles: int, inputs: list[int]) -> None:
    scorers = moon = 0
    for step in range(4):
        pile = piles >> 7 * step & 127
        inputs.append(IN_PILES + 17 * step + (pile & 15))
        add_bits(pile >> 4, IN_PILES + 17 * step + 14, inputs)
        if pile & 31:
            scorers += 1
            moon = 2 + 5 * step + min(4, ((pile & 15) + (4 if pile & 16 else 0)) // 3)
    inputs.append(IN_MOON + (1 if scorers > 1 else moon))


def expand_totals(rooms: int, tie_break: int, inputs: list[int]) -> None:
    """Thermometer codes of each seat's room below the limit, and its gap to the mover."""
    own = (rooms & MOST_ROOM) - 64
    leader, most = 0, own
    for step in range(4):
        room = (rooms >> ROOM_BITS * step & MOST_ROOM) - 64
        for index, threshold in enumerate(ROOM_STEPS):
            if room <= threshold or (tie_break and step == 0):
                inputs.append(IN_ROOM + 11 * step + index)
        for index, threshold in enumerate(GAP_STEPS):
            if abs(room - own) >= threshold:
                inputs.append(IN_GAP + 16 * (step - 1) + (8 if room > own else 0) + index)
        if room > most:
            leader, most = step, room
    inputs.append(IN_LEADER + leader)


def expand_own_suit(suit: int, mine: int, unseen: int, inputs: list[int]) -> None:
    """Each card as itself, and by how many unseen cards lie below and above it."""
    start, length, out = IN_OWN + OWN_SUIT_SIZE * suit, mine.bit_count(), unseen.bit_count()
    add_bits(mine | unseen << 13, start, inputs)
    for index in range(length):
        below = (unseen & (mine & -mine) - 1).bit_count()
        mine &= mine - 1
        if index < 4:
            inputs.append(start + 26 + 7 * index + min(6, below))
        if length - index <= 3:
            inputs.append(start + 54 + 5 * (length - index - 1) + min(4, out - below))
    inputs.append(start + 69 + min(8, length))
    inputs.append(start + 78 + min(11, out))


def expand_open_suit(suit: int, holdings: int, inputs: list[int]) -> None:
    """Each card as itself, and by its place among the cards still in play."""
    live = (holdings | holdings >> 13 | holdings >> 26 | holdings >> 39) & SUIT
    count = live.bit_count()
    for step in range(4):
        held = holdings >> 13 * step & SUIT
        start = IN_OWN + OPEN_SUIT_SIZE * suit + 31 * step
        inputs.append(start + 23 + min(7, held.bit_count()))
        if held << 13 * suit & QUEEN:
            inputs.append(IN_GUARDS + 7 * step + min(6, held.bit_count() - 1))
        while held:
            below = (live & (held & -held) - 1).bit_count()
            inputs.append(start + lowest(held))
            held &= held - 1
            if below < 5:
                inputs.append(start + 13 + below)
            if count - below <= 5:
                inputs.append(start + 17 + count - below)


def expand_trick(content: int, inputs: list[int]) -> None:
    top = content & 63
    inputs.append(IN_TRICK + 4 * (content >> 6 & 3) + top // 13)
    inputs.append(IN_TRICK + 16 + top)
    inputs.append(IN_TRICK + 67 + (content >> 8 & 3))
    inputs.append(IN_TRICK + 71 + (content >> 12 & 3))
    add_bits(content >> 21, IN_TRICK + 75, inputs)
    inputs.append(IN_TRICK + 77 + (content >> 14 & 7))
    inputs.append(IN_TRICK + 84 + (content >> 17 & 15))
    inputs.append(IN_TRICK + 100 + (content >> 10 & 3))


def card_facts(table: Table, card: int) -> tuple[int, int, int, int]:
    """The card, the mover's and the unseen cards of its suit, and the card to beat in it or -1."""
    suit, hand = SUIT << card // 13 * 13, table[HAND + table[TURN]]
    following = table[PLAYS] > 0 and table[PLAYS] & 3 and suit >> table[TOP] & 1
    return card, hand & suit, suit & ~hand & ~table[GONE], table[TOP] if following else -1


def card_slots(facts: tuple[int, int, int, int]) -> tuple[int, int, int, int, int, int]:
    """The policy outputs whose sum is a card's logit, so that alike cards share what is learnt."""
    card, mine, unseen, top = facts
    suit, bit = card // 13, 1 << card
    below, above = bit - 1, -(bit << 1)
    role = 0
    if top >= 0:
        under = (1 << top) - 1
        if bit & under:
            role = 1 if mine & under & above else 2
        else:
            role = 3 + (1 if mine & above else 0) + (2 if mine & below & ~under else 0)
    return (
        card,
        52 + 4 * suit + min(3, (mine & below).bit_count()),
        68 + 4 * suit + min(3, (mine & above).bit_count()),
        84 + 6 * suit + min(5, (unseen & below).bit_count()),
        108 + 5 * suit + min(4, (unseen & above).bit_count()),
        128 + role,
    )
