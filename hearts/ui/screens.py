"""Opens and closes screens. What they show comes from the state, so none can go stale."""

from dataclasses import dataclass, replace

from hearts.links.model import Link
from hearts.ui.markup import Deferred, Html, h
from hearts.ui.messages import Action, Close, Message
from hearts.ui.state import Feedback, Screen, ScreenT, State, Step
from hearts.ui.views import forms


def show(state: State, screen: Screen) -> State:
    """Put a screen on top, or in the place of an open one of its kind or its tab group.

    One that docks goes beside the table if there is room, or closes if it is there already.
    """
    if screen.docks and state.context.is_wide and not state.screens:
        return replace(state, docked=None if type(state.docked) is type(screen) else screen)
    group = screen.tab_group or screen.name
    alike = (at for at, each in enumerate(state.screens) if (each.tab_group or each.name) == group)
    return _with_screens(state, (*state.screens[: next(alike, len(state.screens))], screen))


def change(state: State, screen: Screen) -> State:
    """Replace the state of an open screen, leaving any that lie over it."""
    if type(state.docked) is type(screen):
        return replace(state, docked=screen)
    screens = (screen if type(each) is type(screen) else each for each in state.screens)
    return replace(state, screens=tuple(screens))


def back(state: State) -> State:
    """Close the top screen."""
    return _with_screens(state, state.screens[:-1])


def close_all(state: State) -> State:
    """Close every screen that lies over the table."""
    return _with_screens(state, ())


def close_dock(state: State) -> State:
    """Close the screen that lies beside the table."""
    return replace(state, docked=None)


def fit_to_width(state: State, is_wide: bool) -> State:
    """Move a screen that docks to its place for this width: beside the table, or over it."""
    state = replace(state, context=state.context._replace(is_wide=is_wide))
    if state.docked and not is_wide:
        return close_dock(state) if state.screens else show(close_dock(state), state.docked)
    if is_wide and len(state.screens) == 1 and state.screens[0].docks:
        return show(close_all(state), state.screens[0])
    return state


def _with_screens(state: State, screens: tuple[Screen, ...]) -> State:
    kept = {each.name: each for each in (*state.remembered, *state.screens) if each.is_remembered}
    return replace(state, screens=screens, remembered=tuple(kept.values()), feedback=Feedback())


def open_or_remembered(state: State, kind: type[ScreenT]) -> ScreenT | None:
    """Return the screen of that kind as it is open, or else as it was when it closed."""
    screens = (*state.screens, *state.remembered)
    return next((screen for screen in screens if isinstance(screen, kind)), None)


def with_problem(state: State, problem: str) -> State:
    """Have the top screen say what is wrong. An empty text clears that."""
    return replace(state, feedback=Feedback(problem=problem))


def feedback_for(state: State, screen: Screen) -> Feedback:
    """Return a screen's problem and news, which are empty unless it is the top screen."""
    return state.feedback if state.top_screen is screen else Feedback()


@dataclass(frozen=True)
class Question(Screen):
    """A question with a yes and a no. The catalogues have its sentences under `ask.TOPIC`."""

    name = "question"
    topic: str
    on_yes: Message
    on_no: Action = Close()  # noqa: RUF009
    details: Deferred | None = None
    about_link: Link | None = None  # It stays in the address until the question is answered.

    def draw(self, state: State) -> Deferred:
        return Deferred(forms.question, self.topic, self.on_no, self.details, state.words)

    def link(self) -> Link | None:
        return self.about_link


def ask(state: State, question: Question) -> Step:
    """Put a question to the player."""
    return Step(show(state, question))


@dataclass(frozen=True)
class CopyByHand(Screen):
    """Shows a text that the clipboard would not take, for the player to copy."""

    name = "copy"
    text: str

    def draw(self, state: State) -> Deferred:
        words = state.words
        box: Html = h("textarea", self.text, readonly=True, rows=4)
        body = forms.field(words("deals.copy_by_hand"), box)
        return Deferred(forms.dialog, words("move.copy"), body, words)
