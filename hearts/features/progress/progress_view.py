"""How the player is doing: their trend, where their points go, and their achievements."""

from collections.abc import Iterable

from hearts.coach.themes import Theme
from hearts.features.progress.tabs_view import tabbed_dialog
from hearts.i18n.translator import Translator
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.recent_accuracy import MIN_LEVEL_HANDS, GradedHand, RecentAccuracy
from hearts.ui.board.seat_view import LEVEL_FACES, stars
from hearts.ui.markup import Html, button, face, h, icon, join, spoken
from hearts.ui.messages import Open, OpenGuide
from hearts.ui.views.charts import Series, line_chart
from hearts.ui.views.forms import dialog
from hearts.ui.views.lesson_offers import suggested_lesson

TREND_HANDS = 60  # The latest hands that the chart shows.
SMOOTHING_HANDS = 10  # The hands in its moving average.
LOSS_HANDS = 50  # The latest hands that the losses are added up over.
ACHIEVEMENTS_ON_TAB = 4
GUIDE_PARTS = {
    Theme.PASSING: OpenGuide("strategy", "void"),
    Theme.LEADING: OpenGuide("strategy", "count"),
    Theme.QUEEN: OpenGuide("strategy", "queen"),
    Theme.MOONS: OpenGuide("moon", "stop"),
    Theme.ENDINGS: OpenGuide("strategy", "low-heart"),
    Theme.FOLLOWING: OpenGuide("strategy", "duck"),
}


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def progress_tab(recent: RecentAccuracy, words: Translator) -> Html:
    """Return the player's level and trend, where their points go, and their achievements."""
    about = h("p", words("progress.about"), class_="muted")
    main = _level_summary(recent, words), _trend(recent.hands, words), about
    losses = _losses(recent.hands, words) if recent.hands else None
    return tabbed_dialog("progress", main, (losses, _some_achievements(recent, words)), words)


def _level_summary(recent: RecentAccuracy, words: Translator) -> Html:
    if recent.accuracy is None or recent.level is None:
        wanted = words("progress.wanted", count=MIN_LEVEL_HANDS - len(recent.recent))
        return h("div", face("owl"), h("p", wanted), class_="standing")
    level = words("progress.plays_like", level=words(f"level.{recent.level}"))
    basis = words("progress.basis", accuracy=recent.accuracy, count=len(recent.recent))
    description = h("div", h("h3", level, " ", stars(recent.level)), h("p", basis))
    return h("div", face(LEVEL_FACES[recent.level]), description, class_="standing")


def _trend(hands: list[GradedHand], words: Translator) -> Html | None:
    if len(hands) < 2:
        return None
    values = [float(hand.accuracy) for hand in hands]
    averages = [
        _mean(values[max(0, end - SMOOTHING_HANDS) : end]) for end in range(1, len(values) + 1)
    ]
    shown = slice(-TREND_HANDS, None)
    dots = Series("", values[shown], [hand.helped for hand in hands[shown]])
    label = words("progress.trend_from", first=round(averages[shown][0]), last=round(averages[-1]))
    chart = line_chart(label, [Series("", averages[shown]), dots], top=100)
    about = h("p", words("progress.trend_about", count=SMOOTHING_HANDS), class_="muted")
    return h("section", h("h3", words("progress.trend")), chart, about, class_="trend")


def _losses(hands: list[GradedHand], words: Translator) -> Html:
    latest = hands[-LOSS_HANDS:]
    # Totals, since a theme's average for one hand would mostly round to nothing.
    lost = {theme: sum(hand.losses[theme] for hand in latest) for theme in Theme}
    shown = sorted((theme for theme in Theme if round(lost[theme])), key=lambda theme: -lost[theme])
    title, worst = h("h3", words("progress.losses")), max(lost.values())
    if not shown:
        return h("section", title, h("p", words("progress.no_losses", count=len(latest))))

    def row(theme: Theme) -> Html:
        name = words(f"theme.{theme}")
        bar = h("span", h("i", style=f"width:{lost[theme] / worst:.0%}"), class_="meter")
        guide = words("progress.guide"), spoken(f": {name}")
        puzzles = words("puzzle.list"), spoken(f": {name}")
        buttons = (
            button(guide, GUIDE_PARTS[theme], class_="soft"),
            button(puzzles, Open("puzzles", theme), class_="soft"),
        )
        figure = h("b", words.number(round(lost[theme])))
        return h("li", h("span", name), figure, bar, h("span", buttons, class_="ways"))

    about = h("p", words("progress.losses_about", count=len(latest)), class_="muted")
    listed = h("ol", map(row, shown), class_="losses"), suggested_lesson(lost, words)
    return h("section", title, about, listed)


def _achievement_list(names: Iterable[str], recent: RecentAccuracy, words: Translator) -> Html:
    def item(name: str) -> Html:
        earned = name in recent.achieved
        title = h(
            "b",
            words(f"achievement.{name}"),
            spoken(f" ({words('achievement.earned')})") if earned else None,
        )
        description = join(title, h("span", words(f"achievement.{name}.about")))
        return h(
            "li", h("i", icon("crown")), h("p", description), class_="earned" if earned else None
        )

    return h("ul", map(item, names), class_="achievements")


def _tally(recent: RecentAccuracy, words: Translator) -> str:
    earned = sum(name in recent.achieved for name in ACHIEVEMENTS)
    return words("achievement.tally", earned=earned, count=len(ACHIEVEMENTS))


def _some_achievements(recent: RecentAccuracy, words: Translator) -> Html:
    """Return a few achievements, earned ones first, and the button that lists them all."""
    names = sorted(ACHIEVEMENTS, key=lambda name: name not in recent.achieved)
    return h(
        "section",
        h("h3", f"{words('menu.achievements')} · {_tally(recent, words)}"),
        _achievement_list(names[:ACHIEVEMENTS_ON_TAB], recent, words),
        button(words("achievement.all"), Open("achievements"), class_="plain"),
    )


def achievements_dialog(recent: RecentAccuracy, words: Translator) -> Html:
    """Return the list of achievements, with those that are earned marked."""
    scope = h("p", words("achievement.rules"), " ", words("achievement.variants"), class_="muted")
    title = f"{words('menu.achievements')} · {_tally(recent, words)}"
    return dialog(title, (_achievement_list(ACHIEVEMENTS, recent, words), scope), words)
