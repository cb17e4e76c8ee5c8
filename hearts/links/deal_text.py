"""The ways in which people write the hands of a deal, each turned into PBN's."""

import re
from contextlib import suppress

from hearts.engine.cards import RANKS, SUITS
from hearts.engine.deal import SEAT_LETTERS, Deal, format_deal, parse_deal
from hearts.engine.errors import MalformedError
from hearts.engine.variant import Variant
from hearts.links.delivery import GAP, PUNCTUATION

_STOPS = len(SUITS) - 1  # The full stops in one hand.
_REST = "-"  # Stands for the hand that has whatever cards are left.
_MAX_DEAL_LENGTH = 2_000  # Whatever lies further on is the message, and not the deal.
_SYMBOLS = "♠♥♦♣"  # In PBN's order.
_PLAIN_SIGNS = str.maketrans("♤♡❤♢♧–—−,;", "♠♥♥♦♣---  ", "\ufe0e\ufe0f")
_SEATS = {
    **{letter: letter for letter in SEAT_LETTERS},
    "SOUTH": "S",
    "WEST": "W",
    "NORTH": "N",
    "EAST": "E",
    "SUR": "S",
    "OESTE": "W",
    "NORTE": "N",
    "ESTE": "E",
}
_SEAT = rf"\b(?:{'|'.join(_SEATS)})"
_RANK = r"[\dTJQKA]"
_DASH_HAND = rf"(?:{_SEAT}\s?:\s?)?(?<![\w-])-\s{{1,9}}"
_LABELLED_HAND = rf"(?i){_SEAT}\s?:[\dTJQKA\s+>-]{{0,40}}\."
# Three full stops and several cards, which an ellipsis or a number does not have.
_DOTTED_HAND = (
    rf"(?i)(?:{_DASH_HAND})?(?<![\w.-])(?=[\dTJQKA.-]{{13}})(?!\.{{4}})"
    rf"(?:[\dTJQKA-]{{0,18}}\.){{{_STOPS}}}"
)
_SYMBOL_START = rf"(?:(?P<seat>{_SEAT})[\s:]{{0,9}})?(?P<suit>[{_SYMBOLS}])"
_SYMBOL_HOLDING = rf"{_SYMBOL_START}[\s:]*(?:-+|(?P<ranks>(?:{_RANK}++\b\s*)*))"
_FIRST_HOLDING = rf"(?i)(?:{_DASH_HAND})?{_SYMBOL_START}[\s:]{{0,9}}(?:-|{_RANK}++\b)"


def find_deal(text: str) -> str:
    """Return the text from where a deal starts in it, or "" if none does."""
    text = text.translate(_PLAIN_SIGNS)
    labelled, dotted = re.search(_LABELLED_HAND, text), re.search(_DOTTED_HAND, text)
    if labelled and not (dotted and dotted.start() < labelled.start()):
        return text[labelled.start() :]
    if dotted:
        # A letter that is no seat is kept, to be refused rather than taken for South.
        letter = re.search(r"\b\w:\s?$", text[: dotted.start()])
        return text[(letter or dotted).start() :]
    holding = re.search(_FIRST_HOLDING, text)
    return text[holding.start() :] if holding else ""


def read_deal(text: str, variant: Variant) -> Deal:
    """Return the deal that the text starts with, or raise MalformedError."""
    text = text[:_MAX_DEAL_LENGTH].translate(_PLAIN_SIGNS).upper()
    text = re.sub(GAP, " ", text).strip(PUNCTUATION).rstrip("." + PUNCTUATION)
    if re.match(rf"(?:{_SEAT} ?:)?[ -]*{_SYMBOL_START}", text):
        seat, hands = _from_symbols(text, variant)
    else:
        seat, rest = _split_seat(text)
        with suppress(MalformedError):
            return parse_deal(f"{seat}:{' '.join(_counted_hands(rest, variant))}", variant)
        hands = _written_hands(rest)
    return parse_deal(f"{seat}:{' '.join(_with_rest_dealt(hands, variant))}", variant)


def _split_seat(text: str) -> tuple[str, str]:
    """Return the first seat, which is South unless it is given, and the hands."""
    label = re.match(r"([A-Z]*) ?:", text)
    if not label:
        return "S", text
    return _SEATS.get(label[1], ""), text[label.end() :]


def _counted_hands(text: str, variant: Variant) -> list[str]:
    """Find where each hand ends by counting its cards, since spaces cannot be trusted."""
    hands: list[str] = []
    hand = ""
    for sign in re.finditer(r"(?P<ten>1 ?0)|[^ -]", text):
        letter = "T" if sign["ten"] else sign[0]
        if _size(hand) == variant.hand_size and hand.count(".") == _STOPS:
            hands.append(hand)
            hand = ""
        if letter not in RANKS + ".":
            break
        hand += letter
        if _size(hand) == variant.hand_size and len(hands) == variant.players - 1:
            goes_on = text[sign.end() : sign.end() + 1].isalnum()
            return hands if goes_on else [*hands, _with_all_suits(hand)]
    return hands


def _written_hands(text: str) -> list[str]:
    """Return the hands as spaces divide them, so that a fault is named as it was written."""
    hands = text.split()
    if hands and hands[-1] != _REST:
        hands[-1] = _with_all_suits(hands[-1])
    return hands


def _with_all_suits(hand: str) -> str:
    """Put back the full stops of empty suits at the end, which messages drop."""
    return hand + "." * (_STOPS - hand.count("."))


def _size(hand: str) -> int:
    return len(hand.replace(".", ""))


def _with_rest_dealt(hands: list[str], variant: Variant) -> list[str]:
    """Replace a dash that stands for one hand with the cards that no other hand has."""
    seated = [hand.replace("10", "T") for hand in hands[: variant.players]]
    if len(seated) < variant.players or seated.count(_REST) != 1:
        return hands
    left = format_deal((variant.deck,)).removeprefix("S:").split(".")
    for hand in seated:
        for suit, holding in enumerate(hand.split(".")[: len(SUITS)]):
            left[suit] = "".join(rank for rank in left[suit] if rank not in holding)
    return [".".join(left) if hand == _REST else hand for hand in seated]


def _from_symbols(text: str, variant: Variant) -> tuple[str, list[str]]:
    """Return the first seat and the hands, clockwise, of a deal written with suit symbols."""
    seats: list[str] = []
    holdings: list[dict[str, str]] = []
    dashes: list[int] = []  # For each dash that is not a void, the number of hands before it.
    for found in re.finditer(f"{_SYMBOL_HOLDING}|-", text.replace("10", "T")):
        suit, ranks = found["suit"], (found["ranks"] or "").replace(" ", "")
        if not suit:
            dashes.append(len(holdings))
            continue
        if not holdings or _starts_a_hand(holdings[-1], suit, ranks, variant):
            if len(holdings) == variant.players and not ranks:
                break  # A symbol that decorates the message.
            seats.append(_SEATS.get(found["seat"], ""))
            holdings.append({})
        holdings[-1][suit] = ranks
    hands = [".".join(hand.get(suit, "") for suit in _SYMBOLS) for hand in holdings]
    if len(hands) == variant.players - 1 and len(dashes) == 1:
        hands.insert(dashes[0], _REST)
        seats.insert(dashes[0], "")
    if sorted(seats) == sorted(SEAT_LETTERS):  # A diagram names every seat, in an order of its own.
        return "S", [hands[seats.index(seat)] for seat in SEAT_LETTERS]
    return seats[0] or _split_seat(text)[0], hands


def _starts_a_hand(last: dict[str, str], suit: str, ranks: str, variant: Variant) -> bool:
    is_full = sum(map(len, last.values())) >= variant.hand_size
    return suit in last or (is_full and bool(ranks))
