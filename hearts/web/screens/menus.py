"""The menu, and the dialogs that are plain forms."""

from hearts.ai.levels import LEVELS
from hearts.app.game import PLAYER, Game
from hearts.app.narration import rule_changes
from hearts.app.settings import CHOICES, MOST_NAME_LENGTH, Settings
from hearts.app.words import Words
from hearts.engine.cards import SEATS
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, PASS_CYCLES, PRESETS, SWITCHES
from hearts.web.markup import Html, button, h, name_cards
from hearts.web.screens.frame import Screen, choice, field, problem_line, select

MENU = ("scores", "last_trick", "deals", "statistics", "settings", "guides", "saves", "keys")
SHORTCUTS = {
    "p": ("pass", ""),
    "h": ("hint", ""),
    "e": ("odds", ""),
    "u": ("undo", ""),
    "t": ("read_trick", ""),
    "s": ("read_scores", ""),
    "l": ("open", "last_trick"),
    "m": ("mute", ""),
    "?": ("open", "keys"),
}


def menu(words: Words, settings: Settings, offline: bool, downloadable: bool) -> Screen:
    other = "es" if words.language == "en" else "en"
    entries = [button(words(f"menu.{name}"), "open", name) for name in MENU]
    entries.append(button(words("menu.language"), "language", other, lang=other, id="language"))
    entries.append(
        button(words("menu.mute" if settings.sound else "menu.unmute"), "mute", id="mute")
    )
    download = h("a", words("menu.download"), href="hearts.html", download="hearts.html")
    return Screen(
        words("table.menu"),
        (
            button(words("menu.new_game"), "open", "new_game", class_="primary"),
            h("div", entries, class_="pairs"),
            button(words("notice.guide_start"), "guided"),
            h("p", download, class_="muted") if downloadable else None,
            h("p", words("notice.offline"), class_="muted") if offline else None,
        ),
    )


def new_game(words: Words, settings: Settings) -> Screen:
    def option(group: str, value: str, key: str, checked: bool) -> Html:
        about = h("span", name_cards(words(f"{key}.about"), words), class_="muted")
        return choice("radio", (words(key), about), checked, name=group, value=value)

    rules = settings.rules
    levels = [option("level", name, f"level.{name}", name == settings.level) for name in LEVELS]
    presets = [option("preset", name, f"new.{name}", rules == PRESETS[name]) for name in PRESETS]
    limit = h(
        "input",
        type="number",
        name="limit",
        value=rules.limit,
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
        class_="stack",
    )
    form = h(
        "form",
        h("fieldset", h("legend", words("new.level")), levels),
        h("fieldset", h("legend", words("new.rules")), presets),
        h("details", h("summary", words("new.more")), house, open=rules not in PRESETS.values()),
        h("button", words("new.start"), class_="primary", id="start"),
        id="new-game",
        class_="stack",
    )
    return Screen(words("menu.new_game"), form)


def rules_in_play(words: Words, game: Game) -> Screen:
    changes = rule_changes(game.match.rules, words)
    return Screen(
        words("menu.rules"),
        (
            h("p", words("rules.level", level=words(f"level.{game.level}"))),
            h("p", words("rules.differences" if changes else "rules.classic")),
            h("ul", (h("li", name_cards(change, words)) for change in changes))
            if changes
            else None,
        ),
    )


def settings_form(words: Words, settings: Settings) -> Screen:
    def chooser(name: str) -> Html:
        options = {value: words(f"setting.{name}.{value}") for value in CHOICES[name]}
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
    names = h("legend", words("setting.names")), h("div", map(name_box, SEATS), class_="pairs")
    body = h("div", choosers, class_="pairs"), h("div", switches), h("fieldset", names)
    return Screen(words("menu.settings"), body)


def deals(words: Words) -> Screen:
    box = h("input", type="text", name="deal", id="pasted", autocomplete="off", spellcheck="false")
    paste = field(words("deals.paste"), box), problem_line(), h("button", words("deals.start"))
    return Screen(
        words("menu.deals"),
        (
            button(words("deals.daily"), "daily", class_="primary"),
            h("p", words("deals.daily_about"), class_="muted"),
            button(words("deals.copy"), "copy_link"),
            h("div", id="copied", role="status"),
            h("form", paste, id="paste-deal", class_="stack"),
        ),
    )


def saves(words: Words) -> Screen:
    return Screen(
        words("menu.saves"),
        (
            h("p", words("saves.about")),
            button(words("saves.export"), "export", class_="primary"),
            field(words("saves.import"), h("input", type="file", id="import")),
            problem_line(),
        ),
    )


def keys(words: Words) -> Screen:
    listed = [("← →", "arrows"), (words("keys.enter_key"), "enter")]
    listed += [(key.upper(), key) for key in SHORTCUTS]
    rows = (
        h("tr", h("th", h("kbd", key), scope="row"), h("td", words(f"keys.{name}")))
        for key, name in listed
    )
    return Screen(words("menu.keys"), h("table", rows, class_="keys"))
