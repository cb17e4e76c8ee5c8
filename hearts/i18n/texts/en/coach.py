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
        "{seat:Side} has every point so far, and will shoot the moon unless someone else takes one."
    ),
    "why.only_of_suit": "You must follow suit, and this is the last of your {suit}.",
    "why.opening_two": "Whoever has this card must lead it.",
    "why.only_card": "The rules allow no other card here.",
    "why.last_card": "It is your last card.",
    "why.all_equal": (
        "It makes no difference: no card still in play comes between the ones that you can choose."
    ),
    "why.no_difference": "Play whichever you like: the scores will be the same.",
    "why.equal": "{cards:cap} would do the same.",
    "why.toss_up": "It is close: {other} is about as good.",
    "why.risk_own_moon": "If you miss the moon, you keep the points that you took.",
    "why.risk_queen": "The risk: you may take the Q♠ in this trick.",
    "why.risk_moon": "Careful: {seat:side} has every point, and may shoot the moon.",
    "why.risk_points": (
        "The price: you take {count} point.",
        "The price: you take {count} points.",
    ),
    "why.risk_more_points": (
        "The price: you take at least {count} point.",
        "The price: you take at least {count} points.",
    ),
    "why.risk_trick": "The risk: you may take the points in this trick.",
    "why.hit_rival": (
        "The points go to {seat}, who has the lowest total of your opponents ({total})."
    ),
    "why.spare_loser": (
        "Keep the Q♠ for now: she would put {seat} on {total} or more, and you are not winning."
    ),
    "why.moon_winner": "Go for the moon: nobody can beat this card.",
    "why.moon_loser": "Go for the moon: try this weaker card now, and keep your strong ones.",
    "why.moon_take": "Go for the moon: this card is sure to take the trick.",
    "why.moon_contest": "Go for the moon: this card may take the trick.",
    "why.moon_duck": (
        "Go for the moon: this trick has no points yet, so play a weak card under {top}."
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
        "{seat:Side} has every point so far. If someone else takes this heart, there is no moon."
    ),
    "why.keep_stopper": (
        "It stays under {top} and saves {other}, in case {seat:side} goes for the moon."
    ),
    "why.keep_heart": (
        "{seat:Side} has every point so far, so keep {other}: it may be what stops the moon."
    ),
    "why.cash_jack": "Nobody has a higher diamond, so you take the J♦ and get 10 points off.",
    "why.hunt_jack": (
        "It beats the J♦, so if someone plays the jack now, you may get its 10 points off."
    ),
    "why.take_jack": "It is sure to win this trick, so you take the J♦ and get 10 points off.",
    "why.lead_queen": (
        "The other players’ spades ({cards}) all beat her, so someone else must take her."
    ),
    "why.flush_queen": (
        "Leading spades forces the Q♠ out sooner, and this one is too low to take her."
    ),
    "why.first_trick": (
        "No points are allowed in the first trick, so it is the safest time to play this card."
    ),
    "why.sure_loser": (
        "The other players’ {suit} are all higher, so someone else must take the trick."
    ),
    "why.make_void": "It is the last of your {suit}, so you can discard when they are next led.",
    "why.void_for_queen": (
        "It is the last of your {suit}, so you can drop the Q♠ when they are next led."
    ),
    "why.likely_loser": "Someone will probably have to beat it and take the trick.",
    "why.early_high": (
        "Play a high card while it is fairly safe: those still to play probably all have {suit}."
    ),
    "why.queen_is_ours": (
        "You hold the Q♠, so nobody can drop her on you: a good time to play a high card."
    ),
    "why.low_lead": (
        "The others have {total} {suit} and {count} is higher, so you may well lose the trick.",
        "The others have {total} {suit} and {count} are higher, so you may well lose the trick.",
    ),
    "why.shorten": "It leaves you only {other} in {suit}. Once that is gone, you can discard.",
    "why.keep_exit": "Play the higher card now, and keep {other} to lose a trick later.",
    "why.can_be_beaten": (
        "Someone can still beat it with {cards}, and then you would not have to lead."
    ),
    "why.drop_queen": "She stays under {top}, so her {queen} points go to someone else.",
    "why.duck_queen": (
        "The Q♠ is in this trick. Staying under {top} leaves her {queen} points to someone else."
    ),
    "why.duck_void_queen": (
        "It stays under {top}, and {seat} has no {suit} left and may drop the queen."
    ),
    "why.duck_void_hearts": (
        "It stays under {top}, and {seat} has no {suit} left and may discard a heart."
    ),
    "why.duck_points": (
        "It stays under {top}, so the trick’s point goes to someone else.",
        "It stays under {top}, so the trick’s {count} points go to someone else.",
    ),
    "why.duck_for_queen": (
        "It stays under {top}. With {other}, someone after you could drop the Q♠ on you."
    ),
    "why.duck_highest": (
        "It is your highest card under {top}: it cannot win, and it saves {other} for later."
    ),
    "why.duck_lead": "It stays under {top}, so you take nothing and do not have to lead next.",
    "why.duck_keeping": (
        "It cannot win against {top}, and it keeps {other} for when you want a trick."
    ),
    "why.last_and_free": (
        "You play last and the trick has no points, so it is safe to play your highest card."
    ),
    "why.last_for_lead": (
        "You play last and the trick has no points, so you take it for free and choose the next "
        "lead."
    ),
    "why.win_anyway": (
        "You cannot get under {top} and this will take the trick, so spend a high card on it."
    ),
    "why.below_queen": (
        "It is lower than the Q♠, so if someone plays her now, you will not take her."
    ),
    "why.guard_queen": "It lets you keep the Q♠, to drop her on someone else’s trick.",
    "why.spade_is_safe": (
        "Nobody can play the Q♠ in this trick now, so get rid of a card that could take her later."
    ),
    "why.lowest_over": (
        "You cannot get under {top}. Your lowest is the easiest for someone to beat."
    ),
    "why.pay_now": "Take this trick, and keep {other} to escape a worse one later.",
    "why.discard_queen": (
        "You have no {suit}, so her {queen} points go to whoever takes this trick."
    ),
    "why.discard_catcher": "The Q♠ has not been played yet, and this card could end up taking her.",
    "why.discard_winner": "Nobody has higher {suit}, so discard it before it takes a trick.",
    "why.discard_heart": (
        "It gives a point to whoever takes this trick, and leaves you one heart fewer."
    ),
    "why.discard_high": "It is the highest of your {suit}, so discard it before it takes a trick.",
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
        "You keep no {suit}, so you may get to discard a dangerous card when they are led."
    ),
    "why.left_for_jack": "You keep {cards} to try to take the J♦ and get 10 points off.",
    "why.left_only_low": (
        "Your highest card in {suit} is then {card}, so you will win fewer tricks there."
    ),
    "why.left_moon_stopper": (
        "You keep {card}, which can beat the heart that you pass, and so stop a moon."
    ),
    "why.left_short": "In {suit} you keep only {cards}, so you will soon be free to discard.",
    "why.left_low_card": "In {suit} you keep {card} so that you can lose a trick.",
    "why.left_fewer_high": (
        "You keep fewer high cards, which win the tricks where others discard points."
    ),
    "why.left_safest": "The cards that you keep did best when I tried hundreds of deals.",
    "setting.coaching": "Comment on my play (accuracy, warnings and tips)",
    "setting.large": "Large cards and text",
    **coach_variants.TEXTS,
}
