"""The frame that all dialogs share, and the controls of their forms."""

from hearts.i18n.translator import Translator
from hearts.links.names import MAX_NAME_LENGTH
from hearts.ui.markup import Content, Deferred, Html, button, h, icon_button, join, on_change
from hearts.ui.messages import Action, Back, CloseDock, Confirm


def dialog(title: str, body: Content, words: Translator) -> Html:
    """Return a dialog: its title, the button that closes it, and a body that scrolls."""
    return _frame(title, "dialog-title", body, Back(), words)


def dock(title: str, body: Content, words: Translator) -> Html:
    """Return the same parts as a dialog's, for a screen that lies beside the table."""
    return _frame(title, "dock-title", body, CloseDock(), words)


def _frame(title: str, title_id: str, body: Content, close: Action, words: Translator) -> Html:
    head = (
        h("h2", title, id=title_id, tabindex=-1),
        icon_button("close", words("dialog.close"), close, style="bare"),
    )
    scrolling = h("div", body, class_="dialog-body", tabindex=0, role="group", aria_label=title)
    return join(h("div", head, class_="dialog-head"), scrolling)


def question(topic: str, on_no: Action, details: Deferred | None, words: Translator) -> Html:
    """Return the dialog that asks the catalogue's question `ask.TOPIC`."""
    answers = (
        button(words(f"ask.{topic}.no"), on_no, id="decline", class_="plain"),
        button(words(f"ask.{topic}.yes"), Confirm(), id="confirm", class_="gold"),
    )
    body = (
        h("p", words(f"ask.{topic}")),
        details.make() if details else None,
        h("div", answers, class_="row end"),
    )
    return dialog(words(f"ask.{topic}.title"), body, words)


def field(label: str, control: Html) -> Html:
    """Return a control under its label."""
    return h("label", h("span", label), control, class_="field")


def name_box(name: str, action: Action, **attributes: object) -> Html:
    """Return a text box for a name, which sends the action at each letter."""
    limits = {"maxlength": MAX_NAME_LENGTH, "dir": "auto", "autocomplete": "off"}
    sends = on_change(action, as_typed=True)
    return h("input", type="text", value=name, **sends, **limits, **attributes)


def select(options: dict[str, str], chosen: str, action: Action, **attributes: object) -> Html:
    """Return a drop-down list, given each value's label."""
    items = (
        h("option", text, value=value, selected=value == chosen) for value, text in options.items()
    )
    return h("select", items, **on_change(action), **attributes)


def checkbox(label: Content, checked: bool, action: Action, **attributes: object) -> Html:
    """Return a checkbox with its label."""
    box = h("input", type="checkbox", checked=checked, **on_change(action), **attributes)
    return h("label", box, h("span", label), class_="choice")


def picture_radio(label: Content, checked: bool, action: Action, **attributes: object) -> Html:
    """Return a radio button that shows only its label, which is usually a picture."""
    radio = h("input", type="radio", checked=checked, **on_change(action), **attributes)
    return h("label", radio, h("span", label), class_="option")


def tab(label: str, action: Action, is_current: bool, **attributes: object) -> Html:
    """Return one button of a row of tabs."""
    return button(label, action, True, aria_pressed="true" if is_current else "false", **attributes)


def problem_line(problem: str) -> Html:
    """Return the line that says what is wrong, which screen readers announce at once."""
    return h("p", problem, id="problem", class_="problem", role="alert")


def news_line(news: str) -> Html:
    """Return the line that confirms a copy."""
    return h("p", news, id="copied", role="status")
