"""Chooses the banner to show: a connection problem, the cover, or news of who is away."""

from typing import NamedTuple

from hearts.features.friends import actions
from hearts.features.friends.model import FriendsState
from hearts.features.friends.names import name_of
from hearts.features.friends.protocol.messages import Refusal, StateUpdate
from hearts.features.friends.protocol.network import Fault
from hearts.player.game import PLAYER
from hearts.ui.markup import Offer
from hearts.ui.messages import Reload

FINAL_REFUSALS = (Refusal.REMOVED, Refusal.CLOSED, Refusal.VERSION)


class Banner(NamedTuple):
    """A message about the table, with what can be done about it."""

    text: str
    offers: tuple[Offer, ...] = ()
    face: str = ""  # Only a cover has one: the face of the person that it waits for.


def table_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the most urgent banner for a game on the table."""
    return (
        _cover_banner(state)
        or connection_banner(state)
        or _next_game_banner(state, shown)
        or _absence_banner(state, shown)
    )


def connection_banner(state: FriendsState) -> Banner | None:
    """Return the banner for a connection problem or a refusal, if there is one."""
    words, session = state.words, state.mode
    guest, connection = session.guest, session.connection
    retry = Offer(words("boot.retry"), actions.Reconnect())
    one_device = Offer(words("friends.one_device"), actions.UseOneDevice())
    if guest and guest.refusal:
        back = Offer(words("sheet.back"), actions.LeaveTable())
        offers = (back,) if guest.refusal in FINAL_REFUSALS else (retry, back)
        return Banner(words(f"refusal.{guest.refusal}"), offers)
    if connection.fault is Fault.DOWNLOAD and state.downloads.is_outdated:
        return Banner(words("notice.late_outdated"), (Offer(words("boot.reload"), Reload()),))
    if connection.fault:
        # Before there is a table, Host or Join is the way to try again.
        offers = (retry, one_device) if session.role else (one_device,)
        return Banner(words(f"fault.{connection.fault}"), offers)
    if connection.warn_at is not None and connection.warn_at <= state.now:
        return Banner(words("friends.no_broker"), (retry, one_device))
    if guest and connection.brokers and guest.times_out_at <= state.now:
        return Banner(words("friends.host_away" if guest.update else "friends.no_answer"))
    return None


def _cover_banner(state: FriendsState) -> Banner | None:
    session, words = state.mode, state.words
    if not session.is_covered or not state.game.phase.acting or state.is_holding_trick:
        return None
    uncover = Offer(words("friends.uncover"), actions.Uncover())
    text = words("friends.cover", name=words.name(PLAYER))
    return Banner(text, (uncover,), session.players[PLAYER].face)


def _next_game_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the banner for a guest who is still reading the last result while others wait."""
    latest = state.mode.guest.update if state.mode.guest else None
    if latest is None or not latest.is_dealt or latest.game == shown.game:
        return None
    join = Offer(state.words("friends.join"), actions.ShowLobby())
    return Banner(state.words("friends.dealt_again"), (join,))


def _absence_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the banner for someone who is away or back. The host is offered what to do."""
    words, players, is_host = state.words, state.mode.players, state.mode.host is not None
    if players[PLAYER].stand_in:
        return Banner(words("friends.stood_in_for"))
    for position, player in enumerate(players):
        seat = (shown.seat + position) % len(players)  # As the host numbers it.
        name = name_of(player, words)
        if player.away and not player.stand_in:
            offer = Offer(words("friends.hand_over"), actions.SetStandIn(seat, stands_in=True))
            return Banner(words("friends.is_away", name=name), (offer,) if is_host else ())
        if player.stand_in and not player.away and is_host:
            offer = Offer(words("friends.hand_back"), actions.SetStandIn(seat, stands_in=False))
            return Banner(words("friends.is_back", name=name), (offer,))
    return None
