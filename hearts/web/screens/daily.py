"""The daily challenge: its result against par and a friend's, its week, and its calendar."""

from hearts.i18n.translator import Translator
from hearts.player.calendar import (
    FIRST_DATE,
    Calendar,
    Day,
    FriendResult,
    days_after,
    streak,
    weekday,
)
from hearts.player.game import DAILY_HANDS
from hearts.table.daily import against_par
from hearts.table.state import Dialog
from hearts.web.markup import Content, Html, button, h, icon, icon_button, join, spoken
from hearts.web.screens.dates import day_and_month, month_of
from hearts.web.screens.frame import Contents, field

WEEK = 7
UNKNOWN = "…"


def headline(day: Day, words: Translator) -> str:
    if day.against_par is None:
        return words("daily.points", count=sum(day.scores))
    return against_par(day, words)


def duel(day: Day, friends: tuple[FriendResult, ...], words: Translator) -> str:
    """Return how the player did against the best of their friends, if any has sent a result."""
    if not friends:
        return ""
    best = min(friends, key=lambda friend: sum(friend.scores))
    gap, name = sum(day.scores) - sum(best.scores), best.name or words("daily.friend")
    key = "daily.behind" if gap > 0 else "daily.ahead" if gap else "daily.tied"
    return words(key, name=name, count=abs(gap))


def result_table(
    day: Day, friends: tuple[FriendResult, ...], words: Translator, hooked: bool = False
) -> Html:
    """Each side's scores in a row. `hooked` marks par's total for scripts."""

    def row(name: Content, scores: tuple[int, ...], accuracy: str, hook: bool = False) -> Html:
        cells = [h("td", str(score)) for score in scores]
        cells += [h("td", UNKNOWN)] * (DAILY_HANDS - len(scores))
        total = sum(scores) if len(scores) == DAILY_HANDS else None
        shown = h("b", UNKNOWN if total is None else str(total), data_par=total if hook else None)
        return h("tr", h("th", name, scope="row"), cells, h("td", shown), h("td", accuracy))

    def side(name: str, helped: bool) -> Content:
        return h("bdi", name), h("small", words("grade.helped")) if helped else None

    heads = [*map(str, range(1, DAILY_HANDS + 1)), words("sheet.total"), words("grade.accuracy_is")]
    own = UNKNOWN if day.accuracy is None else str(day.accuracy)
    rows = [row(side(words.name(words.viewer), day.helped), day.scores, own)]
    for boast in sorted(friends, key=lambda friend: sum(friend.scores)):
        theirs = "–" if boast.accuracy is None else str(boast.accuracy)
        rows.append(
            row(side(boast.name or words("daily.friend"), boast.helped), boast.scores, theirs)
        )
    rows.append(row(words("daily.par"), day.par, "–", hooked))
    head = h(
        "tr",
        h("th", words("sheet.round"), scope="col"),
        (h("th", each, scope="col") for each in heads),
    )
    return h("table", h("thead", head), h("tbody", rows), class_="result")


def share_button(day: Day, words: Translator, style: str) -> Html:
    return button((icon("link"), words("daily.share")), "share", day.date, id="share", class_=style)


def flame(days: int, words: Translator) -> Html:
    count = h("b", icon("flame"), str(days))
    return h("span", count, " ", words("daily.streak_unit", count=days), class_="streak")


def tile(calendar: Calendar, today: str, words: Translator) -> Html:
    day = calendar.day(today)
    about = words("daily.continue" if day.attempt else "daily.about")
    label = (
        h("b", words("daily.title")),
        " ",
        h("span", headline(day, words) if day.scores else about),
    )
    play = button(label, "calendar" if day.scores else "daily", id="daily", class_="about")
    dates = [days_after(today, offset) for offset in range(1 - WEEK, 1)]
    initials = words("date.initials").split()
    cells = (
        h(
            "span",
            h("i", _sign(calendar.day(date), today)),
            initials[weekday(date)],
            class_=_state(calendar.day(date), today),
        )
        for date in dates
    )
    running = streak(calendar, today)
    week = h("span", cells, class_="week", aria_hidden="true"), spoken(words("daily.calendar"))
    opener = button((week, flame(running, words) if running else None), "calendar", id="calendar")
    return h("div", play, opener, class_="panel daily")


def _state(day: Day, today: str) -> str:
    done = "done" + " late" * (not day.timely) if day.scores else "begun" * bool(day.attempt)
    return done + " today" * (day.date == today)


def _sign(day: Day, today: str) -> Html | None:
    return icon("check") if day.scores else icon("play") if day.date == today else None


def calendar_screen(calendar: Calendar, dialog: Dialog, today: str, words: Translator) -> Contents:
    day = calendar.day(dialog.topic)
    if day.scores:
        about = h("h3", f"{day_and_month(day.date, words)}: {headline(day, words)}")
        ways = (
            button(words("daily.again"), "daily_again", day.date, class_="plain"),
            share_button(day, words, "gold"),
        )
        chosen = join(
            about,
            result_table(day, calendar.friends(day.date), words),
            h("div", ways, class_="row end"),
        )
    else:
        label = words(
            "daily.resume" if day.attempt else "daily.play", date=day_and_month(day.date, words)
        )
        chosen = button((icon("play"), label), "daily", day.date, class_="gold")
    text = h("textarea", dialog.to_copy, readonly=True, rows=4)
    by_hand = field(words("deals.copy_by_hand"), text) if dialog.to_copy else None
    running = streak(calendar, today)
    parts = (
        chosen,
        h("div", dialog.news, by_hand, id="copied", role="status"),
        _month(calendar, day.date, today, words),
        h(
            "p",
            words("daily.streak", count=running) + ". " if running else "",
            words("daily.rules"),
            class_="muted",
        ),
    )
    return Contents(words("daily.title"), parts)


def _month(calendar: Calendar, chosen: str, today: str, words: Translator) -> Html:
    first = f"{chosen[:8]}01"
    dates = [date for n in range(31) if (date := days_after(first, n))[:8] == first[:8]]
    following = days_after(dates[-1], 1)

    def cell(date: str) -> Html:
        day, number = calendar.day(date), str(int(date[8:]))
        if date > today:
            return h("span", number)
        gap = day.against_par
        score = None if gap is None else h("small", "+" * (gap > 0) + words.number(gap))
        said = day_and_month(date, words) + (f": {headline(day, words)}" if day.scores else "")
        marks = {"class_": _state(day, today), "aria_pressed": str(date == chosen).lower()}
        return button(
            (h("span", number, score, aria_hidden="true"), spoken(said)), "calendar", date, **marks
        )

    head = (
        icon_button(
            "prev",
            words("daily.earlier"),
            "calendar",
            max(days_after(first, -1), FIRST_DATE),
            "bare",
        ),
        h("h3", words("date.month", month=month_of(first, words), year=first[:4])),
        icon_button("next", words("daily.later"), "calendar", min(following, today), "bare"),
    )
    initials = (h("b", each, aria_hidden="true") for each in words("date.initials").split())
    grid = h("div", initials, [h("span")] * weekday(first), map(cell, dates), class_="days")
    return h("section", h("div", head, class_="month"), grid)
