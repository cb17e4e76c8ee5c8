"""The English catalogue."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Cards and seats
    "title": "Hearts",
    "language": "English",
    "decimal_mark": ".",
    "list": "{most} and {last}",
    "card.name": "{rank} of {suit}",
    "card.the": "the {name}",
    "card.received": "{name}, received",
    "card.hinted": "{name}, suggested",
    "card.passed": "{name}, passed",
    "card.next": "{name}, played next",
    "card.on_table": "{name}, on the table",
    "card.expected": "{name}, {points} points expected",
    "rank.2": "two",
    "rank.3": "three",
    "rank.4": "four",
    "rank.5": "five",
    "rank.6": "six",
    "rank.7": "seven",
    "rank.8": "eight",
    "rank.9": "nine",
    "rank.T": "ten",
    "rank.J": "jack",
    "rank.Q": "queen",
    "rank.K": "king",
    "rank.A": "ace",
    "suit.C": "clubs",
    "suit.D": "diamonds",
    "suit.H": "hearts",
    "suit.S": "spades",
    "seat.0": "You",
    "seat.1": "West",
    "seat.2": "North",
    "seat.3": "East",
    "way.left": "left",
    "way.right": "right",
    "way.across": "across",
    # Start-up, shown before Python arrives
    "boot.loading": "Loading the game: {percent}%",
    "boot.starting": "Shuffling the cards…",
    "boot.download": (
        "A file of the game could not be downloaded ({detail}). Check your connection."
    ),
    "boot.stalled": "The download has stalled ({detail}). Check your connection.",
    "boot.damaged": "A file of the game arrived cut short or damaged ({detail}).",
    "boot.damaged_file": "This copy of the game is cut short or damaged. Download it again.",
    "boot.no_wasm": "Hearts needs WebAssembly, which is missing or turned off in this browser.",
    "boot.old_browser": "This browser is too old to run Hearts. Please update it.",
    "boot.runtime": (
        "Python could not start in this browser. It may be short of memory, or out of date."
    ),
    "boot.crash": "Something went wrong. Your saved game is safe: reload to carry on.",
    "boot.retry": "Try again",
    "boot.reload": "Reload",
    # The table
    "table.label": "Table",
    "table.trick": "Cards on the table",
    "table.hand": "Your cards",
    "table.pass": "Pass",
    "table.hint": "Hint",
    "table.undo": "Undo",
    "table.finish": "Finish hand",
    "table.menu": "Menu",
    "table.help": "How to play",
    "table.tracker": "Card tracker",
    "table.messages": "Messages",
    "table.odds": "Expected points",
    "table.round": "Hand {number}",
    "table.tie_break": "Tie-break",
    "table.replay": "Practice",
    "table.guided": "Guided hand",
    "table.broken": "Hearts broken",
    "table.unbroken": "Hearts not broken",
    "table.house_rules": "House rules",
    "table.pass_to": "Pass {way}",
    "table.total": "total",
    "table.this_round": "this hand",
    "table.turn": "to play",
    "table.hearts_taken": ("{count} heart", "{count} hearts"),
    "table.played_by": "{seat}: {name}",
    "table.no_pass": "No passing",
    "table.has_passed": "has passed",
    "table.omnibus_plus": "Omnibus +",
    # What happened, and what to do
    "say.pass": "Choose three cards to pass {way}, to {seat}.",
    "say.pass_ready": "Press Pass to send them {way}, to {seat}.",
    "say.received": "{seat} passed you {cards}.",
    "say.open": "Your turn: open with the 2♣.",
    "say.lead": "Your turn to lead.",
    "say.follow": "Your turn: follow {suit}.",
    "say.discard": "Your turn: you have no {suit}, so discard.",
    "say.raised": "Tap {card} again to play it.",
    "say.play": "{seat} plays {card:spoken}.",
    "say.play.you": "You play {card:spoken}.",
    "say.broken": "Hearts are broken!",
    "say.trick": "{seat} takes the trick.",
    "say.trick.you": "You take the trick.",
    "say.points": (
        "{seat} takes the trick: {count} point.",
        "{seat} takes the trick: {count} points.",
    ),
    "say.points.you": ("You take the trick: {count} point.", "You take the trick: {count} points."),
    "say.queen": "{seat} takes the queen: {count} points!",
    "say.queen.you": "You take the queen: {count} points!",
    "say.round_score": (
        "You score {count} point this hand.",
        "You score {count} points this hand.",
    ),
    "say.moon": "{seat} shot the moon!",
    "say.moon.you": "You shot the moon!",
    "say.tie_break": "The lowest total is shared: a tie-break hand follows.",
    "say.halved": "{seat} lands on the limit and drops to {total}.",
    "say.halved.you": "You land on the limit and drop to {total}.",
    "say.winner": (
        "{seat} wins the game with {count} point.",
        "{seat} wins the game with {count} points.",
    ),
    "say.winner.you": (
        "You win the game with {count} point!",
        "You win the game with {count} points!",
    ),
    "say.score": "{seat}: {points} this hand, {total} in all.",
    "say.practice_score": "{seat}: {points} this hand.",
    "say.no_trick": "There are no cards on the table.",
    "say.undone": "Move undone.",
    "say.can_finish": "The scores are settled: you may finish the hand.",
    "say.sound_on": "Sound on.",
    "say.sound_off": "Sound off.",
    "say.no_pass": "No passing this hand.",
    "say.jack": ("{seat} takes the J♦: {count} point.", "{seat} takes the J♦: {count} points."),
    "say.jack.you": ("You take the J♦: {count} point.", "You take the J♦: {count} points."),
    "say.queen_and_jack": "{seat} takes the Q♠ and the J♦: {count} points!",
    "say.queen_and_jack.you": "You take the Q♠ and the J♦: {count} points!",
    "say.hurried": "Pause a moment, then play.",
    # Refusals
    "error.not_held": "You do not hold {card}.",
    "error.three_cards": "Choose three cards first.",
    "error.three_picked": "You have three already. Put one back first.",
    "error.not_passing": "This is not the time to pass.",
    "error.not_playing": "Wait for your turn.",
    "error.round_unfinished": "The hand is still being played.",
    "error.match_over": "The game is over.",
    "error.nothing_to_undo": "There is no play to undo in this hand.",
    "error.open_two_of_clubs": "The first trick must start with the 2♣.",
    "error.open_club": "The first trick must start with a club.",
    "error.follow_suit": "You must follow suit: you still have {suit}.",
    "error.first_trick_points": "Hearts and the Q♠ cannot be played in the first trick.",
    "error.hearts_not_broken": "You cannot lead a heart until hearts are broken.",
    "error.card": "“{text}” is not a card.",
    "error.cards": "“{text}” is not a list of cards.",
    "error.repeated_card": "{card:cap} appears twice.",
    "error.no_deal": "There is no deal in it.",
    "error.deal_seat": "A deal starts with a seat (N, E, S or W) and a colon.",
    "error.deal_hands": (
        "It has {count} hand instead of four.",
        "It has {count} hands instead of four.",
    ),
    "error.deal_suits": "“{text}” is not four suits separated by full stops.",
    "error.deal_rank": "“{text}” is not a card’s rank.",
    "error.deal_size": (
        "{seat} has {count} card instead of 13.",
        "{seat} has {count} cards instead of 13.",
    ),
    "error.deal_size.you": (
        "South has {count} card instead of 13.",
        "South has {count} cards instead of 13.",
    ),
    "error.direction": "The pass “{text}” is not left, right, across or none.",
    "error.unknown_rule": "There is no rule called “{text}”.",
    "error.rule_value": "The rule “{rule}” cannot be “{text}”.",
    "error.field": "Its “{field}” is missing or invalid.",
    "error.illegal_record": "Its game has a move that the rules forbid.",
    "error.not_json": "It is not JSON, or it is cut short.",
    "error.not_text": "It is not a text file.",
    "error.not_backup": "It was not exported from Hearts.",
    "error.file_empty": "It is empty.",
    "error.file_unreadable": "The browser could not read it.",
    "error.file_too_large": "It is larger than the limit of {count} MB.",
    "error.file_too_deep": "It is nested more than {count} levels deep.",
    "error.newer_version": "It comes from a newer version of the game.",
    "error.link_cut": "The link is cut short at “{text}”.",
    "error.link_unclear": "A space makes “{text}” unclear. Remove it, or what follows it.",
    "error.link_too_long": "It is longer than the limit of {count} characters.",
    # Notices
    "notice.dismiss": "Dismiss",
    "notice.bad_link": "That deal cannot be played. {cause}",
    "notice.bad_file": "That file cannot be imported, and nothing has changed. {cause}",
    "notice.cannot_save": "The game cannot save: storage is blocked or full. You can play on.",
    "notice.newer_save": (
        "A save from a newer version was left untouched. What you do here will not replace it."
    ),
    "notice.damaged_match": "Your saved game was damaged. It was set aside, and a new one dealt.",
    "notice.damaged_settings": "Your settings were damaged. They were set aside and reset.",
    "notice.damaged_statistics": (
        "Your statistics were damaged. They were set aside and start afresh."
    ),
    "notice.recovered_match": (
        "Your saved game was damaged and set aside. This is the previous good save."
    ),
    "notice.recovered_settings": (
        "Your settings were damaged and set aside. The previous ones are in use."
    ),
    "notice.recovered_statistics": (
        "Your statistics were damaged and set aside. The previous ones are in use."
    ),
    "notice.other_tab": "This game is open in another tab too. Both follow the newest move.",
    "notice.offline": "Ready to play offline.",
    "notice.imported": "Your game, settings and statistics were imported.",
    "notice.guide": "New to Hearts?",
    "notice.guide_start": "Play a guided hand",
    "notice.imported_unsaved": (
        "The file was imported, but it cannot be saved here and will not be kept when you leave."
    ),
    "notice.deck_failed": (
        "That deck could not be downloaded. Check your connection, and choose it again."
    ),
    "notice.download_failed": "The one-file game could not be downloaded. It needs a connection.",
    # The score sheet and the review
    "sheet.title": "Score sheet",
    "sheet.round": "Hand",
    "sheet.total": "Total",
    "sheet.empty": "No hand has been finished yet.",
    "sheet.moon": "shot the moon",
    "sheet.next": "Next hand",
    "sheet.new": "New game",
    "sheet.back": "Back to my game",
    "sheet.review": "Review",
    "sheet.review_round": "Review hand {number}",
    "sheet.replay": "Replay",
    "sheet.chart": "Totals, hand by hand",
    "sheet.original": (
        "The first time you scored {count} point.",
        "The first time you scored {count} points.",
    ),
    "sheet.halved": "halved to {total}",
    "review.working": "Going over your decisions…",
    "review.clean": "No clear mistakes in this hand. Well played!",
    "review.costliest": "The decisions that cost most, going by what you knew then:",
    "review.at_pass": "The pass: you gave {cards}.",
    "review.at_trick": "Trick {number}: you played {cards}.",
    "review.cost": "It cost about {cost} points (±{error}).",
    "review.exact_cost": "It cost about {cost} points.",
    "review.better": "The coach says:",
    "review.show": "Show",
    "review.play_on": "Play on from here",
    "review.position": "Position in the hand",
    "review.previous": "Previous card",
    "review.following": "Next card",
    "review.dealt": "The deal",
    "review.dealt_passing": "The deal, with the cards passed raised",
    "review.trick": "Trick {number}",
    # Menu and dialogs
    "dialog.close": "Close",
    "dialog.back": "Back",
    "ask.match.title": "Drop this game?",
    "ask.match": "The game under way will be lost.",
    "ask.match.yes": "Start the new one",
    "ask.match.no": "Keep playing",
    "ask.practice.title": "Leave this practice hand?",
    "ask.practice": "The practice hand under way will be lost.",
    "ask.practice.yes": "Start the new one",
    "ask.practice.no": "Keep playing",
    "ask.import.title": "Import this file?",
    "ask.import": (
        (
            "It has a game at hand {number} and {count} finished game. It will replace your "
            "game, settings and statistics here."
        ),
        (
            "It has a game at hand {number} and {count} finished games. It will replace your "
            "game, settings and statistics here."
        ),
    ),
    "ask.import.yes": "Import",
    "ask.import.no": "Cancel",
    "ask.reset.title": "Reset the statistics?",
    "ask.reset": "The statistics of every level will be erased.",
    "ask.reset.yes": "Reset statistics",
    "ask.reset.no": "Cancel",
    "menu.new_game": "New game",
    "menu.scores": "Score sheet",
    "menu.last_trick": "Last trick",
    "menu.deals": "Deals and links",
    "menu.statistics": "Statistics",
    "menu.settings": "Settings",
    "menu.guides": "Guides",
    "menu.saves": "Export and import",
    "menu.keys": "Keyboard",
    "menu.rules": "Rules in play",
    "menu.mute": "Mute",
    "menu.unmute": "Turn sound on",
    "menu.download": "Download the game as one file",
    "last_trick.none": "No trick has been finished in this hand.",
    "new.level": "Opponents",
    "new.rules": "Rules",
    "new.classic": "Classic",
    "new.classic.about": "Hearts cost 1 and the Q♠ 13. To 100 points.",
    "new.omnibus": "Omnibus",
    "new.omnibus.about": "Classic, and the J♦ is worth −10.",
    "new.more": "More house rules",
    "new.start": "Deal",
    "new.bad_limit": "The points limit must be a whole number from {least} to {most}.",
    "new.changed": ("{count} change", "{count} changes"),
    "new.reset": "Clear the house rules",
    "level.beginner": "Beginner",
    "level.beginner.about": "Follows simple rules of thumb.",
    "level.casual": "Casual",
    "level.casual.about": "Sound, but forgetful.",
    "level.strong": "Strong",
    "level.strong.about": "Counts every card and plays to the score.",
    "level.master": "Master",
    "level.master.about": "Reads your play and thinks ahead.",
    "rules.classic": "Classic rules.",
    "rules.differences": "Classic, with these changes:",
    "rules.level": "Opponents: {level}.",
    "rules.limit_is": "The game ends at {count} points",
    "rules.passing_is": "Passing: {cycle}",
    "rule.limit": "Points limit (25 to 500)",
    "rule.passing": "Passing",
    "rule.any_club_opens": "The holder of the 2♣ may open with any club",
    "rule.first_trick_points": "Points are allowed in the first trick",
    "rule.lead_hearts_anytime": "Hearts may be led any time after the first trick",
    "rule.queen_breaks_hearts": "The Q♠ breaks hearts",
    "rule.heart_instead_of_queen": "With only the Q♠ and hearts, a heart may be led",
    "rule.jack_of_diamonds": "The J♦ is worth −10",
    "rule.no_tricks_bonus": "Taking no tricks is worth −5",
    "rule.moon_subtracts": "A moon takes 26 off the shooter",
    "rule.sun_doubles": "Taking all 13 tricks is twice a moon",
    "rule.exact_limit_halves": "Landing exactly on the limit halves the total",
    "passing.left-right-across-none": "Left, right, across, none",
    "passing.left-right-across": "Left, right, across",
    "passing.left": "Always left",
    "passing.right": "Always right",
    "passing.never": "Never",
    "deals.daily": "Play the deal of the day",
    "deals.daily_about": "The same cards for everyone, new each day at midnight UTC.",
    "deals.copy": "Copy a link to this deal",
    "deals.copied": "Link copied.",
    "deals.copy_by_hand": "Copy this and send it:",
    "deals.paste": "Paste a link or a deal",
    "deals.start": "Play it",
    "deals.copied_code": (
        "This copy of the game is on your device alone, so the deal was copied as a code, "
        "with a line that tells your friend where to paste it."
    ),
    "deals.code": "Open Hearts and paste this under “Deals and links”: {code}",
    "saves.about": (
        "One file holds your game, settings and statistics. Import it in another browser, or in "
        "the one-file game."
    ),
    "saves.export": "Export to a file",
    "saves.import": "Import a file (up to 1 MB)",
    "stats.unaided": "Unaided",
    "stats.helped": "With hints or undo",
    "stats.matches": "Games",
    "stats.wins": "Wins",
    "stats.places": "1st, 2nd, 3rd, 4th",
    "stats.points": "Points a hand",
    "stats.moons": "Moons",
    "stats.queens": "Queens taken",
    "stats.streak": "Winning streak",
    "stats.best_streak": "Best streak",
    "stats.trend": (
        "Points a hand in your latest games; lower is better. A hollow dot is a game with help."
    ),
    "stats.reset": "Reset statistics",
    "setting.language": "Language",
    "setting.language.auto": "As the browser",
    "setting.pace": "Pace",
    "setting.pace.slow": "Slow",
    "setting.pace.normal": "Normal",
    "setting.pace.fast": "Fast",
    "setting.pace.instant": "Instant",
    "setting.deck": "Deck",
    "setting.deck.large": "Large indices",
    "setting.deck.large-four": "Large, four colours",
    "setting.deck.standard": "Traditional",
    "setting.deck.standard-four": "Traditional, four colours",
    "setting.felt": "Table colour",
    "setting.felt.green": "Green",
    "setting.felt.blue": "Blue",
    "setting.felt.wine": "Wine",
    "setting.felt.slate": "Slate",
    "setting.theme": "Theme",
    "setting.theme.auto": "As the system",
    "setting.theme.light": "Light",
    "setting.theme.dark": "Dark",
    "setting.sort": "Sort order",
    "setting.sort.rising": "Low to high",
    "setting.sort.falling": "High to low",
    "setting.sort.hearts-first": "Hearts first",
    "setting.sound": "Sound",
    "setting.play_forced": "Play a forced card automatically",
    "setting.single_tap": "Play a card with a single tap",
    "setting.shortcuts": "Letter shortcuts on the keyboard",
    "setting.tracker": "Card tracker",
    "setting.names": "Names",
    "setting.your_name": "Your name",
    "keys.arrows": "Move between your cards",
    "keys.enter_key": "Enter",
    "keys.enter": "Play the card, or pick it to pass",
    "keys.p": "Pass the three cards",
    "keys.h": "Hint",
    "keys.e": "Expected points of each card",
    "keys.u": "Undo",
    "keys.t": "Read out the trick",
    "keys.s": "Read out the scores",
    "keys.l": "Last trick",
    "keys.m": "Sound on or off",
    "keys.?": "This list",
    "tracker.legend": "Cards that are gone are struck out; yours are boxed.",
    "tracker.out": "{suit:cap} still out: {ranks}.",
    "tracker.none": "none",
    "tracker.lacks": "{seat} has no {suits}.",
    "tracker.nor": "{most} and no {last}",
    "tracker.passed": "{seat} holds {cards}, from your pass.",
    "guide.how-to-play": "How to play",
    "guide.strategy": "Strategy",
    "guide.moon": "The moon",
    "guide.questions": "Questions",
    "guide.play": "Play Hearts",
    "guide.page": "Open as a page",
    "guide.table": "On the table",
    "guide.held": "Your cards",
    "guide.taken": "Cards taken",
    "guide.barred": "{name}, not allowed",
    "guide.winning": "{name}, takes the trick",
    # The guided hand
    "lesson.pass": (
        "Points are bad: each heart costs 1 and the Q♠ 13. First, give away three cards. High "
        "ones like the A♠ and K♠ win tricks you don’t want."
    ),
    "lesson.first_trick": (
        "The 2♣ opens, and everyone must follow suit if they can. No points may fall in this "
        "trick, so a high card is safe."
    ),
    "lesson.follow": (
        "You have {suit}, so you must play one. The highest takes the trick; for now that is {top}."
    ),
    "lesson.hearts": (
        "Every heart in this trick costs its winner 1 point. Stay under {top} if you can."
    ),
    "lesson.queen": (
        "The Q♠ is still out, and costs 13. A spade below her can never win a trick of spades "
        "that she falls in."
    ),
    "lesson.high_spade": (
        "Careful: the Q♠ is still out and costs 13. If you play the A♠ or K♠, someone after you "
        "may drop her on it."
    ),
    "lesson.hold_queen": (
        "You hold the Q♠, which costs 13. Play her only under the K♠ or A♠; otherwise use "
        "another spade."
    ),
    "lesson.queen_on_table": (
        "The Q♠ is on the table: 13 points for whoever takes this trick. Play under the top "
        "card if you can."
    ),
    "lesson.break_hearts": (
        "With no {suit}, you may play anything and cannot win the trick. The first heart played "
        "“breaks” hearts: then they may be led."
    ),
    "lesson.discard": (
        "With no {suit}, you may play anything and cannot win the trick. Shed your most "
        "dangerous card."
    ),
    "lesson.discard_queen": (
        "With no {suit}, you may play anything: a fine moment to give away the Q♠ and her 13 "
        "points."
    ),
    "lesson.lead": (
        "You took the trick, so you lead. A low card usually hands the lead to someone else."
    ),
    "lesson.lead_unbroken": (
        "You took the trick, so you lead. Your hearts are dimmed: they must wait until someone "
        "has discarded one."
    ),
    "lesson.lead_broken": (
        "You lead, and hearts are broken, so any suit will do. A low card usually hands the "
        "lead to someone else."
    ),
    "lesson.done": (
        "That is a whole hand. A game goes on until someone reaches 100, and the lowest total wins."
    ),
    # Hints
    "hint.play": "Play {cards}.",
    "hint.pass": "Pass {cards}.",
    "hint.odds": "Points you can expect this hand: {list}.",
    "why.only_of_suit": "You must follow {suit}, and you have no other.",
    "why.opening_two": "Whoever holds it must open with it.",
    "why.only_card": "The rules allow no other card here.",
    "why.last_card": "It is your last card.",
    "why.all_equal": "Your choices are all equivalent: no card still in play ranks between them.",
    "why.no_difference": "Any card comes to the same: the scores do not depend on this choice.",
    "why.about_the_same": "The choice hardly matters: every card comes out about the same.",
    "why.equal": "{cards:cap} would do the same.",
    "why.close": "It is close: {other} is about as good.",
    "why.expected": "Expect about {points} points this hand, against {other_points} with {cards}.",
    "why.counted": (
        "Over every way the last cards can lie, you average {points} points this hand, against "
        "{other_points} with {cards}."
    ),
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
}
