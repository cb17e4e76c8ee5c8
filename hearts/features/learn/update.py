"""Opens the guides, the list of keys and the credits."""

from dataclasses import dataclass

from hearts.features.learn import view
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open, OpenGuide
from hearts.ui.state import Screen, State, Step


@dataclass(frozen=True)
class GuideDialog(Screen):
    """One of the guides."""

    name = "guides"
    guide: str = view.GUIDES[0]
    opens_at: str = ""

    def draw(self, state: State) -> Deferred:
        return Deferred(view.guide, self.guide, not state.context.is_one_file, state.words)

    @property
    def section(self) -> str:
        return self.opens_at


class KeysDialog(Screen):
    """The keyboard shortcuts."""

    name = "keys"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.keys, state.words)


class CreditsDialog(Screen):
    """The credits and licences."""

    name = "credits"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.credits_and_licences, state.words)


SCREENS = {each.name: each for each in (GuideDialog(), KeysDialog(), CreditsDialog())}


def update(state: State, message: Open | OpenGuide) -> Step:
    """Open the screen that is asked for."""
    match message:
        case Open(screen):
            return Step(screens.show(state, SCREENS[screen]))
        case OpenGuide(guide, section):
            return Step(screens.show(state, GuideDialog(guide, section)))
