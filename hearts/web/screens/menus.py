"""The dialogs that are plain forms."""

from pkgutil import get_data

from hearts.app.narration import rule_changes
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, PASS_CYCLES, SWITCHES, Rules
from hearts.engine.variant import SCORINGS, SEATINGS, VARIANTS
from hearts.i18n.translator import Translator
from hearts.table.new_game import conflict, house_rules
from hearts.table.presses import SHORTCUTS
from hearts.table.state import Dialog, Draft
from hearts.web.markup import button, h, icon, name_cards
from hearts.web.screens.frame import Contents, checkbox, field, problem_line, select


def house_rules_form(words: Translator, draft: Draft, problem: str, deals: bool = True) -> Contents:
    rules = draft.rules
    sides = rules.partners and not conflict(draft, words)
    words = words.under(VARIANTS[draft.players, sides, rules.scoring])
    cycles = {name: words(f"passing.{name}") for name in PASS_CYCLES}
    counts = {str(count): words("new.players", count=count) for count in sorted(SEATINGS)}
    scorings = {name: words(f"scoring.{name}") for name in SCORINGS}
    limit = h("input", type="number", name="limit", value=draft.limit, min=MIN_LIMIT, max=MAX_LIMIT)
    fields = (
        field(words("rule.players"), select(counts, str(draft.players), name="players")),
        field(words("rule.scoring"), select(scorings, rules.scoring, name="scoring")),
        field(words("rule.limit"), limit),
        field(words("rule.passing"), select(cycles, rules.passing, name="passing")),
    )
    switches = (
        checkbox(name_cards(words(f"rule.{name}"), words), getattr(rules, name), name=name)
        for name in ("partners", *SWITCHES)
    )
    unchanged = None if house_rules(draft) else "true"
    buttons = (
        button(words("new.reset"), "reset_rules", class_="plain", aria_disabled=unchanged),
        h("button", words("new.start"), icon("right"), class_="deal", id="deal")
        if deals
        else h("button", words("friends.done"), class_="gold"),
    )
    parts = (
        h("div", fields, class_="pairs"),
        h("div", switches),
        problem_line(conflict(draft, words) or problem),
        h("div", buttons, class_="row end"),
    )
    return Contents(
        words("new.more"), h("form", parts, class_="stack", novalidate=True, data_draft=True)
    )


def rules_in_play(words: Translator, rules: Rules, level: str) -> Contents:
    changes = rule_changes(rules, words)
    guides = (
        button(words(f"guide.{name}"), "guide", name, class_="plain")
        for name in ("how-to-play", "variants")
    )
    return Contents(
        words("menu.rules"),
        (
            h("p", words("rules.level", level=words(f"level.{level}"))),
            h("p", words("rules.differences" if changes else "rules.classic")),
            h("ul", (h("li", name_cards(change, words)) for change in changes))
            if changes
            else None,
            h("div", guides, class_="row"),
        ),
    )


def deals(words: Translator, dialog: Dialog) -> Contents:
    box = h("input", type="text", name="deal", id="pasted", autocomplete="off", spellcheck="false")
    paste = (
        field(words("deals.paste"), box),
        problem_line(dialog.problem),
        h("button", words("deals.start"), class_="gold"),
    )
    text = h("input", type="text", readonly=True, value=dialog.to_copy)
    by_hand = field(words("deals.copy_by_hand"), text) if dialog.to_copy else None
    return Contents(
        words("menu.deals"),
        (
            button((icon("link"), words("deals.copy")), "copy_link", class_="solid"),
            h("div", dialog.news, by_hand, id="copied", role="status"),
            h("form", paste, id="paste-deal", class_="stack"),
        ),
    )


def keys(words: Translator) -> Contents:
    listed = [("← →", "arrows"), (words("keys.enter_key"), "enter")]
    listed += [(key.upper(), key) for key in SHORTCUTS]
    rows = (
        h("tr", h("th", h("kbd", key), scope="row"), h("td", words(f"keys.{name}")))
        for key, name in listed
    )
    return Contents(words("menu.keys"), h("table", rows, class_="keys"))


def credits_and_licences(words: Translator) -> Contents:
    """The site builder gathers the text."""
    text = (get_data("hearts.i18n.texts", "licences.txt") or b"").decode()
    licences = h("div", (h("p", part) for part in text.split("\n\n")), lang="en", class_="licences")
    return Contents(words("menu.credits"), (h("p", words("credits.about")), licences))
