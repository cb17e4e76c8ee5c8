"""Draws a scene, touching only what differs from the last."""

from collections.abc import Callable
from typing import Any

from hearts.app.scene import Scene, ScreenScene
from hearts.engine.cards import PASS_SIZE, Card, Suit
from hearts.i18n.translator import Translator
from hearts.player.game import Phase
from hearts.player.settings import Settings
from hearts.ui.board import seat_view, sheet_view, view
from hearts.ui.board.scene import BoardScene, Buttons, CoachPanel, PlayedCard, SeatScene, SheetScene
from hearts.ui.markup import Deferred, Html, mark_up_cards, true_or_false
from hearts.ui.messages import Message
from hearts.ui.state import Announcement
from hearts.web.browser import (
    Js,
    attribute,
    document,
    find,
    fixed,
    give_focus,
    morph_children,
    set_attribute,
    window,
)
from hearts.web.dialog import Dialogs
from hearts.web.hand import Hand
from hearts.web.keyed import KeyedChildren
from hearts.web.snapshot import LOOKS


class Page:
    """The elements of index.html, and what was last drawn in each."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self.hand, self._dialogs = Hand(), Dialogs(send)
        self._seats = KeyedChildren[tuple[SeatScene, tuple[Suit, ...], Translator]](
            "#seats", "data-seat"
        )
        self._trick = KeyedChildren[tuple[PlayedCard, str | None, Translator]](
            "#trick", "data-card"
        )
        self._status = KeyedChildren[Announcement]("#status")
        self._played_from: dict[Card, str | None] = {}
        self._scene: Scene | None = None
        self._drawn: dict[object, object] = {}

    def draw(self, scene: Scene) -> None:
        """Make the page show the scene."""
        if scene == self._scene:
            return
        before, self._scene = self._scene, scene
        board, words, focused = scene.board, scene.words, document.activeElement
        hand_had_focus = self.hand.has_focus()
        if self._is_leaving(focused, board):
            focused.blur()  # Losing the focus lays the page out, which is free before it changes.
        self._if_changed(_apply_settings, scene.settings, words)
        self._if_changed(_mark_body, board.phase, board.mode)
        self._if_changed(_mark_table, view.table_marks(board, scene.talk))
        self._draw_table(board, words)
        self.hand.draw(board, words, hand_had_focus)
        self._draw_pass(board, words)
        self._draw_messages(scene)
        self._if_changed(_draw_buttons, board.buttons)
        self._draw_mode_parts(board)
        self._if_changed(_draw_sheet, board.sheet, words)
        self._if_changed(_draw_dock, scene.dock)
        self._dialogs.draw(scene.page, scene.dialog)
        sheet_arrived = board.sheet and not (before and before.board.sheet)
        screen_closed = before and (before.page or before.dialog)
        had_focus = screen_closed or focused.tagName != "BODY"
        if sheet_arrived or (had_focus and not _can_keep_focus(document.activeElement)):
            self.focus_table()

    def focus_table(self) -> None:
        """Give the focus to the button that goes on, or to the hand, unless a screen is open."""
        if self._is_covered():
            return
        if onward := find("#next, [data-primary]"):
            give_focus(onward)
        elif self.hand.cards:
            self.hand.focus()
        else:
            self.focus_messages()

    def focus_messages(self) -> None:
        """Give the focus to the messages, unless a screen is open."""
        if not self._is_covered():
            give_focus(fixed("#messages"))

    def _is_leaving(self, element: Js, board: BoardScene) -> bool:
        """Return whether an element is a card or a button that this board no longer has."""
        if fixed("#hand").contains(element):
            return attribute(element, "data-card") not in [str(held.card) for held in board.hand]
        if fixed("#sheet").contains(element):
            return board.sheet is None
        return element.id == "pass" and board.buttons.send_pass is None

    def _is_covered(self) -> bool:
        return bool(self._scene and (self._scene.page or self._scene.dialog))

    def _has_changed(self, part: object, inputs: object) -> bool:
        changed, self._drawn[part] = self._drawn.get(part) != inputs, inputs
        return changed

    def _if_changed(self, draw: Callable[..., None], *inputs: Any) -> None:
        if self._has_changed(draw, inputs):
            draw(*inputs)

    def _fill(self, selector: str, markup: Deferred | None) -> None:
        if self._has_changed(selector, markup):
            morph_children(fixed(selector), markup.make() if markup else Html())

    def _draw_table(self, board: BoardScene, words: Translator) -> None:
        seats = {seat.seat: (seat, voids, words) for seat, voids in seat_view.with_voids(board)}
        self._seats.draw(seats, lambda item: seat_view.seat(*item))
        # A card of the player's sets out from where it was held.
        places = self.hand.places | self._played_from
        self._played_from = {played.card: places.get(played.card) for played in board.trick.cards}
        cards = {
            each.card: (each, self._played_from[each.card], words) for each in board.trick.cards
        }
        self._trick.draw(cards, lambda item: view.played_card(*item))
        set_attribute(fixed("#trick"), "data-to", board.trick.gathered_by)
        self._fill("#facts", view.heading(board, words))
        self._fill("#moment", Deferred(view.highlight_emblem, board.trick.highlight, words))
        self._fill("#place", view.own_place(board, words))

    def _draw_pass(self, board: BoardScene, words: Translator) -> None:
        if board.phase is Phase.PASS:
            receiver = board.view.receiver(board.view.seat)
            missing = PASS_SIZE - len([held for held in board.hand if held.picked])
            self._fill("#tray", Deferred(view.tray, receiver, board.view.direction, words))
            self._fill("#pass", Deferred(view.pass_label, missing, receiver, words))

    def _draw_messages(self, scene: Scene) -> None:
        board, words = scene.board, scene.words
        self._fill("#notice", scene.notice_markup)
        hinted = (self.hand.places.get(held.card) for held in board.hand if held.hinted)
        self._if_changed(_draw_coach, board.coach, next(filter(None, hinted), None), words)
        self._if_changed(_show_advice, scene.talk.shows_advice)
        said = {(each.serial, each.text): each for each in scene.talk.announcements}
        self._status.draw(said, lambda each: view.announcement(each, words))

    def _draw_mode_parts(self, board: BoardScene) -> None:
        if not self._has_changed("parts", board.parts):
            return
        had_chooser = find("[data-takes-focus]")
        self._fill("#mode-banner", board.parts.banner)
        self._fill("#mode-actions", board.parts.actions)
        self._fill("#mode-tools", board.parts.tools)
        # A chooser lies before the hand, and the button that opens it lies after.
        if not had_chooser and (first := find("[data-takes-focus] button")):
            first.focus()


def _can_keep_focus(element: Js) -> bool:
    """Return whether an element is still shown, told without laying the page out."""
    return element.tagName != "BODY" and not element.hidden


def _mark_body(phase: Phase, mode: str) -> None:
    set_attribute(fixed("body"), "data-phase", phase)
    set_attribute(fixed("body"), "data-mode", mode)


def _mark_table(marks: dict[str, object]) -> None:
    for name, value in marks.items():
        set_attribute(fixed("#table"), f"data-{name}", value)


def _apply_settings(settings: Settings, words: Translator) -> None:
    root = fixed("html")
    root.lang, document.title = words.language, words("title")
    for name in LOOKS:
        set_attribute(root, f"data-{name}", str(getattr(settings, name)).lower())
    for element in document.querySelectorAll("[data-text]"):
        element.textContent = words(attribute(element, "data-text"))
    for element in document.querySelectorAll("[data-label]"):
        label = words(attribute(element, "data-label"))
        set_attribute(element, "aria-label", label)
        set_attribute(element, "title", label if element.matches(".round") else None)
    set_attribute(fixed("#help"), "href", f"guides/{words.language}/how-to-play.html")
    window.heartsBoot.useDeck(settings.deck)


def _draw_buttons(buttons: Buttons) -> None:
    usable = {
        "#pass": buttons.send_pass,
        "#hint": buttons.hint,
        "#undo": buttons.undo,
        "#finish": buttons.finish,
    }
    for selector, is_usable in usable.items():
        fixed(selector).hidden = is_usable is None
        set_attribute(fixed(selector), "aria-disabled", None if is_usable else "true")
    set_attribute(fixed("#hint"), "aria-busy", "true" if buttons.is_thinking else None)


def _draw_coach(coach: CoachPanel, hinted_place: str | None, words: Translator) -> None:
    """Draw the coach's panel, pointing at the place of the card that it means."""
    morph_children(fixed("#advice"), view.advice(coach, words))
    morph_children(fixed("#spoken-odds"), mark_up_cards(coach.spoken_costs, words))
    fixed("#legend").textContent = coach.legend
    fixed("#hide-hint").hidden = not coach.can_hide
    fixed("#odds").hidden = coach.shows_costs is None
    set_attribute(fixed("#odds"), "aria-pressed", true_or_false(bool(coach.shows_costs)))
    set_attribute(fixed("#counsel"), "style", hinted_place)
    fixed("#counsel").classList.toggle("right", coach.is_praise)


def _show_advice(is_shown: bool) -> None:
    fixed("#table").classList.toggle("advising", is_shown)


def _draw_dock(screen: ScreenScene | None) -> None:
    """Draw the screen beside the table. It leaves the focus where it is, so that play goes on."""
    element, is_open = fixed("#dock"), "true" if screen else None
    element.hidden = screen is None
    set_attribute(element, "data-screen", screen and screen.name)
    set_attribute(fixed("body"), "data-docked", is_open)
    set_attribute(fixed("#so-far"), "aria-expanded", is_open)
    morph_children(element, screen.markup.make() if screen else Html())


def _draw_sheet(sheet: SheetScene | None, words: Translator) -> None:
    element = fixed("#sheet")
    element.hidden = sheet is None
    element.className = (sheet and sheet.game.celebration) or ""
    morph_children(element, sheet_view.sheet(sheet, words) if sheet else Html())
