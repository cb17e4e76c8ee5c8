"""The new-game form, which Home and the friends' lobby share. Its choices stay until dealt."""

from dataclasses import dataclass, replace
from typing import Any

from hearts.engine.errors import MalformedError
from hearts.engine.rules import CLASSIC, MAX_LIMIT, MIN_LIMIT, PRESETS, Rules
from hearts.i18n.translator import Translator
from hearts.player.lengths import Length, length_of, with_length
from hearts.player.variants import house_rule_names, preset_of
from hearts.ui import screens
from hearts.ui.messages import Action
from hearts.ui.state import NewGameForm, State

PRESET_RULES = ("jack_of_diamonds", "partners", "scoring")  # What a preset is known by.


@dataclass(frozen=True)
class SetFormChoice(Action, name="form_choice"):
    """Change the level, length, preset, limit, players, scoring or passing."""

    value: str
    field: str


@dataclass(frozen=True)
class SetFormSwitch(Action, name="form_switch"):
    """Turn a house rule on or off."""

    value: bool
    rule: str


class ResetRules(Action, name="reset_rules"):
    """Clear the house rules."""


FormMessage = SetFormChoice | SetFormSwitch | ResetRules


def current_form(state: State) -> NewGameForm:
    """Return the form as the player has changed it, or else as the settings have it."""
    return state.form or form_for(state.settings.level, state.settings.rules)


def form_for(level: str, rules: Rules) -> NewGameForm:
    """Return the form filled in with a level and rules."""
    for_four = replace(rules, players=CLASSIC.players)
    return NewGameForm(level, for_four, str(rules.limit), rules.players)


def update(state: State, message: FormMessage) -> State:
    """Apply a change to the form."""
    form = current_form(state)
    match message:
        case SetFormChoice(value, "level"):
            form = form._replace(level=value)
        case SetFormChoice(value, "length"):
            form = _at_length(form, Length(value))
        case SetFormChoice(value, "limit"):
            to_the_limit = replace(form.rules, hands=0)
            form = form._replace(rules=to_the_limit, limit=value, is_limit_typed=True)
            state = screens.with_problem(state, "")
        case SetFormChoice(value, "players"):
            form = form._replace(players=int(value))
        case SetFormChoice(value, "preset"):
            form = _with_rules(form, _rules_with_preset(form.rules, PRESETS[value]))
        case SetFormChoice(value, rule) | SetFormSwitch(value, rule):
            change: dict[str, Any] = {rule: value}
            form = _with_rules(form, replace(form.rules, **change))
        case ResetRules():
            length, preset = chosen_length(form), PRESETS[preset_of(form.rules)]
            length = Length.FULL if length is Length.OTHER else length
            form = _at_length(form._replace(rules=preset), length)
            state = screens.with_problem(state, "")
    return replace(state, form=form)


def chosen_length(form: NewGameForm) -> Length:
    """Return the length of the form's game. A limit that cannot be played is "other"."""
    rules = rules_of(form._replace(players=CLASSIC.players))
    return length_of(rules) if rules else Length.OTHER


def _at_length(form: NewGameForm, length: Length) -> NewGameForm:
    rules = with_length(form.rules, length)
    return form._replace(rules=rules, limit=str(rules.limit), is_limit_typed=False)


def _with_rules(form: NewGameForm, rules: Rules) -> NewGameForm:
    """Change the rules. A limit that the player has not typed follows them, as Spot's must."""
    length, changed = chosen_length(form), form._replace(rules=rules)
    is_own = form.is_limit_typed or length is Length.OTHER
    return changed if is_own else _at_length(changed, length)


def _rules_with_preset(rules: Rules, preset: Rules) -> Rules:
    """Swap the last preset's rules for this one's. The player's own house rules stay."""
    brought = PRESETS[preset_of(rules)].changes().items()
    dropped = [*PRESET_RULES, *(name for name, value in brought if getattr(rules, name) == value)]
    changes: dict[str, Any] = {name: getattr(CLASSIC, name) for name in dropped} | preset.changes()
    return replace(rules, **changes)


def count_house_rules(form: NewGameForm) -> int:
    """Count the rules that differ from the preset's. None of the usual lengths is one."""
    names = house_rule_names(form.rules) - {"limit", "hands"}
    return len(names) + 1 if chosen_length(form) is Length.OTHER else len(names)


def rules_of(form: NewGameForm) -> Rules | None:
    """Return the rules that the form describes, or None if it has a problem."""
    try:
        return replace(form.rules, limit=int(form.limit), players=form.players)
    except ValueError:
        return None


def seating_problem(form: NewGameForm, words: Translator) -> str:
    """Return why the form's game cannot have its number of players, or "" if it can."""
    try:
        replace(form.rules, players=form.players)
    except MalformedError as error:
        return words.error(error)
    return ""


def problem_with(form: NewGameForm, words: Translator) -> str:
    """Return why the form cannot be dealt, or "" if it can."""
    if rules_of(form):
        return ""
    return seating_problem(form, words) or words("new.bad_limit", least=MIN_LIMIT, most=MAX_LIMIT)
