"""The statistics dialog."""

from hearts.ai.levels import LEVELS
from hearts.i18n.translator import Translator
from hearts.player.statistics import ByVariant, Statistics, Totals
from hearts.player.variants import BY_KEY, KEYS, variant_name
from hearts.web.markup import Html, button, h
from hearts.web.screens.charts import Series, line_chart
from hearts.web.screens.frame import Contents


def _figures(totals: Totals, words: Translator) -> dict[str, object]:
    wins = totals.places[0]
    return {
        "matches": totals.matches,
        "wins": f"{wins} ({wins / totals.matches:.0%})" if totals.matches else 0,
        "places": " · ".join(map(str, (*totals.places, 0)[: len(words.variant.sides)])),
        "points": words.number(totals.points / totals.hands, 1) if totals.hands else "–",
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
    }


def _games(records: ByVariant, level: str, key: str, words: Translator) -> Html | None:
    """Those that have been played, and the one on the table, if that makes a choice."""
    keys = [other for other in BY_KEY if other in (*records, key, KEYS[words.variant])]
    tabs = (
        button(
            variant_name(BY_KEY[other], words),
            "statistics",
            f"{level} {other}".strip(),
            aria_pressed=str(other == key).lower(),
        )
        for other in keys
    )
    named = {"role": "group", "aria_label": words("new.rules")}
    return h("div", tabs, class_="tabs games", **named) if keys[1:] else None


def statistics_screen(words: Translator, records: ByVariant, topic: str) -> Contents:
    """`topic` is a level, and then a variant's key unless it is Classic."""
    level, _, key = topic.partition(" ")
    games, statistics = _games(records, level, key, words), records.get(key, Statistics())
    words = words.under(BY_KEY[key])
    tabs = (
        button(
            words(f"level.{name}"),
            "statistics",
            f"{name} {key}".strip(),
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
        if any(each.totals for each in records.values())
        else None
    )
    return Contents(
        words("menu.statistics"), (games, h("div", tabs, class_="tabs"), table, trend, reset)
    )
