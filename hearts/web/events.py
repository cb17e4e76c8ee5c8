"""Reads the DOM's events as messages. What they mean is for the update to say."""

from collections.abc import Callable
from dataclasses import replace

from hearts.engine.cards import Card
from hearts.engine.errors import MalformedError
from hearts.engine.fields import check_size
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.ui import messages as m
from hearts.ui.messages import Action, Click, Device, Message, Press, read_action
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

ARROW_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
END_KEYS = {"Home": 0, "End": -1}
# Controls that are there whoever's turn it is.
FIXED_CONTROLS = "dialog, header, #dock, #undo, #hint, #odds, #notice, #mode-banner, [data-fixed]"
SCROLLERS = "#messages, .scroll, #dock [role=group]"
# A window in which the table keeps its wide layout beside the dock.
WIDE_WINDOW = "(min-width: 78em) and (min-height: 31.25em) and (orientation: landscape)"


class Events:
    """Listens to the whole page, for as long as it is open."""

    def __init__(
        self,
        send: Callable[[Message], None],
        is_stray: Callable[[Click], bool],
        hand: Hand,
        pointer: str,
    ) -> None:
        """Start listening. `pointer` is the type of any pointer that is already down."""
        self._send, self._is_stray, self._hand = send, is_stray, hand
        self._pointer = _device(pointer) if pointer else Device.OTHER
        self._pressed_backdrop = False
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "click", self._click)
        for screen in ("#page", "#dialog", "#dock"):
            # A slider acts at a touch, a list as the button goes down, and a checkbox at the click.
            for moment in ("touchstart", "mousedown", "click"):
                listen(fixed(screen), moment, self._cancel_if_stray)
        listen(document, "keydown", self._key_down)
        listen(document, "keyup", self._key_up)
        listen(document, "change", self._change)
        listen(document, "input", lambda event: self._send_field(event.target, "data-input"))
        listen(document, "submit", self._submit)
        listen(
            document, "visibilitychange", lambda _: send(m.VisibilityChanged(not document.hidden))
        )
        self._width = window.matchMedia(WIDE_WINDOW)  # Kept, or the browser may drop its listener.
        listen(self._width, "change", lambda event: send(m.WidthChanged(event.matches)))
        listen(window, "storage", lambda _: None if document.hidden else send(m.Tick()))
        listen(window, "hearts", lambda event: send(m.PageReported(m.PageNews(event.detail))))

    def _pointer_down(self, event: Js) -> None:
        self._pointer = _device(event.pointerType)
        self._pressed_backdrop = event.target == fixed("#dialog")
        down = _press(self._pointer, event.target, event.clientX, event.clientY)
        self._send(replace(down, at=event.timeStamp / 1000))

    def _cancel_if_stray(self, event: Js) -> None:
        """Keep the browser from working a field with the second half of a double tap."""
        # Cancelling any other touch would also stop a scroll.
        is_working = (
            event.target.matches("[type=range]") if event.type == "touchstart" else event.detail
        )
        if is_working and self._is_stray(Click(None, self._pointer, event.detail)):
            event.preventDefault()

    def _click(self, event: Js) -> None:
        # The press names the device, since Safari reports a tap's click as a mouse's.
        device, self._pointer = self._pointer if event.detail else Device.OTHER, Device.OTHER
        target = _target_of(event.target)
        if event.target == fixed("#dialog") and self._pressed_backdrop:
            target = m.Back()
        elif or_none(event.target.closest("a")) and (event.ctrlKey or event.metaKey):
            return
        if target is not None:
            event.preventDefault()
        if isinstance(target, Card):
            self._hand.remember(target)
        self._send(Click(target, device, event.detail))

    def _key_down(self, event: Js) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events without a key.
        if event.ctrlKey or event.metaKey or event.altKey or not key or _is_native(event):
            return
        if key in ("Enter", " "):
            # Clicked here and now: the browser would click Space on release, after a pause.
            event.preventDefault()
            if not event.repeat:
                target = _target_of(event.target)
                self._send(_press(Device.KEYBOARD, event.target))
                self._send(Click(target, Device.KEYBOARD))
            return
        scrolls = key in ("ArrowUp", "ArrowDown") and event.target.matches(SCROLLERS)
        if self._hand.cards and not scrolls and (key in ARROW_STEPS or key in END_KEYS):
            event.preventDefault()
            if key in ARROW_STEPS:
                self._hand.step(ARROW_STEPS[key])
            else:
                self._hand.focus(END_KEYS[key])
        if not event.repeat:
            self._send(m.KeyPress(key, event.code))

    def _key_up(self, event: Js) -> None:
        if getattr(event, "key", "") == " " and not _is_native(event):
            event.preventDefault()

    def _change(self, event: Js) -> None:
        control = event.target
        if control.type != "file":
            self._send_field(control, "data-change")
        elif control.files.length:
            spawn(self._read_file(control))

    def _send_field(self, control: Js, naming_attribute: str) -> None:
        """Send the action that a field names in that attribute, with the field's value."""
        if name := attribute(control, naming_attribute):
            value = str(control.checked).lower() if control.type == "checkbox" else control.value
            self._send(_action_of(control, name, value))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        form, box = event.target, or_none(event.target.querySelector("input[type=text]"))
        self._send(_action_of(form, attribute(form, "data-submit"), box.value if box else None))

    async def _read_file(self, chooser: Js) -> None:
        contents: bytes | MalformedError
        try:
            check_size(chooser.files.item(0).size, MAX_MEGABYTES)  # Before it is read.
            contents = (await chooser.files.item(0).arrayBuffer()).to_bytes()
        except JsException:
            contents = MalformedError("file_unreadable")
        except MalformedError as error:
            contents = error
        chooser.value = ""  # So that the same file, once mended, can be chosen again.
        self._send(m.FileChosen(contents))


def _device(pointer: str) -> Device:
    return Device.TOUCH if pointer == "touch" else Device.MOUSE


def _press(device: Device, element: Js, x: float = 0, y: float = 0) -> Press:
    on_button = bool(or_none(element.closest("button")))
    return Press(device, x, y, on_button, bool(or_none(element.closest(FIXED_CONTROLS))))


def _target_of(element: Js) -> Card | Action | None:
    """Return the card or the action that a click on an element means, if any."""
    if held := or_none(element.closest("#hand button")):
        return Card.parse(attribute(held, "data-card"))
    control = or_none(element.closest("[data-action]"))
    if not control:
        return None
    # The table's own buttons say why they cannot be used. In a screen they just do nothing.
    if control.matches("dialog [aria-disabled=true]:not([data-card])"):
        return None
    return _action_of(control, attribute(control, "data-action"))


def _action_of(control: Js, name: str, value: str | None = None) -> Action:
    """Return the action that a control holds. A value, if given, is its first field."""

    def read(attribute_name: str) -> str | None:
        if attribute_name == "data-value" and value is not None:
            return value
        text: str | None = or_none(control.getAttribute(attribute_name))
        return text

    return read_action(name, read)


def _is_native(event: Js) -> bool:
    """Return whether the browser's own handling of a key is the right one."""
    tag = event.target.tagName
    return bool(find("dialog[open]")) or tag == "SELECT" or (tag == "INPUT" and event.key == " ")
