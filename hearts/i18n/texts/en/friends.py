"""Play with friends."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "friends.title": "Friends",
    "friends.apart": "On your own devices",
    "friends.apart.about": (
        "Open a table and send the link to your friends. The computer fills any empty seats."
    ),
    "friends.note": "The game is sent encrypted.",
    "friends.host": "Host a table",
    "friends.relay": "Use your own server (MQTT over WebSocket)",
    "friends.here": "On one device",
    "friends.here.about": (
        "Take turns holding it. Each player’s cards stay hidden, and you don’t need the internet."
    ),
    "friends.one_device": "Play on one device",
    "friends.invited": "Have an invitation?",
    "friends.paste": "Paste the link or the code",
    "friends.open": "Open the invitation",
    "friends.yours": "Your table",
    "friends.kept": "Your table is just as you left it. To open a new one, close this one first.",
    "friends.own_link": "This is the invitation to your own table.",
    "friends.resume": "Back to the table",
    "friends.close": "Close the table",
    "friends.leave": "Leave the table",
    "friends.you_are_invited": "You’re invited to play",
    "friends.join": "Join",
    "friends.connecting": "Looking for the table…",
    "friends.invite": "Invite your friends",
    "friends.link": "Link to this table",
    "friends.link_about": (
        "Send the link, then come back here. Your friends can only join while this page is on "
        "screen."
    ),
    "friends.qr": "The link as a QR code",
    "friends.share": "Send",
    "friends.copy_code": "Copy the code",
    "friends.code": (
        "Come and play Hearts with me! Open the game, choose Friends and paste this: {code}"
    ),
    "friends.copied": (
        "Copied. Paste it into a message, then come back here so that your friends can join."
    ),
    "friends.seats": "Seats",
    "friends.seated": ("{count} person is seated.", "{count} people are seated."),
    "friends.seat_here": "Add a player here",
    "friends.name_of": "Name for seat {number}",
    "friends.next_face": "Change {name}’s character",
    "friends.shift": "Move {name} to the next seat",
    "friends.remove": "Remove {name}",
    "friends.game": "The game",
    "friends.done": "Done",
    "friends.hints": "Allow hints",
    "friends.hints_on": "Hints are allowed.",
    "friends.no_hints": "Hints are off at this table.",
    "friends.too_many": (
        "More than {count} people are seated. Remove someone, or choose more players."
    ),
    "friends.host_deals": "Waiting for the host to deal.",
    "friends.dealt_again": "The next game has started.",
    "friends.cover": "Hand the device to {name}",
    "friends.uncover": "Show my cards",
    "friends.see": "{seat}’s play",
    "friends.waiting": "Waiting for {list}.",
    "friends.is_away": "{name} has lost the connection.",
    "friends.is_back": "{name} is back.",
    "friends.hand_over": "Let the computer play",
    "friends.hand_back": "Give the seat back",
    "friends.stood_in_for": "The computer is playing for you.",
    "friends.host_away": "The host is away. You’ll carry on as soon as they’re back.",
    "friends.no_answer": (
        "Waiting for the host, who may be in another app. Stay here, and you’ll join when they "
        "come back."
    ),
    "friends.react": "React",
    "friends.says": "{seat}: {text}",
    "role.host": "Host",
    "role.guest": "On their own device",
    "role.computer": "Computer",
    "role.here": "On this device",
    "role.beside_host": "With the host",
    "reaction.hello": "Hello!",
    "reaction.well_played": "Well played!",
    "reaction.ouch": "Ouch!",
    "reaction.oops": "Oops!",
    "reaction.thanks": "Thanks!",
    "reaction.good_game": "Good game!",
    "refusal.full": "The table is full. Stay here, and you’ll join if a seat comes free.",
    "refusal.begun": (
        "A game is under way. Stay here: the host can give you a seat, or your old one back."
    ),
    "refusal.removed": "The host has removed you from the table.",
    "refusal.closed": "The host has closed the table.",
    "refusal.version": (
        "You and the host have different versions of the game. Both of you should reload the "
        "page; nobody loses their seat."
    ),
    "fault.insecure": (
        "Playing online needs a secure page. Open this one with https instead of http, or "
        "download the game."
    ),
    "fault.download": "Part of the game could not be downloaded. Check your connection.",
    "fault.key": (
        "This table can’t be opened because its saved data is damaged. Leave it and start again."
    ),
    "error.relay": (
        "“{text}” is not a server’s address. It should start with wss:// (or ws://localhost)."
    ),
    "error.no_invitation": (
        "That doesn’t look like an invitation. Paste the whole link, including “#join=”."
    ),
    "error.invitation_cut": "This invitation is cut short. Copy all of it, or ask for it again.",
    "error.invitation_damaged": "This invitation has a mistake in it. Ask for it again.",
    "error.invitation_version": (
        "This invitation is from another version of the game. Reload the page, and ask the host "
        "to do the same."
    ),
    "notice.bad_invitation": "{cause}",
    "error.kept_damaged": "The saved table is damaged and can’t be opened.",
    "error.other_tab": "That table is now open in another tab.",
    "ask.close_table.title": "Close the table?",
    "ask.close_table": "The game will end for everyone, and the link will stop working.",
    "ask.close_table.yes": "Close the table",
    "ask.close_table.no": "Keep it open",
    "ask.leave_table.title": "Leave the table?",
    "ask.leave_table": "The computer will take your place. You can come back with the same link.",
    "ask.leave_table.yes": "Leave",
    "ask.leave_table.no": "Stay",
    "ask.remove.title": "Remove this player?",
    "ask.remove": "The computer will play their cards. They can only come back if you let them in.",
    "ask.remove.yes": "Remove",
    "ask.remove.no": "Cancel",
    "ask.one_device.title": "Carry on with one device?",
    "ask.one_device": (
        "Everyone keeps their seat and plays on this device. The link will stop working."
    ),
    "ask.one_device.yes": "Use this device",
    "ask.one_device.no": "Keep trying",
    "friends.details": "Details",
    "friends.note_details": (
        "Moves are passed on by {list}. A server like this can’t read them, but it sees your IP "
        "address, and it may sometimes be down. The host’s device holds everyone’s cards."
    ),
    "friends.seat_is_kept": "Back to the table",
    "friends.reconnecting": "Reconnecting…",
    "friends.invitation": "Come and play Hearts with me! There’s nothing to install: {link}",
    "friends.namesake": "{name} ({face})",
    "friends.to_next_game": "Go to my cards",
    "friends.play_again": "Play again",
    "friends.change_game": "Change rules",
    "friends.to_lobby": "Change the rules or seats",
    "friends.see_result": "See the result",
    "friends.game_stopped": "The game was stopped to set up a new one.",
    "friends.tally": "So far at this table",
    "friends.tally.games": "Wins",
    "friends.tally.moons": "Moons",
    "friends.tally.queens": "Queens",
    "friends.games_won": "Games won: {list}.",
    "friends.wins": "{name} wins!",
    "friends.win": "{name} win!",
    "friends.grade_is_for": "The comment is on how {seat} played.",
    "friends.not_graded": "The computer’s moves don’t count towards your accuracy.",
    "friends.took_last_trick": "{seat} took the last trick.",
    "friends.has_left": "{name} has left the table.",
    "friends.has_left_game": "{name} has left. The computer will play their cards.",
    "friends.computer_plays_for": "The computer is playing for {name}.",
    "friends.takes_over": "{newcomer} joins the game in {name}’s place.",
    "friends.has_other_version": (
        "{name} has a different version of the game. Both they and the host should reload the page."
    ),
    "friends.missing": ("{list} is not connected.", "{list} are not connected."),
    "friends.take_back": "Play my own cards",
    "friends.asks": "{name} is asking for a seat.",
    "friends.someone_asks": "Someone is asking for a seat.",
    "friends.give_seat": "Give them {name}’s seat",
    "friends.give_computer_seat": "Replace a computer player",
    "friends.let_in": "Let them in",
    "friends.not_now": "Not now",
    "friends.ask_again": "Ask for a seat",
    "friends.host_long_away": "The host still isn’t back. You can keep waiting, or leave.",
    "friends.still_no_answer": (
        "There’s still no answer. Ask the host to go back to the game, or to send a new link if "
        "the table has closed."
    ),
    "friends.no_connection": "Can’t connect. Reconnecting… If this goes on, try another network.",
    "absence.away": "Away",
    "absence.unknown": "Connecting",
    "absence.other_version": "Other version",
    "absence.stand_in": "Autoplay",
    "absence.left": "Left",
    "role.stand_in": "The computer is playing for them",
    "role.left": "Left. The computer plays their cards",
    "refusal.next_hand": "You have a seat! You’ll be dealt in at the next hand.",
    "refusal.consent": "Waiting for the host to let you back in.",
    "refusal.replaced": "Your seat has moved to another device.",
    "refusal.left": "You have left the table.",
    "ask.missing.title": "Deal without everyone?",
    "ask.missing": "The computer will play for anyone who is missing, until they come back.",
    "ask.missing.yes": "Deal anyway",
    "ask.missing.no": "Wait",
    "ask.lobby.title": "Stop this game?",
    "ask.lobby": "Nobody will win it. Everyone stays at the table while you set up the next one.",
    "ask.lobby.yes": "Stop the game",
    "ask.lobby.no": "Keep playing",
    "friends.computer_played": "The computer chose {cards} for you",
}
