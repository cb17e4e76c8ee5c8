"""The statistics dialog."""

from hearts.ai.levels import LEVELS
from hearts.features.progress.model import ResetStatistics, ShowStatistics
from hearts.features.progress.tabs_view import tabbed_dialog
from hearts.i18n.translator import Translator
from hearts.player.statistics import ByVariant, Statistics, Totals
from hearts.player.variants import BY_KEY, KEYS, variant_name
from hearts.ui.markup import Html, button, h
from hearts.ui.views.charts import Series, line_chart
from hearts.ui.views.forms import tab


def _figures(totals: Totals, words: Translator) -> dict[str, object]:
    wins = totals.places[0]
    # Totals have four places until the player first comes fifth.
    places = (*totals.places, 0)[: len(words.variant.sides)]
    return {
        "matches": totals.matches,
        "wins": f"{wins} ({wins / totals.matches:.0%})" if totals.matches else 0,
        "places": " · ".join(map(str, places)),
        "points": words.number(totals.points / totals.hands, 1) if totals.hands else "–",
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
    }


def _game_tabs(records: ByVariant, level: str, key: str, words: Translator) -> Html | None:
    """Return a tab for each game that has been played or is on the table, if there are several."""
    keys = [other for other in BY_KEY if other in (*records, key, KEYS[words.variant])]
    tabs = (
        tab(variant_name(BY_KEY[other], words), ShowStatistics(level, other), other == key)
        for other in keys
    )
    attributes = {"role": "group", "aria_label": words("new.rules")}
    return h("div", tabs, class_="tabs games", **attributes) if len(keys) > 1 else None


def statistics_tab(records: ByVariant, level: str, key: str, words: Translator) -> Html:
    """Return the results against one level in the game with that key."""
    games = _game_tabs(records, level, key, words)
    statistics = records.get(key, Statistics())
    words = words.for_variant(BY_KEY[key])
    levels = (
        tab(words(f"level.{name}"), ShowStatistics(name, key), name == level, id=f"level-{name}")
        for name in LEVELS
    )
    columns = [_figures(statistics.of(level, helped), words) for helped in (False, True)]
    headings = (h("th", words(f"stats.{kind}"), scope="col") for kind in ("unaided", "helped"))
    rows = (
        h(
            "tr",
            h("th", words(f"stats.{name}"), scope="row"),
            (h("td", str(column[name])) for column in columns),
        )
        for name in columns[0]
    )
    table = h("table", h("thead", h("tr", h("td"), headings)), h("tbody", rows), class_="facts")
    recent = [result for result in statistics.recent if result.level == level]
    trend = None
    if recent:
        points_per_hand = [result.points / result.hands for result in recent]
        line = Series("", points_per_hand, [result.helped for result in recent])
        values = "; ".join(words.number(value, 1) for value in line.values)
        chart = line_chart(f"{words('stats.points')}: {values}", [line])
        trend = chart, h("p", words("stats.trend"), class_="muted")
    reset = (
        button(words("stats.reset"), ResetStatistics(), class_="plain")
        if any(each.totals for each in records.values())
        else None
    )
    body = games, h("div", levels, class_="tabs"), table, trend, reset
    return tabbed_dialog("statistics", body, words)
