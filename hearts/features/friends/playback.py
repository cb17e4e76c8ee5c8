"""Shows the host's match on this device, one card at a time and at this player's own pace."""

from contextlib import suppress
from dataclasses import replace

from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.features.friends import joining
from hearts.features.friends.model import (
    FriendsSession,
    FriendsState,
    KnownMatch,
    with_role,
    with_session,
)
from hearts.features.friends.names import name_of, reaction_text
from hearts.features.friends.page import FriendsPage
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.room import Move, play_index
from hearts.player.game import PLAYER, SharedGame
from hearts.player.known_round import KnownRound, followed_by, rotated, rotated_match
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


def follow(state: FriendsState) -> Step:
    """Bring the table up to date with the host's latest update, or go back to the lobby."""
    session = state.mode
    update, known = session.latest_update(state.now), session.known
    if not _is_reading_old_result(state, update):
        known = _known_match(update, known) if update and update.is_dealt else None
    if known:
        return _show(_with_known_match(state, known), known)
    if session.shown is None:
        return Step(state)
    session = replace(session, known=None, shown=None, players=(), covered_at=None, viewer=PLAYER)
    state = moves.reset_table(with_session(state, session))
    return Step(state if state.screen(FriendsPage) else joining.show_page(state))


def _is_reading_old_result(state: FriendsState, latest: StateUpdate | None) -> bool:
    """Return whether the viewer is still on the result of a match that the host has left."""
    known = state.mode.known
    if not (known and known.match.over) or state.screen(FriendsPage):
        return False
    return latest is not None and not _is_same_game(known.update, latest)


def _is_same_game(earlier: StateUpdate, later: StateUpdate) -> bool:
    return (
        later.is_dealt
        and later.game == earlier.game
        and later.seat == earlier.seat
        and later.rules == earlier.rules
    )


def _known_match(update: StateUpdate, earlier: KnownMatch | None) -> KnownMatch:
    if earlier and _is_same_game(earlier.update, update) and earlier.update.past == update.past:
        past = earlier.past
    else:
        past = rotated_match(update.past, update.seat)
    match = followed_by(past, KnownRound.of(update.view)) if update.view else past
    assert match
    return KnownMatch(update, past, match)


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
    names = tuple(name_of(player, state.words) for player in session.players)
    is_new_game = not shown or session.bookmark[0] != update.game
    session = replace(
        session,
        bookmark=(update.game, len(target.rounds) - 1),
        is_unconfirmed=isinstance(target.round, KnownRound) and target.round.over,
    )
    state = with_session(state, session)
    if not (shown and shown.id == game_id and _leads_to(shown.match, target)):
        game = SharedGame(target, update.level, id=game_id, faces=faces, names=names)
        return _jump(screens.close_all(state) if is_new_game else state, game)
    if shown.faces != faces or shown.names != names:
        state = state.with_game(replace(shown, faces=faces, names=names))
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
    session, hands = state.mode, len(game.match.rounds)
    shown, marks_by_game = session.shown, session.marks_by_game
    if shown and shown.id == game.id and len(shown.match.rounds) == hands:
        # The host may have rejected a move that has been marked, so this hand is marked again.
        marks_by_game = marks_by_game | {game.id: marks_by_game.get(game.id, ())[: hands - 1]}
    session = replace(session, shown=game, marks_by_game=marks_by_game)
    if session.host and len(session.host.room.local_seats) > 1:
        session = replace(session, covered_at=None if game.match.round.over else state.now)
    state = moves.reset_table(with_session(state, session))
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
