"""The page's own address."""

from contextlib import suppress

from hearts.web.browser import JsException, window


def page_address() -> str:
    return str(window.location.href).partition("#")[0].partition("?")[0]


def drop_from_address(*names: str) -> None:
    """Removes parameters that no longer apply, so that a reload does not bring them back."""
    parts = str(window.location.search).removeprefix("?").split("&")
    kept = [
        part for part in parts if part.partition("=")[0].lower().removeprefix("amp;") not in names
    ]
    if kept != parts:
        with suppress(JsException):  # Some browsers refuse this for a file on disk.
            address = page_address() + "?" * bool(kept) + "&".join(kept)
            window.history.replaceState(None, "", address)
