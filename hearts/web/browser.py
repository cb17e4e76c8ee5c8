"""The JavaScript side: elements, events, tasks and storage."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

from hearts.player.storage.slot import StorageError
from hearts.ui.markup import Html

__all__ = ["JsException", "create_proxy", "document", "to_js", "window"]

Js = Any  # A JavaScript object.
_tasks: set[asyncio.Task[None]] = set()


@cache
def fixed(selector: str) -> Js:
    """An element of index.html, which is never replaced."""
    return document.querySelector(selector)


def or_none(value: Js) -> Js:
    return None if is_none(value) else value


def find(selector: str) -> Js:
    return or_none(document.querySelector(selector))


def attribute(element: Js, name: str) -> str:
    return or_none(element.getAttribute(name)) or ""


def set_attribute(element: Js, name: str, value: object) -> None:
    """None removes it."""
    if value is None:
        element.removeAttribute(name)
    elif or_none(element.getAttribute(name)) != str(value):
        element.setAttribute(name, str(value))


def morph(element: Js, html: Html) -> None:
    """Makes an element match the markup, keeping what is the same with its focus and scroll."""
    window.heartsBoot.morph(element, str(html), False)


def morph_children(element: Js, html: Html) -> None:
    window.heartsBoot.morph(element, f"<div>{html}</div>", True)


def give_focus(element: Js) -> None:
    """Give an element of the table the focus, at the latest by the next frame."""
    window.heartsBoot.focus(element)


def append(parent: Js, html: Html) -> Js:
    parent.insertAdjacentHTML("beforeend", str(html))
    return parent.lastElementChild


def crashed() -> bool:
    return bool(fixed("body").dataset.phase == "error")


def _crash() -> None:
    window.console.error(traceback.format_exc())
    window.heartsBoot.fail("crash")


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """An error stops the game, and says so."""

    def run(*details: object) -> None:
        try:
            if not crashed():
                handler(*details)
        except Exception:
            _crash()

    return run


def listen(target: Js, event: str, handler: Callable[[Js], object], capture: bool = False) -> None:
    """For the life of the page: listeners are only ever added at start-up, so none leaks."""
    target.addEventListener(event, create_proxy(guarded(handler)), capture)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    def finished(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        try:
            if not task.cancelled():
                task.result()
        except Exception:
            _crash()

    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(finished)
    return task


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:
            text: str | None = or_none(window.localStorage.getItem(key))
        except JsException:
            raise StorageError from None
        return text

    def set(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except JsException:
            raise StorageError from None

    def remove(self, key: str) -> None:
        try:
            window.localStorage.removeItem(key)
        except JsException:
            raise StorageError from None

    def names(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage))
        except JsException:
            raise StorageError from None
