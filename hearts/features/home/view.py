"""The markup of Home: the game under way, the new-game form, and tiles for the other features."""

from hearts.engine.cards import Card, Suit
from hearts.features.home.model import DealNewGame, HomeScene
from hearts.i18n.translator import Translator
from hearts.links.dates import days_after, weekday
from hearts.player.calendar import Calendar, Day, streak
from hearts.ui.markup import (
    Content,
    Html,
    button,
    card_face,
    classes,
    face,
    felt_ring,
    h,
    icon,
    icon_button,
    join,
    on_submit,
    spoken,
    suit_sign,
)
from hearts.ui.messages import Close, Open, PlayDaily, ToggleSound
from hearts.ui.new_game import seating_problem
from hearts.ui.views import daily
from hearts.ui.views.game_form import game_choices

DAYS_IN_A_WEEK = 7
PROGRESS_BARS = (35, 52, 44, 70, 100)  # The heights in the Progress tile's picture, in percent.


def home(scene: HomeScene, words: Translator) -> Html:
    """Return the Home page."""
    has_game = scene.is_under_way or scene.is_over
    hero = (
        h("h2", words("title"), id="page-title"),
        h("div", _fan("AH", "KH", "QS"), class_="spread"),
        _resume_button(scene, words) if has_game else None,
    )
    parts = (
        _corner(scene.has_sound, has_game, words),
        h("div", hero, class_="hero"),
        _new_game(scene, words),
        h("div", _tiles(scene, words), class_="tiles"),
    )
    return join(h("div", felt_ring(), class_="felt"), h("div", parts, class_="home"))


def _corner(has_sound: bool, has_game: bool, words: Translator) -> Html:
    """Return the buttons for settings and sound, and a way back if there is no Continue."""
    settings, close = words("menu.settings"), words("home.back")
    sound_icon, sound_key = ("sound", "menu.mute") if has_sound else ("muted", "menu.unmute")
    back = button(icon("close"), Close(), id="resume", class_="round", aria_label=close)
    label = icon("tune"), h("span", settings)
    controls = (
        button(label, Open("settings"), class_="ghost", aria_label=settings),
        icon_button(sound_icon, words(sound_key), ToggleSound()),
        None if has_game else back,
    )
    return h("div", controls, class_="corner")


def _fan(*names: str) -> list[Html]:
    middle = (len(names) - 1) / 2
    return [
        card_face(Card.parse(name), style=f"--i:{at - middle}") for at, name in enumerate(names)
    ]


def _resume_button(scene: HomeScene, words: Translator) -> Html:
    party = h("span", map(face, scene.opponents), class_="party")
    title = words("home.result" if scene.is_over else "home.continue")
    label = h("span", h("b", title), " ", h("span", scene.standing), class_="label")
    style = "resume ghost" if scene.is_over else "resume gold"
    return button((party, label, h("i", icon("play"))), Close(), id="resume", class_=style)


def _new_game(scene: HomeScene, words: Translator) -> Html:
    problem = seating_problem(scene.form, words)
    label, disabled = (words("new.start"), icon("right")), "true" if problem else None
    style = "deal" if scene.is_under_way else "gold"
    deal = h("button", label, class_=style, id="start", aria_disabled=disabled)
    choices = game_choices(words("menu.new_game"), scene.form, problem, words)
    return h("form", choices, deal, class_="new paper", **on_submit(DealNewGame()))


def _tiles(scene: HomeScene, words: Translator) -> list[Html]:
    def tile(screen: str, style: str, art: Content, title: str, about: str = "") -> Html:
        label = h("b", title), " ", h("span", about, class_="about") if about else None
        parts = h("span", art, class_="art"), h("span", label)
        return button(parts, Open(screen), class_=classes("panel", style))

    accuracy = "" if scene.accuracy is None else words("grade.accuracy", count=scene.accuracy)
    solved = scene.puzzles_solved
    puzzles = words("home.puzzles.about" if solved else "home.puzzles.new", count=solved)
    lessons = _fan("9D", "QS", "AH")
    riddle = _fan("KS", "7C"), h("span", "?", class_="riddle", aria_hidden="true")
    friends = map(face, ("raccoon", "frog"))
    bars = (h("i", style=f"height:{height}%") for height in PROGRESS_BARS)
    return [
        _daily_tile(scene.calendar, scene.today, words),
        tile("learn", "big lessons-tile", lessons, words("home.learn"), words("home.learn.about")),
        tile("puzzles", "big puzzles", riddle, words("puzzle.list"), puzzles),
        tile("friends", "friends", friends, words("friends.title")),
        tile("progress", "progress", bars, words("menu.progress"), accuracy),
    ]


def _daily_tile(calendar: Calendar, today: str, words: Translator) -> Html:
    """Return today's challenge, beside the last week, which opens the calendar."""
    day, initials = calendar.day(today), words("date.initials").split()
    label = h("b", words("daily.title")), " ", _daily_status(day, streak(calendar, today), words)
    play = button(label, Open("calendar") if day.scores else PlayDaily(), id="daily")

    def cell(day: Day) -> Html:
        sign = suit_sign(Suit.HEARTS) if day.scores else icon("play") if day.date == today else None
        initial = initials[weekday(day.date)]
        return h("span", h("i", sign), initial, class_=daily.day_classes(day, today))

    dates = (days_after(today, offset) for offset in range(1 - DAYS_IN_A_WEEK, 1))
    cells = (cell(calendar.day(date)) for date in dates)
    week = h("span", cells, class_="week", aria_hidden="true"), spoken(words("daily.calendar"))
    return h("div", play, button(week, Open("calendar"), id="calendar"), class_="panel daily")


def _daily_status(day: Day, days: int, words: Translator) -> Html:
    """Return how today's challenge stands, and the streak if there is one."""
    if day.scores:
        status = daily.headline(day, words)
    elif day.attempt:
        status = words("daily.continue")
    else:
        status = "" if days else words("daily.about")
    return h("span", status, " ", daily.streak_badge(days, words) if days else None, class_="about")
