"""A seat: who sits there, their plate, and the tricks that they have won."""

from functools import cache

from hearts.ai.levels import LEVELS
from hearts.engine.cards import QUEEN_OF_SPADES, Suit
from hearts.i18n.translator import Translator
from hearts.ui.board.scene import BoardScene, SeatScene, voids_of
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    class_if_long,
    classes,
    face,
    h,
    spoken,
    suit_sign,
)
from hearts.ui.messages import Open

MAX_BACKS = 3
LEVEL_FACES = dict(zip(LEVELS, ("frog", "raccoon", "fox", "owl"), strict=True))


@cache
def stars(level: str) -> Html:
    """Return a row of stars that shows a computer player's level."""
    lit = (h("i", class_="on" if at <= LEVELS.index(level) else None) for at in range(len(LEVELS)))
    return h("span", lit, class_="stars")


def with_voids(board: BoardScene) -> list[tuple[SeatScene, tuple[Suit, ...]]]:
    """Return each seat, with the suits that it is out of if those are to be shown."""
    return [
        (each, voids_of(board.view, each.seat) if board.shows_tracker else ())
        for each in board.seats
    ]


def seat(shown: SeatScene, voids: tuple[Suit, ...], words: Translator) -> Html:
    """Return a seat: its face, its name and total, its pile, and the suits that it is out of."""
    held = _held(shown.held, shown.face) if shown.seat else None
    state = "table.turn" if shown.has_turn else "table.has_passed" if shown.has_passed else None
    tag = None
    if shown.occupant.absence:
        tag = h("span", words(shown.occupant.absence), class_="level absence")
    elif shown.is_ally and shown.seat:
        tag = h("span", words("table.partner"), class_="level")
    name, level = words.name(shown.seat), shown.occupant.level
    plate = (
        h("bdi", name, class_=f"name {class_if_long(name, 7)}", title=name),
        tag,
        spoken(words(f"level.{level}")) if level else None,
        spoken(words(state)) if state else None,
        h("p", h("b", words.number(shown.total)), spoken(words("table.total")), class_="total"),
    )
    return h(
        "div",
        h("div", face(shown.face), held, class_="sitter", data_mood=shown.mood),
        h("div", plate, class_="plate"),
        h("div", _pile(shown, words), void_badge(voids, words), class_="takings"),
        h("p", words(shown.occupant.reaction), class_="reaction paper")
        if shown.occupant.reaction
        else None,
        class_=classes(
            "seat",
            absent=shown.occupant.absence,
            ally=shown.is_ally,
            turn=shown.has_turn,
            has_passed=shown.has_passed,
        ),
        data_seat=shown.seat,
        data_at=shown.seat,
        data_total=shown.total,
    )


def signed_points(points: int, words: Translator) -> str:
    """Return a number of points as text, with a plus sign if it is positive."""
    return f"+{words.number(points)}" if points > 0 else words.number(points)


@cache
def _held(count: int, face_name: str) -> Html:
    backs = (h("i", class_="card back", style=f"--i:{at - (count - 1) / 2}") for at in range(count))
    return h("div", backs, h("b", class_=f"paw {face_name}") if count else None, class_="held")


def _pile(shown: SeatScene, words: Translator) -> Html | None:
    """Return a seat's tricks, with the queen face up on them, as a button for the hand so far."""
    if not shown.tricks:
        return None
    backs = range(min(MAX_BACKS, shown.tricks + 1))
    stack = [h("i", class_="card back", style=f"--i:{at}") for at in backs]
    if QUEEN_OF_SPADES in shown.pile:
        stack.append(card_face(QUEEN_OF_SPADES))
    gain = signed_points(shown.points, words) if shown.points else ""
    label = words("table.tricks", count=shown.tricks)
    if gain:
        label = f"{label}, {gain} {words('table.this_round')}"
    return button(
        (h("span", stack, class_="stack"), h("b", gain, class_="gain") if gain else None),
        Open("so_far"),
        class_="pile",
        aria_label=label,
        title=label,
        tabindex=-1,  # The top bar has the same button.
        data_fixed=True,
    )


def void_badge(voids: tuple[Suit, ...], words: Translator) -> Html | None:
    """Return the badge that names the suits that a seat is out of, if there are any."""
    if not voids:
        return None
    label = " ".join(words("table.void_in", suit=suit) for suit in voids)
    signs = map(suit_sign, voids)
    return h("span", words("table.void"), signs, class_="void-badge", role="img", aria_label=label)
