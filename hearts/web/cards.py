"""The cards on screen. Elements are kept from one redraw to the next, for focus and motion."""

from dataclasses import dataclass, field

from hearts.app.game import PLAYER
from hearts.app.words import Words
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.tricks import Trick
from hearts.web.browser import Js, append, document, fixed, set_attribute, set_pixels
from hearts.web.markup import card_face, h


@dataclass(frozen=True)
class HandLook:
    cards: list[Card]
    dimmed: Cards = NO_CARDS
    picked: Cards | None = None  # None outside the pass, when cards are not toggles.
    hinted: Cards = NO_CARDS
    received: Cards = NO_CARDS
    giver: int = PLAYER
    raised: Card | None = None
    points: dict[Card, str] = field(default_factory=dict)


class Hand:
    """One card at a time is in the tab order; the arrows move between them."""

    def __init__(self) -> None:
        self.buttons: dict[Card, Js] = {}
        self._drawn: dict[Card, dict[str, object]] = {}
        self._current = 0
        self._resumed = fixed("#hand").childElementCount > 0
        fixed("#hand").replaceChildren()

    def draw(self, look: HandLook, words: Words) -> None:
        had_focus = self.has_focus()
        if list(self.buttons) != look.cards:
            current = next(iter(list(self.buttons)[self._current :]), None)
            self._arrange(look)
            if current in look.cards:
                self._current = look.cards.index(current)
        self._current = min(self._current, max(0, len(look.cards) - 1))
        for index, (card, element) in enumerate(self.buttons.items()):
            wanted = _attributes(card, look, words) | {"tabindex": -(index != self._current)}
            if self._drawn.get(card) != wanted:
                self._drawn[card] = wanted
                for name, value in wanted.items():
                    set_attribute(element, name, value)
                set_attribute(element.firstChild, "data-points", look.points.get(card))
        if had_focus and not self.has_focus():
            self.focus()

    def has_focus(self) -> bool:
        return bool(fixed("#hand").contains(document.activeElement))

    def focus(self, index: int | None = None) -> None:
        if elements := list(self.buttons.values()):
            self._current = self._current if index is None else index % len(elements)
            for at, element in enumerate(elements):
                element.tabIndex = -(at != self._current)
            elements[self._current].focus()

    def focus_card(self, card: Card) -> None:
        self.focus(list(self.buttons).index(card))

    def step(self, by: int) -> None:
        self.focus(self._current + by if self.has_focus() else None)

    def centre_of(self, card: Card) -> tuple[float, float]:
        return _centre(self.buttons[card].firstChild)

    def send(self, cards: Cards, seat: int) -> None:
        """Flies copies of the passed cards to their receiver."""
        flight, (to_x, to_y) = fixed("#flight"), _centre(fixed(f'[data-seat="{seat}"]'))
        boxes = {card: self.buttons[card].firstChild.getBoundingClientRect() for card in cards}
        flight.replaceChildren()
        for card, box in boxes.items():
            moves = {"--dx": to_x - box.x - box.width / 2, "--dy": to_y - box.y - box.height / 2}
            set_pixels(append(flight, card_face(card)), {"left": box.x, "top": box.y} | moves)

    def _arrange(self, look: HandLook) -> None:
        root = fixed("#hand")
        for card in self.buttons.keys() - set(look.cards):
            self.buttons.pop(card).remove()
            del self._drawn[card]
        dealt, self._resumed = not self.buttons and not self._resumed, False
        for index, card in enumerate(look.cards):
            if card not in self.buttons:
                style = "dealt" if dealt else "passed-in" if card in look.received else None
                markup = h(
                    "button", card_face(card), data_card=card, data_from=look.giver, class_=style
                )
                self.buttons[card] = append(root, markup)
            if root.children.item(index) != self.buttons[card]:
                root.insertBefore(self.buttons[card], root.children.item(index))
        self.buttons = {card: self.buttons[card] for card in look.cards}


def _attributes(card: Card, look: HandLook, words: Words) -> dict[str, object]:
    label = words.spoken(card)
    for key, cards in (("card.received", look.received), ("card.hinted", look.hinted)):
        label = words(key, name=label) if card in cards else label
    if card in look.points:
        label = words("card.expected", name=label, points=look.points[card])
    return {
        "aria-label": label,
        "aria-disabled": "true" if card in look.dimmed else None,
        "aria-pressed": None if look.picked is None else str(card in look.picked).lower(),
        "data-hint": "true" if card in look.hinted else None,
        "data-received": "true" if card in look.received else None,
        "data-raised": "true" if card == look.raised else None,
    }


def _centre(element: Js) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


class TrickArea:
    def __init__(self) -> None:
        self._faces: dict[tuple[int, Card], Js] = {}
        self.thrown_from: tuple[float, float] | None = None  # Where the player's card was held.

    def draw(self, trick: Trick | None, gathering: bool, words: Words) -> None:
        root, plays = fixed("#trick"), trick.plays if trick else ()
        for play in self._faces.keys() - set(plays):
            self._faces.pop(play).remove()
        for seat, card in plays:
            if (seat, card) not in self._faces:
                markup = card_face(card, str(card), data_card=card, data_from=seat)
                self._faces[seat, card] = face = append(root, markup)
                if seat == PLAYER and self.thrown_from:
                    self._throw(face, self.thrown_from)
            face = self._faces[seat, card]
            set_attribute(
                face, "aria-label", words("table.played_by", seat=seat, name=words.spoken(card))
            )
            face.classList.toggle(
                "winning", bool(trick and trick.complete and trick.top.card == card)
            )
        self.thrown_from = None
        set_attribute(root, "data-to", trick.top.seat if trick and gathering else None)

    def _throw(self, face: Js, start: tuple[float, float]) -> None:
        x, y = _centre(fixed("#trick"))
        set_pixels(face, {"--dx": start[0] - x, "--dy": start[1] - y - face.offsetWidth / 2})
        face.style.setProperty("--fade", "1")
