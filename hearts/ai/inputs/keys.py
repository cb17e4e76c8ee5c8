"""Encoding a table as each network's input keys."""

from hearts.ai import table as t
from hearts.ai.inputs import blocks as b
from hearts.ai.inputs import packing as p
from hearts.ai.inputs import variants as v
from hearts.ai.inputs.packing import CARDS, HOLDINGS_AT, KIND_BITS, SET_BITS
from hearts.ai.inputs.variants import FIFTH, PLACES_BY_VARIANT
from hearts.ai.table import (
    CLUBS,
    DIAMONDS,
    GONE,
    HAND,
    HEARTS,
    PLAYERS_BY_VARIANT,
    PLAYS,
    QUEEN,
    SPADES,
    SUIT,
    SUIT_SIZE,
    SUITS,
    TURN,
    VARIANT,
    Table,
)
from hearts.ai.utility import urgency
from hearts.engine.cards import PASS_SIZE
from hearts.engine.scoring import MOON_POINTS

# What a holding is multiplied by, to stand in its place in an OPEN_SUIT key.
HOLDING_MULTIPLIERS = (
    *(1 << SUIT_SIZE * place for place in range(FIFTH)),
    1 << SUIT_SIZE | 1 << 3 * SUIT_SIZE,
)
FIFTH_VOIDS_AT, FIFTH_HABITS_AT = t.SUIT_COUNT * FIFTH, b.HABITS_SIZE * b.OTHERS
CLASSIC_VOIDS_MASK, CLASSIC_HABITS_MASK = (1 << FIFTH_VOIDS_AT) - 1, (1 << FIFTH_HABITS_AT) - 1


def add_extension_keys(start: int, bits: int, keys: list[int]) -> None:
    """Append keys that turn on a variant-only input for each set bit, counting from `start`."""
    while bits:
        some = bits & (1 << p.MAX_EXTENDED) - 1
        keys.append((some << p.START_BITS | -start) << KIND_BITS | p.EXTENDED)
        start, bits = start + p.MAX_EXTENDED, bits >> p.MAX_EXTENDED


def common_keys(table: Table, keys: list[int]) -> None:
    """Append the keys that all networks share: the stage, rules, voids, piles and totals."""
    me, plays, rules, variant = table[TURN], table[PLAYS], table[t.RULES], table[VARIANT]
    seats, sides, places = (
        PLAYERS_BY_VARIANT[variant],
        t.SIDES_BY_VARIANT[variant],
        PLACES_BY_VARIANT[variant],
    )
    voids, piles, like_hearts = 0, 0, t.PENALTIES_BY_VARIANT[variant] & ~QUEEN
    for step in range(seats):
        seat = (me + step) % seats
        voids |= table[t.VOIDS + seat] << t.SUIT_COUNT * places[step]
        pile = table[t.TAKEN + seat]
        if pile and step < sides:  # Partners' pile is shown once.
            hearts = (pile & like_hearts).bit_count()
            summary = (hearts if hearts < SUIT_SIZE else SUIT_SIZE) | p.HAS_TRICK
            if pile & QUEEN:
                summary |= p.HAS_QUEEN
            if rules & t.JACK_OF_DIAMONDS and pile & t.JACK:
                summary |= p.HAS_JACK
            piles |= summary << p.PILE_BITS * places[step]
    moment = (
        plays // seats if plays >= 0 else b.IN_PASS_PICKS - b.IN_TRICKS_PLAYED + plays % PASS_SIZE
    )
    if variant:
        variant_keys(table, keys)
        add_extension_keys(v.FIFTH_VOIDS, voids >> FIFTH_VOIDS_AT, keys)
        if plays >= seats:  # Shown as the Classic trick that has as many tricks after it.
            moment = max(1, moment + b.HAND_SIZE - t.HAND_SIZE_BY_VARIANT[variant])
    flags = rules & p.RULES_MASK | (p.HEARTS_MAY_LEAD if t.hearts_may_lead(table) else 0)
    flags |= (voids & CLASSIC_VOIDS_MASK) << p.VOIDS_AT
    stage = moment | v.CLASSIC_PLACE_OF[places[table[t.SHIFT]]] << p.SHIFT_AT | flags << p.FLAGS_AT
    keys.append(stage << KIND_BITS | p.STAGE)
    keys.append(piles << KIND_BITS | p.PILES)
    if urgency(table) > 0:
        rooms = 0
        for step in range(sides):
            seat = (me + step) % seats
            total = table[t.TOTAL + seat] + t.card_points(table[t.TAKEN + seat], rules, variant)
            # In Classic's points, rounded up so that any room at all shows.
            room = (
                p.ROOM_BIAS
                - (total - table[t.LIMIT]) * MOON_POINTS // t.MOON_POINTS_BY_VARIANT[variant]
            )
            rooms |= min(p.MAX_ROOM, max(1, room)) << p.ROOM_BITS * places[step]
        keys.append((rooms << 1 | table[t.TIE_BREAK]) << KIND_BITS | p.TOTALS)


def variant_keys(table: Table, keys: list[int]) -> None:
    """Append the keys that only the variants have: the game, tricks left and points taken."""
    variant, points = table[VARIANT], 0
    seats, places = PLAYERS_BY_VARIANT[variant], PLACES_BY_VARIANT[variant]
    for step in range(t.SIDES_BY_VARIANT[variant]):
        pile = table[t.TAKEN + (table[TURN] + step) % seats]
        points |= scaled_points(pile, variant) << v.POINT_BITS * places[step]
    add_extension_keys(v.IN_TRAITS, v.TRAITS_BY_VARIANT[variant], keys)
    add_extension_keys(
        v.IN_TRICKS_LEFT, 1 << t.HAND_SIZE_BY_VARIANT[variant] - max(0, table[PLAYS]) // seats, keys
    )
    add_extension_keys(v.IN_POINTS, points, keys)
    add_extension_keys(v.FIFTH_RECEIVES, 1 if places[table[t.SHIFT]] == FIFTH else 0, keys)


def scaled_points(cards: int, variant: int) -> int:
    """Return the cards' points on a scale that is the same in every variant."""
    return (
        t.card_points(cards, 0, variant) * v.SCALED_MOON_POINTS // t.MOON_POINTS_BY_VARIANT[variant]
    )


def critic_keys(table: Table, keys: list[int]) -> None:
    """Append the critic's keys, which show every hand between two tricks."""
    common_keys(table, keys)
    me, seats, places = (
        table[TURN],
        PLAYERS_BY_VARIANT[table[VARIANT]],
        PLACES_BY_VARIANT[table[VARIANT]],
    )
    for suit in SUITS:
        at, holdings = SUIT_SIZE * suit, 0
        for step in range(seats):
            holdings |= (table[HAND + (me + step) % seats] >> at & SUIT) * HOLDING_MULTIPLIERS[
                places[step]
            ]
        keys.append((holdings << HOLDINGS_AT | suit) << KIND_BITS | p.OPEN_SUIT)


def policy_keys(table: Table, keys: list[int]) -> None:
    """Append the policy's keys, which show only what the seat to move may know."""
    common_keys(table, keys)
    me, shift, variant = table[TURN], table[t.SHIFT], table[VARIANT]
    hand, seats, places = table[HAND + me], PLAYERS_BY_VARIANT[variant], PLACES_BY_VARIANT[variant]
    unseen = t.DECK & ~hand & ~table[GONE]
    for suit in SUITS:
        at = SUIT_SIZE * suit
        holdings = (hand >> at & SUIT) | (unseen >> at & SUIT) << SUIT_SIZE
        keys.append((holdings << HOLDINGS_AT | suit) << KIND_BITS | p.OWN_SUIT)
    given = table[t.PASSED + me] & unseen
    if given:
        keys.append((given << SET_BITS | p.GIVEN_SET) << KIND_BITS | CARDS)
    if table[PLAYS] < 0:
        return
    habits = 0
    if shift:
        received = table[t.PASSED + (me - shift) % seats]
        keys.append((received << SET_BITS | p.RECEIVED_SET) << KIND_BITS | CARDS)
        known = suits_of(given) << b.SUITS_GIVEN | (1 << b.QUEEN_GIVEN if given & QUEEN else 0)
        habits = known << b.HABITS_SIZE * (places[shift] - 1)
    for step in range(1, seats):
        played, place = table[t.PLAYED + (me + step) % seats], places[step]
        if place == FIFTH:
            add_extension_keys(v.FIFTH_PLAYED, played, keys)
        else:
            keys.append((played << SET_BITS | p.PLAYED_SETS + place - 1) << KIND_BITS | CARDS)
        shown = suits_of(played & table[t.LEADS]) << b.SUITS_LED
        shown |= suits_of(played & table[t.DISCARDS]) << b.SUITS_DISCARDED
        habits |= shown << b.HABITS_SIZE * (place - 1)
    keys.append((habits & CLASSIC_HABITS_MASK) << KIND_BITS | p.HABITS)
    if table[t.TRICK]:
        keys.append(pack_trick(table, hand, unseen) << KIND_BITS | p.TRICK_SO_FAR)
    if variant:
        add_extension_keys(v.FIFTH_HABITS, habits >> FIFTH_HABITS_AT, keys)
        variant_trick_keys(table, keys)


def variant_trick_keys(table: Table, keys: list[int]) -> None:
    """Append the keys that only the variants have for the trick under way."""
    variant, trick, seats = table[VARIANT], table[t.TRICK], t.players(table)
    if trick:
        winner = PLACES_BY_VARIANT[variant][(table[t.WINNER] - table[TURN]) % seats]
        add_extension_keys(v.IN_SEATS_TO_PLAY, 1 << seats - 1 - table[PLAYS] % seats, keys)
        add_extension_keys(v.IN_TRICK_POINTS, scaled_points(trick, variant), keys)
        add_extension_keys(
            v.IN_TRICK_SPADES, (trick & t.MULTI_POINT_BY_VARIANT[variant]) // (2 * QUEEN), keys
        )
        add_extension_keys(v.FIFTH_WINS, 1 if winner == FIFTH else 0, keys)


def guesser_keys(table: Table, keys: list[int]) -> None:
    """Append the guesser's keys: the policy's, and how each other seat played its cards."""
    policy_keys(table, keys)
    me, seats = table[TURN], t.players(table)
    for step in range(1, seats):
        seat, place = (me + step) % seats, PLACES_BY_VARIANT[table[VARIANT]][step]
        played, first = table[t.PLAYED + seat], p.MANNER_SETS + p.MANNERS * (place - 1)
        for cards, manner in (
            (played & table[t.LEADS], p.LED_SET),
            (played & table[t.DISCARDS], p.DISCARDED_SET),
            (table[t.SKIPPED + seat] & ~table[GONE] & ~table[HAND + me], p.SKIPPED_SET),
        ):
            if place == FIFTH:
                add_extension_keys(v.FIFTH_MANNER + t.CARD_COUNT * manner, cards, keys)
            else:
                keys.append((cards << SET_BITS | first + manner) << KIND_BITS | CARDS)


def suits_of(cards: int) -> int:
    """Return four bits that say which suits occur among the cards."""
    if not cards:
        return 0
    low = (1 if cards & CLUBS else 0) | (2 if cards & DIAMONDS else 0)
    return low | (4 if cards & HEARTS else 0) | (8 if cards & SPADES else 0)


def pack_trick(table: Table, hand: int, unseen: int) -> int:
    """Return the trick under way and the mover's options in it, packed into one integer."""
    me, top, trick, variant = table[TURN], table[t.TOP], table[t.TRICK], table[VARIANT]
    seats, suit = PLAYERS_BY_VARIANT[variant], top // SUIT_SIZE
    led, behind = SUIT << suit * SUIT_SIZE, seats - 1 - table[PLAYS] % seats
    above = led & -(2 << top)
    voids_behind = 0
    for step in range(1, behind + 1):
        voids_behind += table[t.VOIDS + (me + step) % seats] >> suit & 1
    winners = min(b.OWN_COUNTS - 1, (hand & above).bit_count())
    ducks = min(b.OWN_COUNTS - 1, (hand & led & ~above).bit_count())
    hearts = (trick & HEARTS).bit_count()
    if seats > b.PLAYERS:  # Classic's counts go no higher.
        behind, voids_behind = min(behind, b.OTHERS - 1), min(voids_behind, b.OTHERS - 1)
        hearts = min(hearts, b.OTHERS)
    return (
        top
        | b.OTHERS - behind << p.PLACE_AT
        | v.CLASSIC_PLACE_OF[PLACES_BY_VARIANT[variant][(table[t.WINNER] - me) % seats]]
        << p.WINNER_AT
        | voids_behind << p.VOIDS_BEHIND_AT
        | hearts << p.HEARTS_AT
        | min(b.UNSEEN_OVER_COUNTS - 1, (unseen & above).bit_count()) << p.UNSEEN_OVER_AT
        | b.OWN_COUNTS * ducks + winners << p.OWN_OPTIONS_AT
        | (p.QUEEN_IN_TRICK if trick & QUEEN else 0)
        | (p.JACK_IN_TRICK if trick & t.JACK and table[t.RULES] & t.JACK_OF_DIAMONDS else 0)
    )
