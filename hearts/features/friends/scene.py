"""Builds the board's scene for play with friends."""

from hearts.features.friends import banners, cover, result, table_view
from hearts.features.friends.model import FriendsState
from hearts.features.friends.names import absence_key, reaction_text
from hearts.features.friends.page import FriendsPage
from hearts.features.friends.protocol.seats import Player, Status
from hearts.player.game import PLAYER, Phase
from hearts.ui.board import game_scene
from hearts.ui.board.scene import (
    BoardScene,
    CoachPanel,
    Heading,
    ModeParts,
    Occupant,
    announcements_with_prompt,
    seat_scenes,
    seats_to_move,
    trick_scene,
)
from hearts.ui.markup import Deferred
from hearts.ui.narration import game_title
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
        sheet=result.sheet(state) if phase.over else None,
        parts=_parts(state),
    )


def _occupant(player: Player, level: str) -> Occupant:
    return Occupant(
        level=level if player.status is Status.COMPUTER else None,
        absence=absence_key(player),
        reaction=f"reaction.{player.reaction}" if player.reaction else "",
    )


def _turns(state: FriendsState) -> tuple[int, ...]:
    return seats_to_move(state) if state.mode.shown else ()


def _announcements(state: FriendsState) -> tuple[Announcement, ...]:
    """Return the announcements, ending with the people who are being waited for."""
    session, words, said = state.mode, state.words, announcements_with_prompt(state)
    if session.shares_device and state.phase.over and not state.seat.reply:
        return (*said[:-1], said[-1]._replace(text=result.read_out(state)))
    others = (seat for seat in _turns(state) if seat != PLAYER)
    names = [words.name(at) for at in others if session.players[at].status.is_played_by_person]
    if state.phase is not Phase.WAIT or not names or session.is_refused:
        return said
    waiting = words("friends.waiting", list=words.listed(names))
    return (*said, Announcement(WAITING_SERIAL, Tone.ANSWER, waiting))


def _parts(state: FriendsState) -> ModeParts:
    session, words = state.mode, state.words
    # The friends' page shows the banner itself.
    if not (session.shown and session.known) or state.screen(FriendsPage):
        return ModeParts()
    can_react = session.table_invitation is not None and not session.is_refused
    reactions: tuple[str, ...] = ()
    if state.phase.over:  # A result hides the seats, so their reactions are listed instead.
        said = ((seat, player) for seat, player in enumerate(session.players) if player.reaction)
        reactions = tuple(reaction_text(seat, player, words) for seat, player in said)
    banner = banners.table_banner(state, session.known.update)
    is_choosing = can_react and session.shows_reactions
    messages = banner, cover.cover_on_show(state), session.news.text_at(state.now), reactions
    return ModeParts(
        banner=Deferred(table_view.table_messages, *messages, is_choosing, words),
        actions=Deferred(table_view.react_button, is_choosing, words) if can_react else None,
    )
