"""The coach's sentences in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # The review, the settings and leaving a practice hand
    "review.better_card": "{cards:cap} was better.",
    "review.better_pass": "It was better to pass {cards}.",
    "setting.moon_warning": "Warn of a moon",
    "setting.moon_warning.auto": "At the two easier levels",
    "setting.moon_warning.on": "Always",
    "setting.moon_warning.off": "Never",
    "sheet.start": "Start a game",
    # The guided hand
    "lesson.pass": (
        "Each heart costs 1 point and the Q♠ 13. First, give away three cards: high ones win "
        "tricks."
    ),
    "lesson.opening": (
        "Whoever holds the 2♣ opens with it. The others must follow suit if they can."
    ),
    "lesson.first_trick": (
        "The 2♣ opens, and you must follow suit. Points are barred here, so a high club is safe."
    ),
    "lesson.first_discard": (
        "With no clubs you play another suit. Hearts and the Q♠ are barred from the first trick."
    ),
    "lesson.follow": (
        "You have {suit}, so you must play one. The highest takes the trick: so far, {top}."
    ),
    "lesson.hearts": (
        "Each heart in this trick costs its winner 1 point. A card under {top} cannot win it."
    ),
    "lesson.queen": "The Q♠, worth 13, may fall in this trick. A spade below her cannot catch her.",
    "lesson.high_spade": (
        "Careful: a player after you may drop the Q♠, worth 13, under an ace or king of spades."
    ),
    "lesson.safe_spade": (
        "Nobody after you can play the Q♠, so a high spade cannot catch her in this trick."
    ),
    "lesson.hold_queen": (
        "You hold the Q♠, worth 13. She beats {top}, so she could win this trick herself."
    ),
    "lesson.drop_queen": "Your Q♠ fits under {top}: her 13 points would go to someone else.",
    "lesson.queen_on_table": (
        "The Q♠ is on the table: 13 points for the trick’s winner. A card under {top} cannot win."
    ),
    "lesson.break_hearts": (
        "With no {suit}, play anything. The first heart “breaks” hearts: then they may be led."
    ),
    "lesson.discard": "With no {suit}, you may play anything, and cannot win the trick.",
    "lesson.discard_queen": (
        "With no {suit}, you may play anything, even the Q♠: the trick’s winner would get her 13."
    ),
    "lesson.lead": (
        "You took the trick, so you lead. A low card usually hands the lead to someone else."
    ),
    "lesson.lead_unbroken": (
        "You took the trick, so you lead. Your hearts must wait until someone has played one."
    ),
    "lesson.lead_broken": (
        "You lead, and hearts are broken, so any suit will do. A low card usually loses the trick."
    ),
    "lesson.done": (
        "That is a whole hand. A game goes on until someone reaches 100, and the lowest total wins."
    ),
    # Hints
    "hint.play": "Play {cards}.",
    "hint.pass": "Pass {cards}.",
    "hint.odds": "Cost of each card: {list}.",
    "legend.points": (
        "The points that a card is likely to lose you against your rivals. The best card is 0."
    ),
    "legend.match": (
        "What a card loses you in points and in chances of winning the game. The best card is 0."
    ),
    "chance.own_moon": "Your chance of a moon: {percent}%.",
    "chance.rival_moon": "Chance of a moon for {seat}: {percent}%.",
    "chance.win": "Chance that you win the game: {percent}%.",
    "chance.win_slim": "Chance that you win the game: under {percent}%.",
    "chance.win_near": "Chance that you win the game: over {percent}%.",
    "warning.moon": "{seat} has every point so far, and could shoot the moon.",
    "why.only_of_suit": "You must follow {suit}, and you have no other.",
    "why.opening_two": "Whoever holds it must open with it.",
    "why.only_card": "The rules allow no other card here.",
    "why.last_card": "It is your last card.",
    "why.all_equal": "Your choices are all equivalent: no card still in play ranks between them.",
    "why.no_difference": "Any card comes to the same: the scores do not depend on this choice.",
    "why.about_the_same": "The choice hardly matters: every card comes out about the same.",
    "why.equal": "{cards:cap} would do the same.",
    "why.close": "It is close: {other} is about as good.",
    "why.expected": "The next best choice, {cards}, costs about {cost} points more.",
    "why.counted": "Over every way the last cards can lie, {cards} costs {cost} points more.",
    "why.toss_up": "There is nothing to choose between this and {cards}.",
    "why.risk_own_moon": "If the moon fails, the points stay with you.",
    "why.risk_queen": "The risk: you may take the Q♠ in this trick.",
    "why.risk_moon": "The risk: {seat} has every point, and may shoot the moon.",
    "why.risk_points": (
        "The price: you take {count} point.",
        "The price: you take {count} points.",
    ),
    "why.risk_trick": "The risk: this trick’s points may be yours.",
    "why.hit_rival": "The points go to {seat}, who has the lowest total of your rivals ({total}).",
    "why.spare_loser": (
        "Keep the Q♠ for now: she would take {seat} to {total} or more, and you are not winning."
    ),
    "why.for_the_match": (
        "{other:cap} would cost you fewer points, but this gives you better chances of winning "
        "the game, with {seat} on {total}."
    ),
    "why.pass_for_moon": (
        "With {cards} you have a real chance to shoot the moon, so give away the cards that "
        "help it least."
    ),
    "why.pass_bare_queen": (
        "The Q♠ has no other spade to guard her, so one spade lead would force her out."
    ),
    "why.pass_queen": (
        "With only {count} other spade, the Q♠ could soon be forced out on you.",
        "With only {count} other spades, the Q♠ could be forced out on you.",
    ),
    "why.pass_queen_on": "You will know that {seat} holds the Q♠, and can lead spades at her.",
    "why.pass_high_spades": "{cards:cap} could win the trick that the Q♠ falls in.",
    "why.pass_void": (
        "That empties your {suit}: unless you receive some, you can discard when they are led."
    ),
    "why.keep_queen": "Keep the Q♠: {count} other spades guard her until you can drop her.",
    "why.keep_for_jack": "Keep {cards} to try for the jack’s −10.",
    "why.keep_low_heart": "High hearts win points, while {card} stays to duck with.",
    "why.pass_high_hearts": (
        "{cards:cap} would tend to win a trick full of hearts.",
        "{cards:cap} would tend to win tricks full of hearts.",
    ),
    "why.pass_high_cards": (
        "{cards:cap} is high enough to win a trick that others discard points on.",
        "{cards:cap} are high enough to win tricks that others discard points on.",
    ),
    "why.pass_all_high": "All three are high enough to win tricks that others discard points on.",
    "why.pass_shorten": "In {suit} you keep only {cards}, so you can start discarding sooner.",
    "why.pass_moon_guard": (
        "Passing {card} while you keep {other} makes a moon harder for its receiver."
    ),
    "why.moon_winner": "You have a real chance to shoot the moon, and nobody can beat this card.",
    "why.moon_loser": (
        "You have a real chance to shoot the moon. This card can be beaten, so try it now and "
        "keep your winners."
    ),
    "why.moon_take": (
        "You have a real chance to shoot the moon, and this takes the trick for certain."
    ),
    "why.moon_contest": "You have a real chance to shoot the moon, so go over the top card.",
    "why.moon_duck": (
        "You have a real chance to shoot the moon. No points are in this trick yet, so shed a "
        "loser under {top}."
    ),
    "why.moon_discard": (
        "You have a real chance to shoot the moon, so throw a card that gives no points away."
    ),
    "why.stop_moon_lead": (
        "{seat} has every point so far. Nobody can beat this heart, so it stops the moon."
    ),
    "why.stop_moon_take": (
        "{seat} has every point so far. Taking {count} point here stops the moon.",
        "{seat} has every point so far. Taking {count} points here stops the moon.",
    ),
    "why.split_points": (
        "{seat} has every point so far and cannot win this trick, so a heart here stops the moon."
    ),
    "why.keep_stopper": "It stays under {top} and saves {other}, in case {seat} goes for the moon.",
    "why.keep_heart": (
        "{seat} has every point so far, so keep {other}: it may be what stops the moon."
    ),
    "why.cash_jack": "No higher diamond is out, so the jack’s −10 is yours.",
    "why.hunt_jack": "It outranks the J♦, which is still out and worth −10 if it falls.",
    "why.take_jack": "It wins this trick for certain, and with it the J♦ and its −10.",
    "why.lead_queen": "Every spade still out ({cards}) beats her, so someone else must take her.",
    "why.flush_queen": (
        "The Q♠ is still out. Low spades push her holder to play her, and this one cannot catch "
        "her."
    ),
    "why.first_trick": (
        "Points are barred from the first trick, so it is the safest time to spend this card."
    ),
    "why.sure_loser": "All the {suit} still out are higher, so someone else must take the trick.",
    "why.make_void": "It is the last of your {suit}, so you can discard when they are next led.",
    "why.void_for_queen": (
        "It is the last of your {suit}, so you can drop the Q♠ when they are next led."
    ),
    "why.likely_loser": (
        "There is about a {percent}% chance that someone has to beat it, which takes the lead "
        "off you."
    ),
    "why.early_high": (
        "Spend it while it is fairly safe: the chance that everyone still to play has {suit} is "
        "about {percent}%."
    ),
    "why.queen_is_ours": (
        "You hold the Q♠, so nobody can drop her on you: a good time to spend a card that may win."
    ),
    "why.low_lead": (
        "Of the {total} {suit} still out, {count} is higher, so you may well lose the trick.",
        "Of the {total} {suit} still out, {count} are higher, so you may well lose the trick.",
    ),
    "why.shorten": "It leaves only {other} in {suit}, one step from being able to discard.",
    "why.keep_exit": (
        "Spend the higher card now, and keep {other} for losing a trick later, when more may be "
        "at stake."
    ),
    "why.can_be_beaten": "Someone can still beat it with {cards} and take the lead off you.",
    "why.drop_queen": "She stays under {top}, so her 13 points go to someone else.",
    "why.duck_queen": (
        "The Q♠ is in this trick. Staying under {top} leaves her 13 points to someone else."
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
        "Nobody after you can play the Q♠, so this is a safe moment to shed a card that could "
        "catch her."
    ),
    "why.lowest_over": (
        "You cannot get under {top}. Your lowest gives a later player the best chance to go "
        "over you."
    ),
    "why.pay_now": (
        "Take {count} point now, and keep {other} to escape a worse trick later.",
        "Take {count} points now, and keep {other} to escape a worse trick later.",
    ),
    "why.discard_queen": "You have no {suit}, so her 13 points go to whoever takes this trick.",
    "why.discard_catcher": (
        "The Q♠ is still out, and this card could win the trick that she falls in."
    ),
    "why.discard_winner": (
        "None of the {suit} still out beats it, so it would win any trick of that suit: better "
        "gone."
    ),
    "why.discard_heart": (
        "It hands a point to whoever takes this trick, and can no longer win you any."
    ),
    "why.discard_high": (
        (
            "It is the highest of your {suit}, and beats {count} that is still out: kept, it "
            "could win a trick."
        ),
        (
            "It is the highest of your {suit}, and beats {count} that are still out: kept, it "
            "could win a trick."
        ),
    ),
    "why.discard_dead_suit": (
        "Nobody else has {suit}, so if you had to lead it you would take the trick."
    ),
    # What tells a better move from the one made
    "contrast.on_average": (
        "Over the ways that the hidden cards could lie, you come out worse with {cards}."
    ),
    "contrast.own_moon": "Your moon was likelier that way, and a moon also gives each rival 26.",
    "contrast.rival_moon": "Your card made a moon easier for {seat}.",
    "contrast.win": (
        "Your choice left you less chance of winning the game, and the cost counts that."
    ),
    "contrast.late": "This late, the cost also counts the chance of winning the game.",
    "contrast.queen_later": "Your choice made you likelier to take the Q♠ later.",
    "contrast.gives_point": "{other:cap} let a point go to someone else.",
    "contrast.sure_trick": "It was sure to take the trick, and {other} was not.",
    "contrast.spends_winner": "It saves {other}, which no card still out could beat.",
    "contrast.spends_higher": (
        "It saves {other}, the higher card, for a trick that you need to win."
    ),
    "contrast.stops_moon": "It was sure to take a point and stop the moon, and {other} was not.",
    "contrast.splits_points": "It gives a point to a second player, and {other} does not.",
    "contrast.own_queen": "The Q♠ won her own trick, and gave you her 13 points.",
    "contrast.takes_jack": "It takes the J♦ and its −10 now, and {other} does not.",
    "contrast.gives_jack": "The J♦ could go to someone else, and its −10 with it.",
    "contrast.takes_points": (
        "It loses the trick, while {other} took it, with {count} point.",
        "It loses the trick, while {other} took it, with {count} points.",
    ),
    "contrast.bares_queen": "{other:cap} could win her own trick.",
    "contrast.catches_queen": "{other:cap} was likelier to win this trick with the Q♠ in it.",
    "contrast.keeps_queen": "She would have gone to someone else; {other} left her in your hand.",
    "contrast.keeps_catcher": "{other:cap} left you holding {card}, which can catch the Q♠.",
    "contrast.spends_guard": "{other:cap} was a guard for {cards} when spades are led.",
    "contrast.makes_void": (
        "It empties your {suit}, so that you can discard; {other} empties no suit."
    ),
    "contrast.spends_lower": (
        "It sheds the higher card, and keeps {other} for losing a trick later."
    ),
    "contrast.keeps_danger": (
        "Kept, {card} beats {count} of its suit still out, and {other} only {total}."
    ),
    "contrast.takes_lead": "It loses the trick, while {other} beat {top} and put you on lead.",
    "contrast.goes_over": "It cannot win the trick, while {other} went over {top}.",
    "contrast.free_trick": (
        "The trick had no points, so {card} could go for free; {other} left it in your hand."
    ),
    "contrast.harder_to_beat": "A later player could go over it more easily than over {other}.",
    "contrast.keeps_lead": (
        "It can lose the trick, while {other} was sure to win it, with any points thrown on it."
    ),
    "contrast.no_flush": "A low spade pushes the Q♠ out, and {other} does not.",
    "contrast.wins_more": "{other:cap} was likelier to win the trick and leave you on lead.",
    "contrast.passed_winners": "For a moon, keep {cards} and give lower cards.",
    "contrast.kept_bare_queen": "You kept the Q♠ with no spade to guard her.",
    "contrast.kept_queen": (
        "You kept the Q♠ with only {count} spade to guard her.",
        "You kept the Q♠ with only {count} spades to guard her.",
    ),
    "contrast.passed_queen": "With {count} spades to guard her, the Q♠ was safer in your own hand.",
    "contrast.kept_catchers": "You kept {cards}, which can catch the Q♠.",
    "contrast.passed_guards": (
        "You gave away {cards}, and low spades are your guard against the Q♠."
    ),
    "contrast.passed_jack": "You gave away {cards}, and with that a way to win the jack’s −10.",
    "contrast.missed_void": "That empties your {suit}, where you kept {cards}.",
    "contrast.passed_low": (
        "You kept {card} and gave {other}, a lower card that loses tricks more easily."
    ),
}
