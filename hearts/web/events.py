"""Reads the DOM's events as intents. What they mean is for the table to say."""

from collections.abc import Callable

from hearts.engine.cards import Card
from hearts.engine.errors import MalformedError
from hearts.engine.fields import check_size
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.table import intents
from hearts.table.intents import Action, Click, Device, Do, Intent, Outcome, Press
from hearts.web.browser import (
    Js,
    JsException,
    attribute,
    document,
    find,
    fixed,
    listen,
    or_none,
    spawn,
    window,
)
from hearts.web.hand import Hand

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
ENDS = {"Home": 0, "End": -1}
# Controls that are there whoever's turn it is.
ASIDE = "dialog, header, #undo, #hint, #notice, #company, #react"


class Events:
    def __init__(self, send: Callable[[Intent], None], hand: Hand, pointer: str) -> None:
        """`pointer` is the type of any that is already down."""
        self.send, self.hand = send, hand
        self._pointer = _device(pointer) if pointer else Device.OTHER
        self._pressed_backdrop = False
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "keyup", self._key_up)
        listen(document, "change", self._change)
        listen(document, "input", self._input)
        listen(document, "submit", self._submit)
        listen(document, "visibilitychange", lambda _: send(intents.Seen(not document.hidden)))
        for selector in ("#page", "#dialog"):
            listen(fixed(selector), "cancel", self._cancel)
        listen(window, "storage", lambda _: None if document.hidden else send(intents.Tick()))
        listen(window, "hearts", lambda event: send(Outcome(event.detail)))

    def _pointer_down(self, event: Js) -> None:
        self._pointer = _device(event.pointerType)
        self._pressed_backdrop = event.target == fixed("#dialog")
        self.send(Press(self._pointer, event.clientX, event.clientY, _is_aside(event.target)))

    def _click(self, event: Js) -> None:
        # The press names the device, since Safari reports a tap's click as a mouse's.
        device, self._pointer = self._pointer if event.detail else Device.OTHER, Device.OTHER
        target = _meaning(event.target)
        if event.target == fixed("#dialog") and self._pressed_backdrop:
            target = Do(Action.BACK)
        elif or_none(event.target.closest("a")) and (event.ctrlKey or event.metaKey):
            return
        if target is not None:
            event.preventDefault()
        if isinstance(target, Card):
            self.hand.remember(target)
        self.send(Click(target, device, event.detail))

    def _key(self, event: Js) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events without a key.
        if event.ctrlKey or event.metaKey or event.altKey or not key or _is_native(event.target):
            return
        if key in ("Enter", " "):
            # Clicked here and now: the browser would click Space on release, after a pause.
            event.preventDefault()
            if not event.repeat:
                target = _meaning(event.target)
                self.send(Press(Device.KEYBOARD, aside=_is_aside(event.target)))
                self.send(Click(target, Device.KEYBOARD))
            return
        scrolls = key in ("ArrowUp", "ArrowDown") and event.target.matches("#messages, .scroll")
        if (key in STEPS or key in ENDS) and self.hand.cards and not scrolls:
            event.preventDefault()
            self.hand.step(STEPS[key]) if key in STEPS else self.hand.focus(ENDS[key])
        if not event.repeat:
            self.send(intents.Key(key, event.code))

    def _key_up(self, event: Js) -> None:
        if getattr(event, "key", "") == " " and not _is_native(event.target):
            event.preventDefault()

    def _cancel(self, event: Js) -> None:
        if event.target.tagName == "DIALOG":  # A file chooser's own cancel bubbles up to here.
            event.preventDefault()
            self.send(Do(Action.BACK))

    def _change(self, event: Js) -> None:
        control = event.target
        value = control.checked if control.type == "checkbox" else control.value
        if name := attribute(control, "data-setting"):
            self.send(intents.Choose(name, value))
        elif control.id == "import" and control.files.length:
            spawn(self._import(control))
        elif or_none(control.closest("[data-draft]")):
            self.send(intents.Fill(control.name, value))

    def _input(self, event: Js) -> None:
        control = event.target
        if seat := attribute(control, "data-name"):
            self.send(intents.Rename(int(seat), control.value))
        elif control.id == "review-slider":
            self.send(Do(Action.REVIEW_AT, control.value))
        elif control.name == "limit":
            self.send(intents.Fill(control.name, control.value))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        pasting = event.target.id == "paste-deal"
        self.send(Do(Action.PASTE, event.target.deal.value) if pasting else Do(Action.DEAL))

    async def _import(self, chooser: Js) -> None:
        file: bytes | MalformedError
        try:
            check_size(chooser.files.item(0).size, MAX_MEGABYTES)  # Before it is read.
            file = (await chooser.files.item(0).arrayBuffer()).to_bytes()
        except JsException:
            file = MalformedError("file_unreadable")
        except MalformedError as error:
            file = error
        chooser.value = ""  # So that the same file, once mended, can be chosen again.
        self.send(intents.Import(file))


def _device(pointer: str) -> Device:
    return Device.TOUCH if pointer == "touch" else Device.MOUSE


def _meaning(element: Js) -> Card | Do | None:
    if held := or_none(element.closest("#hand button")):
        return Card.parse(attribute(held, "data-card"))
    if control := or_none(element.closest("[data-action]")):
        return Do(Action(attribute(control, "data-action")), attribute(control, "data-value"))
    return None


def _is_native(element: Js) -> bool:
    """Whether the browser's own handling of keys is the right one."""
    return bool(find("dialog[open]")) or element.tagName == "SELECT"


def _is_aside(element: Js) -> bool:
    return bool(or_none(element.closest(ASIDE)))
