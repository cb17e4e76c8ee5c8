"""How the player is doing: their trend, where their points go, and their achievements."""

from hearts.coach.themes import Theme
from hearts.i18n.translator import Translator
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.recent_accuracy import FEWEST, GradedHand, RecentAccuracy
from hearts.table.dialogs import TABS
from hearts.table.state import Screen
from hearts.web.markup import Html, button, face, h, icon, join, spoken
from hearts.web.screens.charts import Series, line_chart
from hearts.web.screens.frame import Contents
from hearts.web.screens.grade import grade_medal
from hearts.web.screens.seats import LEVEL_FACES, stars

TREND_HANDS, SMOOTHING, LOSS_HANDS = 60, 10, 50
GUIDE_PARTS = {
    Theme.PASSING: "strategy#void",
    Theme.LEADING: "strategy#count",
    Theme.QUEEN: "strategy#queen",
    Theme.MOONS: "moon#stop",
    Theme.ENDINGS: "strategy#low-heart",
    Theme.FOLLOWING: "strategy#duck",
}


def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def tabbed(screen: Screen, contents: Contents, words: Translator) -> Contents:
    tabs = (
        button(words(f"menu.{tab}"), "open", tab, aria_pressed=str(tab is screen).lower())
        for tab in TABS
    )
    return Contents(contents.title, (h("div", tabs, class_="tabs"), contents.body))


def progress_screen(form: RecentAccuracy, words: Translator) -> Contents:
    about = h("p", words("progress.about"), class_="muted")
    if not form.lines:
        return Contents(words("menu.progress"), (_standing(form, words), about))
    parts = _standing(form, words), _trend(form.hands, words), _losses(form.hands, words), about
    return Contents(words("menu.progress"), parts)


def _standing(form: RecentAccuracy, words: Translator) -> Html:
    if form.accuracy is None or form.level is None:
        wanted = words("progress.wanted", count=FEWEST - len(form.recent))
        return h("div", face("owl"), h("p", wanted), class_="standing")
    level = words("progress.plays_like", level=words(f"level.{form.level}"))
    basis = words("progress.basis", accuracy=form.accuracy, count=len(form.recent))
    told = h("div", h("h3", level, " ", stars(form.level)), h("p", basis))
    parts = face(LEVEL_FACES[form.level]), told, grade_medal(form.accuracy, words)
    return h("div", parts, class_="standing")


def _trend(hands: list[GradedHand], words: Translator) -> Html | None:
    if len(hands) < 2:
        return None
    each = [float(hand.accuracy) for hand in hands]
    smooth = [mean(each[max(0, at - SMOOTHING) : at]) for at in range(1, len(each) + 1)]
    shown = slice(-TREND_HANDS, None)
    dots = Series("", each[shown], [hand.helped for hand in hands[shown]])
    label = words("progress.trend_from", first=round(smooth[shown][0]), last=round(smooth[-1]))
    chart = line_chart(label, [Series("", smooth[shown]), dots], top=100)
    about = h("p", words("progress.trend_about", count=SMOOTHING), class_="muted")
    return h("section", h("h3", words("progress.trend")), chart, about, class_="trend")


def _losses(hands: list[GradedHand], words: Translator) -> Html:
    latest = hands[-LOSS_HANDS:]
    lost = {theme: mean([hand.losses[theme] for hand in latest]) for theme in Theme}
    worst = max(lost.values()) or 1

    def row(theme: Theme) -> Html:
        name = words(f"theme.{theme}")
        bar = h("span", h("i", style=f"width:{lost[theme] / worst:.0%}"), class_="meter")
        guide = words("progress.guide"), spoken(f": {name}")
        puzzles = words("puzzle.list"), spoken(f": {name}")
        ways = (
            button(guide, "guide", GUIDE_PARTS[theme], class_="soft"),
            button(puzzles, "puzzles", theme, class_="soft"),
        )
        figure = h("b", words.number(lost[theme], 1))
        return h("li", h("span", name), figure, bar, h("span", ways, class_="ways"))

    rows = map(row, sorted(Theme, key=lambda theme: -lost[theme]))
    about = h("p", words("progress.losses_about", count=len(latest)), class_="muted")
    return h("section", h("h3", words("progress.losses")), about, h("ol", rows, class_="losses"))


def achievements_screen(form: RecentAccuracy, words: Translator) -> Contents:
    def item(name: str) -> Html:
        earned = name in form.achieved
        title = h(
            "b",
            words(f"achievement.{name}"),
            spoken(f" ({words('achievement.earned')})") if earned else None,
        )
        told = join(title, h("span", words(f"achievement.{name}.about")))
        return h("li", h("i", icon("crown")), h("p", told), class_="earned" if earned else None)

    count = sum(name in form.achieved for name in ACHIEVEMENTS)
    tally = h("p", words("achievement.tally", earned=count, count=len(ACHIEVEMENTS)))
    scope = h("p", words("achievement.variants"), class_="muted")
    items = h("ul", map(item, ACHIEVEMENTS), class_="achievements")
    return Contents(words("menu.achievements"), (tally, items, scope))
