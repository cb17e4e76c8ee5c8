"""The new-game form, whose choices stay until they are dealt or changed."""

from dataclasses import replace
from typing import Any

from hearts.app.profile import fresh_game
from hearts.engine.errors import MalformedError
from hearts.engine.rules import CLASSIC, MAX_LIMIT, MIN_LIMIT, PRESETS, Rules
from hearts.table import dialogs, preferences, starting
from hearts.table.state import Dialog, Draft, Screen, Step, Table

# A preset settles only the rules in which presets differ, and leaves the others as they were set.
PRESET_RULES = sorted({name for rules in PRESETS.values() for name in rules.changes()})


def preset_of(rules: Rules) -> str:
    return next(name for name, preset in PRESETS.items() if _under(rules, preset) == rules)


def _under(rules: Rules, preset: Rules) -> Rules:
    return replace(rules, **{name: getattr(preset, name) for name in PRESET_RULES})


def house_rules(draft: Draft) -> int:
    """How many rules differ from the preset's."""
    changed = draft.rules.changes().keys() - {"limit", *PRESET_RULES}
    return len(changed) + (draft.limit != str(CLASSIC.limit))


def draft_of(table: Table) -> Draft:
    level, rules = table.settings.level, table.settings.rules
    return table.draft or Draft(level, rules, str(rules.limit))


def fill(table: Table, name: str, value: Any) -> Table:
    draft = draft_of(table)
    if name in ("level", "limit"):
        draft = draft._replace(**{name: value})
    elif name == "preset":
        draft = draft._replace(rules=_under(draft.rules, PRESETS[value]))
    else:
        draft = draft._replace(rules=replace(draft.rules, **{name: value}))
    table = table.but(draft=draft)
    return dialogs.amend(table, Screen.HOUSE_RULES, problem="") if name == "limit" else table


def reset_rules(table: Table) -> Table:
    draft = draft_of(table)
    preset = PRESETS[preset_of(draft.rules)]
    return fill(table.but(draft=draft._replace(rules=preset)), "limit", str(preset.limit))


def submit(table: Table, seat: int) -> Step:
    draft = draft_of(table)
    try:
        draft = draft._replace(rules=replace(draft.rules, limit=int(draft.limit)))
    except (MalformedError, ValueError):
        problem = table.words(seat)("new.bad_limit", least=MIN_LIMIT, most=MAX_LIMIT)
        return dialogs.show(table, Dialog(Screen.HOUSE_RULES, problem=problem))
    game = fresh_game(draft.rules, draft.level, table.shuffler())
    return starting.ask_if_losing(table, game, draft) or deal(table, draft)


def deal(table: Table, draft: Draft) -> Step:
    table = preferences.change(table, level=draft.level, rules=draft.rules).but(draft=None)
    return starting.begin(table, fresh_game(draft.rules, draft.level, table.shuffler()))
