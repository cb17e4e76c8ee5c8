"""Grades, progress and history in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Grades
    "grade.accuracy_is": "Accuracy",
    "grade.accuracy": "Accuracy {count}",
    "grade.helped": "with help",
    "grade.working": "Looking over your play…",
    "grade.achieved": "Earned: {list}",
    # Progress
    "menu.progress": "Progress",
    "menu.history": "History",
    "menu.achievements": "Achievements",
    "progress.about": (
        "Accuracy shows how good your choices were, given what you knew at the time. Good or "
        "bad cards hardly change it."
    ),
    "progress.wanted": (
        "Play {count} more hand without help, and I will tell you which level you play at.",
        "Play {count} more hands without help, and I will tell you which level you play at.",
    ),
    "progress.plays_like": "You play at {level} level",
    "progress.basis": "Accuracy {accuracy} over your last {count} hands without help.",
    "progress.trend": "Accuracy, hand by hand",
    "progress.trend_from": "Your average accuracy went from {first} to {last}",
    "progress.trend_about": (
        "The line is the average of {count} hands. A hollow dot is a hand with help."
    ),
    "progress.losses": "Where your points go",
    "progress.losses_about": (
        "Points that better choices would have saved you in your last hand.",
        "Points that better choices would have saved you in your last {count} hands.",
    ),
    "progress.no_losses": (
        "Your choices cost you no points in your last hand.",
        "Your choices cost you no points in your last {count} hands.",
    ),
    "progress.guide": "Guide",
    "theme.passing": "Passing",
    "theme.leading": "Leading",
    "theme.queen": "The queen",
    "theme.moons": "Stopping moons",
    "theme.endings": "Endings",
    "theme.following": "Following and discarding",
    # History
    "history.empty": "Every game that you finish will be here.",
    "history.pages": "Pages",
    "history.page": "Page {number} of {count}",
    "history.newest": "Newest games",
    "history.newer": "Newer games",
    "history.older": "Older games",
    "history.oldest": "Oldest games",
    "history.out_of_reach": (
        "The browser cannot read {count} older game right now. Try again later.",
        "The browser cannot read {count} older games right now. Try again later.",
    ),
    "history.hands": ("{count} hand", "{count} hands"),
    "history.accuracy": "accuracy {count} out of 100",
    "history.place.1": ("Won with {count} point", "Won with {count} points"),
    "history.place.2": ("Second with {count} point", "Second with {count} points"),
    "history.place.3": ("Third with {count} point", "Third with {count} points"),
    "history.place.4": ("Fourth with {count} point", "Fourth with {count} points"),
    "history.damaged": "This game’s record is damaged, and cannot be replayed.",
    "history.gone": "This game is no longer in the history.",
    "history.costliest": "The costliest decisions",
    "history.at": "Hand {number}, trick {trick}",
    "history.at_pass": "Hand {number}, the pass",
    "history.cost": ("Cost {count} point", "Cost {count} points"),
    # Achievements
    "achievement.earned": "earned",
    "achievement.tally": "{earned} of {count}",
    "achievement.beat_beginner": "First win",
    "achievement.beat_beginner.about": "Win a game at Beginner.",
    "achievement.beat_casual": "One of the regulars",
    "achievement.beat_casual.about": "Win a game at Casual.",
    "achievement.beat_strong": "Club player",
    "achievement.beat_strong.about": "Win a game at Strong.",
    "achievement.beat_master": "Giant killer",
    "achievement.beat_master.about": "Win a game at Master.",
    "achievement.three_wins": "Hat trick",
    "achievement.three_wins.about": "Win three games in a row at the same level.",
    "achievement.comeback": "Comeback",
    "achievement.comeback.about": "Win a full game after being 30 points behind.",
    "achievement.queenless": "No queen, thanks",
    "achievement.queenless.about": "Win a full game without ever taking the queen.",
    "achievement.feather": "Light as a feather",
    "achievement.feather.about": "Win a full game with 20 points or fewer, without the J♦ rule.",
    "achievement.moon": "To the moon",
    "achievement.moon.about": "Shoot the moon.",
    "achievement.masters_moon": "Daylight robbery",
    "achievement.masters_moon.about": "Shoot the moon at Master.",
    "achievement.moon_stopped": "Eclipse",
    "achievement.moon_stopped.about": (
        "Stop a moon all by yourself, when the opponent ends up four points short or less."
    ),
    "achievement.escape": "Narrow escape",
    "achievement.escape.about": "Hold the queen with at most two other spades, and take no points.",
    "achievement.flawless": "Flawless",
    "achievement.flawless.about": (
        "Score an accuracy of 100 in a hand with six real choices or more."
    ),
    "achievement.steady": "Steady hand",
    "achievement.steady.about": "Score an accuracy of 76 or more in ten hands in a row.",
    "achievement.like_strong": "Student of the game",
    "achievement.like_strong.about": "Play at Strong level over 20 hands.",
    "achievement.daily": "Challenger",
    "achievement.daily.about": "Finish a daily challenge.",
    "achievement.under_par": "Under par",
    "achievement.under_par.about": "Score under par in a daily challenge.",
    "achievement.week": "A full week",
    "achievement.week.about": "Play the daily challenge seven days in a row, with or without help.",
    "achievement.month": "A month of hearts",
    "achievement.month.about": "Play the daily challenge 30 days in a row, with or without help.",
    "home.learn": "Learn",
    "home.learn.about": "Lessons and guides",
    "home.back": "Back to the table",
    "settings.look": "Cards and table",
    "settings.aids": "While you play",
    "settings.players": "Players",
    "progress.tab.progress": "How you play",
    "progress.tab.statistics": "Your games",
    "history.all": "All games",
    "achievement.all": "All achievements",
    "achievement.rules": (
        "You earn no achievements on a deal that you chose. If you use a hint or undo a move, "
        "only the daily streaks count."
    ),
    "stats.none": "You have not finished a game of this length at this level yet.",
    "stats.older": (
        "This includes {count} older game, which may have had another limit.",
        "This includes {count} older games, some of which may have had another limit.",
    ),
    "queens.title": "Who gets the queen of spades?",
    "queens.dealt": "Was dealt her",
    "queens.taken": "Took her",
    "queens.none": "Finish a game, and you will see here who was dealt her and who took her.",
    "queens.about": (
        "Counted over {count} hand, at any level.",
        "Counted over {count} hands, at any level.",
    ),
    "queens.fair": (
        "With fair dealing, each player gets her about {count} times. Anything from {least} to "
        "{most} is normal."
    ),
    "learn.lesson": "Lesson",
    "learn.lesson_on": "Lesson: {theme}",
    "learn.costs_most": "What costs you most: {theme}.",
}
