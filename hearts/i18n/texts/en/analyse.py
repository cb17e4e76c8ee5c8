"""Analyse's sentences, in English. The other seats are named by where they sat."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "analyse.title": "Analyse",
    "analyse.about": "A hand from elsewhere",
    "analyse.intro": (
        "Pick the 13 cards that you had before the pass. Then enter the pass and each card "
        "played, and you will get advice on every turn."
    ),
    "analyse.more": ("{count} more to pick.", "{count} more to pick."),
    "analyse.ask.dealt": "Which cards were you dealt?",
    "analyse.ask.direction": "Which way did you pass?",
    "analyse.ask.passed": "Which three did you pass?",
    "analyse.ask.received": "Which three did you receive?",
    "analyse.ask.opener": "Who had the 2♣ and led?",
    "analyse.ask.nothing": "That is the whole hand",
    "analyse.lead.0": "Your turn to lead",
    "analyse.lead.1": "What did the player on your left lead?",
    "analyse.lead.2": "What did the player across lead?",
    "analyse.lead.3": "What did the player on your right lead?",
    "analyse.play.0": "Your turn",
    "analyse.play.1": "What did the player on your left play?",
    "analyse.play.2": "What did the player across play?",
    "analyse.play.3": "What did the player on your right play?",
    "analyse.possible": "They could have played any of the bright cards. Yours have a blue edge.",
    "analyse.look_back": "Undo goes back to any of your turns.",
    "analyse.go_on": "To go on, pick the card that you played.",
    "analyse.thinking": "Thinking…",
    "analyse.hint": "Hint: {text}",
    "analyse.pass_good": "Your pass was as good as any.",
    "analyse.pass_cost": (
        "Your pass cost about {count} point more than the suggested one.",
        "Your pass cost about {count} points more than the suggested one.",
    ),
    "analyse.way.left": "Left",
    "analyse.way.right": "Right",
    "analyse.way.across": "Across",
    "analyse.way.none": "No pass",
    "analyse.seat.0": "You",
    "analyse.seat.1": "Left",
    "analyse.seat.2": "Across",
    "analyse.seat.3": "Right",
    "analyse.points": ("{count} pt", "{count} pts"),
    "analyse.exchange": "You passed {cards}, and received {other}.",
    "analyse.deck": "The deck",
    "analyse.mine": "{name}, yours",
    "analyse.gone": "{name}, played",
    "analyse.correct": "Correct a card",
    "analyse.ask.wrong": "Which card were you not dealt?",
    "analyse.ask.right": "Which card did you have instead?",
    "analyse.correct_about": (
        "The pass and the cards played are kept, as long as they are still possible."
    ),
    "analyse.cut_short": "The later moves are not possible with that card. Undo brings them back.",
    "analyse.totals_are": "Totals: {list}",
    "analyse.past_limit": (
        "A total of {total} has reached the limit of {limit}, so this hand counts as a tie-break."
        " If that is wrong, change the total or the limit."
    ),
    "analyse.redo": "Redo",
    "analyse.clear": "Start again",
    "analyse.share": "Copy a link",
    "analyse.conditions": "Score and rules",
    "analyse.totals": "Totals before this hand",
    "analyse.bad_total": "A total must be a whole number from −{most} to {most}.",
    "analyse.bad_rule": "The moves that you entered would break that rule. Undo them first.",
    "analyse.bad_link": "That position cannot be opened. {cause}",
    "error.position": "The link is incomplete or has been changed.",
    "error.not_wanted": "Answer this question first.",
    "error.dealt_to_you": "{card:cap} was dealt to you.",
    "error.already_played": "{card:cap} has already been played.",
    "error.yours": "{card:cap} is yours, and it is not your turn.",
    "error.cannot_have_played": (
        "Given the pass and the cards played so far, they cannot have played {card}."
    ),
}
