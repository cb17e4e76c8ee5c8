"""Finds the buttons and the fields in a scene's markup, as a browser would present them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from hearts.ui import messages as m
from hearts.ui.board.sheet_view import sheet
from hearts.ui.board.view import advice
from hearts.web.snapshot import snapshot

ACTION_ATTRIBUTES = ("data-action", "data-change", "data-input", "data-submit")


@dataclass
class Control:
    """An element that sends an action."""

    tag: str
    attributes: dict
    options: list = field(default_factory=list)  # The values of a drop-down list.

    @property
    def name(self):
        return next(self.attributes[each] for each in ACTION_ATTRIBUTES if each in self.attributes)

    @property
    def is_button(self):
        return "data-action" in self.attributes

    @property
    def is_disabled(self):
        return self.attributes.get("aria-disabled") == "true" or "disabled" in self.attributes

    @property
    def is_chosen(self):
        """Whether it is the tab or the choice that is on show already."""
        states = (self.attributes.get(name, "false") for name in ("aria-pressed", "aria-current"))
        return any(state != "false" for state in states)

    def action(self, value=None):
        """Return what it sends. A field sends its value."""
        values = self.attributes if value is None else self.attributes | {"data-value": value}
        return m.read_action(self.name, values.get)


class _ControlFinder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.controls = []

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if any(name in attributes for name in ACTION_ATTRIBUTES):
            self.controls.append(Control(tag, attributes))
        elif tag == "option":
            self.controls[-1].options.append(attributes["value"])


def controls_in(markup):
    finder = _ControlFinder()
    finder.feed(markup)
    return finder.controls


def table_markup(scene):
    """Return the markup of the table, with its sheet and the mode's own parts."""
    board = scene.board
    parts = [*snapshot(scene)["parts"].values(), advice(board.coach, scene.words)]
    parts += [part.make() for part in board.parts if part]
    if board.sheet:
        parts.append(sheet(board.sheet, scene.words))
    return "".join(parts)


def top_markup(scene):
    """Return the markup of what can be reached: the top screen, or else the table and dock."""
    top = scene.dialog or scene.page
    if top:
        return top.markup.make()
    return table_markup(scene) + (scene.dock.markup.make() if scene.dock else "")


def fixed_buttons(scene):
    """Return the actions of index.html's own buttons that can be used now."""
    if scene.dialog or scene.page:
        return []
    board = scene.board
    usable = {
        m.SendPass(): board.buttons.send_pass,
        m.ShowHint(): board.buttons.hint,
        m.Undo(): board.buttons.undo,
        m.Finish(): board.buttons.finish,
        m.ToggleCosts(): board.coach.shows_costs is not None,
        m.HideHint(): board.coach.can_hide,
        m.GoHome(): True,
        m.Open("so_far"): True,
        m.Open("scores"): True,
        m.OpenGuide("how-to-play"): True,
    }
    return [action for action, is_usable in usable.items() if is_usable]
