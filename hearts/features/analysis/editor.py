"""Enters a position one choice at a time, refusing any choice that no real deal could lead to."""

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


class NextEntry(StrEnum):
    """What is to be entered next."""

    DEALT = auto()
    DIRECTION = auto()
    PASSED = auto()
    RECEIVED = auto()
    OPENER = auto()
    PLAY = auto()
    NOTHING = auto()


def next_entry(position: Position) -> NextEntry:
    """Return the kind of entry that the position needs next."""
    if len(position.dealt) < position.rules.variant.hand_size:
        return NextEntry.DEALT
    if position.direction is None:
        return NextEntry.DIRECTION
    if position.direction and len(position.passed) < PASS_SIZE:
        return NextEntry.PASSED
    if position.direction and len(position.received) < PASS_SIZE:
        return NextEntry.RECEIVED
    if position.opener is None:
        return NextEntry.OPENER
    return NextEntry.NOTHING if position.view.over else NextEntry.PLAY


def seat_to_play(position: Position) -> int | None:
    """Return the seat whose card is entered next, or None if the next entry is not a play."""
    if next_entry(position) is not NextEntry.PLAY:
        return None
    return position.view.next_seat if position.plays else position.opener


def with_entry(position: Position, choice: Choice) -> Position:
    """Return the position with a choice added, and with any entries that the choice forces.

    Raises `IllegalMoveError` if the choice is not possible.
    """
    match next_entry(position), choice:
        case NextEntry.DEALT, Card() as card:
            position = replace(position, dealt=position.dealt ^ {card})
        case NextEntry.DIRECTION, Direction() as direction:
            position = replace(position, direction=direction)
        case NextEntry.PASSED, Card() as card if card in position.dealt:
            position = replace(position, passed=position.passed ^ {card})
        case NextEntry.PASSED, Card() as card:
            raise IllegalMoveError("not_held", card=card)
        case NextEntry.RECEIVED, Card() as card if card not in position.dealt:
            position = replace(position, received=position.received ^ {card})
        case NextEntry.RECEIVED, Card() as card:
            raise IllegalMoveError("dealt_to_you", card=card)
        case NextEntry.OPENER, seat if type(seat) is int and seat in position.view.others:
            position = replace(position, opener=seat)
        case NextEntry.PLAY, Card() as card:
            return _with_play(position, card)
        case _:
            raise IllegalMoveError("not_wanted")
    return _with_opening(position)


def _with_opening(position: Position) -> Position:
    """Fill in the opener if the player knows who it is, and the opening card if it is forced."""
    opening = position.rules.variant.opening_card
    if next_entry(position) is NextEntry.OPENER and opening in position.view.hand:
        position = replace(position, opener=SEAT)
    if next_entry(position) is NextEntry.OPENER and opening in position.passed:
        position = replace(position, opener=position.view.receiver(SEAT))
    forced = position.opener is not None and not position.rules.any_club_opens
    return replace(position, plays=(opening,)) if forced else position


def _with_play(position: Position, card: Card) -> Position:
    view, seat = position.view, seat_to_play(position)
    following = replace(position, plays=(*position.plays, card))
    if card in view.played:
        raise IllegalMoveError("already_played", card=card)
    if seat == SEAT:
        view.check_play(view.hand, card)
    elif card in view.hand:
        raise IllegalMoveError("yours", card=card)
    elif seat is None or card not in view.possible[seat] or not _is_possible(following):
        raise IllegalMoveError("cannot_have_played", card=card)
    return following


def _is_possible(position: Position) -> bool:
    try:
        check_possible(position.view)
    except HeartsError:
        return False
    return True


@lru_cache(8)
def cards_offered(position: Position) -> Cards:
    """Return the cards that are possible as the next entry."""
    view, seat, deck = position.view, seat_to_play(position), position.rules.variant.deck
    if seat == SEAT:
        return view.legal
    if seat is None:
        piles = {
            NextEntry.DEALT: deck,
            NextEntry.PASSED: position.dealt,
            NextEntry.RECEIVED: deck - position.dealt,
        }
        return piles.get(next_entry(position), NO_CARDS)
    # Cards that the rules and the pass do not tell apart are possible together, or not at all.
    special = view.variant.penalty_cards | {view.variant.opening_card}
    kinds: dict[tuple[int, bool, bool], list[Card]] = {}
    for card in view.possible[seat]:
        kinds.setdefault((card.suit, card in view.passed, card in special), []).append(card)
    tried = ((replace(position, plays=(*position.plays, k[0])), k) for k in kinds.values())
    return frozenset(card for after, cards in tried if _is_possible(after) for card in cards)


def steps_towards(start: Position, target: Position) -> tuple[Position, ...]:
    """Return the positions on the way from `start` to `target`, up to any impossible entry."""
    steps = [start]
    with suppress(HeartsError):
        while (choice := _next_choice(steps[-1], target)) is not None:
            steps.append(with_entry(steps[-1], choice))
    return tuple(steps[1:])


def steps_to(target: Position) -> tuple[Position, ...]:
    """Return every step from an empty table to a position. Raises if there is no such way."""
    steps = [Position(rules=target.rules, totals=target.totals)]
    while (choice := _next_choice(steps[-1], target)) is not None:
        steps.append(with_entry(steps[-1], choice))
    reached = steps[-1]
    if not target.plays:  # The opening may have followed by itself.
        reached = replace(
            reached, plays=(), opener=reached.opener if target.opener else target.opener
        )
    if reached != target:
        raise MalformedError("position")
    return tuple(steps)


def _next_choice(now: Position, target: Position) -> Choice | None:
    match next_entry(now):
        case NextEntry.DEALT:
            return min(target.dealt - now.dealt, default=None)
        case NextEntry.DIRECTION:
            return target.direction
        case NextEntry.PASSED:
            return min(target.passed - now.passed, default=None)
        case NextEntry.RECEIVED:
            return min(target.received - now.received, default=None)
        case NextEntry.OPENER:
            return target.opener
    return next(iter(target.plays[len(now.plays) :]), None)
