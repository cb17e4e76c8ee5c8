"""Opens the settings. The core applies each change, since other screens have settings too."""

from hearts.features.settings.view import settings_form
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open
from hearts.ui.state import Screen, State, Step


class SettingsDialog(Screen):
    """The settings."""

    name = "settings"

    def draw(self, state: State) -> Deferred:
        is_alone = all(screen.name != "friends" for screen in state.screens)
        problem = state.feedback.problem
        return Deferred(settings_form, state.words, state.settings, problem, is_alone)


def update(state: State, message: Open) -> Step:
    """Open the settings."""
    return Step(screens.show(state, SettingsDialog()))
