"""A daily challenge's result, as the sheet, Home and the calendar show it."""

from hearts.i18n.translator import Translator
from hearts.links.model import SharedResult
from hearts.player.calendar import Day
from hearts.player.game import DAILY_HANDS
from hearts.ui.markup import Content, Html, button, classes, h, icon
from hearts.ui.messages import ShareDaily

UNKNOWN = "…"


def headline(day: Day, words: Translator) -> str:
    """Return the result against par, or the points while par is not known."""
    gap = day.against_par
    if gap is None:
        return words("daily.points", count=sum(day.scores))
    if gap == 0:
        return words("daily.level")
    return words("daily.over" if gap > 0 else "daily.under", count=abs(gap))


def result_table(day: Day, friends: tuple[SharedResult, ...], words: Translator) -> Html:
    """Return the table of the player's, friends' and par's scores."""

    def row(name: Content, scores: tuple[int, ...], accuracy: str) -> Html:
        cells = [h("td", str(score)) for score in scores]
        cells += [h("td", UNKNOWN)] * (DAILY_HANDS - len(scores))
        total = sum(scores) if len(scores) == DAILY_HANDS else None
        shown = h("b", UNKNOWN if total is None else str(total))
        return h("tr", h("th", name, scope="row"), cells, h("td", shown), h("td", accuracy))

    def person(name: str, helped: bool) -> Content:
        return h("bdi", name), h("small", words("grade.helped")) if helped else None

    own = UNKNOWN if day.accuracy is None else str(day.accuracy)
    rows = [row(person(words.name(words.viewer), day.helped), day.scores, own)]
    for friend in sorted(friends, key=lambda friend: sum(friend.scores)):
        name = person(friend.name or words("daily.friend"), friend.helped)
        rows.append(
            row(name, friend.scores, "–" if friend.accuracy is None else str(friend.accuracy))
        )
    rows.append(row(words("daily.par"), day.par, "–"))
    hands = map(str, range(1, DAILY_HANDS + 1))
    heads = [words("sheet.round"), *hands, words("sheet.total"), words("grade.accuracy_is")]
    head = h("tr", (h("th", each, scope="col") for each in heads))
    return h("table", h("thead", head), h("tbody", rows), class_="result")


def share_button(date: str, style: str, words: Translator) -> Html:
    """Return the button that shares a day's result."""
    return button((icon("link"), words("daily.share")), ShareDaily(date), id="share", class_=style)


def streak_badge(days: int, words: Translator) -> Html:
    """Return a flame with the length of the streak."""
    return h("span", icon("flame"), words("daily.streak", count=days), class_="streak")


def day_classes(day: Day, today: str) -> str | None:
    """Return the classes that show how far a day has been played."""
    return classes(
        done=day.scores,
        late=day.scores and not day.played_on_its_date,
        begun=day.attempt and not day.scores,
        today=day.date == today,
    )
