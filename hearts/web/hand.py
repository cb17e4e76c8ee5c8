"""The viewer's cards. One at a time is in the tab order, and the arrows move between them."""

from hearts.app.words import Words
from hearts.engine.cards import Card, Cards
from hearts.table.scene import HeldCard, Scene
from hearts.web.browser import Js, append, document, fixed, set_pixels
from hearts.web.keyed import Keyed
from hearts.web.markup import card_face
from hearts.web.screens.table import held_card


class Hand:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self._resumed = fixed("#hand").childElementCount > 0
        self._buttons: Keyed[tuple[HeldCard, Words, str | None]] = Keyed("#hand")
        self._entrances: dict[Card, str | None] = {}
        self._current = 0

    def draw(self, scene: Scene) -> None:
        had_focus, cards = self.has_focus(), [held.card for held in scene.hand]
        current = self.cards[self._current] if self.cards else None
        self._current = cards.index(current) if current in cards else self._current
        dealt, self._resumed, self.cards = not (self.cards or self._resumed), False, cards
        self._entrances = {
            held.card: self._entrances.get(
                held.card, "dealt" if dealt else "passed-in" if held.received else None
            )
            for held in scene.hand
        }
        giver = scene.view.giver(scene.view.seat)
        self._buttons.draw(
            {held.card: (held, scene.words, self._entrances[held.card]) for held in scene.hand},
            lambda item: held_card(*item, giver),
        )
        self._mark_current()
        if had_focus and not self.has_focus():
            self.focus()

    def has_focus(self) -> bool:
        return bool(fixed("#hand").contains(document.activeElement))

    def remember(self, card: Card) -> None:
        if card in self.cards:
            self._current = self.cards.index(card)

    def focus(self, index: int | None = None) -> None:
        if self.cards:
            self._current = self._current if index is None else index % len(self.cards)
            self._mark_current().focus()

    def step(self, by: int) -> None:
        self.focus(self._current + by if self.has_focus() else None)

    def _mark_current(self) -> Js:
        self._current = min(self._current, max(0, len(self.cards) - 1))
        for element in fixed("#hand").querySelectorAll("[tabindex='0']"):
            element.tabIndex = -1
        if not self.cards:
            return None
        button = self._buttons.elements[self.cards[self._current]]
        button.tabIndex = 0
        return button

    def centre_of(self, card: Card) -> tuple[float, float] | None:
        button = self._buttons.elements.get(card)
        return centre(button.firstChild) if button else None

    def send(self, cards: Cards, seat: int) -> None:
        """Flies copies of the passed cards to their receiver."""
        flight, (to_x, to_y) = fixed("#flight"), centre(fixed(f'[data-seat="{seat}"]'))
        boxes = {c: self._buttons.elements[c].firstChild.getBoundingClientRect() for c in cards}
        flight.replaceChildren()
        for card, box in boxes.items():
            moves = {"--dx": to_x - box.x - box.width / 2, "--dy": to_y - box.y - box.height / 2}
            set_pixels(append(flight, card_face(card)), {"left": box.x, "top": box.y} | moves)


def centre(element: Js) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
