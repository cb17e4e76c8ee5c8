"""The viewer's cards. One at a time is in the tab order, and the arrows move between them."""

from hearts.engine.cards import Card, Cards
from hearts.i18n.translator import Translator
from hearts.player.game import Phase
from hearts.ui.board.scene import BoardScene, HeldCard
from hearts.ui.board.view import held_card, places_in_fan, slot_style
from hearts.ui.markup import card_face, join
from hearts.web.browser import Js, document, find, fixed, give_focus
from hearts.web.keyed import KeyedChildren


class Hand:
    """The buttons of the cards in the hand."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.places: dict[Card, str] = {}  # The inline style of each card in the fan.
        self._tray: list[Card] = []  # In the order of picking, so a new pick moves no other.
        self._resumed = fixed("#hand").childElementCount > 0
        self._buttons = KeyedChildren[tuple[HeldCard, str, str, int, Translator]](
            "#hand", "data-card"
        )
        self._entrances: dict[Card, str] = {}
        self._current = 0
        self._turn: Cards | None = None  # The cards played before the turn on show, if one is.
        self.deals = 0  # How many new hands have been drawn.

    def take_over(self, picks: tuple[Card, ...]) -> None:
        """Take over the picks and the focus from the start-up script."""
        self._tray, reached = list(picks), find("#hand [tabindex='0']")
        self._current = list(fixed("#hand").children).index(reached) if reached else 0

    def draw(self, board: BoardScene, words: Translator, had_focus: bool) -> None:
        """Draw the hand, keeping the focus on its card or on that card's place."""
        view, cards = board.view, [held.card for held in board.hand]
        current = self.cards[self._current] if self.cards else None
        self._current = cards.index(current) if current in cards else self._current
        has_moved = self._begin_turn(board)
        is_new_deal = not self._resumed and set(cards).isdisjoint(self.cards)
        if self.cards and not cards:  # Hiding the hand must hide the passed cards too.
            fixed("#flight").replaceChildren()
        self.deals += is_new_deal and bool(cards)
        self._resumed, self.cards = False, cards
        self._entrances = {
            held.card: self._entrances.get(held.card, _entrance(held, is_new_deal))
            for held in board.hand
        }
        self._fly_pass(view.sent | view.passed, view.receiver(view.seat))
        picked = [held.card for held in board.hand if held.picked]
        self._tray = [card for card in dict.fromkeys(self._tray + picked) if card in picked]
        self.places = places_in_fan(board.hand)
        places = self.places | {card: slot_style(index) for index, card in enumerate(self._tray)}
        giver = view.giver(view.seat)
        items = {
            held.card: (held, places[held.card], self._entrances[held.card], giver, words)
            for held in board.hand
        }
        self._buttons.draw(items, lambda item: held_card(*item))
        self._mark_current()
        if had_focus and (has_moved or not self.has_focus()):
            self.focus()

    def _begin_turn(self, board: BoardScene) -> bool:
        """As a turn begins, make the nearest playable card the current one, and say if it moved."""
        before, self._turn = self._turn, board.view.played if board.phase is Phase.PLAY else None
        # A hand that was used before Python ran is in the middle of its turn.
        if self._turn in (None, before) or (self._resumed and self.has_focus()):
            return False
        was_at = self._current
        playable = (at for at, held in enumerate(board.hand) if not held.dimmed)
        self._current = min(playable, key=lambda at: abs(at - was_at), default=was_at)
        return self._current != was_at

    def _fly_pass(self, passed: frozenset[Card], receiver: int) -> None:
        """Send copies of the cards in the tray on to their receiver, once they are passed."""
        if self._tray and passed.issuperset(self._tray):
            each = enumerate(self._tray)
            flying = (card_face(card, style=slot_style(at), data_at=receiver) for at, card in each)
            fixed("#flight").innerHTML = str(join(flying))

    def has_focus(self) -> bool:
        """Return whether a card has the focus."""
        return bool(fixed("#hand").contains(document.activeElement))

    def remember(self, card: Card) -> None:
        """Make a card the one that the focus comes back to."""
        if card in self.cards:
            self._current = self.cards.index(card)

    def focus(self, index: int | None = None) -> None:
        """Focus the card at that index, or else the current one."""
        if self.cards:
            self._current = self._current if index is None else index % len(self.cards)
            give_focus(self._mark_current())

    def step(self, by: int) -> None:
        """Move the focus `by` cards along, or into the hand if it is elsewhere."""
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


def _entrance(held: HeldCard, is_new_deal: bool) -> str:
    """Return the class that animates a card's arrival."""
    if is_new_deal:
        return "dealt"
    return "passed-in" if held.received else ""
