"""Draws a scene, touching only what differs from the last."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hearts.app.settings import Settings
from hearts.app.slots import StorageError
from hearts.app.words import Words
from hearts.table.effects import Request
from hearts.table.scene import Buttons, Counsel, PlayedCard, Scene, Sheet
from hearts.table.state import Line
from hearts.web.browser import (
    LocalStorage,
    attribute,
    document,
    find,
    fixed,
    morph_children,
    set_attribute,
    set_pixels,
    window,
)
from hearts.web.dialog import DialogBox
from hearts.web.hand import Hand, centre
from hearts.web.keyed import Keyed
from hearts.web.markup import Html, h, icon, name_cards
from hearts.web.screens import scores, table
from hearts.web.screens.guides import guide_address


class Page:
    def __init__(self) -> None:
        self.hand, self._dialog = Hand(), DialogBox()
        self._trick: Keyed[tuple[PlayedCard, Words]] = Keyed("#trick")
        self._status: Keyed[Line] = Keyed("#status")
        self._scene: Scene | None = None
        self._drawn: dict[object, tuple[Any, ...]] = {}

    def draw(self, scene: Scene) -> None:
        if scene == self._scene:
            return
        self._scene, words, focused = scene, scene.words, document.activeElement
        self._if_changed(_apply_settings, scene.settings, words)
        set_attribute(fixed("body"), "data-phase", scene.phase)
        self._draw_trick(scene)
        self.hand.draw(scene)
        self._draw_table(scene)
        self._if_changed(_draw_buttons, scene.buttons)
        self._if_changed(_draw_counsel, scene.counsel, words)
        self._fill("#notice", table.notice, scene.notices, scene.counsel.lesson, words)
        self._status.draw(
            {(line.serial, line.text): line for line in scene.lines},
            lambda line: h("p", name_cards(line.text, words), " ", class_=line.tone),
        )
        arrived = self._if_changed(_draw_sheet, scene.sheet, words) and scene.sheet
        self._if_changed(_save_snapshot, _snapshot(scene))
        if self._dialog.draw(scene) or arrived or not _in_sight(focused):
            self.focus(Request.FOCUS_TABLE, unless_placed=not arrived)

    def focus(self, request: Request, unless_placed: bool = False) -> None:
        if request is Request.FOCUS_REVIEW:
            find("#review-slider").focus()
        elif fixed("#dialog").open or (unless_placed and _placed(document.activeElement)):
            return
        elif request is Request.FOCUS_TABLE and (onward := find("#next")):
            onward.focus()
        elif request is Request.FOCUS_TABLE and self.hand.cards:
            self.hand.focus()
        else:
            fixed("#messages").focus()

    def _changed(self, part: object, inputs: tuple[Any, ...]) -> bool:
        changed, self._drawn[part] = self._drawn.get(part) != inputs, inputs
        return changed

    def _if_changed(self, draw: Callable[..., None], *inputs: Any) -> bool:
        if changed := self._changed(draw, inputs):
            draw(*inputs)
        return changed

    def _fill(self, selector: str, markup: Callable[..., Html], *inputs: Any) -> bool:
        if changed := self._changed(selector, inputs):
            morph_children(fixed(selector), markup(*inputs))
        return changed

    def _draw_trick(self, scene: Scene) -> None:
        new = [played for played in scene.trick if played.card not in self._trick.elements]
        starts = {played.card: self.hand.centre_of(played.card) for played in new}
        self._trick.draw(
            {played.card: (played, scene.words) for played in scene.trick},
            lambda item: table.played_card(*item),
        )
        for card, start in starts.items():
            if start:
                face, (x, y) = self._trick.elements[card], centre(fixed("#trick"))
                offsets = {"--dx": start[0] - x, "--dy": start[1] - y - face.offsetWidth / 2}
                set_pixels(face, offsets)
        set_attribute(fixed("#trick"), "data-to", scene.gathered_by)

    def _draw_table(self, scene: Scene) -> None:
        view, words = scene.view, scene.words
        for seat in scene.seats:
            selector = f'[data-seat="{seat.position}"]'
            if self._fill(selector, table.seat_plate, seat, words):
                set_attribute(fixed(selector), "data-total", seat.total)
                fixed(selector).classList.toggle("turn", seat.turn)
        self._fill("#facts", table.facts, scene.kind, view, scene.number, words)
        self._fill("#way", table.way, view, words)
        self._fill(
            "#moment", lambda moment: icon(moment, moment) if moment else Html(), scene.moment
        )
        if scene.settings.tracker:
            self._fill("#tracker", table.tracker, view, words)


def _in_sight(element: Any) -> bool:
    return bool(element.isConnected and element.getClientRects().length)


def _placed(element: Any) -> bool:
    return element.tagName != "BODY" and _in_sight(element)


def _apply_settings(settings: Settings, words: Words) -> None:
    root = fixed("html")
    root.lang, document.title = words.language, words("title")
    for name in ("theme", "felt", "pace"):
        set_attribute(root, f"data-{name}", getattr(settings, name))
    for element in document.querySelectorAll("[data-text]"):
        element.textContent = words(attribute(element, "data-text"))
    for element in document.querySelectorAll("[data-label]"):
        label = words(attribute(element, "data-label"))
        set_attribute(element, "aria-label", label)
        set_attribute(element, "title", label if element.matches(".round") else None)
    set_attribute(fixed("#help"), "href", guide_address(words.language, "how-to-play"))
    fixed("#open-tracker").hidden = fixed("#tracker").hidden = not settings.tracker
    window.heartsBoot.useDeck(settings.deck)


def _draw_buttons(buttons: Buttons) -> None:
    for name, usable in zip(("pass", "hint", "undo", "finish"), buttons, strict=False):
        fixed(f"#{name}").hidden = usable is None
        set_attribute(fixed(f"#{name}"), "aria-disabled", None if usable else "true")
    set_attribute(fixed("#hint"), "aria-busy", "true" if buttons.thinking else None)


def _draw_counsel(counsel: Counsel, words: Words) -> None:
    morph_children(fixed("#advice"), name_cards(counsel.advice, words))
    morph_children(fixed("#spoken-odds"), name_cards(counsel.spoken_odds, words))
    fixed("#odds").hidden = counsel.odds is None
    set_attribute(fixed("#odds"), "aria-pressed", str(bool(counsel.odds)).lower())


def _draw_sheet(sheet: Sheet | None, words: Words) -> None:
    element = fixed("#sheet")
    element.hidden = sheet is None
    element.className = (sheet and sheet.game.occasion(words.viewer)) or ""
    morph_children(element, scores.sheet(sheet, words) if sheet else Html())
    if sheet:
        find("#sheet .scroll").scrollTop = 100_000


def _snapshot(scene: Scene) -> dict[str, object]:
    """What the start-up script paints on the next visit, before Python arrives."""
    names = ("language", "deck", "felt", "theme", "names")
    looks = {name: getattr(scene.settings, name) for name in names}
    cards, totals = [str(held.card) for held in scene.hand], [seat.total for seat in scene.seats]
    return looks | {"cards": cards, "totals": totals}


def _save_snapshot(snapshot: dict[str, object]) -> None:
    with suppress(StorageError):
        LocalStorage().set("hearts.snapshot", json.dumps(snapshot))
