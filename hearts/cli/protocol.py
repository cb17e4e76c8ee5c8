"""The bot protocol: a seat's view as a JSON request, and its move as a reply."""

from itertools import combinations

from hearts.engine.cards import (
    NO_CARDS,
    PASS_SIZE,
    SEATS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    card_names,
    parse_cards,
)
from hearts.engine.errors import MalformedError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.rules import Direction, Rules
from hearts.engine.tricks import Board, Play
from hearts.engine.view import View

MOST_TOTAL = 100_000


def write_request(view: View) -> Json:
    request = {
        "ask": "pass" if view.passing else "play",
        "seat": view.seat,
        "direction": view.direction.word,
        "hand": card_names(view.hand),
        "passed": card_names(view.passed),
        "received": card_names(view.received),
        "plays": [[seat, str(card)] for seat, card in view.plays],
        "legal": card_names(view.legal),
        "totals": list(view.totals),
    }
    extras = {"rules": view.rules.changes(), "tie_break": view.tie_break}
    return request | {name: value for name, value in extras.items() if value}


def write_reply(view: View, cards: Cards) -> Json:
    return {"cards": card_names(cards)} if view.passing else {"card": str(min(cards))}


def read_reply(view: View, reply: object) -> Cards:
    if view.passing:
        return parse_cards(read_field(reply, "cards", list))
    return frozenset({Card.parse(read_field(reply, "card", str))})


def read_request(request: object) -> View:
    """The view in a request, once it is known that a real round could lead to it."""
    if not isinstance(request, dict):
        raise MalformedError("a request is a JSON object")
    ask, seat = read_field(request, "ask", str), read_field(request, "seat", int)
    require(ask in ("pass", "play"), "ask")
    require(seat in SEATS, "seat")
    rules = Rules.from_changes(request.get("rules", {}))
    direction = Direction.parse(read_field(request, "direction", str))
    hand, passed, received = (
        parse_cards(read_field(request, name, list)) for name in ("hand", "passed", "received")
    )
    totals = read_list({"totals": [0] * 4} | request, "totals", int, len(SEATS))
    require(all(abs(total) <= MOST_TOTAL for total in totals), "totals")
    tie_break = read_field(request, "tie_break", bool, False) or max(totals) >= rules.limit
    board = _replay(Board(rules, direction, ()), _read_plays(request), seat, hand)
    view = View(rules, direction, board.tricks, seat, hand, passed, received, (*totals,), tie_break)
    _check_turn(view, ask)
    _check_pass(view)
    _check_hidden_hands(view)
    if "legal" in request:
        legal = parse_cards(read_field(request, "legal", list))
        _need(legal == view.legal, f"the legal cards are {' '.join(card_names(view.legal))}")
    return view


def _need(possible: object, cause: str) -> None:
    if not possible:
        raise MalformedError("impossible", cause=cause)


def _read_plays(request: Json) -> list[Play]:
    plays = read_list(request, "plays", list)
    require(all(len(p) == 2 and type(p[0]) is int and p[0] in SEATS for p in plays), "plays")
    return [Play(seat, Card.parse(name)) for seat, name in plays]


def _replay(board: Board, plays: list[Play], me: int, hand: Cards) -> Board:
    """Each play must be legal given the cards that its seat is known to have held."""
    parse_cards([*card_names(hand), *(str(card) for _, card in plays)])
    for index, (seat, card) in enumerate(plays):
        _need(board.next_seat in (None, seat), f"{card} is played out of turn")
        held = {later.card for later in plays[index:] if later.seat == seat}
        board.check_play((hand if seat == me else NO_CARDS) | held, card)
        board = Board(board.rules, board.direction, board.tricks_after(Play(seat, card)))
    return board


def _check_turn(view: View, ask: str) -> None:
    _need(len(view.hand) == view.hand_sizes[view.seat] > 0, "the hand has the wrong size")
    if ask == "pass":
        _need(view.passing and not view.tricks, "there is no pass to make")
        return
    _need(not view.passing, "the pass has not been made")
    opens = view.next_seat is None and TWO_OF_CLUBS in view.hand
    _need(opens or view.next_seat == view.seat, "it is another seat's turn")
    if view.tricks:
        opener, first = view.plays[0]
        holders = [seat for seat, card in view.plays if card == TWO_OF_CLUBS]
        holders += [view.seat] * (TWO_OF_CLUBS in view.hand)
        might_hold = TWO_OF_CLUBS in view.possible[opener]
        _need(holders == [opener] or might_hold, "the holder of the 2C did not open")
        _need(first == TWO_OF_CLUBS or view.rules.any_club_opens, "the 2C did not open")


def _check_pass(view: View) -> None:
    size = 0 if view.passing or view.direction is Direction.NONE else PASS_SIZE
    _need(len(view.passed) == len(view.received) == size, "the pass has the wrong size")
    own = view.hand | {card for seat, card in view.plays if seat == view.seat}
    _need(view.received <= own, "a received card is neither held nor played by this seat")
    receiver = view.direction.receiver(view.seat)
    elsewhere = own | {card for seat, card in view.plays if seat != receiver}
    _need(not view.passed & elsewhere, "a passed card is not with the seat that received it")


def _check_hidden_hands(view: View) -> None:
    """Hall's condition: any group of seats has room for the cards that only they may hold."""
    for count in range(3):
        for group in combinations(view.others, count):
            outside = [view.possible[seat] for seat in view.others if seat not in group]
            room = sum(view.hand_sizes[seat] for seat in group)
            fits = len(view.unseen.difference(*outside)) <= room
            _need(fits, "no deal fits the voids that the plays show")
