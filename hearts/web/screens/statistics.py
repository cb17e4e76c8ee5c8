"""The statistics dialog."""

from hearts.ai.levels import LEVELS
from hearts.app.statistics import Statistics, Totals
from hearts.app.words import Words
from hearts.web.markup import button, h
from hearts.web.screens.charts import Series, line_chart
from hearts.web.screens.frame import Contents


def _figures(totals: Totals, words: Words) -> dict[str, object]:
    wins = totals.places[0]
    return {
        "matches": totals.matches,
        "wins": f"{wins} ({wins / totals.matches:.0%})" if totals.matches else 0,
        "places": " · ".join(map(str, totals.places)),
        "points": words.number(totals.points / totals.hands, 1) if totals.hands else "–",
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
    }


def statistics_screen(words: Words, statistics: Statistics, level: str) -> Contents:
    tabs = (
        button(
            words(f"level.{name}"),
            "statistics",
            name,
            id=f"level-{name}",
            aria_pressed=str(name == level).lower(),
        )
        for name in LEVELS
    )
    columns = [_figures(statistics.of(level, helped), words) for helped in (False, True)]
    heads = (h("th", words(f"stats.{kind}"), scope="col") for kind in ("unaided", "helped"))
    rows = (
        h(
            "tr",
            h("th", words(f"stats.{name}"), scope="row"),
            (h("td", str(c[name])) for c in columns),
        )
        for name in columns[0]
    )
    table = h("table", h("thead", h("tr", h("td"), heads)), h("tbody", rows), class_="facts")
    recent = [result for result in statistics.recent if result.level == level]
    trend = None
    if recent:
        line = Series("", [r.points / r.hands for r in recent], [r.helped for r in recent])
        values = "; ".join(words.number(value, 1) for value in line.values)
        chart = line_chart(f"{words('stats.points')}: {values}", [line])
        trend = chart, h("p", words("stats.trend"), class_="muted")
    reset = (
        button(words("stats.reset"), "reset_statistics", class_="plain")
        if statistics.totals
        else None
    )
    return Contents(words("menu.statistics"), (h("div", tabs, class_="tabs"), table, trend, reset))
