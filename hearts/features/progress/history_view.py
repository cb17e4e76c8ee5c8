"""The markup of the list of finished matches, and of one match in full."""

from hearts.engine.match import Match
from hearts.engine.variant import STANDARD
from hearts.features.progress.model import HistoryPage, ReviewPastHand, TurnPage
from hearts.i18n.translator import Translator
from hearts.player import history
from hearts.player.history import History, PastMatch
from hearts.player.variants import variant_name
from hearts.ui.markup import Content, Html, button, h, icon
from hearts.ui.messages import Open
from hearts.ui.views.dates import date_of, day_and_month
from hearts.ui.views.forms import dialog
from hearts.ui.views.grades import move_comparison, moves_with_steps
from hearts.ui.views.scores import score_table, totals_chart

MAX_MISTAKES_SHOWN = 3


def latest_games(matches: History, words: Translator) -> Html:
    """Return the latest few finished matches, and the button that lists them all."""
    listed = _match_list(matches, words) if matches else h("p", words("history.empty"))
    see_all = button(words("history.all"), Open("history"), class_="plain")
    return h("section", h("h3", words("menu.history")), listed, see_all if matches else None)


def history_dialog(page: HistoryPage, words: Translator) -> Html:
    """Return a page of the finished matches, under the buttons that turn it."""
    if not (page.pages or page.is_loading):
        return dialog(words("menu.history"), h("p", words("history.empty")), words)
    problem = words("history.out_of_reach", count=page.unavailable) if page.unavailable else ""
    parts = (
        _pager(page, words) if page.pages > 1 else None,
        h("p", problem, class_="problem") if problem else None,
        _match_list(page.matches, words, page.is_loading),
    )
    return dialog(words("menu.history"), parts, words)


def _match_list(matches: History, words: Translator, is_loading: bool = False) -> Html:
    rows = (h("li", _row(history.read_entry(line), words)) for line in matches)
    return h("ol", rows, class_="matches", aria_busy="true" if is_loading else None)


def _pager(page: HistoryPage, words: Translator) -> Html:
    def page_button(name: str, number: int, symbol: Content) -> Html:
        label, usable = words(f"history.{name}"), number != page.number
        attributes = {"id": f"history-{name}", "aria_label": label, "title": label}
        return button(symbol, TurnPage(number), usable, class_="round bare", **attributes)

    return h(
        "nav",
        page_button("newest", 1, (icon("prev"), icon("prev"))),
        page_button("newer", max(1, page.number - 1), icon("prev")),
        h("p", words("history.page", number=page.number, count=page.pages), role="status"),
        page_button("older", min(page.pages, page.number + 1), icon("next")),
        page_button("oldest", page.pages, (icon("next"), icon("next"))),
        class_="pager",
        aria_label=words("history.pages"),
    )


def _summary(entry: PastMatch, words: Translator) -> str:
    date = date_of(entry.ended)
    facts = [
        words("date.full", day=day_and_month(date, words), year=date[:4]),
        words(f"level.{entry.level}"),
    ]
    if entry.variant is not STANDARD:
        facts.append(variant_name(entry.variant, words))
    facts.append(words("history.hands", count=len(entry.rounds)))
    if entry.accuracy is not None:
        facts.append(words("history.accuracy", count=entry.accuracy))
    if entry.helped:
        facts.append(words("grade.helped"))
    return " · ".join(facts)


def _row(entry: PastMatch, words: Translator) -> Html:
    place = h("i", icon("crown") if entry.place == 1 else str(entry.place), aria_hidden="true")
    result = words(f"history.place.{entry.place}", count=entry.totals[words.viewer])
    description = h("span", h("b", result), " ", h("span", _summary(entry, words)))
    return button((place, description), Open("past_match", entry.id))


def past_match(line: str, words: Translator) -> Html:
    """Return one match of the history in full, or why it cannot be shown."""
    game = history.game_of(line) if line else None
    if not game:
        problem = h("p", words("history.damaged" if line else "history.gone"))
        return dialog(words("menu.history"), problem, words)
    entry, match = history.read_entry(line), game.match
    parts = (
        h("p", _summary(entry, words)),
        totals_chart(match, words),
        _costliest_mistakes(entry, match, words),
        score_table(match, entry.marks, ReviewPastHand, words),
    )
    title = words(f"history.place.{entry.place}", count=entry.totals[words.viewer])
    return dialog(title, parts, words)


def _costliest_mistakes(entry: PastMatch, match: Match, words: Translator) -> Html | None:
    items = []
    for index, move, mark in history.mistakes_of(entry.marks)[:MAX_MISTAKES_SHOWN]:
        if history.has_move(match, index, move):
            step, made = moves_with_steps(match.rounds[index], words.viewer)[move]
            where = words("history.at" if step else "history.at_pass", number=index + 1, trick=step)
            cost = words("history.cost", count=max(1, round(mark.cost or 0)))
            label = h("b", where), move_comparison(made, mark.better, words), h("span", cost)
            items.append(button(label, ReviewPastHand(index, step), class_="soft"))
    title = h("h3", words("history.costliest"))
    return h("section", title, h("div", items, class_="decisions")) if items else None
