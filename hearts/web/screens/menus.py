"""The menu, and the dialogs that are plain forms."""

from hearts.ai.levels import LEVELS
from hearts.app.game import PLAYER
from hearts.app.narration import rule_changes
from hearts.app.settings import CHOICES, LANGUAGES, MOST_NAME_LENGTH, Settings
from hearts.app.words import Words
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, PASS_CYCLES, PRESETS, SWITCHES, Rules
from hearts.table.new_game import house_rules, preset_of
from hearts.table.presses import SHORTCUTS
from hearts.table.scene import Panel
from hearts.table.state import Dialog, Draft
from hearts.web.markup import Html, button, h, name_cards
from hearts.web.screens.frame import Contents, choice, field, problem_line, select

MENU = ("scores", "last_trick", "deals", "statistics", "settings", "guides", "saves", "keys")


def menu(words: Words, settings: Settings, panel: Panel, downloadable: bool) -> Contents:
    other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
    entries = [button(words(f"menu.{name}"), "open", name) for name in MENU]
    entries.append(button(Words(other)("language"), "language", other, lang=other, id="language"))
    entries.append(
        button(words("menu.mute" if settings.sound else "menu.unmute"), "mute", id="mute")
    )
    download = h("a", words("menu.download"), href="hearts.html", data_action="download")
    return Contents(
        words("table.menu"),
        (
            button(words("menu.new_game"), "open", "new_game", class_="primary"),
            h("div", entries, class_="pairs"),
            button(words("notice.guide_start"), "guided"),
            h("p", download, class_="muted") if downloadable else None,
            h("p", words("notice.offline"), class_="muted") if panel.offline_ready else None,
            problem_line(panel.dialog.problem),
        ),
    )


def new_game(words: Words, draft: Draft, problem: str) -> Contents:
    def option(group: str, value: str, key: str, checked: bool) -> Html:
        about = h("span", name_cards(words(f"{key}.about"), words), class_="muted")
        return choice("radio", (words(key), about), checked, name=group, value=value)

    rules, changed = draft.rules, house_rules(draft)
    levels = [option("level", name, f"level.{name}", name == draft.level) for name in LEVELS]
    presets = [option("preset", name, f"new.{name}", name == preset_of(rules)) for name in PRESETS]
    limit = h(
        "input",
        type="number",
        name="limit",
        value=draft.limit,
        min=MIN_LIMIT,
        max=MAX_LIMIT,
        required=True,
    )
    cycles = {name: words(f"passing.{name}") for name in PASS_CYCLES}
    house = h(
        "div",
        field(words("rule.limit"), limit),
        field(words("rule.passing"), select(cycles, rules.passing, name="passing")),
        (
            choice(
                "checkbox",
                name_cards(words(f"rule.{name}"), words),
                getattr(rules, name),
                name=name,
            )
            for name in SWITCHES
        ),
        button(words("new.reset"), "reset_rules", class_="link") if changed else None,
        class_="stack",
    )
    count = f" ({words('new.changed', count=changed)})" * bool(changed)
    summary = h("summary", words("new.more"), count, data_action="unfold_rules")
    form = h(
        "form",
        h("fieldset", h("legend", words("new.level")), levels),
        h("fieldset", h("legend", words("new.rules")), presets),
        h("details", summary, house, open=draft.unfolded),
        problem_line(problem),
        h("button", words("new.start"), class_="primary", id="start"),
        id="new-game",
        novalidate=True,
        class_="stack",
    )
    return Contents(words("menu.new_game"), form)


def rules_in_play(words: Words, rules: Rules, level: str) -> Contents:
    changes = rule_changes(rules, words)
    return Contents(
        words("menu.rules"),
        (
            h("p", words("rules.level", level=words(f"level.{level}"))),
            h("p", words("rules.differences" if changes else "rules.classic")),
            h("ul", (h("li", name_cards(change, words)) for change in changes))
            if changes
            else None,
        ),
    )


def settings_form(words: Words, settings: Settings, problem: str) -> Contents:
    def chooser(name: str) -> Html:
        options = {
            value: Words(value)("language")
            if value in LANGUAGES
            else words(f"setting.{name}.{value}")
            for value in CHOICES[name]
        }
        control = select(options, getattr(settings, name), data_setting=name, id=f"set-{name}")
        return field(words(f"setting.{name}"), control)

    def switch(name: str) -> Html:
        label, checked = words(f"setting.{name}"), getattr(settings, name)
        return choice("checkbox", label, checked, data_setting=name, id=f"set-{name}")

    def name_box(seat: int) -> Html:
        label = words("setting.your_name" if seat == PLAYER else f"seat.{seat}")
        limits = {"maxlength": MOST_NAME_LENGTH, "dir": "auto", "autocomplete": "off"}
        box = h(
            "input",
            type="text",
            value=settings.names[seat],
            data_name=seat,
            id=f"name-{seat}",
            **limits,
        )
        return field(label, box)

    choosers = map(chooser, ("language", "pace", "deck", "felt", "theme", "sort"))
    switches = map(switch, ("sound", "play_forced", "single_tap", "tracker", "shortcuts"))
    names = (
        h("legend", words("setting.names")),
        h("div", map(name_box, range(len(settings.names))), class_="pairs"),
    )
    body = (
        h("div", choosers, class_="pairs"),
        problem_line(problem),
        h("div", switches),
        h("fieldset", names),
    )
    return Contents(words("menu.settings"), body)


def deals(words: Words, dialog: Dialog) -> Contents:
    box = h("input", type="text", name="deal", id="pasted", autocomplete="off", spellcheck="false")
    paste = (
        field(words("deals.paste"), box),
        problem_line(dialog.problem),
        h("button", words("deals.start")),
    )
    text = h("input", type="text", readonly=True, value=dialog.to_copy)
    by_hand = field(words("deals.copy_by_hand"), text) if dialog.to_copy else None
    return Contents(
        words("menu.deals"),
        (
            button(words("deals.daily"), "daily", class_="primary"),
            h("p", words("deals.daily_about"), class_="muted"),
            button(words("deals.copy"), "copy_link"),
            h("div", dialog.news, by_hand, id="copied", role="status"),
            h("form", paste, id="paste-deal", class_="stack"),
        ),
    )


def saves(words: Words, problem: str) -> Contents:
    return Contents(
        words("menu.saves"),
        (
            h("p", words("saves.about")),
            button(words("saves.export"), "export", class_="primary"),
            field(words("saves.import"), h("input", type="file", id="import")),
            problem_line(problem),
        ),
    )


def keys(words: Words) -> Contents:
    listed = [("← →", "arrows"), (words("keys.enter_key"), "enter")]
    listed += [(key.upper(), key) for key in SHORTCUTS]
    rows = (
        h("tr", h("th", h("kbd", key), scope="row"), h("td", words(f"keys.{name}")))
        for key, name in listed
    )
    return Contents(words("menu.keys"), h("table", rows, class_="keys"))
