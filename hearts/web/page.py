"""Draws a scene, touching only what differs from the last."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hearts.engine.cards import PASS_SIZE, Card
from hearts.i18n.translator import Translator
from hearts.player.game import Kind, Phase
from hearts.player.settings import Settings
from hearts.table.attempt import PUZZLE
from hearts.table.effects import Request
from hearts.table.scene import Buttons, Counsel, PlayedCard, Quiz, Scene, SeatScene, Sheet
from hearts.table.state import Line, Moment
from hearts.web.browser import (
    Js,
    attribute,
    document,
    find,
    fixed,
    morph_children,
    set_attribute,
    window,
)
from hearts.web.dialog import DialogBox, article
from hearts.web.hand import Hand
from hearts.web.keyed import Keyed
from hearts.web.markup import Html, icon, name_cards
from hearts.web.screens import seats, sheet, table
from hearts.web.screens.guides import guide_address
from hearts.web.screens.snapshot import LOOKS
from hearts.web.screens.tracker import tracker

if TYPE_CHECKING:
    from hearts.table.friends.company import Company

FRIENDS = "friends"
MOMENT_ICONS = {Moment.BROKEN: "broken", Moment.MOON: "moon"}


class Page:
    def __init__(self) -> None:
        self.hand = Hand()
        self._page, self._dialog = DialogBox("#page"), DialogBox("#dialog")
        self._seats: Keyed[tuple[SeatScene, Translator]] = Keyed("#seats", "data-seat")
        self._trick: Keyed[tuple[PlayedCard, str | None, Translator]] = Keyed("#trick", "data-card")
        self._status: Keyed[Line] = Keyed("#status")
        self._starts: dict[Card, str | None] = {}
        self._scene: Scene | None = None
        self._drawn: dict[object, tuple[Any, ...]] = {}

    def draw(self, scene: Scene) -> None:
        if scene == self._scene:
            return
        before, self._scene, words = self._scene, scene, scene.words
        focused = document.activeElement
        self._if_changed(_apply_settings, scene.settings, words)
        self._if_changed(
            _mark_body, scene.phase, FRIENDS if scene.company else scene.kind, len(scene.seats)
        )
        self._draw_table(scene)
        self.hand.draw(scene)
        self._draw_pass(scene)
        self._draw_messages(scene)
        self._if_changed(_draw_buttons, scene.buttons)
        self._if_changed(
            _draw_quiz, scene.quiz, bool(scene.view.tricks or scene.view.passed), words
        )
        self._if_changed(_draw_company, scene.company and scene.company._replace(lobby=None), words)
        self._if_changed(_draw_sheet, scene.sheet, scene.settings.face, scene.counsel.leave, words)
        self._draw_dialogs(scene)
        arrived = scene.sheet and not (before and before.sheet)
        closed = before and before.panel and not scene.panel
        if arrived or (
            (closed or focused.tagName != "BODY") and not _usable(document.activeElement)
        ):
            self.focus(Request.FOCUS_TABLE)

    def focus(self, request: Request) -> None:
        if self._scene and self._scene.panel:
            return
        if request is Request.FOCUS_TABLE and (onward := find("#next, #uncover")):
            onward.focus()
        elif request is Request.FOCUS_TABLE and self.hand.cards:
            self.hand.focus()
        else:
            fixed("#messages").focus()

    def _changed(self, part: object, inputs: tuple[Any, ...]) -> bool:
        changed, self._drawn[part] = self._drawn.get(part) != inputs, inputs
        return changed

    def _if_changed(self, draw: Callable[..., None], *inputs: Any) -> None:
        if self._changed(draw, inputs):
            draw(*inputs)

    def _fill(self, selector: str, markup: Callable[..., Html], *inputs: Any) -> None:
        if self._changed(selector, inputs):
            morph_children(fixed(selector), markup(*inputs))

    def _draw_table(self, scene: Scene) -> None:
        view, words = scene.view, scene.words
        self._seats.draw({s.position: (s, words) for s in scene.seats}, lambda s: seats.seat(*s))
        # A card of the viewer's sets out from where it was held.
        starts = self.hand.places | self._starts
        self._starts = {played.card: starts.get(played.card) for played in scene.trick}
        self._trick.draw(
            {played.card: (played, self._starts[played.card], words) for played in scene.trick},
            lambda item: table.played_card(*item),
        )
        set_attribute(fixed("#trick"), "data-to", scene.gathered_by)
        self._fill("#facts", table.heading, *table.heading_of(scene))
        self._fill("#moment", _emblem, scene.moment)
        if scene.settings.tracker:
            self._fill("#tracker", tracker, view, words)

    def _draw_pass(self, scene: Scene) -> None:
        if scene.phase is Phase.PASS:
            view, words = scene.view, scene.words
            receiver, missing = (
                view.receiver(view.seat),
                PASS_SIZE - sum(bool(c.picked) for c in scene.hand),
            )
            self._fill("#tray", table.tray, receiver, view.direction, words)
            self._fill("#pass", table.pass_label, missing, receiver, words)

    def _draw_messages(self, scene: Scene) -> None:
        words, counsel = scene.words, scene.counsel
        self._fill("#notice", table.notice, *table.notice_of(scene))
        meant = (self.hand.places.get(held.card) for held in scene.hand if held.hinted)
        self._if_changed(_draw_counsel, counsel, next(filter(None, meant), None), words)
        self._status.draw(
            {(line.serial, line.text): line for line in scene.lines},
            lambda line: table.line(line, words),
        )

    def _draw_dialogs(self, scene: Scene) -> None:
        panel = scene.panel
        if not (panel and panel.dialog):
            self._dialog.close()
        if not panel:
            self._page.close()
            return
        from hearts.web.screens import dialogs  # Here, so that every screen comes late.

        if panel.page:
            self._page.draw(panel.page.screen, dialogs.page_markup(scene, panel, panel.page))
        else:
            self._page.close()
        if panel.dialog:
            hosted = not window.heartsBoot.embedded
            markup = dialogs.dialog_markup(scene, panel, panel.dialog, article, hosted)
            self._dialog.draw(panel.dialog.screen, markup, panel.dialog.topic.partition("#")[2])


def _usable(element: Js) -> bool:
    """Whether it can keep the focus, told without laying the page out."""
    return element.tagName != "BODY" and not element.hidden


def _emblem(moment: Moment | None) -> Html:
    return icon(MOMENT_ICONS[moment], moment) if moment in MOMENT_ICONS and moment else Html()


def _mark_body(phase: Phase, kind: str, players: int) -> None:
    mode = kind if kind in (Kind.MATCH, Kind.DAILY, PUZZLE, FRIENDS) else "practice"
    for name, value in (("phase", phase), ("mode", mode)):
        set_attribute(fixed("body"), f"data-{name}", value)
    set_attribute(fixed("#table"), "data-players", players)


def _apply_settings(settings: Settings, words: Translator) -> None:
    root = fixed("html")
    root.lang, document.title = words.language, words("title")
    for name in LOOKS:
        set_attribute(root, f"data-{name}", getattr(settings, name))
    for element in document.querySelectorAll("[data-text]"):
        element.textContent = words(attribute(element, "data-text"))
    for element in document.querySelectorAll("[data-label]"):
        label = words(attribute(element, "data-label"))
        set_attribute(element, "aria-label", label)
        set_attribute(element, "title", label if element.matches(".round") else None)
    set_attribute(fixed("#help"), "href", guide_address(words.language, "how-to-play"))
    fixed("#open-tracker").hidden = fixed("#tracker").hidden = not settings.tracker
    fixed("#table").classList.toggle("tracking", settings.tracker)
    window.heartsBoot.useDeck(settings.deck)


def _draw_buttons(buttons: Buttons) -> None:
    for name, usable in zip(("pass", "hint", "undo", "finish"), buttons, strict=False):
        fixed(f"#{name}").hidden = usable is None
        set_attribute(fixed(f"#{name}"), "aria-disabled", None if usable else "true")
    set_attribute(fixed("#hint"), "aria-busy", "true" if buttons.thinking else None)


def _draw_quiz(quiz: Quiz | None, has_story: bool, words: Translator) -> None:
    controls = tools = Html()
    if quiz:
        from hearts.web.screens import puzzles

        controls, tools = puzzles.controls(quiz, has_story, words), puzzles.tools(quiz, words)
    morph_children(fixed("#quiz"), controls)
    morph_children(fixed("#quiz-tools"), tools)
    fixed("#counsel").classList.toggle("right", bool(quiz and quiz.right))


def _draw_company(company: "Company | None", words: Translator) -> None:
    said = react = Html()
    if company:
        from hearts.web.screens import company as screens

        said, react = screens.at_the_table(company, words), screens.react_button(company, words)
    offered = find("#reactions")
    morph_children(fixed("#company"), said)
    morph_children(fixed("#reaction"), react)
    if not offered and (first := find("#reactions button")):
        first.focus()  # They lie before the hand, and their button after it.
    if company and company.covered:
        fixed("#flight").replaceChildren()  # The last pass is still in there.


def _draw_counsel(counsel: Counsel, place: str | None, words: Translator) -> None:
    """`place` is that of the card that the coach means."""
    morph_children(fixed("#advice"), table.advice(counsel, words))
    morph_children(fixed("#spoken-odds"), name_cards(counsel.spoken_odds, words))
    fixed("#odds").hidden = counsel.odds is None
    set_attribute(fixed("#odds"), "aria-pressed", str(bool(counsel.odds)).lower())
    set_attribute(fixed("#counsel"), "style", place)
    fixed("#table").classList.toggle("advising", bool(counsel.advice))


def _draw_sheet(shown: Sheet | None, face: str, leave: str, words: Translator) -> None:
    element = fixed("#sheet")
    element.hidden = shown is None
    element.className = (shown and shown.game.occasion(words.viewer)) or ""
    morph_children(element, sheet.sheet(shown, face, leave, words) if shown else Html())
