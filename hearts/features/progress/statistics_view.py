"""The tab of games: results by level and length, who gets the queen, and the latest matches."""

from math import ceil, floor, sqrt

from hearts.ai.levels import LEVELS
from hearts.engine.rules import Rules
from hearts.features.progress.history_view import latest_games
from hearts.features.progress.model import ResetStatistics, ShowStatistics, StatisticsChoice
from hearts.features.progress.tabs_view import tabbed_dialog
from hearts.i18n.translator import Translator
from hearts.player.history import History
from hearts.player.lengths import USUAL_LENGTHS, Length, length_name, with_length
from hearts.player.statistics import ByVariant, QueenCounts, Result, Statistics, Totals
from hearts.player.variants import BY_KEY, KEYS, variant_name
from hearts.ui.markup import Content, Html, button, h
from hearts.ui.views.charts import Series, line_chart
from hearts.ui.views.forms import tab

MIN_HANDS_FOR_RANGE = 20  # With fewer, almost any count of queens is normal.
NORMAL_DEVIATIONS = 2.6  # A fair deal keeps a seat within this many, 99 times in 100.


def statistics_tab(
    records: ByVariant, choice: StatisticsChoice, latest: History, words: Translator
) -> Html:
    """Return the chosen games' results, the counts of the queen, and the latest matches."""
    statistics = records.get(choice.variant_key, Statistics())
    filters = _filters(records, choice, words)
    games, words = latest_games(latest, words), words.for_variant(BY_KEY[choice.variant_key])
    results = _results(statistics, choice, words)
    trend = _trend(statistics.latest(choice.level, choice.length), words)
    has_any = any(each.totals for each in records.values())
    reset = button(words("stats.reset"), ResetStatistics(), class_="link") if has_any else None
    main = h("section", h("h3", words("menu.statistics")), filters, results, trend)
    side = _queens(statistics.queen_by_seat, words), games, reset
    return tabbed_dialog("statistics", main, side, words)


def _filters(records: ByVariant, choice: StatisticsChoice, words: Translator) -> Content:
    """Return the rows of buttons that choose the variant, the length and the level."""

    def row(label: str, options: dict[StatisticsChoice, str]) -> Html | None:
        tabs = (tab(name, ShowStatistics(*each), each == choice) for each, name in options.items())
        group = h("div", tabs, class_="tabs", role="group", aria_label=words(label))
        return group if len(options) > 1 else None

    keys = [key for key in BY_KEY if key in (*records, choice.variant_key, KEYS[words.variant])]
    games = {choice._replace(variant_key=key): variant_name(BY_KEY[key], words) for key in keys}
    rules = Rules(scoring=BY_KEY[choice.variant_key].scoring)
    lengths = {
        choice._replace(length=length): length_name(with_length(rules, length), words)
        for length in USUAL_LENGTHS
    }
    statistics = records.get(choice.variant_key, Statistics())
    if choice.length is Length.OTHER or any(statistics.latest(x, Length.OTHER) for x in LEVELS):
        lengths[choice._replace(length=Length.OTHER)] = words("length.other")
    levels = {choice._replace(level=level): words(f"level.{level}") for level in LEVELS}
    return row("new.game", games), row("new.length", lengths), row("new.level", levels)


def _figures(totals: Totals, words: Translator) -> dict[str, object]:
    wins = totals.places[0]
    # Totals have four places until the player first comes fifth.
    places = (*totals.places, 0)[: len(words.variant.sides)]
    return {
        "matches": totals.matches,
        "wins": f"{wins} ({wins / totals.matches:.0%})" if totals.matches else 0,
        "places": " · ".join(map(str, places)),
        "points": words.number(round(totals.points / totals.hands)) if totals.hands else "–",
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
    }


def _results(statistics: Statistics, choice: StatisticsChoice, words: Translator) -> Content:
    """Return the table of results, with a column for games with help if there are any."""
    kinds = {"unaided": False, "helped": True}
    both = {kind: statistics.of(choice.level, kinds[kind], choice.length) for kind in kinds}
    groups = {kind: totals for kind, totals in both.items() if totals.matches}
    if not groups:
        return h("p", words("stats.none"), class_="muted")
    columns = [_figures(totals, words) for totals in groups.values()]
    headings = (h("th", words(f"stats.{kind}"), scope="col") for kind in groups)
    rows = (
        h(
            "tr",
            h("th", words(f"stats.{name}"), scope="row"),
            (h("td", str(column[name])) for column in columns),
        )
        for name in columns[0]
    )
    table = h("table", h("thead", h("tr", h("td"), headings)), h("tbody", rows), class_="facts")
    older = sum(totals.of_unknown_length for totals in groups.values())
    return table, h("p", words("stats.older", count=older), class_="muted") if older else None


def _trend(recent: list[Result], words: Translator) -> Content:
    if len(recent) < 2:
        return None
    points_per_hand = [result.points / result.hands for result in recent]
    line = Series("", points_per_hand, [result.helped for result in recent])
    values = "; ".join(words.number(round(value)) for value in line.values)
    chart = line_chart(f"{words('stats.points')}: {values}", [line])
    return chart, h("p", words("stats.trend"), class_="muted")


def normal_range(hands: int, players: int) -> tuple[int, int]:
    """Return the fewest and the most queens that a fair deal gives a seat, 99 times in 100."""
    spread = NORMAL_DEVIATIONS * sqrt(hands * (players - 1)) / players
    return max(0, floor(hands / players - spread)), ceil(hands / players + spread)


def _queens(counts: QueenCounts, words: Translator) -> Html:
    """Return how often each seat was dealt the queen and took her, beside what is fair."""
    title, hands, players = h("h3", words("queens.title")), sum(counts.dealt), len(counts.dealt)
    if not hands:
        return h("section", title, h("p", words("queens.none"), class_="muted"))
    most = max(*counts.dealt, *counts.taken)

    def cell(count: int) -> Html:
        bar = h("span", h("i", style=f"width:{count / most:.0%}"))
        return h("td", h("div", h("b", str(count)), bar))

    rows = (
        h("tr", h("th", h("bdi", words.name(seat)), scope="row"), map(cell, pair))
        for seat, pair in enumerate(zip(counts.dealt, counts.taken, strict=True))
    )
    headings = (h("th", words(f"queens.{kind}"), scope="col") for kind in ("dealt", "taken"))
    table = h("table", h("thead", h("tr", h("td"), headings)), h("tbody", rows), class_="queens")
    about = [words("queens.about", count=hands)]
    if hands >= MIN_HANDS_FOR_RANGE:
        least, greatest = normal_range(hands, players)
        about.append(words("queens.fair", count=round(hands / players), least=least, most=greatest))
    return h("section", title, table, h("p", " ".join(about), class_="muted"))
