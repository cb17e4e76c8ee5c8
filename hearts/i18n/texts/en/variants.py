"""The games other than Classic, in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Choosing one
    "new.partners": "Partners",
    "new.partners.about": "Two against two, with one score for each team.",
    "new.spot": "Spot",
    "new.spot.about": "Each heart is worth its number, and the Q♠ 25.",
    "new.black-maria": "Black Maria",
    "new.black-maria.about": "The king and ace of spades score too.",
    "new.players": "{count} players",
    "rule.players": "Players",
    "rule.partners": "Partners: team up with the player across",
    "rule.scoring": "Scoring",
    "scoring.classic": "Classic: 26 a hand",
    "scoring.black-maria": "Black Maria: 43 a hand",
    "scoring.spot": "Spot: 129 a hand",
    "guide.variants": "Variants",
    # The rules in play
    "rules.players": "{size} cards each",
    "rules.players.players3": "Three players, with 17 cards each: the 2♦ is left out",
    "rules.players.players5": (
        "Five players, with 10 cards each: the 2♣ and the 2♦ are left out, and the 3♣ is led first"
    ),
    "rules.partners": (
        "Players across from each other are a team, and share their tricks and their total. A "
        "team that takes every card that costs points shoots the moon"
    ),
    "rules.scoring": "Each heart costs 1 point, and the Q♠ costs 13",
    "rules.scoring.black-maria": (
        "The K♠ also costs 10 points, and the A♠ costs 7. That makes 43 in each hand. To shoot "
        "the moon you need them too, and it is worth 43"
    ),
    "rules.scoring.spot": (
        "Each heart costs its number (J 11, Q 12, K 13, A 14), and the Q♠ costs 25. That makes "
        "129 points in each hand, and a moon is worth 129 too"
    ),
    "rule.moon_subtracts.partners": "Shooting the moon takes {moon} off your team’s total",
    "passing.left-right-across-none.players3": "Left, right, none",
    "passing.left-right-across.players3": "Left, right",
    "passing.left-right-across-none.players5": (
        "Left, right, two to the left, two to the right, none"
    ),
    "passing.left-right-across.players5": "Left, right, two to the left, two to the right",
    # At the table
    "seat.4": "South-east",
    "side.name": "{seat} and {mate}",
    "table.partner": "Partner",
    "way.two-left": "two to the left",
    "way.two-right": "two to the right",
    "tracker.left_out": "Not in the deck: {cards}.",
    "say.spades": "{seat} takes {cards}: {count} points!",
    "say.spades.you": "You take {cards}: {count} points!",
    "say.round_score.partners": (
        "Your team scores {count} point this hand.",
        "Your team scores {count} points this hand.",
    ),
    "say.moon.partners": "{seat} and {mate} shot the moon!",
    "say.moon.partners.you": "You and {mate} shot the moon!",
    "say.halved.partners": "{seat} and {mate} land exactly on the limit and drop to {total}.",
    "say.halved.partners.you": "You and {mate} land exactly on the limit and drop to {total}.",
    "say.winner.partners": (
        "{seat} and {mate} win the game with {count} point.",
        "{seat} and {mate} win the game with {count} points.",
    ),
    "say.winner.partners.you": (
        "You and {mate} win the game with {count} point!",
        "You and {mate} win the game with {count} points!",
    ),
    "say.score.partners": "{seat} and {mate}: {points} this hand, {total} in all.",
    "say.practice_score.partners": "{seat} and {mate}: {points} this hand.",
    "sheet.leads.partners": "{seat} and {mate} lead by {count}",
    "sheet.leads.partners.you": "You and {mate} lead by {count}",
    "sheet.place.5": "You finish fifth",
    # Records
    "history.place.5": ("Fifth with {count} point", "Fifth with {count} points"),
    "stats.places.partners": "1st, 2nd",
    "stats.places.players3": "1st, 2nd, 3rd",
    "stats.places.players5": "1st, 2nd, 3rd, 4th, 5th",
    "achievement.variants": (
        "Achievements about points or the queen need four players, no partners and Classic "
        "scoring. Wins and moons count in every variant except Partners. Winning a game of one "
        "hand does not count."
    ),
    # Refusals
    "number.three": "three",
    "number.four": "four",
    "number.five": "five",
    "notice.bad_rules": "The rules in the address were ignored. {cause}",
    "error.first_trick_points.black-maria": (
        "Hearts, the Q♠, the K♠ and the A♠ cannot be played in the first trick."
    ),
    "error.hand_size": (
        "Hand {number} has {count} card instead of {size}.",
        "Hand {number} has {count} cards instead of {size}.",
    ),
    "error.left_out": "{card:cap} is not in the deck with {count} players.",
    "error.no_such_pass": "There is no pass “{text}” with {count} players.",
    "error.partners_need_four": "Partners is two against two: it needs four players, not {count}.",
    "error.not_analysed": "Analyse only works with four players, no partners and Classic scoring.",
    "length.hand": "One hand",
    "length.to": "To {limit}",
    "length.other": "Other limits",
    "new.length": "Length of the game",
    "new.game": "Game",
    "rule.hands": "The game is one hand. If players tie for the fewest points, they share the win",
    "say.shared_win": (
        "A shared win, with {count} point: {list}.",
        "A shared win, with {count} points: {list}.",
    ),
}
