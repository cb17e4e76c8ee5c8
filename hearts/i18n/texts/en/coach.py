"""The coach's sentences in English."""

from . import coach_variants

TEXTS: dict[str, str | tuple[str, str]] = {
    # The review, the settings and leaving a practice hand
    "review.better_card": "{cards:cap} was better.",
    "review.better_pass": "It was better to pass {cards}.",
    "setting.moon_warning": "Warn of a moon",
    "setting.moon_warning.auto": "At the two easier levels",
    "setting.moon_warning.on": "Always",
    "setting.moon_warning.off": "Never",
    "sheet.start": "Start a game",
    # Hints
    "hint.play": "Play {cards}.",
    "hint.pass": "Pass {cards}.",
    "hint.odds": "Cost of each card: {list}.",
    "legend.points": "The figures are the extra points that each card costs, on average.",
    "legend.match": "The figures count both points and your chance of winning the game.",
    "chance.own_moon": "Against good players, your chance of shooting the moon is {percent}%.",
    "chance.rival_moon": "With good play, {seat:side} shoots the moon {percent}% of the time.",
    "chance.win": "If everyone plays well, your chance of winning the game is {percent}%.",
    "warning.moon": (
        "{seat:Side} has every point so far, and shoots the moon unless someone takes one."
    ),
    "why.only_of_suit": "You must follow {suit}, and you have no other.",
    "why.opening_two": "Whoever holds it must open with it.",
    "why.only_card": "The rules allow no other card here.",
    "why.last_card": "It is your last card.",
    "why.all_equal": "Your choices are all alike: no card still in play ranks between them.",
    "why.no_difference": "Any card comes to the same: the scores do not depend on this choice.",
    "why.equal": "{cards:cap} would do the same.",
    "why.toss_up": "It is close: {other} is about as good.",
    "why.risk_own_moon": "If the moon fails, the points stay with you.",
    "why.risk_queen": "The risk: you may take the Q♠ in this trick.",
    "why.risk_moon": "Beware: {seat:side} has every point, and may shoot the moon.",
    "why.risk_points": (
        "The price: you take {count} point.",
        "The price: you take {count} points.",
    ),
    "why.risk_more_points": (
        "The price: you take at least {count} point.",
        "The price: you take at least {count} points.",
    ),
    "why.risk_trick": "The risk: this trick’s points may be yours.",
    "why.hit_rival": "The points go to {seat}, who has the lowest total of your rivals ({total}).",
    "why.spare_loser": (
        "Keep the Q♠ for now: she would take {seat} to {total} or more, and you are not winning."
    ),
    "why.moon_winner": "Go for the moon: nobody can beat this card.",
    "why.moon_loser": "Go for the moon: try this weaker card now, and keep your winners.",
    "why.moon_take": "Go for the moon: this takes the trick for certain.",
    "why.moon_contest": "Go for the moon: this card may take the trick.",
    "why.moon_duck": (
        "Go for the moon: this trick has no points yet, so shed a weak card under {top}."
    ),
    "why.moon_discard": "Go for the moon: this card gives no points away.",
    "why.stop_moon_lead": (
        "{seat:Side} has every point so far. Nobody can beat this heart, so it stops the moon."
    ),
    "why.cannot_stop_moon": (
        "{seat:Side} has every point, and no card of yours is likely to stop the moon."
    ),
    "why.stop_moon_take": (
        "{seat:Side} has every point so far. Taking this trick’s points stops the moon."
    ),
    "why.contest_moon": (
        "{seat:Side} has every point so far. Winning this trick would stop the moon."
    ),
    "why.split_points": (
        "{seat:Side} has every point so far and cannot win this trick, so a "
        "heart here stops the moon."
    ),
    "why.try_split": (
        "{seat:Side} has every point so far. If another wins this heart, there is no moon."
    ),
    "why.keep_stopper": (
        "It stays under {top} and saves {other}, in case {seat:side} goes for the moon."
    ),
    "why.keep_heart": (
        "{seat:Side} has every point so far, so keep {other}: it may be what stops the moon."
    ),
    "why.cash_jack": "No higher diamond is out, so the jack’s −10 is yours.",
    "why.hunt_jack": "It outranks the J♦, which is still out and worth −10 if it falls.",
    "why.take_jack": "It wins this trick for certain, and with it the J♦ and its −10.",
    "why.lead_queen": "Every spade still out ({cards}) beats her, so someone else must take her.",
    "why.flush_queen": (
        "Leading spades forces the Q♠ out sooner, and this one is too low to catch her."
    ),
    "why.first_trick": (
        "Points are barred from the first trick, so it is the safest time to spend this card."
    ),
    "why.sure_loser": "All the {suit} still out are higher, so someone else must take the trick.",
    "why.make_void": "It is the last of your {suit}, so you can discard when they are next led.",
    "why.void_for_queen": (
        "It is the last of your {suit}, so you can drop the Q♠ when they are next led."
    ),
    "why.likely_loser": "Someone will probably have to beat it and take the trick.",
    "why.early_high": (
        "Play a high card while it is fairly safe: those still to play probably all have {suit}."
    ),
    "why.queen_is_ours": (
        "You hold the Q♠, so nobody can drop her on you: a good time to shed a high card."
    ),
    "why.low_lead": (
        "Of the {total} {suit} still out, {count} is higher, so you may well lose the trick.",
        "Of the {total} {suit} still out, {count} are higher, so you may well lose the trick.",
    ),
    "why.shorten": "It leaves only {other} in {suit}, one step from being able to discard.",
    "why.keep_exit": "Shed the higher card now, and keep {other} for losing a trick later.",
    "why.can_be_beaten": "Someone can still beat it with {cards} and take the lead off you.",
    "why.drop_queen": "She stays under {top}, so her {queen} points go to someone else.",
    "why.duck_queen": (
        "The Q♠ is in this trick. Staying under {top} leaves her {queen} points to someone else."
    ),
    "why.duck_void_queen": (
        "It stays under {top}, and {seat} has no {suit} left and may drop the queen."
    ),
    "why.duck_void_hearts": (
        "It stays under {top}, and {seat} has no {suit} left and may throw a heart."
    ),
    "why.duck_points": (
        "It stays under {top}, so the trick’s point goes to someone else.",
        "It stays under {top}, so the trick’s {count} points go to someone else.",
    ),
    "why.duck_for_queen": (
        "It stays under {top}. With {other} you could catch the Q♠ from a later player."
    ),
    "why.duck_highest": (
        "It is your highest card under {top}: it cannot win, and it saves {other} for later."
    ),
    "why.duck_lead": "It stays under {top}, so you take nothing and do not have to lead next.",
    "why.duck_keeping": (
        "It cannot win against {top}, and it keeps {other} for when you want a trick."
    ),
    "why.last_and_free": (
        "You play last and the trick has no points, so your highest card goes for free."
    ),
    "why.last_for_lead": (
        "You play last and the trick has no points, so you take it for free and choose the next "
        "lead."
    ),
    "why.win_anyway": (
        "You cannot get under {top} and this will take the trick, so spend a high card on it."
    ),
    "why.below_queen": "It is lower than the Q♠, so if she falls in this trick she is not yours.",
    "why.guard_queen": "It keeps the Q♠ back, to be dropped on someone else’s trick.",
    "why.spade_is_safe": (
        "The Q♠ can no longer fall in this trick, so shed a card that could catch her later."
    ),
    "why.lowest_over": (
        "You cannot get under {top}. Your lowest is the easiest for someone to beat."
    ),
    "why.pay_now": "Take this trick, and keep {other} to escape a worse one later.",
    "why.discard_queen": (
        "You have no {suit}, so her {queen} points go to whoever takes this trick."
    ),
    "why.discard_catcher": (
        "The Q♠ is still out, and this card could win the trick that she falls in."
    ),
    "why.discard_winner": (
        "None of the {suit} still out beats it, so shed it before it takes a trick."
    ),
    "why.discard_heart": (
        "It gives a point to whoever takes this trick, and leaves you one heart fewer."
    ),
    "why.discard_high": "It is the highest of your {suit}, so shed it before it takes a trick.",
    "why.discard_dead_suit": (
        "Nobody else has {suit}, so if you had to lead it you would take the trick."
    ),
    "legend.decided": (
        "The game is as good as decided, so the figures are the extra points that each card "
        "costs in this hand."
    ),
    "legend.own_points": "The figures are the extra points that each card costs you, on average.",
    "why.costs_more": (
        "The next best card, {other}, costs about {count} point more.",
        "The next best card, {other}, costs about {count} points more.",
    ),
    "why.little_at_stake": "No card would be a mistake here.",
    "why.left_for_moon": "That leaves you {cards}, and a hand strong enough to try for the moon.",
    "why.left_guarded_queen": (
        "You keep the Q♠ with {count} other spades, enough to guard her until you can drop her."
    ),
    "why.left_low_spades": (
        "You keep only low spades, which cannot win a trick of spades with the Q♠ in it."
    ),
    "why.left_no_spades": "You keep no spade that could take the Q♠.",
    "why.left_no_queen": "You are rid of the Q♠, and know who holds her.",
    "why.left_void": (
        "You keep no {suit}, so you may get to throw a bad card away when they are led."
    ),
    "why.left_for_jack": "You keep {cards} to try for the jack’s −10.",
    "why.left_only_low": (
        "Your highest card in {suit} is then {card}, so you will win fewer tricks there."
    ),
    "why.left_moon_stopper": (
        "You keep {card}, which can beat the heart that you pass, and so stop a moon."
    ),
    "why.left_short": "In {suit} you keep only {cards}, so you will soon be free to discard.",
    "why.left_low_card": "In {suit} you keep {card} for losing a trick.",
    "why.left_fewer_high": (
        "You keep fewer high cards, which win the tricks that others throw points on."
    ),
    "why.left_safest": "The cards that you keep did best in hundreds of trial deals.",
    "setting.coaching": "Show grades, warnings and tips",
    "setting.large": "Large cards and text",
    **coach_variants.TEXTS,
}
