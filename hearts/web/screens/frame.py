"""What all dialogs share."""

from typing import NamedTuple

from hearts.i18n.translator import Translator
from hearts.player.settings import MAX_NAME_LENGTH
from hearts.web.markup import Content, Html, button, h, icon_button, join


class Contents(NamedTuple):
    title: str
    body: Content


def framed(screen: Contents, words: Translator) -> Html:
    head = (
        h("h2", screen.title, id="dialog-title", tabindex=-1),
        icon_button("close", words("dialog.close"), "back", style="bare"),
    )
    body = h(
        "div", screen.body, class_="dialog-body", tabindex=0, role="group", aria_label=screen.title
    )
    return join(h("div", head, class_="dialog-head"), body)


def question(title: str, about: str, yes: str, no: str, details: Content = None) -> Contents:
    answers = (
        button(no, "close", id="decline", class_="plain"),
        button(yes, "confirm", id="confirm", class_="gold"),
    )
    return Contents(title, (h("p", about), details, h("div", answers, class_="row end")))


def field(label: str, control: Html) -> Html:
    return h("label", h("span", label), control, class_="field")


def name_box(seat: int, name: str, **attributes: object) -> Html:
    limits = {"maxlength": MAX_NAME_LENGTH, "dir": "auto", "autocomplete": "off"}
    return h("input", type="text", value=name, data_name=seat, **limits, **attributes)


def select(options: dict[str, str], chosen: str, **attributes: object) -> Html:
    items = (
        h("option", text, value=value, selected=value == chosen) for value, text in options.items()
    )
    return h("select", items, **attributes)


def checkbox(label: Content, checked: bool, **attributes: object) -> Html:
    box = h("input", type="checkbox", checked=checked, **attributes)
    return h("label", box, h("span", label), class_="choice")


def option(label: Content, checked: bool, title: str | None = None, **attributes: object) -> Html:
    """A radio button that is its own picture."""
    radio = h("input", type="radio", checked=checked, **attributes)
    return h("label", radio, h("span", label), class_="option", title=title)


def problem_line(problem: str) -> Html:
    return h("p", problem, id="problem", class_="problem", role="alert")
