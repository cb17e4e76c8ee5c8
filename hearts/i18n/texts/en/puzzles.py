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
    "puzzle.again": "You missed this one before. Which card is best?",
    "puzzle.third": "Two cards are already chosen. Which other one would you pass?",
    "puzzle.pass": "You missed this one before. Which three would you pass?",
    "puzzle.judging": "Checking your choice…",
    "puzzle.right": "Right: {cards}.",
    "puzzle.hinted": "With the hint: {cards}.",
    "puzzle.comes_back": "You will see this one again.",
    "puzzle.close": "The hint would pick {cards}, but it is very close.",
    "puzzle.cost": (
        "Your choice costs about {count} point.",
        "Your choice costs about {count} points.",
    ),
    "puzzle.cost_in_match": (
        "With these totals, your choice costs about {count} point.",
        "With these totals, your choice costs about {count} points.",
    ),
    "puzzle.totals": "Look at the totals: the game ends at {count}.",
    "puzzle.house_rules": "House rules apply.",
    "puzzle.queen_out": "The Q♠ has not been played yet.",
    "puzzle.next": "Next",
    "puzzle.run": ("{count} solved in a row", "{count} solved in a row"),
    "puzzle.runs": (
        "Solved in a row: {run}. Your best: {best}. A puzzle that you miss comes back another day."
    ),
    "puzzle.rating": "Your puzzle rating: {rating}",
    "puzzle.rating_about": (
        "It goes up when you solve a new puzzle, and decides how hard the next one is."
    ),
    "puzzle.rated": "This puzzle is rated {rating}.",
    "puzzle.none_this_hard": "None at this difficulty",
    "theme.shooting": "Shooting the moon",
    "theme.score": "Playing to the score",
    "puzzle.mixed": "A bit of everything",
    "puzzle.solved_of": "{count} of {total} solved",
    "puzzle.own": "Your own mistakes",
    "puzzle.own_due": ("{count} to try again today", "{count} to try again today"),
    "puzzle.own_none": (
        "None for today. The biggest mistakes from your finished games come back here."
    ),
    "puzzle.difficulty": "Difficulty",
    "puzzle.difficulty.auto": "Auto",
    "puzzle.difficulty.easy": "Easy",
    "puzzle.difficulty.medium": "Medium",
    "puzzle.difficulty.hard": "Hard",
    "setting.check_play": "Check my play: ask before a big mistake",
    "check.wait": "Checking…",
    "check.card": (
        "Are you sure? {cards:cap} costs about {count} points. Play it again to confirm, or "
        "choose another."
    ),
    "check.pass": (
        "Are you sure? That pass costs about {count} points. Pass again to confirm, or change it."
    ),
    "card.right": "{name}, your choice, right",
    "card.wrong": "{name}, your choice, wrong",
    "error.given_pick": "That card is already chosen. Pick the third one.",
    "story.title": "The hand so far",
    "story.trick": "Trick",
    "story.led": "led",
    "story.took": "took the trick",
    "story.legend": (
        "The arrow marks the card that was led, and the box marks the one that took the trick."
    ),
}
