"""Why one move is better than another, and the review's words, in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "review.move.played": "{seat} played {cards}",
    "review.move.played.you": "You played {cards}",
    "review.move.passed": "{seat} passed {cards}",
    "review.move.passed.you": "You passed {cards}",
    "review.count": (
        "The coach found {count} mistake in this hand.",
        "The coach found {count} mistakes in this hand.",
    ),
    "review.best": "That was the best move.",
    "review.good": "That was about as good as the best move, {cards}.",
    "review.costs": "Extra points with other cards: {list}",
    "review.tap_a_card": "Tap another player’s card to see why it was played.",
    "review.knew": "{seat} could see only these cards and the ones already played.",
    "review.rival_thought": "The coach would tell {seat}: “{thought}”",
    "review.rival_erred": (
        "It was a mistake. The coach would tell {seat} to choose {cards}: “{thought}”"
    ),
    "review.unseen": "Hidden cards",
    "review.your_cards_unseen": "Nobody else can see your cards.",
    "review.led": "Led",
    "review.see_why": "See why",
    "review.play": "Play through",
    "review.pause": "Pause",
    "seat.player": "the player",
    "percent": "{count}%",
    "sheet.watch": "Watch Master",
    "watch.title": "Watch Master",
    "watch.working": "Master is playing your cards, seeing only what you saw…",
    "watch.played": "Master plays {cards}",
    "watch.passed": "Master passes {cards}",
    "watch.same": "You did the same.",
    "watch.all_same": "You played the whole hand just as Master would.",
    "watch.parted": "Here you chose differently",
    "watch.you_played": "You played {cards}.",
    "watch.you_passed": "You passed {cards}.",
    "watch.outcome": "Points in this hand: Master {master}, you {own}.",
    "daily.watch": "Watch Master play it",
    "daily.lucky": (
        "The cards were kind: mistakes like yours usually cost about {count} point.",
        "The cards were kind: mistakes like yours usually cost about {count} points.",
    ),
    "daily.unlucky": (
        "Your mistakes explain about {count} point. The rest was bad luck.",
        "Your mistakes explain about {count} points. The rest was bad luck.",
    ),
    "daily.lucky_flawless": "You made no mistakes, and the cards were kind too.",
    "daily.unlucky_flawless": "You made no mistakes: the difference was bad luck.",
    "luck.got_away": "This time you got away with it.",
    "luck.no_difference": "With the real cards, it made no difference this time.",
    "luck.reversed": (
        "You were lucky this time: with the real cards, the better move turns out worse."
    ),
    "why.working": "Trying both moves hundreds of times…",
    "why.back": "Back to the hand",
    "why.real_cards": "On the real cards",
    "why.line.yours": "Your move",
    "why.line.best": "The best",
    "why.title.queen": "You risked the queen",
    "why.title.hearts": "It costs you more hearts",
    "why.title.hearts.black-maria": "It costs you more points",
    "why.title.own-moon": "You made your moon less likely",
    "why.title.rival-moon": "You helped an opponent’s moon",
    "why.title.jack": "You let the jack get away",
    "why.title.match": "You hurt your chance of winning",
    "why.title.none": "A close call",
    "why.bars.queen": "Chance of taking the queen",
    "why.bars.queen.partners": "Chance that your team takes the queen",
    "why.bars.hearts": "Hearts that you take from here, on average",
    "why.bars.hearts.partners": "Points that your team takes besides the queen, on average",
    "why.bars.hearts.black-maria": "Points that you take besides the queen, on average",
    "why.bars.hearts.spot": "Points that you take in hearts, on average",
    "why.bars.own-moon": "Chance of shooting the moon",
    "why.bars.rival-moon": "Chance that an opponent shoots the moon",
    "why.bars.jack": "Chance of taking the jack of diamonds",
    "why.bars.match": "Chance of winning the game",
    "cause.queen": "the queen",
    "cause.hearts": "hearts",
    "cause.hearts.black-maria": "points",
    "why.played_out_close": "Played to the end of the hand, the two moves turn out much the same.",
    "why.no_single_cause": (
        "It is a little better for several reasons, and none of them stands out."
    ),
    "why.forget_moon": "The moon is too unlikely to be worth the risk.",
    "why.pays_now": "It can cost you now, but waiting costs more.",
    "why.spares_partner": "That way you keep {other} out of a trick that your partner may take.",
    "why.spares_side": "That way your team is less likely to take this trick with {cause} in it.",
    "why.queen_wins_trick": (
        "That way you keep the Q♠. If you play her now, she wins the trick and you take her points."
    ),
    "why.queen_may_win_trick": (
        "That way you keep the Q♠. If you play her now, she can win the trick and give you her "
        "points."
    ),
    "why.adds_less": "That way you do not add the points of {other} to a trick that you may take.",
    "why.void_behind": (
        "That way you are less likely to win this trick. {seat} has no {suit} and can discard "
        "{cause} on {other}."
    ),
    "why.safer_suit": (
        "That way you lead a safer suit. If you lead {other}, you may win a trick with {cause} "
        "in it."
    ),
    "why.wins_less_often": (
        "That way there is less risk than with {other} of winning this trick and taking {cause}."
    ),
    "why.ducks_sure_loss": (
        "That way you lose this trick. {other:cap} would win it, and you would take {cause}."
    ),
    "why.ducks_loss": (
        "That way you lose this trick. {other:cap} could win it, and you would take {cause}."
    ),
    "why.ducks_risk": (
        "That way you lose this trick. {other:cap} can win it, and someone may drop {cause} on it."
    ),
    "why.passes_queen": (
        "That way you are rid of the Q♠. With {count} other spade to guard her, you are often "
        "forced to play her.",
        "That way you are rid of the Q♠. With {count} other spades to guard her, you are often "
        "forced to play her.",
    ),
    "why.passes_bare_queen": (
        "That way you are rid of the Q♠. With no other spade, you must play her as soon as "
        "spades are led."
    ),
    "why.queen_now_or_worse": (
        "She may win this trick, but if you keep her, she is even more likely to win a later one."
    ),
    "why.drops_queen": (
        "That way someone else takes her. If you keep her, you may have to play her later and "
        "take her yourself."
    ),
    "why.holds_guarded_queen": (
        "That way you keep the Q♠. With {count} other spades, you can wait for a safe trick to "
        "drop her on."
    ),
    "why.avoids_lead": (
        "That way someone else is more likely to lead next. With {other} you may have to lead, "
        "and end up taking {cause}."
    ),
    "why.keeps_way_out": (
        "That way you keep {other}, to lose a trick later and give up the lead. Without it, you "
        "can be stuck leading and take {cause}."
    ),
    "why.sheds_entry": (
        "That way you are rid of {card}. If you keep it, it can win a later trick, and you may "
        "then have to lead cards that take {cause}."
    ),
    "why.sheds_for_partner": "That way you will not have to give {card} to your partner later.",
    "why.keeps_lower": (
        "That way you keep {other} to lose a later trick in {suit}. If you kept {card}, it could "
        "win that trick, with {cause} in it."
    ),
    "why.sheds_danger": (
        "That way you are rid of {card}, which could win a later trick with {cause} in it."
    ),
    "why.keeps_guard": (
        "That way you keep {other} for when {suit} are led. Without it, you may have to play "
        "{card} and take {cause}."
    ),
    "why.makes_void": (
        "That way you have no {suit} left, so you can discard {card} when they are led."
    ),
    "why.nears_void": (
        "That way you run out of {suit} sooner, and can then discard {card} when they are led."
    ),
    "why.keeps_duck": (
        "That way you keep {other} to lose the trick when {suit} are led. A higher card could "
        "take {cause}."
    ),
    "why.flushes_queen": (
        "That way you force the Q♠ out while you can still play under her. Later she could be "
        "dropped on you."
    ),
    "why.takes_lead_for": (
        "That way you use {high} now, when winning a trick costs less than it will later, and you"
        " can lead {card} next."
    ),
    "why.takes_lead": (
        "That way you use {high} now, when winning a trick costs less than it will later, and you"
        " choose the next lead."
    ),
    "why.keeps_winner": (
        "That way you keep {other} to win a later trick, when it suits you to lead."
    ),
    "why.later_followed": "The difference comes later, mostly when {suit} are led.",
    "why.later_led": "The difference comes later, mostly in tricks that you have to lead.",
    "why.later_partner": "The difference comes later, mostly in tricks that your partner takes.",
    "why.later": (
        "The difference builds up over the rest of the hand, and no one trick explains it."
    ),
    "why.moon_leaks": (
        "That way you can still shoot the moon. With {other}, an opponent takes a point in this "
        "trick."
    ),
    "why.moon_may_leak": (
        "That way you keep the moon alive. With {other}, an opponent may take a point in this "
        "trick."
    ),
    "why.moon_sheds_loser": (
        "That way you are rid of {card}, which could later lose a trick with points and end "
        "your moon."
    ),
    "why.moon_takes_lead": (
        "That way you can win this trick and lead your high cards, on the way to the moon."
    ),
    "why.moon_keeps_winner": (
        "That way you keep {other}, which you need to win a later trick and shoot the moon."
    ),
    "why.stops_moon": "That way you take a point yourself, so no opponent can shoot the moon.",
    "why.may_stop_moon": (
        "That way you may take a point yourself, and then no opponent can shoot the moon."
    ),
    "why.splits_points": (
        "That way a second player can get a point in this trick, and then nobody can shoot the "
        "moon."
    ),
    "why.keeps_a_stopper": (
        "That way you keep {other}, which can later win a trick with points and stop an "
        "opponent’s moon."
    ),
    "why.keeps_point": (
        "That way you keep {other} to give a point to someone else later, which stops an "
        "opponent’s moon."
    ),
    "why.passes_weak_heart": (
        "That way your opponent gets {card}, and may lose a point with it and miss the moon."
    ),
    "why.leads_against_moon": (
        "That way you can win this trick, and choose a lead that stops an opponent’s moon."
    ),
    "why.takes_jack": (
        "That way you are more likely to take the J♦ in this trick and get 10 points off."
    ),
    "why.keeps_jack": (
        "That way you keep the J♦, and may later win a trick with it and get 10 points off."
    ),
    "why.keeps_jack_catcher": (
        "That way you keep {other}, which can later win the trick with the J♦ in it."
    ),
    "why.guards_jack": (
        "That way you keep {other} to play under a higher diamond, and save your J♦."
    ),
    "why.hits_leader": (
        "That way, over the rest of the hand, more points tend to go to {seat:side}, the opponent "
        "that you most need to beat."
    ),
    "why.ends_match": (
        "That way {seat:side} is more likely to reach the limit while you are ahead, which wins "
        "you the game."
    ),
    "why.prolongs_match": (
        "That way the game is less likely to end in this hand with an opponent ahead."
    ),
    "why.odds_queen": (
        "That way you take the queen {good}% of the time, against {bad}% with {other}."
    ),
    "why.odds_hearts": (
        "That way you take fewer points over the rest of the hand than with {other}."
    ),
    "why.odds_own_moon": (
        "That way you shoot the moon {good}% of the time, against {bad}% with {other}."
    ),
    "why.odds_rival_moon": (
        "That way an opponent shoots the moon {good}% of the time, against {bad}% with {other}."
    ),
    "why.odds_jack": "That way you take the J♦ {good}% of the time, against {bad}% with {other}.",
    "why.odds_match": "That way you win the game {good}% of the time, against {bad}% with {other}.",
    "why.later_with_card": (
        "That way your {card:bare} is less likely to take {cause} later, when {suit} are led."
    ),
    "why.keeps_low_spade": (
        "That way you keep {other}. Low spades protect you if you are passed the Q♠, or a spade "
        "that can take her."
    ),
    "why.spares_last": (
        "That way fewer points go to {seat:side}, who is near the limit. You do not want the "
        "game to end with an opponent ahead."
    ),
    "why.sheds_dear": (
        "That way you are rid of {card}, which is worth {count} points and usually wins its own "
        "trick."
    ),
    "why.sheds_dead_suit": (
        "That way you are rid of {card}. Nobody else has {suit}, so if you had to lead it, it "
        "would win the trick and take {cause}."
    ),
    "why.moon_feeds_partner": (
        "That way {card} goes to a trick that your partner is winning. Your team needs every "
        "point for the moon."
    ),
    "why.takes_now_keeps_low": (
        "That way you can win a trick now, while it costs less, and you keep {other} to escape "
        "a worse one later."
    ),
    "why.loses_lead": (
        "That way someone else leads next. {other:cap} wins the trick, and the cards that you "
        "must then lead can take {cause}."
    ),
    "why.keeps_only_way_out": (
        "That way you keep {other}, your last card that anyone can beat. Without it, you can be "
        "stuck winning tricks with {cause} in them."
    ),
    "why.keeps_loser": (
        "That way you keep {other}, a low card, for a later trick that you need to lose."
    ),
    "why.sheds_unguarded": (
        "That way you are rid of {card}, in a suit where you can hardly lose a trick. {other:cap}"
        " is safer, since {count} low cards guard it."
    ),
    "why.shortens_danger": (
        "That way you run out of {suit} sooner. Yours are high enough to win a later trick with "
        "{cause} in it."
    ),
    "why.keeps_queen_guard": (
        "That way you keep {other} to play when spades are led. With one spade fewer, your Q♠ "
        "is forced out sooner."
    ),
    "why.awaits_discard": (
        "That way someone else is more likely to lead next. If they lead {suit}, you can "
        "discard your Q♠."
    ),
    "why.takes_lead_to_flush": (
        "That way you can win this trick and lead a low spade, to force the Q♠ out before she "
        "can be dropped on you."
    ),
    "why.later_queen_forced": (
        "That way it is less likely that someone leads spades and forces your Q♠ out."
    ),
    "why.wins_anyway": (
        "You win this trick with either card. So play the higher one, and keep {other} to lose a "
        "later trick."
    ),
    "why.leads_dead_suit": (
        "Nobody else has {suit}, so {other} is sure to win the trick, and the others can discard "
        "{cause} on it."
    ),
    "why.moon_keeps_winners": (
        "That way you keep {cards}, which you need to win tricks and shoot the moon."
    ),
    "why.count_dead_suit": "Nobody else has {suit}.",
    "why.count_top": "None of the {suit} that the others hold can beat {card}.",
    "why.count_few_higher": (
        "The others hold {total} {suit}, and only {cards} beats {card}.",
        "The others hold {total} {suit}, and only {cards} beat {card}.",
    ),
    "why.count_bottom": "The others hold {total} {suit}, and all of them beat {card}.",
    "why.count_most_higher": "The others hold {total} {suit}, and {count} of them beat {card}.",
    "why.count_beaten_by": (
        "Someone still holds {cards}, which beats {card}.",
        "The others still hold {cards}, which beat {card}.",
    ),
    "why.count_own_suit": "Nobody else has {suit}, so any that you lead wins the trick.",
    "why.count_winners": "Nobody can beat {cards} in your hand.",
    "why.count_many_winners": "You hold {count} cards that nobody can beat.",
    "why.count_last_and_clean": "You play last, and this trick has no points.",
    "why.count_all_follow": (
        "The others still hold {total} {suit}, so this trick will probably have no points."
    ),
    "why.count_guards": (
        "Besides the queen you hold {count} spade, and the others hold {total}.",
        "Besides the queen you hold {count} spades, and the others hold {total}.",
    ),
    "why.count_no_high_spade": (
        "You hold no spade above her, so a trick of spades cannot give her to you."
    ),
    "why.count_sole_scorer": "So far, {seat:side} has taken every point.",
    "why.leads_danger_early": (
        "That way you play {card} now, while the trick costs less. If you keep it, it can win a "
        "later trick with {cause} in it."
    ),
    "why.opens_void": (
        "That way you have no {suit} left, so you can discard a dangerous card when they are led."
    ),
    "why.saves_for_leader": (
        "That way you keep {other} to give to {seat:side}, the opponent that you most need to beat."
    ),
    "why.saves_for_last": (
        "That way you keep {other} to give to {seat:side}. If the game reaches its limit while "
        "you are ahead, you win."
    ),
    "why.count_void": "{seat} has no {suit}, and can discard points when they are led.",
    "why.count_voids": (
        "At least {count} players have no {suit}, and can discard points when they are led."
    ),
    "why.count_queen_can_wait": (
        "The Q♠ can wait, since you will very likely get another chance to drop her."
    ),
    "why.count_totals": (
        "With this hand so far, you have {own} points and {seat:side} has {total}. The limit is "
        "{limit}."
    ),
    "why.draws_last": (
        "That way you first draw the others’ last {suit}, so nobody can hand you the lead back "
        "with one. Then you can try to give up the lead."
    ),
    "why.queen_is_yours": (
        "You will almost surely take the Q♠ anyway, so play her now. If you wait, you take more "
        "hearts as well."
    ),
    "why.keeps_hearts_unbroken": (
        "That way hearts stay unbroken, so nobody can lead them yet. They are your longest suit, "
        "and you could take {cause} in it."
    ),
    "why.match_needs_moon": (
        "That way you are more likely to shoot the moon, and so to win the game."
    ),
    "why.match_fears_moon": (
        "That way an opponent is less likely to shoot the moon, which could cost you the game."
    ),
    "why.passes_guarded_queen": (
        "That way you are rid of the Q♠. She has {count} other spades to guard her, but with the "
        "rest of this hand it is still safer to pass her."
    ),
    "why.opens_hearts": (
        "That way a point falls now. Once two players have points, nobody can shoot the moon."
    ),
    "why.stops_moon.partners": (
        "That way your team takes a point, so the other team cannot shoot the moon."
    ),
    "why.may_stop_moon.partners": (
        "That way your team may take a point, and then the other team cannot shoot the moon."
    ),
    "why.moon_loses_early": (
        "That way you play {card} while losing a trick is unlikely to give away a point. Later it"
        " could end your moon."
    ),
    "why.long_shot": "The moon is a long shot, but it costs little to keep the chance.",
}
