"""The daily challenge and dates in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "daily.title": "Daily challenge",
    "table.daily": "Daily {number}/{count}",
    "daily.about": "Four hands, the same for everyone",
    "daily.continue": "Under way: carry on",
    "ask.daily.title": "Start this challenge again?",
    "ask.daily": "The attempt under way will be lost.",
    "ask.daily.yes": "Start again",
    "ask.daily.no": "Cancel",
    "daily.rules": (
        "Four hands against Strong, new each day at midnight. Par is what Master scores in your "
        "seat. Only your first attempt counts, and only a challenge played on its own date adds "
        "to a streak."
    ),
    "daily.par": "Par",
    "daily.par_about": "Par is what Master scored with your cards. Lower is better.",
    "daily.par_working": "Master is still playing your cards, to set par.",
    "daily.so_far": "Par was {par}. So far: you {own}, par {total}.",
    "daily.repeat": (
        "This time you scored {count}. Your first attempt, below, is the one that counts."
    ),
    "daily.points": ("{count} point", "{count} points"),
    "daily.under": "{count} under par",
    "daily.over": "{count} over par",
    "daily.level": "Level with par",
    "daily.ahead": "{name} is {count} behind you.",
    "daily.behind": "{name} beat you by {count}.",
    "daily.tied": "{name} scored the same as you.",
    "notice.own_result": "That link has your own result.",
    "daily.friend": "Your friend",
    "daily.streak": ("{count}-day streak", "{count}-day streak"),
    "daily.streak_unit": ("day streak", "day streak"),
    "daily.calendar": "Calendar",
    "daily.earlier": "Previous month",
    "daily.later": "Next month",
    "daily.play": "Play {date}",
    "daily.resume": "Continue {date}",
    "daily.again": "Play again",
    "daily.share": "Share",
    "daily.share_title": "Hearts daily challenge, {date}",
    "daily.code": "Paste this under “Deals and links”: {code}",
    "daily.copied": "Your result was copied. Paste it to a friend.",
    "error.daily_date": "“{text}” is not a date such as 2026-12-25.",
    "error.daily_future": "The challenge of {text} is not out yet.",
    "date.months": (
        "January February March April May June July August September October November December"
    ),
    "date.initials": "M T W T F S S",
    "date.day": "{day} {month}",
    "date.full": "{day} {year}",
    "date.month": "{month:cap} {year}",
}
