"""A rule-based player that does what a sensible person would.

It reads the fast table, so that a Monte Carlo yardstick can compile it with Numba.
"""

from hearts.ai import table as t
from hearts.ai.position import cards_of, table_of
from hearts.ai.table import HEARTS, JACK, QUEEN, SPADES, SUIT_SIZE, Table, mask_of
from hearts.engine import cards as deck
from hearts.engine.cards import PASS_SIZE, Cards
from hearts.engine.scoring import JACK_POINTS, QUEEN_POINTS
from hearts.engine.view import View

ENOUGH_QUEEN_GUARDS = 4  # With this many low spades, it can wait to discard the queen.
MOON_ALARM_POINTS, MOON_ALARM_HEARTS = 17, 6
LOW_SPADES = mask_of(deck.LOW_SPADES)
LOW_CARDS = mask_of(card for card in deck.DECK if card.rank < 4)


def choose(view: View) -> Cards:
    """Return the beginner's pass or play for this view."""
    table, chosen = table_of(view), 0
    for seat in view.others:  # It also notices the voids that leading a heart early gives away.
        table[t.VOIDS + seat] = mask_of(s for s in deck.SUITS if view.shown_void(seat, s))
    for _ in range(PASS_SIZE if view.passing else 1):
        chosen |= 1 << next_card(table)
        table[t.HAND + view.seat] &= ~chosen
    return cards_of(chosen)


def next_card(table: Table) -> int:
    """Return the next card to pass, or the card to play, reading only the mover's hand."""
    legal = t.legal(table)
    if table[t.PLAYS] < 0:
        return _most_dangerous(table, legal)
    if not table[t.TRICK]:
        return _choose_lead(table, legal)
    return (
        _choose_follow(table, legal)
        if legal & _suit_of(table[t.TOP])
        else _choose_discard(table, legal)
    )


def _suit_of(card: int) -> int:
    return t.SUIT << card // SUIT_SIZE * SUIT_SIZE


def _highest(cards: int) -> int:
    return cards.bit_length() - 1


def _penalty_spades(table: Table) -> int:
    """Return the spades that cost points, of which the lowest costs most."""
    return t.penalties(table) & SPADES


def _most_dangerous(table: Table, among: int) -> int:
    worst, most = -1, 0.0
    while among:
        card = t.lowest(among)
        danger = _danger(table, card)
        if worst < 0 or danger > most:
            worst, most = card, danger
        among = t.without_lowest(among)
    return worst


def _danger(table: Table, card: int) -> float:
    """Return how much the mover wants to be rid of the card.

    High cards in short suits score most, which also makes voids.
    """
    hand, bit, rank = table[t.HAND + table[t.TURN]], 1 << card, card % SUIT_SIZE
    if bit & SPADES and _penalty_spades(table) & ~table[t.GONE]:
        if bit & LOW_SPADES or (hand & LOW_SPADES).bit_count() >= ENOUGH_QUEEN_GUARDS:
            return rank - 12
        return 40 if bit == QUEEN else 20 + rank
    if _jack_wanted(table) and bit & t.DIAMONDS and bit >= JACK:
        return -20
    suit = hand & _suit_of(card)
    shortness, low_cards = max(0, 4 - suit.bit_count()), (suit & LOW_CARDS).bit_count()
    return rank + (2 if bit & HEARTS else 0) + 1.5 * shortness - 2 * low_cards


def _choose_lead(table: Table, legal: int) -> int:
    best, least = -1, 0.0
    while legal:
        card = t.lowest(legal)
        risk = _risk_of_leading(table, card)
        if best < 0 or risk < least:
            best, least = card, risk
        legal = t.without_lowest(legal)
    return best


def _risk_of_leading(table: Table, card: int) -> float:
    me, bit, rank = table[t.TURN], 1 << card, card % SUIT_SIZE
    hand = table[t.HAND + me]
    out = _suit_of(card) & ~hand & ~table[t.GONE]
    below = out & bit - 1
    if bit == JACK and _jack_wanted(table):
        return -50 if below == out else 30
    if bit & _penalty_spades(table):
        return -50 if out and not below and not _has_partners(table) else 60
    if (
        _side_threatening_moon(table) >= 0
        and bit & HEARTS
        and below == out
        and _may_lead_for_moon(table)
    ):
        return -40
    if bit & SPADES and _penalty_spades(table) & ~table[t.GONE]:
        if hand & SPADES & ~LOW_SPADES:
            return 20 + rank
        return -5 - rank / SUIT_SIZE  # Flushes out the queen.
    voids = 0
    for step in range(1, t.players(table)):
        voids += table[t.VOIDS + (me + step) % t.players(table)] >> card // SUIT_SIZE & 1
    share_below = below.bit_count() / out.bit_count() if out else 3
    return share_below * (8 + 5 * voids) + (hand & _suit_of(card)).bit_count() / 2


def _may_lead_for_moon(table: Table) -> bool:
    """Return whether to lead a top heart, to stop a rival's moon or help a partnership's.

    A beginner who plays alone never goes for its own moon.
    """
    return _has_partners(table) or _side_threatening_moon(table) != table[t.TURN]


def _choose_follow(table: Table, legal: int) -> int:
    penalty_spades, seats = _penalty_spades(table), t.players(table)
    under = legal & (1 << table[t.TOP]) - 1
    over, last = legal & ~under & ~penalty_spades, table[t.PLAYS] % seats == seats - 1
    points, moon = t.points_in(table, table[t.TRICK]), _side_threatening_moon(table)
    ours = _partner_is_winning(table)
    if under & penalty_spades and (not ours or moon == t.side_of(table, table[t.TURN])):
        return t.lowest(under & penalty_spades)
    if legal & ~penalty_spades:
        under &= ~penalty_spades
    if _jack_wanted(table):
        higher = t.DIAMONDS & -(2 * JACK) & ~table[t.GONE] & ~table[t.HAND + table[t.TURN]]
        if over & JACK and (last or not higher) and points + JACK_POINTS < 0:
            return t.lowest(JACK)
        under, over = under & ~JACK or under, over & ~JACK or over
    cheap = 0 < points < QUEEN_POINTS * t.UNIT_BY_VARIANT[table[t.VARIANT]]
    stops_moon = cheap and not ours and moon == t.side_of(table, table[t.WINNER])
    free = points <= 0 and (last or table[t.PLAYS] < seats)
    if over and (stops_moon or free or points < 0):
        return _highest(over)
    if under:
        return _highest(under)
    if not over:
        return _highest(legal)
    return _highest(over) if last else t.lowest(over)


def _choose_discard(table: Table, cards: int) -> int:
    ours, moon = _partner_is_winning(table), _side_threatening_moon(table)
    shooting = moon == t.side_of(table, table[t.WINNER])
    if ours and moon >= 0 and not shooting and cards & HEARTS:
        return t.lowest(cards & HEARTS)  # One point for its side stops the other's moon.
    if ours:  # It feeds its partner's moon, and otherwise spares it.
        cards = cards & (t.penalties(table) if shooting else ~t.penalties(table)) or cards
        cards = cards if shooting else cards & ~_penalty_spades(table) or cards
    elif shooting:
        cards = cards & ~HEARTS or cards  # Keeps the hearts that might yet stop it.
    penalty_spades = cards & _penalty_spades(table)
    return t.lowest(penalty_spades) if penalty_spades else _most_dangerous(table, cards)


def _partner_is_winning(table: Table) -> bool:
    return t.side_of(table, table[t.WINNER]) == t.side_of(table, table[t.TURN])


def _jack_wanted(table: Table) -> bool:
    return table[t.RULES] & t.JACK_OF_DIAMONDS != 0 and table[t.GONE] & JACK == 0


def _side_threatening_moon(table: Table) -> int:
    """Return the side that threatens a moon, with every point so far and many of them; or -1.

    A rival partnership takes them all so easily that its first point is enough.
    """
    variant, taken = table[t.VARIANT], t.penalties(table) & table[t.GONE] & ~table[t.TRICK]
    many = t.card_points(taken, 0, variant) >= MOON_ALARM_POINTS * t.UNIT_BY_VARIANT[variant]
    many = many or (taken & HEARTS).bit_count() >= MOON_ALARM_HEARTS
    for side in range(t.SIDES_BY_VARIANT[variant]):
        feared = _has_partners(table) and taken != 0 and side != t.side_of(table, table[t.TURN])
        if (many or feared) and table[t.TAKEN + side] & taken == taken:
            return side
    return -1


def _has_partners(table: Table) -> bool:
    return t.SIDES_BY_VARIANT[table[t.VARIANT]] < t.players(table)
