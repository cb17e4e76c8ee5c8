"""The daily challenge and dates in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "daily.title": "Daily challenge",
    "table.daily": "Daily {number}/{count}",
    "daily.about": "Four hands, the same for all",
    "daily.continue": "Carry on where you left off",
    "ask.daily.title": "Start this challenge again?",
    "ask.daily": "You will lose your progress in this attempt.",
    "ask.daily.yes": "Start again",
    "ask.daily.no": "Cancel",
    "daily.rules": (
        "Four new hands every day at midnight, against Strong opponents. Par is what Master "
        "scores with your cards: try to score less. Only your first attempt counts. To keep "
        "your streak going, play each challenge on its own day."
    ),
    "daily.par": "Par",
    "daily.par_working": "Master is still playing your cards, to set par.",
    "daily.so_far": (
        "Master scored {par} with your cards. So far you have {own}, and Master has {total}."
    ),
    "daily.repeat": (
        "This time you scored {count}. The result shown is your first attempt, which is the one "
        "that counts."
    ),
    "daily.points": ("{count} point", "{count} points"),
    "daily.under": ("{count} point under par", "{count} points under par"),
    "daily.over": ("{count} point over par", "{count} points over par"),
    "daily.level": "Equal to par",
    "daily.ahead": "You beat {name} by {count}.",
    "daily.behind": "{name} beat you by {count}.",
    "daily.tied": "{name} scored the same as you.",
    "notice.own_result": "That link has your own result.",
    "daily.friend": "Your friend",
    "daily.streak": ("{count}-day streak", "{count}-day streak"),
    "daily.calendar": "Calendar",
    "daily.earlier": "Previous month",
    "daily.later": "Next month",
    "daily.play": "Play {date}",
    "daily.resume": "Continue {date}",
    "daily.again": "Play again",
    "daily.share": "Share",
    "daily.share_title": "Hearts daily challenge, {date}",
    "daily.code": "Paste this under “Deals and links”, in Settings: {code}",
    "daily.copied": "Your result was copied. Paste it into a message.",
    "error.daily_date": "“{text}” is not a date such as 2026-12-25.",
    "error.daily_future": "The challenge of {text} is not out yet.",
    "date.months": (
        "January February March April May June July August September October November December"
    ),
    "date.initials": "M T W T F S S",
    "date.day": "{day} {month}",
    "date.full": "{day} {year}",
    "date.month": "{month:cap} {year}",
    "daily.done": "Done",
    "daily.totals": "You scored {own}. With your cards, Master scored {par}.",
    "daily.to_beat": (
        "{name} scored {count} point in these four hands. Can you get fewer?",
        "{name} scored {count} points in these four hands. Can you get fewer?",
    ),
    "daily.friend_so_far": "{name} had {own} at this point, and finished with {total}.",
    "daily.took_queen": "You took the Q♠ in trick {number}.",
    "daily.took_hearts": ("You took {count} heart.", "You took {count} hearts."),
    "daily.took_nothing": "You took no points.",
}
