"""The score sheet, between rounds and on request, and the last trick."""

from hearts.app.game import PLAYER, Game
from hearts.app.narration import headlines
from hearts.app.words import Words
from hearts.engine.cards import SEATS
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.scoring import moon_shooter
from hearts.web.markup import Html, button, card_face, h, icon, join, spoken
from hearts.web.screens.charts import Series, line_chart
from hearts.web.screens.frame import Screen


def _score_cells(played: Round, words: Words) -> Html:
    shooter, moon = moon_shooter(played.taken), (icon("moon"), spoken(words("sheet.moon")))
    return join(
        h("td", words.number(score), moon if seat == shooter else None)
        for seat, score in enumerate(played.scores)
    )


def _head(words: Words) -> Html:
    names = (h("th", h("bdi", words.name(seat)), scope="col") for seat in SEATS)
    return h("thead", h("tr", h("th", words("sheet.round"), scope="col"), names))


def score_table(match: Match, words: Words) -> Html:
    rows = []
    for index, played in enumerate(match.finished_rounds):
        label = words("sheet.review_round", number=index + 1)
        link = button(str(index + 1), "review", index, class_="link", aria_label=label, title=label)
        latest = "latest" if played is match.finished_rounds[-1] else None
        rows.append(h("tr", h("th", link, scope="row"), _score_cells(played, words), class_=latest))
    totals = (h("td", words.number(total)) for total in match.standing.totals)
    foot = h("tfoot", h("tr", h("th", words("sheet.total"), scope="row"), totals))
    return h("table", _head(words), h("tbody", rows), foot, class_="scores")


def totals_chart(match: Match, words: Words) -> Html:
    series = [
        Series(words.name(seat), [0, *(standing.totals[seat] for standing in match.closings)])
        for seat in SEATS
    ]
    return line_chart(words("sheet.chart"), series)


def sheet_style(game: Game) -> str:
    if game.phase == "match-over":
        return "won" if game.match.standing.winner == PLAYER else ""
    return "" if moon_shooter(game.match.round.taken) is None else "moon"


def sheet(game: Game, words: Words, original: Match) -> Html:
    """`original` is the real match, of which `game` may be a replayed round."""
    match, index = game.match, len(game.match.rounds) - 1
    title, *lines = headlines(game, words)
    over = game.phase == "match-over"
    emblem = icon("crown") if over else icon("moon") if sheet_style(game) else None
    if game.kind == "match":
        scores = join(totals_chart(match, words) if over else None, score_table(match, words))
        onward = words("sheet.new" if over else "sheet.next")
    else:
        row = h("tr", h("th", str(index + 1), scope="row"), _score_cells(match.round, words))
        scores = h("table", _head(words), h("tbody", row), class_="scores")
        onward = words("sheet.back")
        first_time = original.finished_rounds[index : index + 1]
        if game.kind == "guided":
            lines.append(words("lesson.done"))
        elif first_time and first_time[0].deal == match.round.deal:
            lines.append(words("sheet.original", count=first_time[0].scores[PLAYER]))
    buttons = (
        button(words("sheet.review"), "review", "shown", id="review"),
        button(words("sheet.replay"), "replay", id="replay"),
        button(onward, "next", id="next", class_="primary"),
    )
    return join(
        h("div", h("h2", emblem, title), h("p", " ".join(lines)) if lines else None),
        h(
            "div",
            scores,
            class_="scroll",
            tabindex=0,
            role="group",
            aria_label=words("sheet.title"),
        ),
        h("div", buttons, class_="row"),
    )


def scores_screen(words: Words, match: Match) -> Screen:
    if not match.finished_rounds:
        return Screen(words("sheet.title"), h("p", words("sheet.empty")))
    return Screen(words("sheet.title"), (score_table(match, words), totals_chart(match, words)))


def last_trick(words: Words, current: Round) -> Screen:
    if not current.finished_tricks:
        return Screen(words("menu.last_trick"), h("p", words("last_trick.none")))
    trick = current.finished_tricks[-1]
    plays = (
        h(
            "div",
            h("bdi", words.name(seat)),
            card_face(card, words.spoken(card), "lifted" * (card == trick.top.card)),
        )
        for seat, card in trick.plays
    )
    winner = h("p", words("say.trick", seat=trick.top.seat))
    return Screen(words("menu.last_trick"), (h("div", plays, class_="plays"), winner))
