"""Changes the settings."""

from dataclasses import replace
from typing import Any

from hearts.engine.rules import Rules
from hearts.links.model import Choices
from hearts.player.settings import CHOICES, Settings, suit_order
from hearts.ui import announcements
from hearts.ui.state import State


def known_choices(choices: Choices) -> Choices:
    """Return the address's choices without any language or pace that the game lacks."""
    return choices._replace(
        language=choices.language if choices.language in CHOICES["language"] else "",
        pace=choices.pace if choices.pace in CHOICES["pace"] else "",
    )


def with_settings(state: State, settings: Settings) -> State:
    """Replace the saved settings."""
    return replace(state, saved=state.saved._replace(settings=settings))


def set_value(state: State, setting: str, value: str | bool) -> State:
    """Change one setting. The address stops naming it, or a reload would undo the change."""
    before, changes = state, dict[str, Any]({setting: value})
    if setting == "sort":  # One of its values also chooses the suits' order, which must stay.
        changes["suits"] = suit_order(state.settings.sort, state.settings.suits)
    state = with_settings(state, replace(state.saved.settings, **changes))
    if setting in Choices._fields:
        cleared: dict[str, Any] = {setting: ""}
        state = replace(state, choices=state.choices._replace(**cleared))
    return drop_other_language(state, before)


def set_new_game(state: State, level: str, rules: Rules) -> State:
    """Make a level and rules the ones that the new-game form starts from."""
    state = with_settings(state, replace(state.saved.settings, level=level, rules=rules))
    return replace(state, choices=state.choices._replace(level="", rules=None), form=None)


def drop_other_language(state: State, before: State) -> State:
    """Forget what has been announced if the language has changed since."""
    if before.settings.language == state.settings.language:
        return state
    return replace(state, seat=state.seat._replace(announcements=(), reply=None))


def toggle_sound(state: State) -> State:
    """Turn the sound off or on, and say which."""
    state = set_value(state, "sound", not state.settings.sound)
    said = state.words("say.sound_on" if state.settings.sound else "say.sound_off")
    return announcements.reply(state, said)
