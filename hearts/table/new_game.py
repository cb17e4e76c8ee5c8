"""The new-game form, whose choices stay until they are dealt or changed."""

from dataclasses import replace
from typing import Any

from hearts.app.profile import fresh_game
from hearts.engine.errors import MalformedError
from hearts.engine.rules import CLASSIC, MAX_LIMIT, MIN_LIMIT, PRESETS, Rules
from hearts.i18n.translator import Translator
from hearts.player.variants import beyond_preset
from hearts.player.variants import preset_of as preset_of
from hearts.table import dialogs, preferences, starting
from hearts.table.state import Dialog, Draft, Screen, Step, Table

TELLING = ("jack_of_diamonds", "partners", "scoring")  # What a preset is known by.


def house_rules(draft: Draft) -> int:
    """How many rules differ from the preset's."""
    usual = PRESETS[preset_of(draft.rules)].limit
    return len(beyond_preset(draft.rules) - {"limit"}) + (draft.limit != str(usual))


def draft_of(table: Table) -> Draft:
    if table.draft:
        return table.draft
    return drafted(table.settings.level, table.settings.rules)


def drafted(level: str, rules: Rules) -> Draft:
    return Draft(level, replace(rules, players=CLASSIC.players), str(rules.limit), rules.players)


def conflict(draft: Draft, words: Translator) -> str:
    """Why so many cannot play that game, if they cannot."""
    try:
        replace(draft.rules, players=draft.players)
    except MalformedError as error:
        return words.error(error)
    return ""


def _with_preset(draft: Draft, preset: Rules) -> Draft:
    """What the last preset brought goes with it. The player's own house rules stay."""
    own = vars(draft.rules) | {"limit": draft.limit}
    brought = PRESETS[preset_of(draft.rules)].changes().items()
    dropped = [*TELLING, *(name for name, value in brought if str(own[name]) == str(value))]
    changes: dict[str, Any] = {name: getattr(CLASSIC, name) for name in dropped} | preset.changes()
    limit = str(changes.get("limit", draft.limit))
    return draft._replace(rules=replace(draft.rules, **changes), limit=limit)


def fill(table: Table, name: str, value: Any) -> Table:
    draft = before = draft_of(table)
    if name in ("level", "limit"):
        draft = draft._replace(**{name: value})
    elif name == "players":
        draft = draft._replace(players=int(value))
    elif name == "preset":
        draft = _with_preset(draft, PRESETS[value])
    else:
        draft = draft._replace(rules=replace(draft.rules, **{name: value}))
    usual = [str(PRESETS[preset_of(each.rules)].limit) for each in (before, draft)]
    if name == "scoring" and draft.limit == usual[0]:  # Spot to 100 would be a hand or two.
        draft = draft._replace(limit=usual[1])
    table = table.but(draft=draft)
    return dialogs.amend(table, Screen.HOUSE_RULES, problem="") if name == "limit" else table


def reset_rules(table: Table) -> Table:
    draft = draft_of(table)
    preset = PRESETS[preset_of(draft.rules)]
    return fill(table.but(draft=draft._replace(rules=preset)), "limit", str(preset.limit))


def rules_of(draft: Draft) -> Rules | None:
    try:
        return replace(draft.rules, limit=int(draft.limit), players=draft.players)
    except (MalformedError, ValueError):
        return None


def problem_with(draft: Draft, words: Translator) -> str:
    if rules_of(draft):
        return ""
    return conflict(draft, words) or words("new.bad_limit", least=MIN_LIMIT, most=MAX_LIMIT)


def submit(table: Table, seat: int) -> Step:
    draft, words = draft_of(table), table.words(seat)
    if conflict(draft, words):  # The form is saying so.
        return Step(table)
    if not (rules := rules_of(draft)):
        return dialogs.show(table, Dialog(Screen.HOUSE_RULES, problem=problem_with(draft, words)))
    draft = draft._replace(rules=rules)
    game = fresh_game(draft.rules, draft.level, table.shuffler())
    return starting.ask_if_losing(table, game, draft) or deal(table, draft)


def deal(table: Table, draft: Draft) -> Step:
    table = preferences.change(table, level=draft.level, rules=draft.rules).but(draft=None)
    return starting.begin(table, fresh_game(draft.rules, draft.level, table.shuffler()))
