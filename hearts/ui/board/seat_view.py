"""A seat: who sits there, their plate, and the tricks that they have won."""

from functools import cache

from hearts.ai.levels import LEVELS
from hearts.engine.cards import HEARTS, SPADES, Cards
from hearts.i18n.translator import Translator
from hearts.ui.board.scene import SeatScene
from hearts.ui.markup import Html, card_face, class_if_long, classes, face, h, join, spoken

MAX_TILES, MAX_BACKS, MAX_SCORE_LENGTH = 3, 4, 5
LEVEL_FACES = dict(zip(LEVELS, ("frog", "raccoon", "fox", "owl"), strict=True))


@cache
def stars(level: str) -> Html:
    """Return a row of stars that shows a computer player's level."""
    lit = (h("i", class_="on" if at <= LEVELS.index(level) else None) for at in range(len(LEVELS)))
    return h("span", lit, class_="stars")


def seat(shown: SeatScene, words: Translator) -> Html:
    """Return a seat: its face, name plate, scores and pile of tricks."""
    held = _held(shown.held, shown.face) if shown.seat else None
    state = "table.turn" if shown.has_turn else "table.has_passed" if shown.has_passed else None
    level = None
    if shown.occupant.absence:
        level = h("span", h("span", words(shown.occupant.absence)), class_="level absence")
    elif shown.occupant.level or (shown.is_ally and shown.seat):
        rank = words("table.partner" if shown.is_ally else f"level.{shown.occupant.level}")
        lit = stars(shown.occupant.level) if shown.occupant.level else None
        level = h("span", lit, h("span", rank), class_="level")
    name = words.name(shown.seat)
    figures = words.number(shown.total) + signed_points(shown.points or 0, words)
    plate = (
        h(
            "p",
            h("bdi", name, class_=f"name {class_if_long(name, 7)}", title=name),
            level,
            class_="who",
        ),
        spoken(words(state)) if state else None,
        h("p", h("b", words.number(shown.total)), words("table.total"), class_="total"),
        None if shown.points is None else _gain(shown.points, words),
    )
    return h(
        "div",
        h("div", face(shown.face), held, class_="sitter", data_mood=shown.mood),
        h("div", plate, class_=classes("plate", crowded=len(figures) > MAX_SCORE_LENGTH)),
        _pile(shown, words),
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


def _gain(points: int, words: Translator) -> Html:
    style = "gain some" if points > 0 else "gain"
    return h("p", h("b", signed_points(points, words)), words("table.this_round"), class_=style)


@cache
def _held(count: int, face_name: str) -> Html:
    backs = (h("i", class_="card back", style=f"--i:{at - (count - 1) / 2}") for at in range(count))
    return h("div", backs, h("b", class_=f"paw {face_name}") if count else None, class_="held")


def _pile(shown: SeatScene, words: Translator) -> Html:
    """Return a seat's tricks as a face-down stack, with the cards that score face up."""
    if not shown.tricks:
        return h("div", class_="pile")
    backs = range(min(MAX_BACKS, shown.tricks + 1))
    stack = h("span", (h("i", class_="card back", style=f"--i:{i}") for i in backs), class_="stack")
    count = h("small", words("table.tricks", count=shown.tricks))
    return h("div", stack, _tiles(shown.pile, words), count, class_="pile")


def _tiles(pile: Cards, words: Translator) -> Html:
    """Return the scoring cards. If they do not fit, the hearts and then the spades are merged."""
    hearts = pile & HEARTS if len(pile) > MAX_TILES else frozenset()
    tiles = len(pile - hearts) + 1 if hearts else len(pile)
    spades = pile & SPADES if tiles > MAX_TILES else frozenset()
    single = sorted(pile - hearts - spades, reverse=True)
    label = words.listed([words.spoken(card) for card in sorted(spades)])
    return join(
        card_face(max(spades), label, "several", data_count=len(spades)) if spades else None,
        (card_face(card, words.spoken(card)) for card in single),
        hearts_tile(hearts, words) if hearts else None,
    )


def hearts_tile(hearts: Cards, words: Translator) -> Html:
    """Return one card that stands for several hearts, and shows their number."""
    label = words("table.hearts_taken", count=len(hearts))
    return card_face(max(hearts), label, "several", data_count=len(hearts))
