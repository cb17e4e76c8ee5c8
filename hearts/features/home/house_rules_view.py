"""The form for house rules."""

from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, PASS_CYCLES, SWITCHES
from hearts.engine.variant import SCORINGS, SEATINGS, VARIANTS
from hearts.features.home.model import DealNewGame
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, h, icon, mark_up_cards, on_change, on_submit
from hearts.ui.messages import Back
from hearts.ui.new_game import (
    ResetRules,
    SetFormChoice,
    SetFormSwitch,
    count_house_rules,
    seating_problem,
)
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import checkbox, dialog, field, problem_line, select


def house_rules(form: NewGameForm, problem: str, can_deal: bool, words: Translator) -> Html:
    """Return the house rules dialog. Without `can_deal`, as in the lobby, it ends in Done."""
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

    counts = {str(count): words("new.players", count=count) for count in sorted(SEATINGS)}
    sends = on_change(SetFormChoice(form.limit, "limit"), as_typed=True)
    bounds = {"min": MIN_LIMIT, "max": MAX_LIMIT}
    limit = h("input", type="number", name="limit", value=form.limit, **bounds, **sends)
    fields = (
        choice("players", counts, str(form.players)),
        choice("scoring", {name: words(f"scoring.{name}") for name in SCORINGS}, rules.scoring),
        field(words("rule.limit"), limit),
        choice("passing", {name: words(f"passing.{name}") for name in PASS_CYCLES}, rules.passing),
    )
    if can_deal:
        submit = h("button", words("new.start"), icon("right"), class_="deal", id="deal")
    else:
        submit = h("button", words("friends.done"), class_="gold")
    reset = button(words("new.reset"), ResetRules(), count_house_rules(form) > 0, class_="plain")
    parts = (
        h("div", fields, class_="pairs"),
        h("div", map(switch, ("partners", *SWITCHES))),
        problem_line(conflict or problem),
        h("div", reset, submit, class_="row end"),
    )
    sends = on_submit(DealNewGame() if can_deal else Back())
    return dialog(
        words("new.more"), h("form", parts, class_="stack", novalidate=True, **sends), words
    )
