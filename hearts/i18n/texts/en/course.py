"""The course in English. It is downloaded with the course, and is not part of the catalogue."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Chapter: First steps
    "course.chapter.first_steps": "First steps",
    # Lesson: What is a trick?
    "lesson.trick": "What is a trick?",
    "lesson.trick.summary": (
        "Everyone plays one card, and the highest of the suit that was led takes the trick."
    ),
    "lesson.trick.goal.first": "Play your first cards",
    "lesson.trick.suits": (
        "Every card has a suit: clubs\u00a0♣, diamonds\u00a0♦, spades\u00a0♠ or "
        "hearts\u00a0♥. Tap your diamond, "
        "the 4♦, to play it."
    ),
    "lesson.trick.suits.hint": "It is the one with a 4 and a ♦ in its corner.",
    "lesson.trick.suits.done": (
        "Everyone has played one card, and those four cards are called a trick. Whoever played "
        "the highest takes it: here {west}, with the 9♦."
    ),
    "lesson.trick.follow": (
        "Whoever takes a trick leads the next, which means playing first. {west} leads a club, "
        "so you must follow suit: play a club too."
    ),
    "lesson.trick.follow.done": (
        "The 10♣ is the highest, so {north} takes this trick and leads the next. When you must "
        "follow suit, your other cards are dimmed."
    ),
    "lesson.trick.goal.take": "Take a trick",
    "lesson.trick.ranks": (
        "Above the 10 come the jack (J), the queen (Q), the king (K) and, highest of all, the "
        "ace (A). Here are new cards: try to take this trick."
    ),
    "lesson.trick.ranks.harm": (
        "Your 5♠ is lower than the J♠, so the trick goes to {east}. Take your card back and try "
        "again."
    ),
    "lesson.trick.ranks.hint": "A king is higher than a jack.",
    "lesson.trick.ranks.done": "Your king is higher than the jack, so the trick is yours!",
    "lesson.trick.goal.other_suit": "Play another suit",
    "lesson.trick.discard": (
        "This time you have no diamonds, so you cannot follow suit. Then you may play any card, "
        "which is called discarding."
    ),
    "lesson.trick.discard.hint": "Either card will do here.",
    "lesson.trick.discard.done": (
        "Only the suit of the first card can take the trick. Even {card} loses to the 8♦."
    ),
    "lesson.trick.goal.alone": "On your own",
    "lesson.trick.lose": (
        "In this game you will often want to lose a trick. Play a card that loses this one."
    ),
    "lesson.trick.lose.harm": (
        "Clubs were led, so the A♠ does not count. Your Q♣ is the highest club, and takes the "
        "trick."
    ),
    "lesson.trick.lose.hint": "It is lower than the 9♣, and only clubs count in this trick.",
    "lesson.trick.lose.done": (
        "That’s it: the A♠ does not count, and {west} takes the trick with the 9♣."
    ),
    # Lesson: Points and the moon
    "lesson.points": "Points and the moon",
    "lesson.points.summary": (
        "Each heart costs 1 point and the Q♠ costs 13. Take as few points as you can, unless "
        "you can take them all."
    ),
    "lesson.points.goal.hearts": "Take no points",
    "lesson.points.heart": (
        "Points are bad here, and each heart in a trick that you take costs you 1 point. Play a "
        "heart that loses this trick."
    ),
    "lesson.points.heart.harm": (
        "Your J♥ is the highest, so you take all four hearts. That is {count} points against you."
    ),
    "lesson.points.heart.hint": "It is lower than the 9♥.",
    "lesson.points.heart.done": (
        "{east} takes the four hearts, which cost 4 points. The number with a + shows the "
        "points that each player has taken so far."
    ),
    "lesson.points.goal.queen": "Keep away from the Q♠",
    "lesson.points.queen": (
        "Only one other card costs points: the queen of spades, or just “the queen”, costs 13. "
        "Someone has played her, so lose this trick."
    ),
    "lesson.points.queen.harm": (
        "Your ace takes the trick, and the Q♠ with it: {count} points at once."
    ),
    "lesson.points.queen.hint": "The ace would take the queen.",
    "lesson.points.queen.done": (
        "{north} takes the 13 points. The Q♠ costs as much as all the hearts together."
    ),
    "lesson.points.goal.moon": "Take every point",
    "lesson.points.exception": (
        "There is one exception: taking all 13 hearts and the Q♠ is called shooting the moon. "
        "Then you score 0, and each of the others scores 26."
    ),
    "lesson.points.take": (
        "This time you have already taken the Q♠ and nine hearts, and the others have no "
        "points. Take this trick too."
    ),
    "lesson.points.take.harm": (
        "{west} takes these hearts, so there is no moon. You are left with your 22 points."
    ),
    "lesson.points.take.hint": "For a moon you need every heart.",
    "lesson.points.last": "Your 3♥ is the last heart, so nobody can beat it. Lead it.",
    "lesson.points.last.done": (
        "You shot the moon: 0 for you, and 26 for each of the others! It is rare, so most of "
        "the time you will avoid points."
    ),
    "lesson.points.goal.alone": "On your own",
    "lesson.points.give": (
        "There is no moon this time, and you have no diamonds. Which card would you most like "
        "to give away?"
    ),
    "lesson.points.give.harm": (
        "You kept the Q♠, and then had to follow suit with her. She took the trick herself: "
        "{count} points for you."
    ),
    "lesson.points.give.hint": "A discard never takes the trick, so her points go to someone else.",
    "lesson.points.give.done": (
        "Her 13 points go to {north}. Discarding is how you give your worst cards away."
    ),
    # Lesson: Passing and leading
    "lesson.passing": "Passing and leading",
    "lesson.passing.summary": (
        "Pass your most dangerous cards, and lead low ones. Now you know enough to play a whole "
        "hand."
    ),
    "lesson.passing.goal.pass": "Pass three cards",
    "lesson.passing.three": (
        "Everyone starts with 13 cards, and passes three to another player. Choose your most "
        "dangerous ones (the Q♠, the A♠ and the A♥), then press Pass."
    ),
    "lesson.passing.three.hint": "High cards take tricks, and the queen costs 13 points.",
    "lesson.passing.three.done": (
        "{west} gets your three cards, and {east} has passed you three others. Now come 13 "
        "tricks, which together are called a hand."
    ),
    "lesson.passing.opening": (
        "Whoever has the 2♣ must lead it in the first trick. This time that is you."
    ),
    "lesson.passing.opening.done": (
        "In the first trick, nobody may discard a heart or the Q♠. That makes it a safe moment "
        "to play high cards, as the others did."
    ),
    "lesson.passing.goal.lead": "Lead a safe card",
    "lesson.passing.low": (
        "You may not lead a heart until someone has discarded one, which is called breaking "
        "hearts. Lead a low card of another suit."
    ),
    "lesson.passing.low.harm": (
        "Nobody could beat {card}, so {west} gave you the Q♠. That is {count} points for "
        "leading a high card."
    ),
    "lesson.passing.low.hint": "Any other diamond will beat it.",
    "lesson.passing.low.done": (
        "{north} had no diamonds, and discarded a heart on the trick that {west} takes. Hearts "
        "are now broken, so anyone may lead them."
    ),
    "lesson.passing.goal.alone": "On your own",
    "lesson.passing.choose": (
        "It is your turn to lead, and someone still holds the Q♠. Which card is safe?"
    ),
    "lesson.passing.choose.harm": (
        "Your king took the trick, with the Q♠ and a heart in it: {count} points."
    ),
    "lesson.passing.choose.hint": "If you lead a low card, someone else usually takes the trick.",
    "lesson.passing.choose.done": (
        "That’s right! {west} had to follow suit with the Q♠, and takes her."
    ),
    # Lesson: Your first hand
    "lesson.hand": "Your first hand",
    "lesson.hand.summary": (
        "You know all that you need to play a game. The next lessons show how to take fewer points."
    ),
    "lesson.hand.goal.whole": "Play a whole hand",
    "lesson.hand.pass": (
        "Now for a whole hand. Pass the A♠ and the K♠, which could take the queen, and your "
        "highest heart."
    ),
    "lesson.hand.pass.hint": "They are the most likely to take points.",
    "lesson.hand.t1": (
        "The first trick has no points in it. Use it to get rid of your highest club."
    ),
    "lesson.hand.t2": (
        "You took it, so you lead. All your spades are lower than the Q♠ and cannot take her, "
        "so lead one."
    ),
    "lesson.hand.t3": (
        "Any of your diamonds loses to the K♦. Play the highest, and keep the low ones for later."
    ),
    "lesson.hand.t4": "Diamonds again. Play your highest one that still loses.",
    "lesson.hand.t5": (
        "The Q♠ has not appeared yet. Play any spade, since none of yours can take her."
    ),
    "lesson.hand.t5.done": (
        "There is the Q♠, and {west} takes her with the A♠ that you passed! From here on, only "
        "hearts can cost you points."
    ),
    "lesson.hand.t6": "Both your clubs lose. Play the higher one.",
    "lesson.hand.t7": "Follow suit with your last diamond.",
    "lesson.hand.t8": (
        "{north} discarded a heart, so hearts are broken. Follow suit with your last club."
    ),
    "lesson.hand.t9": "Here come the hearts. Play your highest one that still loses.",
    "lesson.hand.t9.harm": "Your Q♥ is higher than the 10♥, so you take {count} points.",
    "lesson.hand.t9.hint": "It is just below the 10♥.",
    "lesson.hand.t10": "Follow suit with your last spade.",
    "lesson.hand.t11": "You have no diamonds left. Discard the card that could still take a trick.",
    "lesson.hand.t11.hint": "Your other two hearts are low.",
    "lesson.hand.t12": "Nothing beats the ace, so either heart is safe.",
    "lesson.hand.t13": "Play your last card.",
    "lesson.hand.t13.done": (
        "You played a whole hand without taking a point! Each player’s points are now added to "
        "their total."
    ),
    "lesson.hand.game": (
        "A game is several hands, and usually ends when someone’s total reaches 100. Whoever "
        "has the lowest total then wins."
    ),
    "lesson.hand.goal.alone": "On your own",
    "lesson.hand.behind": "The Q♠ has not appeared, and {west} plays after you. What do you play?",
    "lesson.hand.behind.harm": "{west} had the Q♠, and your king took her: {count} points.",
    "lesson.hand.behind.hint": "The king could take the queen.",
    "lesson.hand.behind.done": "Well judged: the king could have taken the queen.",
    # Chapter: Dodging points
    "course.chapter.dodging": "Dodging points",
    # Lesson: Ducking
    "lesson.ducking": "Ducking",
    "lesson.ducking.summary": (
        "Duck with your highest card that loses, and save the low ones. A trick with no points "
        "is a chance to spend a high card."
    ),
    "lesson.ducking.goal.high": "Duck as high as you can",
    "lesson.ducking.higher": (
        "To duck is to play lower than the card that is winning, so that you lose the trick. "
        "Both your hearts would duck here, so use up the higher one."
    ),
    "lesson.ducking.higher.harm": (
        "You spent the 3♥ when you did not need it. Then the 9♥ was too high for the next "
        "trick: {count} points."
    ),
    "lesson.ducking.higher.hint": "It loses to the J♥, and you keep the 3♥ for later.",
    "lesson.ducking.saved": (
        "Hearts again, and lower this time. Now you need the card that you saved."
    ),
    "lesson.ducking.saved.done": "You ducked twice. The 9♥ would have taken this trick.",
    "lesson.ducking.goal.early": "Watch who plays next",
    "lesson.ducking.second": (
        "There are no points here yet, but two players come after you and may discard some. "
        "Make sure that you lose this trick."
    ),
    "lesson.ducking.second.harm": (
        "{west} had no diamonds, and discarded the Q♠ on your trick: {count} points."
    ),
    "lesson.ducking.second.hint": "It is lower than the 9♦, whatever comes after it.",
    "lesson.ducking.second.done": (
        "Someone did discard the Q♠, and she goes to {east}. Once you have ducked, no discard "
        "can hurt you."
    ),
    "lesson.ducking.goal.last": "Know when not to duck",
    "lesson.ducking.free": (
        "Now you play last, and can see that the trick has no points. Taking it costs nothing, "
        "so spend your dangerous card."
    ),
    "lesson.ducking.free.harm": (
        "You kept the A♣, and had to play it when the others had run out of clubs: {count} points."
    ),
    "lesson.ducking.free.hint": "It has to take a trick some time, and this one is free.",
    "lesson.ducking.free.done": "The ace is gone for free, and you have only low cards left.",
    "lesson.ducking.goal.alone": "On your own",
    "lesson.ducking.choose": (
        "You would like no points from this trick, nor from the next. Which heart do you play?"
    ),
    "lesson.ducking.choose.harm": (
        "The Q♥ could have gone under the king. You kept it, and it took {count} points."
    ),
    "lesson.ducking.choose.hint": "Even this card loses to the K♥.",
    "lesson.ducking.choose.done": "Exactly: the Q♥ goes under the king, and you still have the 4♥.",
    # Lesson: Emptying a suit
    "lesson.emptying": "Emptying a suit",
    "lesson.emptying.summary": (
        "Once you have emptied a suit, each trick of that suit lets you discard. The fewer "
        "cards you have of it, the easier that is."
    ),
    "lesson.emptying.goal.pass": "Empty a suit as you pass",
    "lesson.emptying.diamonds": (
        "To empty a suit is to get rid of all your cards of it, so that you can discard when it "
        "is led. Pass three cards that empty a suit."
    ),
    "lesson.emptying.diamonds.hint": "They are your only diamonds, and they are high too.",
    "lesson.emptying.diamonds.done": (
        "You have no diamonds now. But {east} has passed you the A♠, which could take the queen."
    ),
    "lesson.emptying.first": "First, follow suit with your highest club.",
    "lesson.emptying.reward": (
        "{north} leads a diamond, and you have none. Discard your most dangerous card."
    ),
    "lesson.emptying.reward.hint": (
        "It is the one card that could take the Q♠ in a trick of spades."
    ),
    "lesson.emptying.reward.done": (
        "The A♠ is gone, and you can discard again each time diamonds are led."
    ),
    "lesson.emptying.goal.discard": "Empty a suit as you discard",
    "lesson.emptying.kings": (
        "You can discard one of your two kings. Choose the one that empties a suit."
    ),
    "lesson.emptying.kings.harm": (
        "The K♦ was your only diamond, so you had to play it when diamonds were led: {count} "
        "points."
    ),
    "lesson.emptying.kings.hint": (
        "It is your only diamond. In clubs, you have low cards to duck with."
    ),
    "lesson.emptying.again": (
        "Here come the diamonds, and you have none. Now discard the other king."
    ),
    "lesson.emptying.again.done": (
        "Emptying one suit let you discard both kings, and the queen goes to {north}."
    ),
    "lesson.emptying.goal.alone": "On your own",
    "lesson.emptying.choose": (
        "You have no hearts, and the Q♠ has not appeared. What do you discard?"
    ),
    "lesson.emptying.choose.harm": (
        "The Q♣ was your only club, so you could not duck with a lower one: {count} points."
    ),
    "lesson.emptying.choose.hint": (
        "That empties your clubs. The A♦ can wait, because you have two low diamonds to play first."
    ),
    "lesson.emptying.choose.done": (
        "Well spotted: the A♦ is higher, but the danger was the Q♣, your only club."
    ),
    # Lesson: Guarding the queen
    "lesson.guarding": "Guarding the queen",
    "lesson.guarding.summary": (
        "Keep your low spades to guard the queen, and give her away at the first chance. With "
        "fewer than three guards, pass her."
    ),
    "lesson.guarding.goal.guard": "Do not take the Q♠",
    "lesson.guarding.guards": (
        "{north} leads spades to make you play your queen. Your low spades are her guards: play "
        "one of them instead."
    ),
    "lesson.guarding.guards.harm": (
        "The queen was the highest spade, so she took the trick herself: {count} points."
    ),
    "lesson.guarding.guards.hint": "Each guard keeps the queen safe for one trick.",
    "lesson.guarding.second": "{north} tries again. You have one guard left.",
    "lesson.guarding.second.harm": (
        "The queen was the highest spade, so she took the trick herself: {count} points."
    ),
    "lesson.guarding.second.hint": "It keeps the queen safe for one more trick.",
    "lesson.guarding.away": (
        "Your guards lasted long enough: you have none of the suit that was led. This is your "
        "chance."
    ),
    "lesson.guarding.away.harm": (
        "With no guards left, the next spade forced out your queen: {count} points."
    ),
    "lesson.guarding.away.hint": "She has no guards left, and a discard cannot take the trick.",
    "lesson.guarding.away.done": "She goes to {east}. Two guards bought you just enough time.",
    "lesson.guarding.goal.under": "Look for a higher spade",
    "lesson.guarding.king": (
        "Before you spend a guard, look at the trick. If the K♠ or the A♠ is in it, the queen "
        "can duck too."
    ),
    "lesson.guarding.king.harm": (
        "You spent your only guard, so the next spade forced out the queen, and a heart fell "
        "too: {count} points."
    ),
    "lesson.guarding.king.hint": "She loses to the K♠.",
    "lesson.guarding.king.done": "The king takes her, and {east} takes 13 points.",
    "lesson.guarding.goal.alone": "On your own",
    "lesson.guarding.lead": (
        "You hold the queen, and the A♠ and the K♠ have been played. What do you lead?"
    ),
    "lesson.guarding.lead.harm": (
        "By leading a spade you spent a guard yourself, and then you were one short: {count} "
        "points."
    ),
    "lesson.guarding.lead.queen": (
        "No spade could beat the queen, so she took her own trick: {count} points."
    ),
    "lesson.guarding.lead.hint": "It empties your diamonds, and keeps both guards.",
    "lesson.guarding.finish": "{north} leads a club. What now?",
    "lesson.guarding.finish.harm": (
        "That was your chance to discard the queen, and no other came: {count} points."
    ),
    "lesson.guarding.finish.hint": "You have no clubs, so she can go.",
    "lesson.guarding.finish.done": "You kept her guards, and gave her away at the first chance.",
    # Lesson: Keeping an exit
    "lesson.exits": "Keeping an exit",
    "lesson.exits.summary": (
        "Near the end of a hand, keep one low card in a suit that the others still have. Lead "
        "it, and someone else will have to lead next."
    ),
    "lesson.exits.goal.use": "Make someone else lead",
    "lesson.exits.exit": (
        "Nobody else has clubs, so even a low club would take the trick. They do have diamonds, "
        "so lead your exit: a card that is sure to lose."
    ),
    "lesson.exits.exit.harm": (
        "Nobody could follow suit, so they all discarded hearts on your trick: {count} points."
    ),
    "lesson.exits.exit.hint": "The others still have diamonds, and any of them beats it.",
    "lesson.exits.exit.done": (
        "Now {north} has to lead. Nobody can lead a club, so yours can do you no harm."
    ),
    "lesson.exits.goal.keep": "Save your exit",
    "lesson.exits.save": (
        "Again you have the last clubs, and the 2♦ is your only exit. This trick has no points, "
        "so take it and keep the exit."
    ),
    "lesson.exits.save.harm": (
        "The K♦ took the next trick, and with no exit you took all the rest too: {count} points."
    ),
    "lesson.exits.save.hint": "It takes a trick now, while that is free.",
    "lesson.exits.leave": "Now use your exit.",
    "lesson.exits.leave.harm": (
        "Nobody else has clubs, so they all discarded on your trick: {count} points."
    ),
    "lesson.exits.leave.hint": "It is your exit.",
    "lesson.exits.leave.done": "The queen goes to someone else, and you will take no more tricks.",
    "lesson.exits.goal.alone": "On your own",
    "lesson.exits.choose": (
        "All that the others have left is the Q♠, some hearts and two low diamonds. What do you "
        "discard?"
    ),
    "lesson.exits.choose.harm": (
        "The 2♠ was your exit. Without it, you took a trick of diamonds and then had to lead "
        "until the end: {count} points."
    ),
    "lesson.exits.choose.hint": "Keep the 2♠, which is your only exit.",
    "lesson.exits.forced": "You cannot duck this one.",
    "lesson.exits.forced.hint": "Your diamonds are all alike here.",
    "lesson.exits.out": "It is your turn to lead, with two tricks to go.",
    "lesson.exits.out.harm": (
        "Nobody else had diamonds, so they all discarded on your trick: {count} more points."
    ),
    "lesson.exits.out.hint": "Whoever holds the Q♠ must play her, and take the trick.",
    "lesson.exits.out.done": "You took 1 point, and your exit saved you from all the rest.",
    # Chapter: Playing to win
    "course.chapter.winning": "Playing to win",
    # Lesson: Shooting the moon
    "lesson.shooting": "Shooting the moon",
    "lesson.shooting.summary": (
        "Try for the moon only with very high cards, above all in hearts. Play the highest "
        "first, and discard the low ones."
    ),
    "lesson.shooting.goal.top": "Lead high first",
    "lesson.shooting.high": (
        "You have every point so far, and the others have four hearts left. Lead high hearts "
        "first, so that they have to play theirs."
    ),
    "lesson.shooting.high.harm": (
        "{north} takes three hearts, and the moon is gone. You keep all the points that you "
        "took for it."
    ),
    "lesson.shooting.high.hint": "Nobody can beat it, and they must follow suit.",
    "lesson.shooting.count": (
        "Keep count: two of their four hearts have been played, so two are left."
    ),
    "lesson.shooting.count.harm": "That was one trick too soon: they still had higher hearts.",
    "lesson.shooting.count.hint": "Their last two hearts are higher than your 3♥.",
    "lesson.shooting.low": "Their hearts are all gone, so now even the 3♥ takes a trick.",
    "lesson.shooting.low.done": (
        "You shot the moon! Your high cards turned a low one into a winner."
    ),
    "lesson.shooting.goal.weak": "Get rid of your weak card",
    "lesson.shooting.discard": (
        "Again you have every point, and this trick has none, so losing it is fine. For a moon, "
        "keep the high cards and discard the low."
    ),
    "lesson.shooting.discard.harm": (
        "Your 3♦ could not take the next trick, and there was a heart in it. The moon is gone."
    ),
    "lesson.shooting.discard.heart": "You gave {north} a heart, and a moon needs all 13.",
    "lesson.shooting.discard.hint": "It is your only card that could lose a trick with points.",
    "lesson.shooting.rest": "Now nobody can beat your cards. Take this trick, and watch the rest.",
    "lesson.shooting.rest.done": "Another moon, and 26 points for each of the others.",
    "lesson.shooting.goal.alone": "On your own",
    "lesson.shooting.take": "You have every point so far. Can you finish the moon?",
    "lesson.shooting.take.harm": (
        "There was a heart in this trick, and {east} takes it. One is enough to end the moon."
    ),
    "lesson.shooting.take.hint": "There is a heart in this trick, so you must take it.",
    "lesson.shooting.order": (
        "The others have no clubs left, and just one heart, which is higher than your 6♥. What "
        "do you lead?"
    ),
    "lesson.shooting.order.harm": (
        "{west} takes it with the 9♥. Leading your ace first would have forced that card out."
    ),
    "lesson.shooting.order.hint": "It forces out their last heart.",
    "lesson.shooting.order.done": "You shot the moon all by yourself!",
    # Lesson: Stopping a moon
    "lesson.stopping": "Stopping a moon",
    "lesson.stopping.summary": (
        "When one player has every point, make sure that someone else takes a heart, even if it "
        "is you. A few points are far better than 26."
    ),
    "lesson.stopping.goal.take": "Take a few points",
    "lesson.stopping.pay": (
        "{north} has every point so far, and may be shooting the moon. This is no time to duck: "
        "take the trick."
    ),
    "lesson.stopping.pay.harm": (
        "You ducked, and {north} shot the moon. That costs you 26 points instead of 4."
    ),
    "lesson.stopping.pay.hint": "Once two players have points, nobody can shoot the moon.",
    "lesson.stopping.pay.done": (
        "You take 4 points, and there can be no moon. {north} is left with 20."
    ),
    "lesson.stopping.goal.keep": "Keep a high heart",
    "lesson.stopping.hold": (
        "{north} has every point again. Usually you would discard a high heart, but now keep "
        "the one card that can stop the moon."
    ),
    "lesson.stopping.hold.harm": (
        "Without your ace, nothing could beat the K♥. {north} shot the moon: 26 points for you."
    ),
    "lesson.stopping.hold.hint": "Keep the A♥, to take a trick of hearts.",
    "lesson.stopping.use": "{north} needs the last hearts, and you have been waiting for them.",
    "lesson.stopping.use.done": "The moon is stopped, for just 2 points.",
    "lesson.stopping.goal.alone": "On your own",
    "lesson.stopping.give": (
        "{north} has every point so far, and you have no diamonds. What do you discard?"
    ),
    "lesson.stopping.give.harm": (
        "A heart on that trick would have gone to {east}. Instead {north} shot the moon: 26 "
        "points for you."
    ),
    "lesson.stopping.give.hint": "This trick goes to {east}, and not to {north}.",
    "lesson.stopping.give.done": (
        "{east} takes your heart, so the moon is stopped and it cost you nothing."
    ),
    # Lesson: Playing to the score
    "lesson.score": "Playing to the score",
    "lesson.score.summary": (
        "Near 100, look at the totals before you play. End the game if you are winning, and "
        "keep it going if you are not."
    ),
    "lesson.score.goal.aim": "Choose who gets the Q♠",
    "lesson.score.wait": (
        "{west} is taking this trick and has 90. Your queen would end the game with {north} the "
        "winner, so discard another card."
    ),
    "lesson.score.wait.harm": (
        "{west} reaches 103, so the game is over. {north} wins it with 40, against your 45."
    ),
    "lesson.score.wait.hint": "If {west} reaches 100 now, you lose the game.",
    "lesson.score.now": "This trick goes to {north}, who is the one to beat.",
    "lesson.score.now.harm": (
        "You waited too long, and the queen went to {west} after all. The game ends, and "
        "{north} wins it."
    ),
    "lesson.score.now.hint": "With her 13 points, {north} will have more than you.",
    "lesson.score.now.done": (
        "{north} has 40 + 13 = 53, and you have 41 + 4 = 45. Yours is now the lowest total."
    ),
    "lesson.score.goal.end": "End the game while ahead",
    "lesson.score.push": (
        "Counting this hand you are winning, though not by much, and {west} has 99. One more "
        "point for {west} would end the game."
    ),
    "lesson.score.push.harm": (
        "{west} stays at 99, so there will be another hand. You could have won already."
    ),
    "lesson.score.push.hint": "One point takes {west} to 100.",
    "lesson.score.push.done": "That one heart took {west} to 100, and you win the game with 70!",
    "lesson.score.goal.alone": "On your own",
    "lesson.score.choose": "{east} has 97. Look at everyone’s total: do you duck?",
    "lesson.score.choose.harm": (
        "You took no points, but {east} went past 100. The game is over, and {north} wins it "
        "with 48 against your 52."
    ),
    "lesson.score.choose.hint": (
        "If {east} takes these hearts, the game ends while {north} is winning."
    ),
    "lesson.score.choose.done": (
        "You pay 4 points to keep the game going, and you can still win it."
    ),
    # Lesson: At a real table
    "lesson.table": "At a real table",
    "lesson.table.summary": (
        "You are ready for a real table. Print the rules card to take along, or try a short "
        "game with tips as you play."
    ),
    "lesson.table.goal.deal": "Deal and pass",
    "lesson.table.dealing": (
        "At a real table, one player deals: they shuffle the 52 cards and give them out one at "
        "a time, face down, until everyone has 13."
    ),
    "lesson.table.clockwise": (
        "Dealing and playing both go clockwise, to the left. For the next hand, the player on "
        "the dealer’s left deals."
    ),
    "lesson.table.order": (
        "You pass left in the first hand, right in the second and across in the third. In the "
        "fourth nobody passes, and then it starts again."
    ),
    "lesson.table.right": (
        "This is the second hand, so the pass is to the right. Pass your two high spades and "
        "your ace of hearts."
    ),
    "lesson.table.right.hint": "They are the most likely to take points.",
    "lesson.table.right.done": (
        "With real cards, pass yours face down before you look at the ones that you get."
    ),
    "lesson.table.goal.follow": "Follow suit by yourself",
    "lesson.table.check": (
        "With real cards, nothing shows which ones you may play, so here none is dimmed. Check "
        "all your cards before you discard the queen."
    ),
    "lesson.table.check.hint": "You still have a diamond, so you must follow suit.",
    "lesson.table.check.done": (
        "You had a diamond, so you had to play it. Failing to follow suit when you can is "
        "called a revoke."
    ),
    "lesson.table.penalty": (
        "If a revoke is noticed before the trick is picked up, just change the card. If it is "
        "noticed later, that player usually scores all 26 points."
    ),
    "lesson.table.goal.score": "Keep the score",
    "lesson.table.piles": (
        "Each player keeps the tricks that they take face down in front of them, to count "
        "later. Keep this one out of your pile."
    ),
    "lesson.table.piles.harm": (
        "These {count} hearts go in your pile. At a real table, you could not take the card back."
    ),
    "lesson.table.piles.hint": "It ducks under the 9♥.",
    "lesson.table.piles.done": (
        "Now everyone counts the points in their pile: 3, 14, 4 and 5. They must add up to 26, "
        "or someone has miscounted."
    ),
    "lesson.table.write": (
        "One player writes down the totals, in a column for each name. You had 12 and took 3, "
        "so yours is now 15."
    ),
    "lesson.table.goal.alone": "On your own",
    "lesson.table.choose": (
        "Nothing is dimmed. Find the cards that you may play, and choose the best."
    ),
    "lesson.table.choose.harm": (
        "You followed suit, but took the trick and had no exit: {count} points."
    ),
    "lesson.table.choose.hint": "You must play a club, and this one ducks.",
    "lesson.table.choose.done": "You followed suit and ducked, just as you will with real cards.",
    # The Learn page
    "course.title": "Learn",
    "course.done_of": "{done} of {count} lessons",
    "course.chapter_number": "Chapter {number}",
    "course.lesson_number": "Lesson {number}",
    "course.minutes": "{count} min",
    "course.start": "Start",
    "course.is_done": ", finished",
    "course.no_such_lesson": "That lesson does not exist. Choose one of these.",
    "course.coached_game": "Your first game",
    "course.coached_about": "A short one, with tips as you play",
    # In any lesson
    "course.all_lessons": "Lesson {position}: see them all",
    "course.exercise_of": "Part {number} of {count}",
    "course.go_on": "Continue",
    "course.take_back": "Try again",
    "course.watch": "Let’s see what happens…",
    "course.other_card": "That card is allowed, but here we are practising another play.",
    "course.other_pass": "Try other cards: tap one to put it back.",
    "course.only_card": "It is the only card that you may play.",
    "course.finished": "Lesson {number} finished",
    "course.puzzles": "Practise with puzzles",
    "course.guide": "Read the guide",
    "course.see_all": "All lessons",
    "course.next_lesson": "Next lesson",
    # The coached game. Each follows the title of its lesson.
    "tip.few_guards": "your Q♠ has fewer than three guards, so spades could soon force her out.",
    "tip.high_spade": "an A♠ or a K♠ can take the queen, and this pass could get rid of it.",
    "tip.may_catch_queen": (
        "someone after you may hold the Q♠, and a spade above her could take her."
    ),
    "tip.short_suit": "you have so few clubs or diamonds that this pass could empty a suit.",
    "tip.rival_moon": (
        "one player has every point so far. A single heart for anyone else stops the moon."
    ),
    "tip.own_moon": (
        "you have every point so far. If your cards can take all the rest, you score 0."
    ),
    "tip.near_limit": (
        "your Q♠ could end the game here. That only helps whoever has the lowest total."
    ),
    "tip.drop_queen": "there is a higher spade in this trick, so your Q♠ would go to someone else.",
    "tip.guard": "each low spade that you play in her place keeps her safe for one trick.",
    "tip.discard": "you have none of this suit, so you can discard a dangerous card.",
    "tip.duck": "this trick has points, and you have a card that loses it.",
    "tip.free_trick": (
        "you play last and there are no points, so a high card would take this trick for free."
    ),
    "tip.exit": (
        "you have a card that is sure to lose, and leading it would make someone else lead."
    ),
    # The rules card
    "rules_card.title": "Rules card",
    "rules_card.short": "Rules card",
    "rules_card.about": "One page, A4 or Letter",
    "rules_card.print": "Print",
    "rules_card.heading.deal": "Deal and pass",
    "rules_card.heading.play": "Play",
    "rules_card.heading.points": "Points",
    "rules_card.heading.end": "Who wins",
    "rules_card.deck": "Use a deck of 52 cards, with no jokers.",
    "rules_card.short_deck": "Use a deck of 52 cards with no jokers, and take out {cards}.",
    "rules_card.dealing": (
        "Deal {size} cards each, one at a time. The deal and the play go clockwise."
    ),
    "rules_card.partners": (
        "Players across from each other are a team, with one pile and one total."
    ),
    "rules_card.no_passing": "No cards are passed.",
    "rules_card.passing": (
        "Everyone passes three cards face down, before looking at those that they get."
    ),
    "rules_card.pass_order": "The pass, hand by hand: {order}.",
    "rules_card.opening": "Whoever has {opening} leads it in the first trick.",
    "rules_card.any_club": "Whoever has {opening} leads any club in the first trick.",
    "rules_card.following": (
        "Follow the suit that was led if you can. If you cannot, play any card."
    ),
    "rules_card.taking": (
        "The highest card of that suit takes the trick, and its player leads next. From low to "
        "high: 2 to 10, J, Q, K, A."
    ),
    "rules_card.first_trick": (
        "In the first trick, play no card that costs points, unless you have to."
    ),
    "rules_card.first_free": "Points may be discarded even in the first trick.",
    "rules_card.breaking": (
        "Do not lead a heart until one has been played, unless you have only hearts."
    ),
    "rules_card.queen_breaks": (
        "Do not lead a heart until one, or the Q♠, has been played, unless you have only hearts."
    ),
    "rules_card.values": (
        "Each heart that you take costs 1 point, and the Q♠ costs 13. That is {moon} in each hand."
    ),
    "rules_card.values.black-maria": (
        "Each heart that you take costs 1 point, the Q♠ 13, the K♠ 10 and the A♠ 7. That is "
        "{moon} in each hand."
    ),
    "rules_card.values.spot": (
        "Each heart that you take costs its number (J 11, Q 12, K 13, A 14), and the Q♠ costs "
        "25. That is {moon} in each hand."
    ),
    "rules_card.moon": (
        "Take all of those cards to shoot the moon: you score 0, and everyone else {moon}."
    ),
    "rules_card.moon.partners": (
        "A team that takes all of those cards shoots the moon: it scores 0, and the other team "
        "{moon}."
    ),
    "rules_card.moon_subtracts": (
        "Take all of those cards to shoot the moon: {moon} comes off your total, and the others "
        "score 0."
    ),
    "rules_card.revoke": (
        "If you fail to follow suit when you could, change the card before the trick is picked "
        "up. After that, you take all {moon} points."
    ),
    "rules_card.one_hand": "The game is one hand. The fewest points win, and a tie shares the win.",
    "rules_card.limit": (
        "The game ends after the hand in which a total reaches {count}. The lowest total wins; "
        "if it is shared, play another hand."
    ),
    "rules_card.grid": "Write the names at the top, and the totals after each hand.",
    "rules_card.name": "Name {number}",
}
