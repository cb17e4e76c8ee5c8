"""The rules of the next game: its variant, its players and its house rules."""

from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, PASS_CYCLES, PRESETS, SWITCHES
from hearts.engine.variant import SCORINGS, SEATINGS, VARIANTS
from hearts.features.home.model import DealNewGame
from hearts.i18n.translator import Translator
from hearts.player.variants import preset_of
from hearts.ui.markup import Content, Html, button, h, icon, mark_up_cards, on_change, on_submit
from hearts.ui.messages import Back
from hearts.ui.new_game import (
    ResetRules,
    SetFormChoice,
    SetFormSwitch,
    count_house_rules,
    seating_problem,
)
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import checkbox, dialog, field, picture_radio, problem_line, select


def house_rules(form: NewGameForm, problem: str, can_deal: bool, words: Translator) -> Html:
    """Return the dialog of rules. Without `can_deal`, as in the lobby, it ends in Done."""
    rules, conflict = form.rules, seating_problem(form, words)
    words = words.for_variant(
        VARIANTS[form.players, rules.partners and not conflict, rules.scoring]
    )

    def choice(name: str, options: dict[str, str], chosen: str) -> Html:
        control = select(options, chosen, SetFormChoice(chosen, name), name=name)
        return field(words(f"rule.{name}"), control)

    def switch(name: str) -> Html:
        label, checked = mark_up_cards(words(f"rule.{name}"), words), getattr(rules, name)
        return checkbox(label, checked, SetFormSwitch(checked, name), name=name)

    sends = on_change(SetFormChoice(form.limit, "limit"), as_typed=True)
    bounds = {"min": MIN_LIMIT, "max": MAX_LIMIT}
    limit = h("input", type="number", name="limit", value=form.limit, **bounds, **sends)
    fields = (
        field(words("rule.limit"), limit),
        choice("scoring", {name: words(f"scoring.{name}") for name in SCORINGS}, rules.scoring),
        choice("passing", {name: words(f"passing.{name}") for name in PASS_CYCLES}, rules.passing),
    )
    if can_deal:
        submit = h("button", words("new.start"), icon("right"), class_="deal", id="deal")
    else:
        submit = h("button", words("friends.done"), class_="gold")
    reset = button(words("new.reset"), ResetRules(), count_house_rules(form) > 0, class_="plain")
    house = (
        h("legend", words("new.more")),
        h("div", fields, class_="pairs"),
        map(switch, ("partners", *SWITCHES)),
        reset,
    )
    parts = (
        _game_and_players(form, words),
        h("fieldset", house, class_="house"),
        h("div", problem_line(conflict or problem), submit, class_="rules-foot"),
    )
    sends = on_submit(DealNewGame() if can_deal else Back())
    return dialog(
        words("new.rules"), h("form", parts, class_="stack", novalidate=True, **sends), words
    )


def _game_and_players(form: NewGameForm, words: Translator) -> Content:
    def radio(name: str, value: str, chosen: str, label: Content) -> Html:
        action = SetFormChoice(value, name)
        return picture_radio(label, value == chosen, action, name=name, value=value)

    def preset(name: str) -> Html:
        about = mark_up_cards(words(f"new.{name}.about"), words)
        label = h("b", words(f"new.{name}")), " ", h("small", about)
        return radio("preset", name, preset_of(form.rules), label)

    def players(count: int) -> Html:
        return radio("players", str(count), str(form.players), words("new.players", count=count))

    group = {"role": "radiogroup"}
    seats = map(players, sorted(SEATINGS))
    return (
        h("div", seats, class_="pills", aria_label=words("rule.players"), **group),
        h("div", map(preset, PRESETS), class_="presets", aria_label=words("new.game"), **group),
    )
