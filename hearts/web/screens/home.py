"""Home: the game under way first, then a new one, then the other ways in."""

from hearts.ai.levels import LEVELS
from hearts.engine.cards import Card
from hearts.engine.rules import PRESETS
from hearts.engine.variant import SEATINGS
from hearts.i18n.translator import Translator
from hearts.player.game import Kind
from hearts.player.settings import LANGUAGES
from hearts.table.new_game import conflict, house_rules, preset_of
from hearts.table.scene import Panel, Scene
from hearts.table.state import Draft
from hearts.web.markup import (
    Content,
    Html,
    button,
    card_face,
    face,
    h,
    icon,
    icon_button,
    join,
    name_cards,
    ring,
)
from hearts.web.screens import daily
from hearts.web.screens.frame import option
from hearts.web.screens.seats import LEVEL_FACES, stars
from hearts.web.screens.sheet import situation
from hearts.web.screens.table import title

MORE = ("deals", "scores", "last_trick", "rules", "saves", "keys", "credits")


def home(scene: Scene, panel: Panel) -> Html:
    words = scene.words
    other = Translator(LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)])
    hero = (
        h("h2", words("title"), h("small", other("title"), lang=other.language), id="page-title"),
        h("div", _fan("AH KH QS"), class_="spread"),
        _resume(scene, panel),
    )
    links = (button(words(f"menu.{name}"), "open", name, class_="link") for name in MORE)
    menu = (
        _new_game(panel.draft, words),
        _tiles(panel, words),
        h("nav", links, class_="more", aria_label=words("home.more")),
    )
    parts = _corner(scene, other), h("div", hero, class_="hero"), h("div", menu, class_="menu")
    return join(h("div", ring(), class_="felt"), h("div", parts, class_="home"))


def _corner(scene: Scene, other: Translator) -> Html:
    words, sound = scene.words, scene.settings.sound
    named = {"lang": other.language, "aria_label": other("language"), "title": other("language")}
    controls = (
        button(
            other.language.upper(),
            "language",
            other.language,
            id="language",
            class_="round",
            **named,
        ),
        icon_button(
            "sound" if sound else "muted", words("menu.mute" if sound else "menu.unmute"), "mute"
        ),
        icon_button("book", words("menu.guides"), "open", "guides"),
        icon_button("tune", words("menu.settings"), "open", "settings"),
    )
    return h("div", controls, class_="corner")


def _fan(names: str) -> list[Html]:
    cards = names.split()
    middle = (len(cards) - 1) / 2
    return [
        card_face(Card.parse(name), style=f"--i:{at - middle}") for at, name in enumerate(cards)
    ]


def _resume(scene: Scene, panel: Panel) -> Html:
    words = scene.words
    facts = [title(scene.kind, scene.number, scene.view.tie_break, words)]
    if panel.scores and scene.kind == Kind.MATCH:
        facts.append(situation(panel.scores, words))
    party = h("span", (face(seat.face) for seat in scene.seats[1:]), class_="party")
    label = h(
        "span", h("b", words("home.continue")), " ", h("span", " · ".join(facts)), class_="label"
    )
    return button((party, label, h("i", icon("play"))), "close", id="resume", class_="resume gold")


def _new_game(draft: Draft, words: Translator) -> Html:
    deal = h("button", words("new.start"), icon("right"), class_="deal", id="start")
    choices = game_choices(words("menu.new_game"), draft, conflict(draft, words), words)
    return h("form", choices, deal, class_="new paper", data_draft=True)


def game_choices(title: str, draft: Draft, problem: str, words: Translator) -> Html:
    def level(name: str) -> Html:
        label = face(LEVEL_FACES[name]), h("span", words(f"level.{name}")), stars(name)
        return option(label, name == draft.level, name="level", value=name)

    def preset(name: str) -> Html:
        chosen, about = name == preset_of(draft.rules), words(f"new.{name}.about")
        label = h("b", words(f"new.{name}")), " ", h("small", name_cards(about, words))
        return option(label, chosen, name="preset", value=name)

    def players(count: int) -> Html:
        named = {"aria_label": words("new.players", count=count)}
        return option(str(count), count == draft.players, name="players", value=count, **named)

    changed = house_rules(draft)
    rules = words("new.more"), h("b", str(changed), class_="count") if changed else None
    seats = h("b", words("rule.players"), aria_hidden="true"), map(players, sorted(SEATINGS))
    group = {"role": "radiogroup"}
    return join(
        h("div", h("h3", title), h("p", words(f"level.{draft.level}.about"))),
        h("div", map(level, LEVELS), class_="levels", aria_label=words("new.level"), **group),
        h("div", map(preset, PRESETS), class_="presets", aria_label=words("new.rules"), **group),
        h("div", seats, class_="pills", aria_label=words("rule.players"), **group),
        h("p", problem, class_="problem", role="alert"),
        button(rules, "open", "house_rules", class_="soft"),
    )


def _tiles(panel: Panel, words: Translator) -> list[Html]:
    def tile(name: str, art: Content, label: str, *action: str, news: str = "") -> Html:
        about = h("span", news or words(f"home.{name}.about"), class_="about")
        parts = h("span", art, class_="art"), h("b", words(label)), " ", about
        return button(parts, *action, class_=f"panel {name}")

    accuracy = panel.form.accuracy
    doing = words("grade.accuracy", count=accuracy) if accuracy is not None else ""
    solved = panel.puzzles_solved
    puzzles = words("home.puzzles.about" if solved else "home.puzzles.new", count=solved)
    riddle = _fan("QS"), h("span", "?", class_="card riddle", style="--i:1", aria_hidden="true")
    return [
        daily.tile(panel.calendar, panel.today, words),
        tile("friends", map(face, ("fox", "bear", "hare")), "friends.title", "friends"),
        tile("puzzles", riddle, "puzzle.list", "puzzles", news=puzzles),
        tile("analysis", icon("lens"), "analyse.title", "analyse"),
        tile("guided", face("owl"), "notice.guide_start", "guided"),
        tile("progress", icon("score"), "menu.progress", "open", "progress", news=doing),
    ]
