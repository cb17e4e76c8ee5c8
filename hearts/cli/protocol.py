"""The bot protocol: a seat's view as a JSON request, and its move as a reply."""

from hearts.engine.cards import Card, Cards, card_names, parse_cards
from hearts.engine.errors import MalformedError
from hearts.engine.fields import Json, read_field, require
from hearts.engine.view import View
from hearts.engine.view_json import read_view, require_possible, write_view

# In this order, since the arena's random player is seeded by the request's text.
REQUEST_FIELDS = (
    "ask",
    "seat",
    "direction",
    "hand",
    "passed",
    "received",
    "plays",
    "legal",
    "totals",
    "rules",
    "tie_break",
)


def write_request(view: View) -> Json:
    """Return the request that asks a bot for its move in this view."""
    data = write_view(view)
    data |= {"ask": "pass" if view.passing else "play", "legal": card_names(view.legal)}
    return {name: data[name] for name in REQUEST_FIELDS if name in data}


def write_reply(view: View, cards: Cards) -> Json:
    """Return the reply that gives a bot's pass or play."""
    return {"cards": card_names(cards)} if view.passing else {"card": str(min(cards))}


def read_reply(view: View, reply: object) -> Cards:
    """Return the cards in a bot's reply, without checking that they are legal."""
    if view.passing:
        return parse_cards(read_field(reply, "cards", list))
    return frozenset({Card.parse(read_field(reply, "card", str))})


def read_request(request: object) -> View:
    """Return the view in a request, refusing an unknown field or an impossible position."""
    if not isinstance(request, dict):
        raise MalformedError("a request is a JSON object")
    for name in request:
        if name not in REQUEST_FIELDS:
            raise MalformedError("unknown_field", text=name)
    ask = read_field(request, "ask", str)
    require(ask in ("pass", "play"), "ask")
    view = read_view(request)
    _check_turn(view, ask)
    if "legal" in request:
        legal = parse_cards(read_field(request, "legal", list))
        require_possible(
            legal == view.legal, f"the legal cards are {' '.join(card_names(view.legal))}"
        )
    return view


def _check_turn(view: View, ask: str) -> None:
    require_possible(view.hand, "the hand has the wrong size")
    if ask == "pass":
        require_possible(view.passing, "there is no pass to make")
        return
    require_possible(not view.passing, "the pass has not been made")
    opens = view.next_seat is None and view.variant.opening_card in view.hand
    require_possible(opens or view.next_seat == view.seat, "it is another seat's turn")
