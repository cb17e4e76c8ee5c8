"""The finished matches, and one of them in full."""

from hearts.app import history
from hearts.app.history import Entry, History
from hearts.app.variants import variant_name
from hearts.app.words import Words
from hearts.engine.match import Match
from hearts.engine.variant import STANDARD
from hearts.web.markup import Html, button, h, icon
from hearts.web.screens.dates import date_of, day_and_month
from hearts.web.screens.frame import Contents
from hearts.web.screens.grade import contrast, grade_chip, moves_of
from hearts.web.screens.scores import score_table, totals_chart

PAGE, COSTLIEST = 20, 3


def history_screen(matches: History, page: str, words: Words) -> Contents:
    if not matches:
        return Contents(words("menu.history"), h("p", words("history.empty")))
    shown = PAGE * int(page or 1)
    rows = (h("li", _row(history.entry(line), words)) for line in matches[:shown])
    more = button(words("history.more"), "more_history", int(page or 1) + 1, class_="plain")
    parts = h("ol", rows, class_="matches"), more if len(matches) > shown else None
    return Contents(words("menu.history"), parts)


def _about(entry: Entry, words: Words) -> str:
    facts = [day_and_month(date_of(entry.ended), words), words(f"level.{entry.level}")]
    facts += [variant_name(entry.variant, words)] * (entry.variant is not STANDARD)
    facts += [words("history.hands", count=len(entry.rounds))]
    return " · ".join(facts + [words("grade.helped")] * entry.helped)


def _row(entry: Entry, words: Words) -> Html:
    place = h("i", icon("crown") if entry.place == 1 else str(entry.place), aria_hidden="true")
    result = words(f"history.place.{entry.place}", count=entry.totals[words.viewer])
    told = h("span", h("b", result), " ", h("span", _about(entry, words)))
    return button((place, told, grade_chip(entry.accuracy, words)), "past_match", entry.id)


def past_match(matches: History, game_id: str, words: Words) -> Contents:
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


def _costliest(entry: Entry, match: Match, words: Words) -> Html | None:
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
