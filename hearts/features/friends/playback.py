"""Shows the host's match on this device, one card at a time and at this player's own pace."""

from contextlib import suppress
from dataclasses import replace

from hearts.engine.cards import NO_CARDS, PASS_SIZE, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.features.friends import cover, joining, marks
from hearts.features.friends.model import (
    FriendsSession,
    FriendsState,
    KnownMatch,
    with_role,
    with_session,
)
from hearts.features.friends.names import names_of, reaction_text
from hearts.features.friends.page import FriendsPage
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.room import Move, play_index
from hearts.player.game import PLAYER, Phase, SharedGame
from hearts.player.known_round import KnownRound, rotated
from hearts.ui import announcements, moves, screens
from hearts.ui.effects import Command, Effects
from hearts.ui.state import Stage, Step, Tone

MAX_TRICKS_BEHIND = 2  # Beyond that, the table skips to the present.


def make_own_move(state: FriendsState, cards: Cards) -> Step:
    """Show the viewer's move at once and send it. It stands unless the host says otherwise."""
    if not state.phase.acting:
        raise IllegalMoveError("not_playing")
    session = state.mode
    move = Move(*session.bookmark, play_index(state.game.match.round), cards)
    state, effects = moves.make_move(state, PLAYER, cards)
    if host := session.host:
        state = with_role(state, host.with_room(host.room.with_move_if_legal(session.viewer, move)))
    elif guest := session.guest:
        state = with_role(state, guest.with_move(move))
    return Step(state, effects)


def go_to_next_hand(state: FriendsState) -> FriendsState:
    """Close a hand's result, and show the hand that has been dealt meanwhile."""
    game, hand = state.mode.bookmark
    return with_session(state, replace(state.mode, bookmark=(game, hand + 1)))


def go_to_next_game(state: FriendsState) -> FriendsState:
    """Close a guest's result, for the next game or for the lobby where they wait for it."""
    session = replace(state.mode, dismissed_game=state.mode.bookmark[0])
    return joining.show_page(with_session(state, session))


def follow(state: FriendsState, update: StateUpdate | None) -> Step:
    """Bring the table up to date with the host's latest update, or go back to the lobby."""
    session, known = state.mode, state.mode.known
    has_moved_on = not (known and update and known.is_same_game(update))
    if not (has_moved_on and session.unread_result):
        known = KnownMatch.of(update, known) if update and update.is_dealt else None
    elif known:  # Nothing would ever end a reaction in a game that the host has left.
        players = tuple(each._replace(reaction="") for each in known.update.players)
        known = known._replace(update=known.update._replace(players=players))
    if known:
        return _show(_with_known_match(state, known), known)
    if session.shown is None:
        return Step(state)
    session = replace(session, known=None, shown=None, players=(), covered_at=None, viewer=PLAYER)
    state = moves.reset_table(with_session(state, session))
    return Step(state if state.screen(FriendsPage) else joining.show_page(state))


def _with_known_match(state: FriendsState, known: KnownMatch) -> FriendsState:
    """Store the match and its players, and announce each new reaction once."""
    before, players = state.mode.players, rotated(known.update.players, known.update.seat)
    for seat, (old, new) in enumerate(zip(before, players, strict=False)):
        if new.reaction and new.reaction != old.reaction:
            text = reaction_text(seat, new, state.words)
            state = announcements.announce(state, Tone.SPOKEN, text)
    return with_session(state, replace(state.mode, known=known, players=players))


def _match_to_show(session: FriendsSession, known: KnownMatch) -> Match:
    """Return the match up to the viewer's hand, with their moves that are not yet confirmed."""
    match = known.match
    game, hand = session.bookmark
    unconfirmed = session.guest.moves if session.guest else ()
    for move in unconfirmed:
        if move.is_due(known.update.game, match):
            with suppress(IllegalMoveError):
                match = match.moved(PLAYER, move.cards)
    is_on_last_result = game == known.update.game and hand == len(match.rounds) - 2
    return match.up_to(hand) if is_on_last_result else match


def _show(state: FriendsState, known: KnownMatch) -> Step:
    """Step towards the match if the table is close behind it, and otherwise jump to it."""
    session, update, shown = state.mode, known.update, state.mode.shown
    target = _match_to_show(session, known)
    game_id = f"game{update.game}seat{update.seat}"
    faces = tuple(player.face for player in session.players)
    names = names_of(session.players, state.words)
    is_new_game = not shown or session.bookmark[0] != update.game
    bookmark = update.game, len(target.rounds) - 1
    session = replace(
        session,
        bookmark=bookmark,
        saved_picks=session.saved_picks if bookmark == session.bookmark else NO_CARDS,
        is_unconfirmed=isinstance(target.round, KnownRound) and target.round.over,
    )
    state = with_session(state, session)
    game = SharedGame(
        target,
        update.level,
        id=game_id,
        faces=faces,
        names=names,
        computer_moves=update.computer_moves,
    )
    if not (shown and shown.id == game_id and _leads_to(shown.match, target)):
        return _jump(screens.close_all(state) if is_new_game else state, game)
    if (shown.faces, shown.names, shown.computer_moves) != (faces, names, game.computer_moves):
        shown = replace(shown, faces=faces, names=names, computer_moves=game.computer_moves)
        state = state.with_game(shown)
    return _advance(state, target)


def _leads_to(shown: Match, target: Match) -> bool:
    """Return whether a few more moves would turn the match on show into the target."""
    if len(shown.rounds) != len(target.rounds) or shown.rules != target.rules:
        return False
    if target.round.passing and not shown.round.passing:
        return False
    seen, plays = shown.round.plays, target.round.plays
    is_near = len(plays) - len(seen) <= MAX_TRICKS_BEHIND * target.rules.players
    return is_near and plays[: len(seen)] == seen


def _jump(state: FriendsState, game: SharedGame) -> Step:
    """Put a game on the table at once, under the cover if people share this device."""
    session, picks = state.mode, state.mode.saved_picks
    if game.phase is Phase.PASS and len(picks) <= PASS_SIZE and picks <= game.view.hand:
        game, session = replace(game, picks=picks), replace(session, saved_picks=NO_CARDS)
    session = replace(session, shown=game, marks_by_game=marks.after_jump(session, game))
    if session.shares_device:
        session = replace(session, covered_at=None if game.match.round.over else state.now)
    state = moves.reset_table(with_session(state, session))
    if session.shares_device and game.match.round.over:
        state = cover.tell_missed_plays(state)
    if session.is_unconfirmed:
        state = replace(state, pacing=state.pacing._replace(stage=Stage.HOLDING))
    return Step(state, (Command.FOCUS_TABLE,))


def _advance(state: FriendsState, target: Match) -> Step:
    """Show the moves up to the present, or up to a finished trick, which is held as usual."""
    effects: Effects = ()
    plays = len(target.round.plays)
    while True:
        game, before = state.game, state.game.match.round
        pass_has_ended = before.passing and not target.round.passing
        has_move = (pass_has_ended or len(before.plays) < plays) and not state.is_holding_trick
        count = len(before.plays)
        if has_move and not before.passing:
            count += 1
        match = target if count == plays else target.with_round(target.round.rewound(count))
        if match != game.match:
            is_picking = match.round.passing and not match.round.passes[PLAYER]
            picks = game.picks if is_picking else NO_CARDS
            state = state.with_game(replace(game, match=match, picks=picks))
        if not has_move:
            return Step(state, effects)
        state, sounds = moves.show_move(state, before)
        effects += sounds
