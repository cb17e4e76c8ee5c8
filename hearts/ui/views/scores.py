"""A match's scores, hand by hand, as a table and as a chart."""

from collections.abc import Callable

from hearts.engine.match import Match
from hearts.i18n.translator import Translator, isolated
from hearts.player.move_grades import marks_at
from hearts.player.variants import side_name
from hearts.ui.markup import Html, button, h, icon, join, spoken
from hearts.ui.messages import Action
from hearts.ui.views.charts import Series, line_chart
from hearts.ui.views.grades import accuracy_chip


def _score_cells(match: Match, index: int, words: Translator) -> Html:
    played, totals = match.rounds[index], match.closings[index].totals
    moon = icon("moon"), spoken(words("sheet.moon"))
    halved = {
        seat: h("small", words("sheet.halved", total=totals[seat]), class_="halved")
        for seat in match.halved(index)
    }
    return join(
        h("td", words.number(score), moon if seat == played.shooter else None, halved.get(seat))
        for seat, score in enumerate(played.scores[: len(played.variant.sides)])
    )


def _head(match: Match, shows_grades: bool, words: Translator) -> Html:
    names = (
        h("th", h("bdi", side_name(seat, words)), scope="col") for seat in match.rules.variant.sides
    )
    return h(
        "thead",
        h(
            "tr",
            h("th", words("sheet.round"), scope="col"),
            names,
            h("th", words("grade.accuracy_is"), scope="col", class_="graded")
            if shows_grades
            else None,
        ),
    )


def score_table(
    match: Match,
    marks: tuple[str, ...],
    review: Callable[[int], Action],
    words: Translator,
    shows_grades: bool = True,
) -> Html:
    """Return each finished hand's scores and grade, with a button that reviews it."""
    rows, variant = [], match.rules.variant
    words = words.for_variant(variant)
    for index, played in enumerate(match.finished_rounds):
        label = words("sheet.review_round", number=index + 1)
        link = button(
            str(index + 1),
            review(index),
            class_="soft",
            aria_label=label,
            title=label,
        )
        latest = "latest" if played is match.finished_rounds[-1] else None
        graded = marks_at(marks, index)
        grade = accuracy_chip(graded.accuracy if graded.complete(played) else None, words)
        cells = _score_cells(match, index, words), h("td", grade) if shows_grades else None
        rows.append(h("tr", h("th", link, scope="row"), cells, class_=latest))
    totals = (h("td", words.number(match.standing.totals[seat])) for seat in variant.sides)
    under_grades = h("td") if shows_grades else None
    foot = h("tfoot", h("tr", h("th", words("sheet.total"), scope="row"), totals, under_grades))
    return h(
        "table",
        _head(match, shows_grades, words),
        h("tbody", rows),
        foot,
        class_=f"scores of-{len(variant.sides)}",
    )


def totals_chart(match: Match, words: Translator) -> Html:
    """Return the chart of each side's total after every hand."""
    words = words.for_variant(match.rules.variant)
    series = [
        Series(
            isolated(side_name(seat, words)),
            [0, *(standing.totals[seat] for standing in match.closings)],
        )
        for seat in match.rules.variant.sides
    ]
    return line_chart(words("sheet.chart"), series)
