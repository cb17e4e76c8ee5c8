"""Saving, export, import and the progress link in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # What storage reports
    "notice.cannot_save": (
        "The game cannot be saved, because the browser’s storage is blocked or full. You can "
        "keep playing, and export your progress."
    ),
    "notice.newer_save": (
        "A newer version of the game has saved data here. It is safe: nothing that you do now "
        "will replace it."
    ),
    "notice.damaged_match": (
        "Your saved game was damaged, so a new one was dealt. If you export your progress, the "
        "damaged copy is included."
    ),
    "notice.damaged": (
        "The saved copy of {subject} was damaged. All that could be read was kept, and an export "
        "will include the rest."
    ),
    "part.match": "your game",
    "part.settings": "your settings",
    "part.statistics": "your statistics",
    "part.variants": "your statistics",
    "part.puzzles": "your puzzles",
    "part.course": "your lessons",
    "part.marks": "your grades",
    "part.form": "your progress",
    "part.daily": "your daily challenges",
    "part.calendar": "your daily results",
    "part.history": "your history",
    "part.older": "your history",
    "part.host": "your table of friends",
    "part.guest": "your table of friends",
    "part.undo": "what the last import replaced",
    "part.unreadable": "some data that had been set aside",
    # A new version
    "notice.new_version": "There is a new version of the game. Your game is saved.",
    "notice.late_outdated": "There is a new version of the game. Reload the page to go on.",
    # Export and import
    "menu.saves": "Export and import",
    "saves.about": (
        "One file holds your game, settings, progress and history. Keep it as a backup, or import "
        "it in another browser."
    ),
    "saves.browsers": (
        "A browser may delete what a site has saved. Safari does after a week without a visit, "
        "unless the game is on the Home Screen or in the Dock."
    ),
    "saves.export": "Export to a file",
    "saves.import": "Import a file (up to {count} MB)",
    "saves.importing": "Importing…",
    "saves.undo": "Undo the last import",
    "saves.download": (
        "The whole game also comes as one file, to keep and to play with no connection."
    ),
    "saves.incomplete": (
        "The browser could not read {count} older game, so it is missing from the file. Try "
        "again later.",
        "The browser could not read {count} older games, so they are missing from the file. Try "
        "again later.",
    ),
    "notice.bad_file": "That file cannot be imported, and nothing has changed. {cause}",
    "error.no_room": "The browser has no room for it.",
    "notice.imported": "Your progress was imported.",
    "notice.imported_unsaved": (
        "Your progress was imported, but it cannot be saved here and will not be kept when you "
        "leave."
    ),
    "notice.undo_import": "Undo the import",
    "notice.import_undone": "The import was undone.",
    "ask.import.title": "Import this file?",
    "ask.import": (
        "It will replace your game, settings, statistics, history, grades, achievements, "
        "puzzles, lessons, daily results and streak. You can undo this."
    ),
    "ask.import.yes": "Import",
    "ask.import.no": "Cancel",
    "ask.undo_import.title": "Undo the last import?",
    "ask.undo_import": (
        "What you had before it will replace what you have now. You can undo this too."
    ),
    "ask.undo_import.yes": "Undo the import",
    "ask.undo_import.no": "Cancel",
    "compare.before": "Now",
    "compare.after": "Afterwards",
    "compare.game": "Current game",
    "compare.finished": "Finished",
    "compare.not_begun": "Not begun",
    "compare.statistics": "Games in the statistics",
    "compare.history": "Games in the history",
    "compare.days": "Daily challenges",
    "compare.streak": "Streak in days",
    "compare.puzzles": "Puzzles solved",
    "compare.lessons": "Lessons finished",
    "compare.achievements": "Achievements",
    "compare.damaged": (
        "{count} entry is damaged and cannot be used. An export will still include it.",
        "{count} entries are damaged and cannot be used. An export will still include them.",
    ),
    # The progress link
    "menu.move": "Move your progress",
    "move.about": (
        "Open this link on another device or browser. It carries your game, settings, results, "
        "streak and puzzles, and no server sees them."
    ),
    "move.about_file": (
        "On the other device, open Hearts and paste this under “Deals and links”, in Settings. "
        "It carries your game, settings, results, streak and puzzles."
    ),
    "move.link": "Link with your progress",
    "move.send": "Send",
    "move.copy": "Copy",
    "move.install": (
        "On an iPhone or iPad, tap Share and then “Add to Home Screen”. Your progress comes along, "
        "and Safari does not delete it there."
    ),
    "move.history": "To move your history of past games too, export a file.",
    "move.too_large": "Your progress does not fit in a link. Export it to a file instead.",
    "notice.bad_progress": "That link cannot be imported, and nothing has changed. {cause}",
    "error.progress_damaged": "It is incomplete or damaged. Copy the whole link again.",
    "ask.move.title": "Bring this progress here?",
    "ask.move": (
        "It will replace your game, settings, statistics, grades, achievements, puzzles, "
        "lessons, daily results and streak. Your history stays. You can undo this."
    ),
    "ask.move.yes": "Import",
    "ask.move.no": "Cancel",
    "notice.safari": (
        "Safari deletes saved games after a week without a visit, unless you install the game."
    ),
    "notice.keep_progress": "Keep my progress",
}
