"""The viewer's cards. One at a time is in the tab order, and the arrows move between them."""

from hearts.engine.cards import Card
from hearts.i18n.translator import Translator
from hearts.table.scene import HeldCard, Scene
from hearts.web.browser import Js, document, find, fixed
from hearts.web.keyed import Keyed
from hearts.web.markup import card_face, join
from hearts.web.screens import fan
from hearts.web.screens.table import held_card, slot


class Hand:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.places: dict[Card, str] = {}  # Of those in the fan.
        self._tray: list[Card] = []  # In the order of picking, so that none moves for another.
        self._resumed = fixed("#hand").childElementCount > 0
        self._buttons: Keyed[tuple[HeldCard, str, str, int, Translator]] = Keyed(
            "#hand", "data-card"
        )
        self._entrances: dict[Card, str] = {}
        self._current = 0

    def carry_on(self, picks: tuple[Card, ...]) -> None:
        """From where the start-up script had got to."""
        self._tray, reached = list(picks), find("#hand [tabindex='0']")
        self._current = list(fixed("#hand").children).index(reached) if reached else 0

    def draw(self, scene: Scene) -> None:
        had_focus, cards = self.has_focus(), [held.card for held in scene.hand]
        current = self.cards[self._current] if self.cards else None
        self._current = cards.index(current) if current in cards else self._current
        dealt = not self._resumed and len(set(cards) - set(self.cards)) == len(cards)
        self._resumed, self.cards = False, cards
        self._entrances = {
            held.card: self._entrances.get(
                held.card, "dealt" if dealt else "passed-in" * held.received
            )
            for held in scene.hand
        }
        view = scene.view
        self._fly_pass(
            view.sent | view.passed, view.receiver(view.seat) - view.seat, len(scene.seats)
        )
        picked = [held.card for held in scene.hand if held.picked]
        self._tray = [card for card in dict.fromkeys(self._tray + picked) if card in picked]
        self.places = fan.places([card for card in cards if card not in picked])
        places = self.places | {card: slot(index) for index, card in enumerate(self._tray)}
        giver = view.variant.clockwise(view.giver(view.seat), -view.seat)
        self._buttons.draw(
            {
                h.card: (h, places[h.card], self._entrances[h.card], giver, scene.words)
                for h in scene.hand
            },
            lambda item: held_card(*item),
        )
        self._mark_current()
        if had_focus and not self.has_focus():
            self.focus()

    def _fly_pass(self, passed: frozenset[Card], steps: int, players: int) -> None:
        """Copies of the cards in the tray go on to their receiver."""
        if self._tray and passed.issuperset(self._tray):
            each = enumerate(self._tray)
            flying = (card_face(card, style=slot(at), data_at=steps % players) for at, card in each)
            fixed("#flight").innerHTML = str(join(flying))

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
