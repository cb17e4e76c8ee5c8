"""Entering a position one choice at a time, so that it is always one that a deal could lead to."""

from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from functools import lru_cache

from hearts.engine.cards import NO_CARDS, PASS_SIZE, Card, Cards
from hearts.engine.errors import HeartsError, IllegalMoveError, MalformedError
from hearts.engine.rules import Direction
from hearts.engine.view_json import check_possible
from hearts.links.position import SEAT, Position

Choice = Card | Direction | int  # A plain number is the seat that opens.


class Wanted(StrEnum):
    """What is to be entered next."""

    DEALT = auto()
    DIRECTION = auto()
    PASSED = auto()
    RECEIVED = auto()
    OPENER = auto()
    PLAY = auto()
    NOTHING = auto()


def wanted(position: Position) -> Wanted:
    if len(position.dealt) < position.rules.variant.hand_size:
        return Wanted.DEALT
    if position.direction is None:
        return Wanted.DIRECTION
    if position.direction and len(position.passed) < PASS_SIZE:
        return Wanted.PASSED
    if position.direction and len(position.received) < PASS_SIZE:
        return Wanted.RECEIVED
    if position.opener is None:
        return Wanted.OPENER
    return Wanted.NOTHING if position.view.over else Wanted.PLAY


def to_play(position: Position) -> int | None:
    if wanted(position) is not Wanted.PLAY:
        return None
    return position.view.next_seat if position.plays else position.opener


def entered(position: Position, choice: Choice) -> Position:
    """With that choice and whatever must follow from it; raises the reason if it cannot be."""
    match wanted(position), choice:
        case Wanted.DEALT, Card() as card:
            position = replace(position, dealt=position.dealt ^ {card})
        case Wanted.DIRECTION, Direction() as direction:
            position = replace(position, direction=direction)
        case Wanted.PASSED, Card() as card if card in position.dealt:
            position = replace(position, passed=position.passed ^ {card})
        case Wanted.PASSED, Card() as card:
            raise IllegalMoveError("not_held", card=card)
        case Wanted.RECEIVED, Card() as card if card not in position.dealt:
            position = replace(position, received=position.received ^ {card})
        case Wanted.RECEIVED, Card() as card:
            raise IllegalMoveError("dealt_to_you", card=card)
        case Wanted.OPENER, seat if type(seat) is int and seat in position.view.others:
            position = replace(position, opener=seat)
        case Wanted.PLAY, Card() as card:
            return _played(position, card)
        case _:
            raise IllegalMoveError("not_wanted")
    return _opened(position)


def _opened(position: Position) -> Position:
    """The opener if the player knows who holds the opening card, and that card if it must open."""
    opening = position.rules.variant.opening_card
    if wanted(position) is Wanted.OPENER and opening in position.view.hand:
        position = replace(position, opener=SEAT)
    if wanted(position) is Wanted.OPENER and opening in position.passed:
        position = replace(position, opener=position.view.receiver(SEAT))
    forced = position.opener is not None and not position.rules.any_club_opens
    return replace(position, plays=(opening,)) if forced else position


def _played(position: Position, card: Card) -> Position:
    view, seat = position.view, to_play(position)
    following = replace(position, plays=(*position.plays, card))
    if card in view.played:
        raise IllegalMoveError("already_played", card=card)
    if seat == SEAT:
        view.check_play(view.hand, card)
    elif card in view.hand:
        raise IllegalMoveError("yours", card=card)
    elif seat is None or card not in view.possible[seat] or not _could_be(following):
        raise IllegalMoveError("cannot_have_played", card=card)
    return following


def _could_be(position: Position) -> bool:
    try:
        check_possible(position.view)
    except HeartsError:
        return False
    return True


@lru_cache(8)
def cards_offered(position: Position) -> Cards:
    view, seat, deck = position.view, to_play(position), position.rules.variant.deck
    if seat == SEAT:
        return view.legal
    if seat is None:
        piles = {
            Wanted.DEALT: deck,
            Wanted.PASSED: position.dealt,
            Wanted.RECEIVED: deck - position.dealt,
        }
        return piles.get(wanted(position), NO_CARDS)
    # Cards that the rules and the pass do not tell apart are possible together, or not at all.
    special = view.variant.penalty_cards | {view.variant.opening_card}
    kinds: dict[tuple[int, bool, bool], list[Card]] = {}
    for card in view.possible[seat]:
        kinds.setdefault((card.suit, card in view.passed, card in special), []).append(card)
    tried = ((replace(position, plays=(*position.plays, k[0])), k) for k in kinds.values())
    return frozenset(card for after, cards in tried if _could_be(after) for card in cards)


def continued(start: Position, target: Position) -> tuple[Position, ...]:
    """Return the steps that make the target's remaining entries, while they are possible."""
    steps = [start]
    with suppress(HeartsError):
        while (choice := _next_choice(steps[-1], target)) is not None:
            steps.append(entered(steps[-1], choice))
    return tuple(steps[1:])


def retraced(target: Position) -> tuple[Position, ...]:
    """Return every step from an empty table to a position. Raises if there is no such way."""
    steps = [Position(rules=target.rules, totals=target.totals)]
    while (choice := _next_choice(steps[-1], target)) is not None:
        steps.append(entered(steps[-1], choice))
    reached = steps[-1]
    if not target.plays:  # The opening may have followed by itself.
        reached = replace(reached, plays=(), opener=target.opener and reached.opener)
    if reached != target:
        raise MalformedError("position")
    return tuple(steps)


def _next_choice(now: Position, target: Position) -> Choice | None:
    match wanted(now):
        case Wanted.DEALT:
            return min(target.dealt - now.dealt, default=None)
        case Wanted.DIRECTION:
            return target.direction
        case Wanted.PASSED:
            return min(target.passed - now.passed, default=None)
        case Wanted.RECEIVED:
            return min(target.received - now.received, default=None)
        case Wanted.OPENER:
            return target.opener
    return next(iter(target.plays[len(now.plays) :]), None)
