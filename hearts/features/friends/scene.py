"""Builds the board's scene for play with friends."""

from hearts.features.friends import actions, banners, cover, table_view
from hearts.features.friends.model import FriendsState
from hearts.features.friends.names import reaction_text
from hearts.features.friends.protocol.messages import Player, PlayerKind
from hearts.player.game import PLAYER, Phase
from hearts.ui.board import game_scene
from hearts.ui.board.scene import (
    BoardScene,
    CoachPanel,
    Heading,
    ModeParts,
    Occupant,
    SheetScene,
    announcements_with_prompt,
    seat_scenes,
    seats_to_move,
    trick_scene,
)
from hearts.ui.markup import Deferred, Offer
from hearts.ui.narration import game_title, match_story
from hearts.ui.state import Announcement, Tone

WAITING_SERIAL = -1000  # No other announcement has it.


def board(state: FriendsState) -> BoardScene:
    """Return the board. Behind the lobby or the cover it is built from the public view."""
    session, game, phase, settings = state.mode, state.game, state.phase, state.settings
    if session.shown:
        occupants = [_occupant(player, game.level) for player in session.players]
    else:
        occupants = [Occupant()] * game.match.rules.players
    shows_coach = session.allows_hints and not session.hides_hand
    return BoardScene(
        mode="friends",
        phase=phase,
        view=state.view,
        heading=Heading(game_title(game, state.words)),
        seats=seat_scenes(state, occupants, _turns(state), settings.running_points),
        hand=game_scene.hand_with_hint(state),
        trick=trick_scene(state),
        buttons=game_scene.buttons(state, allows_hints=session.allows_hints),
        announcements=() if session.hides_hand else _announcements(state),
        coach=game_scene.coach_panel(state) if shows_coach else CoachPanel(),
        shows_tracker=settings.tracker and session.allows_hints,
        sheet=_sheet(state) if phase.over else None,
        parts=_parts(state),
    )


def _occupant(player: Player, level: str) -> Occupant:
    absence = ""
    if player.stand_in:
        absence = "friends.stand_in"
    elif player.away:
        absence = "friends.away"
    return Occupant(
        level=level if player.kind == PlayerKind.COMPUTER else None,
        absence=absence,
        reaction=f"reaction.{player.reaction}" if player.reaction else "",
    )


def _turns(state: FriendsState) -> tuple[int, ...]:
    return seats_to_move(state) if state.mode.shown else ()


def _announcements(state: FriendsState) -> tuple[Announcement, ...]:
    """Return the announcements, ending with the people who are being waited for."""
    session, words, said = state.mode, state.words, announcements_with_prompt(state)
    others = (seat for seat in _turns(state) if seat != PLAYER)
    names = [words.name(seat) for seat in others if session.players[seat].is_played_by_person]
    if state.phase is not Phase.WAIT or not names or session.is_refused:
        return said
    waiting = words("friends.waiting", list=words.listed(names))
    return (*said, Announcement(WAITING_SERIAL, Tone.ANSWER, waiting))


def _sheet(state: FriendsState) -> SheetScene:
    """Return the sheet. People who share a device take turns to see their grades and reviews."""
    game, words, host = state.game, state.words, state.mode.host
    next_viewer = None
    if host and len(host.room.local_seats) > 1:
        steps = cover.next_viewer(state, host.room) - state.mode.viewer
        label = words("friends.see", seat=steps % game.match.rules.players)
        next_viewer = Offer(label, actions.NextViewer())
    label = words("sheet.new" if game.phase is Phase.MATCH_OVER else "sheet.next")
    return game_scene.sheet_scene(state, match_story(game, words), label, beside_review=next_viewer)


def _parts(state: FriendsState) -> ModeParts:
    session, words = state.mode, state.words
    if not (session.shown and session.known):
        return ModeParts()
    can_react = session.table_invitation is not None and not session.is_refused
    reactions: tuple[str, ...] = ()
    # A result hides the seats, so their reactions are listed instead. Not while the connection
    # is down, when nothing would ever end them.
    if state.phase.over and not banners.connection_banner(state):
        said = ((seat, player) for seat, player in enumerate(session.players) if player.reaction)
        reactions = tuple(reaction_text(seat, player, words) for seat, player in said)
    banner = banners.table_banner(state, session.known.update)
    is_choosing = can_react and session.shows_reactions
    return ModeParts(
        banner=Deferred(table_view.table_messages, banner, reactions, is_choosing, words),
        actions=Deferred(table_view.react_button, is_choosing, words) if can_react else None,
    )
