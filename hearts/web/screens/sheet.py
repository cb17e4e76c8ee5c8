"""The end of a round: the standings, the race to the limit, and the cards taken."""

from hearts.app.narration import headlines
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, Cards
from hearts.engine.match import Match
from hearts.engine.scoring import scoring_cards
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.calendar import Day, FriendResult
from hearts.player.game import Game, Kind, Occasion, Phase
from hearts.player.variants import side
from hearts.table.scene import Sheet
from hearts.web.markup import Html, button, card_face, face, h, icon, if_long, join, spoken
from hearts.web.screens import daily, grade
from hearts.web.screens.dates import day_and_month
from hearts.web.screens.scores import totals_chart
from hearts.web.screens.seats import hearts_tile, signed

CLOSE_TO_LIMIT = 0.8
CONFETTI = 18
MAX_CAPTURED = 6


def sheet(shown: Sheet, own_face: str, leave: str, words: Translator) -> Html:
    game, match = shown.game, shown.game.match
    faces = avatars.faces_in(game, own_face)
    eyebrow, title, lines = _story(shown, words)
    header = (
        h("p", eyebrow, class_="eyebrow"),
        h("h2", title, class_=if_long(title, 32)),
        h("p", " ".join(lines)),
    )
    heads = [h("span", words(f"sheet.{key}")) for key in ("taken", "this_round", "total")]
    counts = game.kind == Kind.MATCH
    ranking = match.standing.totals if counts else match.round.scores
    order = sorted(match.rules.variant.sides, key=ranking.__getitem__)
    earlier = sorted(order, key=match.openings[-1].totals.__getitem__) if counts else order
    rows = (
        _row(game, seat, faces, earlier.index(seat) - at, words) for at, seat in enumerate(order)
    )
    scrolls = {"class_": "scroll", "tabindex": 0, "aria_label": words("sheet.title")}
    if shown.day and game.phase is Phase.MATCH_OVER:
        streak = daily.flame(shown.streak, words) if shown.streak else None
        results = daily.result_table(shown.day, shown.friends, words, hooked=True)
        body = h("div", results, streak, role="group", **scrolls)
    else:
        head = h("div", heads[: 2 + counts], class_="heads", aria_hidden="true")
        body = join(head, h("ol", rows, **scrolls))
    standings = h(
        "div",
        h("div", header, grade.achieved(shown.achieved, words), class_="story"),
        body,
        h("div", _buttons(shown, leave, words), class_="onward"),
        class_="standings paper" + " practice" * (not counts) + f" of-{len(order)}",
    )
    confetti = (h("i", style=f"--i:{at}") for at in range(CONFETTI))
    festive = h("div", confetti, class_="confetti") if game.occasion(words.viewer) else None
    return join(standings, _stub(shown, words), festive)


def situation(match: Match, words: Translator) -> str:
    totals, variant = match.standing.totals, match.rules.variant
    lowest, second = sorted(totals[seat] for seat in variant.sides)[:2]
    if lowest == second:
        return words("sheet.level")
    words = words.under(variant)
    return words("sheet.leads", **side(totals.index(lowest), words), count=second - lowest)


def _story(shown: Sheet, words: Translator) -> tuple[str, str, list[str]]:
    game, match, lines = shown.game, shown.game.match, headlines(shown.game, words)
    if shown.day:
        return _daily_story(game, shown.day, shown.friends, lines, words)
    if game.phase is Phase.MATCH_OVER:
        place = words(f"sheet.place.{match.standing.place(words.viewer)}")
        return words("sheet.final", count=len(match.rounds)), place, lines[:-1]
    if game.kind != Kind.MATCH:
        if game.kind == Kind.GUIDED:
            lines.append(words("lesson.done"))
        elif shown.first_time is not None:
            lines.append(words("sheet.original", count=shown.first_time))
        return words(f"table.{game.kind}"), lines[0], lines[1:]
    eyebrow = words("sheet.eyebrow", number=len(match.rounds))
    if match.round.shooter is not None:
        return eyebrow, lines[0], [*lines[1:-1], f"{situation(match, words)}."]
    taker = next(trick.top.seat for trick in match.round.tricks if QUEEN_OF_SPADES in trick.cards)
    return eyebrow, situation(match, words), [words("sheet.queen", seat=taker), *lines[:-1]]


def _daily_story(
    game: Game, day: Day, friends: tuple[FriendResult, ...], lines: list[str], words: Translator
) -> tuple[str, str, list[str]]:
    number, date = len(game.match.rounds), day_and_month(day.date, words)
    eyebrow, own = f"{words('daily.title')} · {date}", game.match.standing.totals[words.viewer]
    if game.phase is Phase.MATCH_OVER:
        repeat = words("daily.repeat", count=own) if day.attempt != game.id else ""
        return (
            eyebrow,
            daily.headline(day, words),
            [repeat or daily.duel(day, friends, words) or words("daily.par_about")],
        )
    if len(day.par) < number:
        return eyebrow, lines[-1], [*lines[:-1], words("daily.par_working")]
    so_far = words("daily.so_far", par=day.par[number - 1], own=own, total=sum(day.par[:number]))
    return eyebrow, lines[-1], [*lines[:-1], so_far]


def _row(game: Game, seat: int, faces: tuple[str, ...], rise: int, words: Translator) -> Html:
    """Of that seat's side."""
    match, played, limit = game.match, game.match.round, game.match.rules.limit
    score, total, before = (
        played.scores[seat],
        match.standing.totals[seat],
        match.openings[-1].totals[seat],
    )
    team = played.variant.team(seat)
    names = [words.name(each) for each in team]
    added = (
        spoken(words("sheet.this_round")),
        signed(score, words),
        icon("moon") if seat == played.shooter else None,
    )
    parts = [
        h("span", (face(faces[s]) for s in team), class_="pair") if team[1:] else face(faces[seat]),
        h("h3", (h("bdi", name) for name in names), class_=if_long(max(names, key=len), 9)),
        _captured(played.taken[seat] & scoring_cards(match.rules), words),
        h("b", added, class_="added some" if score > 0 else "added"),
    ]
    if game.kind == Kind.MATCH:
        place, room = match.standing.place(seat), limit - total
        note = words("sheet.room" if room > 0 else "sheet.reached", count=room, limit=limit)
        if seat in match.halved(len(match.rounds) - 1):
            note = words("sheet.halved", total=total)
        old, new = (min(limit, max(0, points)) / limit for points in (min(before, total), total))
        bars = h("i", style=f"width:{old:.1%}"), h("i", style=f"width:{new - old:.1%}")
        parts = [
            h("span", icon("crown") if place == 1 else None, str(place), class_="place"),
            *parts,
            h("b", spoken(words("sheet.total")), words.number(total), class_="sum"),
            h("span", bars, class_="race"),
            h("small", note, class_="close" if total > CLOSE_TO_LIMIT * limit else None),
        ]
    return h("li", parts, class_="me" if words.viewer in team else None, style=f"--rise:{rise}")


def _captured(taken: Cards, words: Translator) -> Html:
    """Where there is no room for so many, the styles show the hearts as one card."""
    many, dear = len(taken) > MAX_CAPTURED, words.variant.dear_spades
    cards = (
        card_face(card, words.spoken(card), "queen" if card in dear else "heart" * (card in HEARTS))
        for card in sorted(taken, key=lambda card: (card in HEARTS, -card.suit, card))
    )
    together = hearts_tile(taken & HEARTS, words) if many else None
    return h("span", cards, together, class_="captured" + " many" * many)


def _buttons(shown: Sheet, leave: str, words: Translator) -> list[Html]:
    game, over = shown.game, shown.game.phase is Phase.MATCH_OVER
    last = words("sheet.new") if game.kind == Kind.MATCH else leave
    label = last if over or not game.scored else words("sheet.next")
    waiting = "true" if shown.settling else None
    onward = button((label, icon("right")), "next", id="next", class_="gold", aria_disabled=waiting)
    if shown.day and over:
        return [daily.share_button(shown.day, words, "solid"), onward]
    history = button(words("sheet.all"), "open", "scores", id="all-hands", class_="plain")
    return [history, onward] if game.scored else [onward]


def _others(shown: Sheet, words: Translator) -> Html | None:
    """People who share a device take turns to see their grades and reviews."""
    if shown.next_viewer is None:
        return None
    label = words("friends.see", seat=shown.next_viewer)
    return button(h("span", label), "friends", "next_viewer", id="next-viewer", class_="ghost")


def _stub(shown: Sheet, words: Translator) -> Html:
    game, marks = shown.game, shown.marks
    decided = game.phase is Phase.MATCH_OVER and game.kind == Kind.MATCH
    if decided:
        place = game.match.standing.place(words.viewer)
        sign = icon("crown") if place == 1 else str(place)
        emblem = grade.medal(sign, words("sheet.place", number=place), place)
    elif game.occasion(words.viewer) is Occasion.MOON:
        emblem = h("span", icon("moon"), class_="emblem moon")
    elif marks:
        emblem = grade.grade_medal(marks.accuracy, words)
    else:
        emblem = h("span", face("owl"), class_="emblem")
    review = button(words("sheet.review"), "review", "shown", id="review", class_="ghost")
    replay = button(words("sheet.replay"), "replay", id="replay", class_="ghost")
    more = (
        totals_chart(game.match, words)
        if decided
        else grade.costliest(game.match.round, marks, words)
    )
    choices = h(
        "div", review, replay if game.replayable else _others(shown, words), class_="choices"
    )
    return h(
        "div",
        emblem,
        grade.verdict(marks, game.phase is Phase.MATCH_OVER, words),
        more,
        choices,
        class_="stub",
    )
