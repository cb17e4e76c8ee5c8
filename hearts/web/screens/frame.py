"""What all dialogs share."""

from typing import NamedTuple

from hearts.app.words import Words
from hearts.web.markup import Content, Html, button, h, icon_button, join


class Contents(NamedTuple):
    title: str
    body: Content


def framed(screen: Contents, words: Words, can_go_back: bool) -> Html:
    head = (
        icon_button("arrow", words("dialog.back"), "back") if can_go_back else None,
        h("h2", screen.title, id="dialog-title", tabindex=-1),
        icon_button("close", words("dialog.close"), "close"),
    )
    body = h(
        "div", screen.body, class_="dialog-body", tabindex=0, role="group", aria_label=screen.title
    )
    return join(h("div", head, class_="dialog-head"), body)


def question(title: str, about: str, yes: str, no: str) -> Contents:
    answers = (
        button(no, "close", id="decline"),
        button(yes, "confirm", id="confirm", class_="primary"),
    )
    return Contents(title, (h("p", about), h("div", answers, class_="row end")))


def field(label: str, control: Html) -> Html:
    return h("label", h("span", label), control, class_="field")


def select(options: dict[str, str], chosen: str, **attributes: object) -> Html:
    items = (
        h("option", text, value=value, selected=value == chosen) for value, text in options.items()
    )
    return h("select", items, **attributes)


def choice(kind: str, label: Content, checked: bool, **attributes: object) -> Html:
    """A checkbox or a radio button."""
    box = h("input", type=kind, checked=checked, **attributes)
    return h("label", box, h("span", label), class_="choice")


def problem_line(problem: str) -> Html:
    return h("p", problem, id="problem", class_="problem", role="alert")
