"""Analyse's sentences, in English. The other seats are named by where they sat."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "analyse.title": "Analyse",
    "analyse.about": "A hand from elsewhere",
    "analyse.intro": (
        "Pick all thirteen, before the pass. Then enter the pass and the plays, for advice at each"
        " of your turns."
    ),
    "analyse.more": ("{count} more to pick.", "{count} more to pick."),
    "analyse.ask.dealt": "Which cards were you dealt?",
    "analyse.ask.direction": "Which way did you pass?",
    "analyse.ask.passed": "Which three did you pass?",
    "analyse.ask.received": "Which three did you receive?",
    "analyse.ask.opener": "Who had the 2♣, and opened?",
    "analyse.ask.nothing": "That is the whole hand",
    "analyse.lead.0": "Your turn to lead",
    "analyse.lead.1": "What did the player on your left lead?",
    "analyse.lead.2": "What did the player across lead?",
    "analyse.lead.3": "What did the player on your right lead?",
    "analyse.play.0": "Your turn",
    "analyse.play.1": "What did the player on your left play?",
    "analyse.play.2": "What did the player across play?",
    "analyse.play.3": "What did the player on your right play?",
    "analyse.possible": (
        "The bright cards are those that they could have played. Yours have a blue edge."
    ),
    "analyse.look_back": "Undo goes back to any of your turns.",
    "analyse.go_on": "To go on, pick the card that you played.",
    "analyse.thinking": "Thinking…",
    "analyse.hint": "Hint: {text}",
    "analyse.pass_good": "Your pass was as good as any.",
    "analyse.pass_cost": "Your pass cost about {cost} points more than the hint’s.",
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
    "analyse.correct_about": "The pass and the plays are kept, as far as they still fit.",
    "analyse.cut_short": "The later plays did not fit that card. Undo brings them back.",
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
    "analyse.bad_rule": "The plays entered would break that rule. Undo them first.",
    "analyse.bad_link": "That position cannot be opened. {cause}",
    "error.position": "The link is cut short or has been changed.",
    "error.not_wanted": "Answer this question first.",
    "error.dealt_to_you": "{card:cap} was dealt to you.",
    "error.already_played": "{card:cap} has already been played.",
    "error.yours": "{card:cap} is yours, and it is not your turn.",
    "error.cannot_have_played": (
        "Going by the pass and the plays so far, they cannot have played {card}."
    ),
}
