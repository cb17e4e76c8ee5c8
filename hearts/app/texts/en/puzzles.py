"""The puzzles' sentences, in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "home.puzzles.about": ("{count} solved", "{count} solved"),
    "home.puzzles.new": "Find the best card",
    "puzzle.list": "Puzzles",
    "table.puzzle": "Puzzle",
    "puzzle.title.easy": "Easy puzzle",
    "puzzle.title.medium": "Medium puzzle",
    "puzzle.title.hard": "Hard puzzle",
    "puzzle.title.own": "From your game",
    "puzzle.question": "Which card is best?",
    "puzzle.again": "You went wrong here once. Which card is best?",
    "puzzle.third": "Two are chosen. Which is the best third card?",
    "puzzle.pass": "You went wrong here once. Which three are best?",
    "puzzle.judging": "Weighing your choice…",
    "puzzle.right": "Right: {cards}.",
    "puzzle.close": "The hint is {cards}, but it is close.",
    "puzzle.cost": (
        "Your choice costs about {count} point.",
        "Your choice costs about {count} points.",
    ),
    "puzzle.queen_out": "The Q♠ is still out.",
    "puzzle.next": "Next",
    "puzzle.run": ("{count} solved in a row", "{count} solved in a row"),
    "puzzle.runs": (
        "Solved in a row: {run}. Your best: {best}. A puzzle that you miss comes back another day."
    ),
    "puzzle.mixed": "A bit of everything",
    "puzzle.solved_of": "{count} of {total} solved",
    "puzzle.own": "Your own mistakes",
    "puzzle.own_due": ("{count} to try again today", "{count} to try again today"),
    "puzzle.own_none": "None for today. The costliest of your finished games come back here.",
    "puzzle.difficulty": "Difficulty",
    "puzzle.difficulty.auto": "Auto",
    "puzzle.difficulty.easy": "Easy",
    "puzzle.difficulty.medium": "Medium",
    "puzzle.difficulty.hard": "Hard",
    "setting.check_play": "Check my play: ask before a real blunder",
    "check.wait": "Checking…",
    "check.card": "Sure? {cards:cap} costs about {count} points. Play it again, or choose another.",
    "check.pass": "Sure? That pass costs about {count} points. Pass again, or change it.",
    "card.right": "{name}, your choice, right",
    "card.wrong": "{name}, your choice, wrong",
    "error.given_pick": "That card is passed in any case. Choose the third.",
    "story.title": "Play so far",
    "story.passed": "You passed {cards} to {seat}.",
    "story.trick": "Trick",
    "story.led": "led",
    "story.took": "took the trick",
    "story.legend": "An arrow marks the lead, and a box the card that took the trick.",
    "notice.damaged_puzzles": (
        "Your record of puzzles was damaged. It was set aside and starts afresh."
    ),
    "notice.recovered_puzzles": (
        "Your record of puzzles was damaged and set aside. The previous one is in use."
    ),
}
