"""The finished matches, and one of them in full."""

from hearts.engine.match import Match
from hearts.engine.variant import STANDARD
from hearts.i18n.translator import Translator
from hearts.player import history
from hearts.player.history import Entry, History
from hearts.player.variants import variant_name
from hearts.table.archiving import HistoryPage
from hearts.web.markup import Content, Html, button, h, icon
from hearts.web.screens.dates import date_of, day_and_month
from hearts.web.screens.frame import Contents
from hearts.web.screens.grade import contrast, grade_chip, moves_of
from hearts.web.screens.scores import score_table, totals_chart

COSTLIEST = 3


def history_screen(page: HistoryPage, words: Translator) -> Contents:
    if not (page.pages or page.loading):
        return Contents(words("menu.history"), h("p", words("history.empty")))
    rows = (h("li", _row(history.entry(line), words)) for line in page.matches)
    problem = words("history.out_of_reach", count=page.out_of_reach) if page.out_of_reach else ""
    parts = (
        _pager(page, words) if page.pages > 1 else None,
        h("p", problem, class_="problem") if problem else None,
        h("ol", rows, class_="matches", aria_busy="true" if page.loading else None),
    )
    return Contents(words("menu.history"), parts)


def _pager(page: HistoryPage, words: Translator) -> Html:
    def turn(name: str, number: int, sign: Content) -> Html:
        label, usable = words(f"history.{name}"), number != page.number
        named = {"id": f"history-{name}", "aria_label": label, "title": label}
        disabled = None if usable else "true"
        return button(
            sign, "more_history", number, class_="round bare", aria_disabled=disabled, **named
        )

    return h(
        "nav",
        turn("newest", 1, (icon("prev"), icon("prev"))),
        turn("newer", max(1, page.number - 1), icon("prev")),
        h("p", words("history.page", number=page.number, count=page.pages), role="status"),
        turn("older", min(page.pages, page.number + 1), icon("next")),
        turn("oldest", page.pages, (icon("next"), icon("next"))),
        class_="pager",
        aria_label=words("history.pages"),
    )


def _about(entry: Entry, words: Translator) -> str:
    date = date_of(entry.ended)
    facts = [
        words("date.full", day=day_and_month(date, words), year=date[:4]),
        words(f"level.{entry.level}"),
    ]
    facts += [variant_name(entry.variant, words)] * (entry.variant is not STANDARD)
    facts += [words("history.hands", count=len(entry.rounds))]
    return " · ".join(facts + [words("grade.helped")] * entry.helped)


def _row(entry: Entry, words: Translator) -> Html:
    place = h("i", icon("crown") if entry.place == 1 else str(entry.place), aria_hidden="true")
    result = words(f"history.place.{entry.place}", count=entry.totals[words.viewer])
    told = h("span", h("b", result), " ", h("span", _about(entry, words)))
    return button((place, told, grade_chip(entry.accuracy, words)), "past_match", entry.id)


def past_match(matches: History, game_id: str, words: Translator) -> Contents:
    line = history.find(matches, game_id)
    game = history.game_of(line) if line else None
    if not game:
        return Contents(
            words("menu.history"), h("p", words("history.damaged" if line else "history.gone"))
        )
    entry, match = history.entry(line), game.match
    parts = (
        h("p", _about(entry, words), " ", grade_chip(entry.accuracy, words)),
        totals_chart(match, words),
        _costliest(entry, match, words),
        score_table(match, entry.marks, words, f"{entry.id}."),
    )
    return Contents(words(f"history.place.{entry.place}", count=entry.totals[words.viewer]), parts)


def _costliest(entry: Entry, match: Match, words: Translator) -> Html | None:
    items = []
    for index, move, mark in history.mistakes_of(entry.marks)[:COSTLIEST]:
        if history.is_in(match, index, move):
            step, made = moves_of(match.rounds[index], words.viewer)[move]
            where = words("history.at" if step else "history.at_pass", number=index + 1, trick=step)
            cost = words("history.cost", cost=mark.cost)
            label = h("b", where), contrast(made, mark.better, words), h("span", cost)
            items.append(button(label, "review", f"{entry.id}.{index}:{step}", class_="soft"))
    title = h("h3", words("history.costliest"))
    return h("section", title, h("div", items, class_="decisions")) if items else None
