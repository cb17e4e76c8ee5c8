"""Turns clicks, keys and other events into intents."""

from collections.abc import Callable

from hearts.app.session import OvertakenError
from hearts.engine.cards import Card
from hearts.engine.errors import IllegalMoveError
from hearts.web.actions import Actions
from hearts.web.browser import Js, attribute, document, fixed, listen, or_none, spawn, window
from hearts.web.screens.menus import SHORTCUTS
from hearts.web.transfer import import_file

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
ENDS = {"Home": 0, "End": -1}
# These replace what is under the pointer, where the second half of a double click would land.
SINGLE_CLICK_ACTIONS = ("next", "replay", "finish", "confirm", "pass", "play_on", "leave_practice")


class Controls:
    def __init__(self, actions: Actions) -> None:
        self.actions, self.flow = actions, actions.flow
        self.page, self.session = actions.page, actions.session
        self._pointer = ""
        self._pressed_in_phase = ""
        self._key_down_in_phase = ""
        self._pressed_backdrop = False
        self._last_clicked: Card | None = None
        intents = {
            "pointerdown": self._pointer_down,
            "click": self._click,
            "keydown": self._key,
            "change": self._change,
            "input": self._input,
            "submit": self._submit,
        }
        for event, handler in intents.items():
            listen(document, event, self._as_intent(handler))
        listen(document, "keyup", self._key_up)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "storage", self._storage)
        listen(window, "hearts-offline", self._offline_ready)

    def _as_intent(self, handler: Callable[[Js], None]) -> Callable[[Js], None]:
        def handle(event: Js) -> None:
            try:
                if not self.flow.lock.driving:
                    self.flow.lock.claim()
                    self.flow.resume()
                handler(event)
            except IllegalMoveError as error:
                self.page.status.interject(self.page.words.error(error), self.page.words)
            except OvertakenError:
                self.flow.jump()

        return handle

    def _pointer_down(self, event: Js) -> None:
        self._pointer, self._pressed_in_phase = event.pointerType, self.page.phase
        self._pressed_backdrop = event.target == fixed("#dialog")
        if not or_none(event.target.closest("dialog, header, #actions")):
            self.flow.skip_pause()

    def _click(self, event: Js) -> None:
        self.flow.speaker.allowed = True
        pointer, pressed_in = self._pointer, self._pressed_in_phase
        self._pointer = self._pressed_in_phase = ""
        if button := or_none(event.target.closest("#hand button")):
            # A press that began before the turn was aimed at a different table.
            if not event.detail or pressed_in in ("", self.page.phase):
                # Safari reports a tap's click as a mouse's, so the press counts too.
                tapped = pointer == "touch" and event.detail > 0
                touch = tapped or getattr(event, "pointerType", "") == "touch"
                card = Card.parse(attribute(button, "data-card"))
                self._card(card, touch, repeat=event.detail > 1)
            return
        self._last_clicked = None
        if control := or_none(event.target.closest("[data-action]")):
            name = attribute(control, "data-action")
            if control.tagName == "A" and (event.ctrlKey or event.metaKey):
                return
            event.preventDefault()
            if event.detail <= 1 or name not in SINGLE_CLICK_ACTIONS:
                self.actions.by_name[name](attribute(control, "data-value"))
        elif event.target == fixed("#dialog") and self._pressed_backdrop and event.detail <= 1:
            self.actions.dialog.close()

    def _card(self, card: Card, touch: bool, repeat: bool) -> None:
        page, game = self.page, self.session.game
        strayed, self._last_clicked = repeat and card != self._last_clicked, card
        if page.hand.has_focus():
            page.hand.focus_card(card)
        two_taps = touch and not self.session.settings.single_tap
        if page.phase == "pass" and (touch or not strayed):
            self.session.update(game.toggled(card))
            page.draw()
        if page.phase != "play" or (repeat and not two_taps):
            return
        game.view.check_play(game.view.hand, card)
        if two_taps and page.raised != card:
            page.raised = card
            page.draw()
            page.status.interject(page.words("say.raised", card=card), page.words, "answer")
        else:
            self.flow.player_moves(frozenset({card}))

    def _key(self, event: Js) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events without a key.
        if event.ctrlKey or event.metaKey or event.altKey or fixed("#dialog").open:
            return
        self.flow.speaker.allowed = True
        scrolls = key in ("ArrowUp", "ArrowDown") and event.target.matches("#messages, .scroll")
        if key in ("Enter", " "):
            if event.repeat:
                event.preventDefault()
            else:
                self._key_down_in_phase = self.page.phase
            self.flow.skip_pause()
        elif (key in STEPS or key in ENDS) and self.page.hand.buttons and not scrolls:
            event.preventDefault()
            if key in STEPS:
                self.page.hand.step(STEPS[key])
            else:
                self.page.hand.focus(ENDS[key])
        elif key.lower() in SHORTCUTS and self.session.settings.shortcuts and not event.repeat:
            event.preventDefault()
            name, value = SHORTCUTS[key.lower()]
            self.actions.by_name[name](value)

    def _key_up(self, event: Js) -> None:
        """Space clicks on release, which can be after the pause that it skipped."""
        late = self._key_down_in_phase != self.page.phase
        if getattr(event, "key", "") == " " and late and self.page.hand.has_focus():
            event.preventDefault()

    def _change(self, event: Js) -> None:
        control = event.target
        if name := attribute(control, "data-setting"):
            value = control.checked if control.type == "checkbox" else control.value
            self.actions.change_settings(**{name: value})
        elif control.id == "import":
            spawn(import_file(control, self.flow, self.actions.dialog))
        elif or_none(control.closest("#new-game")):
            self.actions.starter.form_changed(control)

    def _input(self, event: Js) -> None:
        control = event.target
        if seat := attribute(control, "data-name"):
            names = self.session.settings.renamed(int(seat), control.value).names
            self.actions.change_settings(names=names)
        elif control.id == "review-slider":
            self.actions.reviewer.go_to(int(control.value))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        starter, form = self.actions.starter, event.target
        (starter.submit_form if form.id == "new-game" else starter.submit_pasted)(form)

    def _storage(self, event: Js) -> None:
        if or_none(event.key) in (None, "hearts.match", "hearts.settings", "hearts.statistics"):
            self._catch_up()

    def _visibility(self, _event: Js) -> None:
        if document.hidden:
            self.flow.resume()  # Which stops at once, and so does any thinking.
        else:
            self.flow.lock.claim()
            self._catch_up()

    def _catch_up(self) -> None:
        if document.hidden:
            return
        moved = self.session.refresh()
        self.page.apply_settings()
        if moved:
            self.flow.lock.stand_back()
            self.flow.jump()
        else:
            self.flow.resume()

    def _offline_ready(self, _event: Js) -> None:
        self.session.notify("notice.offline")
        self.page.draw()
