"""The markup of Home: the game under way, the new-game form, and tiles for the other features."""

from hearts.engine.cards import Card
from hearts.features.home.model import DealNewGame, HomeScene
from hearts.i18n.translator import Translator
from hearts.links.dates import days_after, weekday
from hearts.player.calendar import Calendar, Day, streak
from hearts.player.settings import LANGUAGES
from hearts.ui.markup import (
    Content,
    Html,
    button,
    card_face,
    face,
    felt_ring,
    h,
    icon,
    icon_button,
    join,
    on_submit,
    spoken,
)
from hearts.ui.messages import (
    Action,
    Close,
    Open,
    PlayDaily,
    SetChoice,
    StartGuidedHand,
    ToggleSound,
)
from hearts.ui.new_game import seating_problem
from hearts.ui.state import NewGameForm
from hearts.ui.views import daily
from hearts.ui.views.game_form import game_choices

MORE_SCREENS = ("deals", "scores", "rules", "saves", "keys", "credits")
DAYS_IN_A_WEEK = 7


def home(scene: HomeScene, words: Translator) -> Html:
    """Return the Home page."""
    other = Translator(LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)])
    hero = (
        h("h2", words("title"), h("small", other("title"), lang=other.language), id="page-title"),
        h("div", _fan("AH", "KH", "QS"), class_="spread"),
        _resume_button(scene),
    )
    links = (button(words(f"menu.{name}"), Open(name), class_="link") for name in MORE_SCREENS)
    menu = (
        _new_game(scene.form, words),
        _tiles(scene, words),
        h("nav", links, class_="more", aria_label=words("home.more")),
    )
    corner = _corner(scene.has_sound, words, other)
    parts = corner, h("div", hero, class_="hero"), h("div", menu, class_="menu")
    return join(h("div", felt_ring(), class_="felt"), h("div", parts, class_="home"))


def _corner(has_sound: bool, words: Translator, other: Translator) -> Html:
    """Return the round buttons: the other language, sound, guides and settings."""
    named = {"lang": other.language, "aria_label": other("language"), "title": other("language")}
    switch = SetChoice(other.language, "language")
    sound_icon, sound_key = ("sound", "menu.mute") if has_sound else ("muted", "menu.unmute")
    controls = (
        button(other.language.upper(), switch, True, id="language", class_="round", **named),
        icon_button(sound_icon, words(sound_key), ToggleSound()),
        icon_button("book", words("menu.guides"), Open("guides")),
        icon_button("tune", words("menu.settings"), Open("settings")),
    )
    return h("div", controls, class_="corner")


def _fan(*names: str) -> list[Html]:
    middle = (len(names) - 1) / 2
    return [
        card_face(Card.parse(name), style=f"--i:{at - middle}") for at, name in enumerate(names)
    ]


def _resume_button(scene: HomeScene) -> Html:
    party = h("span", map(face, scene.opponents), class_="party")
    label = h("span", h("b", scene.resume_label), " ", h("span", scene.standing), class_="label")
    return button((party, label, h("i", icon("play"))), Close(), id="resume", class_="resume gold")


def _new_game(form: NewGameForm, words: Translator) -> Html:
    problem = seating_problem(form, words)
    label, disabled = (words("new.start"), icon("right")), "true" if problem else None
    deal = h("button", label, class_="deal", id="start", aria_disabled=disabled)
    choices = game_choices(words("menu.new_game"), form, problem, words)
    return h("form", choices, deal, class_="new paper", **on_submit(DealNewGame()))


def _tiles(scene: HomeScene, words: Translator) -> list[Html]:
    def tile(name: str, art: Content, title: str, action: Action, news: str = "") -> Html:
        about = h("span", news or words(f"home.{name}.about"), class_="about")
        parts = h("span", art, class_="art"), h("b", words(title)), " ", about
        return button(parts, action, class_=f"panel {name}")

    accuracy = "" if scene.accuracy is None else words("grade.accuracy", count=scene.accuracy)
    solved = scene.puzzles_solved
    puzzles = words("home.puzzles.about" if solved else "home.puzzles.new", count=solved)
    riddle = _fan("QS"), h("span", "?", class_="card riddle", style="--i:1", aria_hidden="true")
    return [
        _daily_tile(scene.calendar, scene.today, words),
        tile("friends", map(face, ("fox", "bear", "hare")), "friends.title", Open("friends")),
        tile("puzzles", riddle, "puzzle.list", Open("puzzles"), puzzles),
        tile("analysis", icon("lens"), "analyse.title", Open("analyse")),
        tile("guided", face("owl"), "notice.guide_start", StartGuidedHand()),
        tile("progress", icon("score"), "menu.progress", Open("progress"), accuracy),
    ]


def _daily_tile(calendar: Calendar, today: str, words: Translator) -> Html:
    """Return today's challenge, beside the last week and the streak."""
    day, initials = calendar.day(today), words("date.initials").split()
    about = words("daily.continue" if day.attempt else "daily.about")
    status = h("span", daily.headline(day, words) if day.scores else about)
    action = Open("calendar") if day.scores else PlayDaily()
    play = button((h("b", words("daily.title")), " ", status), action, id="daily", class_="about")

    def cell(day: Day) -> Html:
        sign = icon("check") if day.scores else icon("play") if day.date == today else None
        initial = initials[weekday(day.date)]
        return h("span", h("i", sign), initial, class_=daily.day_classes(day, today))

    dates = (days_after(today, offset) for offset in range(1 - DAYS_IN_A_WEEK, 1))
    week = h(
        "span", (cell(calendar.day(date)) for date in dates), class_="week", aria_hidden="true"
    )
    days = streak(calendar, today)
    label = week, spoken(words("daily.calendar")), daily.streak_badge(days, words) if days else None
    return h("div", play, button(label, Open("calendar"), id="calendar"), class_="panel daily")
