"""Writing a seat's view as JSON, and reading one back with a check that it is possible."""

from dataclasses import replace

from hearts.engine.cards import NO_CARDS, PASS_SIZE, Card, Cards, card_names, parse_cards
from hearts.engine.deal import check_in_deck
from hearts.engine.errors import MalformedError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.rules import Direction, Rules
from hearts.engine.tricks import Board, Play
from hearts.engine.view import View

MAX_TOTAL = 100_000


def write_view(view: View) -> Json:
    """Return the view as JSON, leaving out the optional fields that have their defaults."""
    data = {
        "seat": view.seat,
        "direction": view.direction.word,
        "hand": card_names(view.hand),
        "passed": card_names(view.passed),
        "received": card_names(view.received),
        "plays": [[seat, str(card)] for seat, card in view.plays],
        "totals": list(view.totals),
    }
    extras = {
        "rules": view.rules.changes(),
        "tie_break": view.tie_break,
        "has_passed": sorted(view.has_passed),
        "sent": card_names(view.sent),
    }
    return data | {name: value for name, value in extras.items() if value}


def read_view(data: Json) -> View:
    """Parse a view from JSON, refusing one that no real round could lead to."""
    rules = Rules.from_changes(data.get("rules", {}))
    seats, seat = rules.variant.seats, read_field(data, "seat", int)
    require(seat in seats, "seat")
    data = {"totals": [0] * len(seats), "has_passed": [], "sent": []} | data
    direction = rules.resolve_direction(Direction.parse(read_field(data, "direction", str)))
    hand, passed, received, sent = (
        parse_cards(read_field(data, name, list)) for name in ("hand", "passed", "received", "sent")
    )
    totals = read_list(data, "totals", int, len(seats))
    require(all(abs(total) <= MAX_TOTAL for total in totals), "totals")
    shared = (totals[each] == totals[rules.variant.side_of(each)] for each in seats)
    require_possible(all(shared), "partners share one total")
    is_deciding = rules.is_one_hand or max(totals) >= rules.limit
    tie_break = read_field(data, "tie_break", bool, False) or is_deciding
    has_passed = frozenset(read_list(data, "has_passed", int))
    require(has_passed < set(seats), "has_passed")
    plays = _read_plays(data, seats)
    check_in_deck(hand.union(passed, received, (card for _, card in plays)), rules.variant)
    board = _replay(Board(rules, direction, ()), plays, seat, hand)
    view = View(
        rules,
        direction,
        board.tricks,
        seat,
        hand,
        passed,
        received,
        tuple(totals),
        tie_break,
        has_passed,
        sent,
    )
    require_possible(len(hand) == view.hand_sizes[seat], "the hand has the wrong size")
    check_possible(view)
    return view


def check_possible(view: View) -> None:
    """Raise `MalformedError` unless some deal fits the view's pass and plays."""
    _check_opening(view)
    _check_pass(view)
    _check_hidden_hands(view)


def require_possible(possible: object, cause: str) -> None:
    """Raise `MalformedError` for an impossible position, with this cause, unless `possible`."""
    if not possible:
        raise MalformedError("impossible", cause=cause)


def _read_plays(data: Json, seats: range) -> list[Play]:
    plays = read_list(data, "plays", list)
    require(all(len(p) == 2 and type(p[0]) is int and p[0] in seats for p in plays), "plays")
    return [Play(seat, Card.parse(name)) for seat, name in plays]


def _replay(board: Board, plays: list[Play], me: int, hand: Cards) -> Board:
    """Return the board after the plays, checking each against the cards known to be held."""
    # Refuses a card that appears twice.
    parse_cards([*card_names(hand), *(str(card) for _, card in plays)])
    for index, (seat, card) in enumerate(plays):
        require_possible(board.next_seat in (None, seat), f"{card} is played out of turn")
        held = {later.card for later in plays[index:] if later.seat == seat}
        board.check_play((hand if seat == me else NO_CARDS) | held, card)
        board = replace(board, tricks=board.tricks_after(Play(seat, card)))
    return board


def _check_opening(view: View) -> None:
    if not view.tricks:
        return
    require_possible(not view.passing, "the pass has not been made")
    opening, (opener, first) = view.variant.opening_card, view.plays[0]
    holders = [seat for seat, card in view.plays if card == opening]
    if opening in view.hand:
        holders.append(view.seat)
    might_hold = opening in view.possible[opener]
    require_possible(holders == [opener] or might_hold, f"the holder of the {opening} did not open")
    require_possible(first == opening or view.rules.any_club_opens, f"the {opening} did not open")


def _check_pass(view: View) -> None:
    size = 0 if view.passing or view.direction is Direction.NONE else PASS_SIZE
    require_possible(len(view.passed) == len(view.received) == size, "the pass has the wrong size")
    require_possible(view.passing or not view.has_passed, "there is no pass under way")
    sent_size = PASS_SIZE if view.seat in view.has_passed else 0
    require_possible(
        len(view.sent) == sent_size and view.sent <= view.hand, "the cards sent are no pass"
    )
    own = view.hand | {card for seat, card in view.plays if seat == view.seat}
    require_possible(
        view.received <= own, "a received card is neither held nor played by this seat"
    )
    elsewhere = own | {card for seat, card in view.plays if seat != view.receiver(view.seat)}
    require_possible(
        not view.passed & elsewhere, "a passed card is not with the seat that received it"
    )


def _check_hidden_hands(view: View) -> None:
    """Check that every group of seats has room for the cards that only they may hold.

    By Hall's theorem, some deal then fits.
    """
    for _, cards, room in view.confined_cards():
        require_possible(len(cards) <= room, "no deal fits the voids that the plays show")
