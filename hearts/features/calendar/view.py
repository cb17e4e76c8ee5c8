"""The calendar of daily challenges: one day's result, and its month."""

from hearts.i18n.translator import Translator
from hearts.links.dates import FIRST_DATE, days_after, weekday
from hearts.player.calendar import Calendar, Day, streak
from hearts.ui.markup import Html, button, h, icon, icon_button, join, spoken, true_or_false
from hearts.ui.messages import Open, PlayDaily
from hearts.ui.views import daily
from hearts.ui.views.dates import day_and_month, month_of
from hearts.ui.views.forms import dialog, news_line

LONGEST_MONTH = 31


def calendar_dialog(
    calendar: Calendar, date: str, has_sheet: bool, today: str, news: str, words: Translator
) -> Html:
    """Return the chosen day above its month. `has_sheet` is whether its finished game is kept."""
    day, days = calendar.day(date), streak(calendar, today)
    running = words("daily.streak", count=days) + ". " if days else ""
    body = (
        _result(calendar, day, has_sheet, words) if day.scores else _play_button(day, words),
        news_line(news),
        _month(calendar, date, today, words),
        h("p", running, words("daily.rules"), class_="muted"),
    )
    return dialog(words("daily.title"), body, words)


def _result(calendar: Calendar, day: Day, has_sheet: bool, words: Translator) -> Html:
    review = button(words("sheet.review"), PlayDaily(day.date), id="day-review", class_="plain")
    buttons = (
        review if has_sheet else None,
        button(words("daily.again"), PlayDaily(day.date, again=True), class_="plain"),
        daily.share_button(day.date, "gold", words),
    )
    return join(
        h("h3", f"{day_and_month(day.date, words)}: {daily.headline(day, words)}"),
        daily.result_table(day, calendar.friends(day.date), words),
        h("div", buttons, class_="row end"),
    )


def _play_button(day: Day, words: Translator) -> Html:
    key = "daily.resume" if day.attempt else "daily.play"
    label = icon("play"), words(key, date=day_and_month(day.date, words))
    return button(label, PlayDaily(day.date), class_="gold")


def _month(calendar: Calendar, chosen: str, today: str, words: Translator) -> Html:
    month, first = chosen[:7], f"{chosen[:7]}-01"
    following_days = (days_after(first, count) for count in range(LONGEST_MONTH))
    dates = [date for date in following_days if date.startswith(month)]
    before, after = days_after(first, -1), days_after(dates[-1], 1)

    def turn(icon_name: str, key: str, date: str, usable: bool) -> Html:
        return icon_button(icon_name, words(key), Open("calendar", date), "bare", usable)

    head = (
        turn("prev", "daily.earlier", max(before, FIRST_DATE), before >= FIRST_DATE),
        h("h3", words("date.month", month=month_of(first, words), year=first[:4])),
        turn("next", "daily.later", min(after, today), after <= today),
    )
    initials = (h("b", each, aria_hidden="true") for each in words("date.initials").split())
    cells = (_cell(calendar.day(date), date == chosen, today, words) for date in dates)
    grid = h("div", initials, [h("span")] * weekday(first), cells, class_="days")
    return h("section", h("div", head, class_="month"), grid)


def _cell(day: Day, is_chosen: bool, today: str, words: Translator) -> Html:
    number, gap = str(int(day.date[8:])), day.against_par
    if day.date > today:
        return h("span", number)
    score = None if gap is None else h("small", f"+{gap}" if gap > 0 else words.number(gap))
    said = day_and_month(day.date, words)
    if day.scores:
        said += f": {daily.headline(day, words)}"
    return button(
        (h("span", number, score, aria_hidden="true"), spoken(said)),
        Open("calendar", day.date),
        class_=daily.day_classes(day, today),
        aria_pressed=true_or_false(is_chosen),
    )
