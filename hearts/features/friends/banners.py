"""Chooses the banner to show: a connection problem, a request for a seat, or who is away."""

from typing import NamedTuple

from hearts.features.friends import actions
from hearts.features.friends.model import FriendsState
from hearts.features.friends.names import name_of, names_of
from hearts.features.friends.protocol import admission
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.messages import Refusal, StateUpdate
from hearts.features.friends.protocol.network import Fault
from hearts.features.friends.protocol.seats import Presence, Status
from hearts.ui.markup import Offer
from hearts.ui.messages import Reload


class Banner(NamedTuple):
    """A message about the table, with what can be done about it."""

    text: str
    offers: tuple[Offer, ...] = ()


def page_banner(state: FriendsState) -> Banner | None:
    """Return the most urgent banner for the friends' page."""
    return connection_banner(state) or _request_banner(state)


def table_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the most urgent banner for a game on the table."""
    return page_banner(state) or _next_game_banner(state, shown) or _absence_banner(state, shown)


def connection_banner(state: FriendsState) -> Banner | None:
    """Return the banner for a connection problem or a refusal, if there is one."""
    words, session = state.words, state.mode
    guest, connection = session.guest, session.connection
    if guest and guest.is_gone:
        return _refusal_banner(state, guest)
    if connection.fault is Fault.DOWNLOAD and state.downloads.is_outdated:
        return Banner(words("notice.late_outdated"), (Offer(words("boot.reload"), Reload()),))
    if connection.fault:
        return Banner(words(f"fault.{connection.fault}"), _ways_without_connection(state))
    if connection.warn_at is not None and connection.warn_at <= state.now:
        return Banner(words("friends.no_connection"), _ways_without_connection(state))
    if guest and connection.brokers and guest.times_out_at <= state.now:
        return _silence_banner(state, guest)
    return _refusal_banner(state, guest) if guest and guest.refusal else None


def _ways_without_connection(state: FriendsState) -> tuple[Offer, ...]:
    words, session = state.words, state.mode
    # Before there is a table, Host or Join is the way to try again.
    retry = (Offer(words("boot.retry"), actions.Reconnect()),) if session.role else ()
    if not (session.guest or session.invitation):
        return (*retry, Offer(words("friends.one_device"), actions.UseOneDevice()))
    is_hopeless = session.connection.fault is Fault.KEY
    back = actions.LeaveTable(confirmed=True) if is_hopeless else actions.StepAway()
    return (*retry, Offer(words("sheet.back"), back))


def _silence_banner(state: FriendsState, guest: Guest) -> Banner:
    words = state.words
    if state.now < guest.despairs_at:
        return Banner(words("friends.host_away" if guest.is_seated else "friends.no_answer"))
    if guest.is_seated:
        leave = Offer(words("friends.leave"), actions.LeaveTable())
        return Banner(words("friends.host_long_away"), (leave,))
    back = Offer(words("sheet.back"), actions.LeaveTable())
    return Banner(words("friends.still_no_answer"), (back,))


def _refusal_banner(state: FriendsState, guest: Guest) -> Banner:
    words, text = state.words, state.words(f"refusal.{guest.refusal}")
    if guest.refusal is Refusal.VERSION:  # Neither of these gives the seat up.
        reload = Offer(words("boot.reload"), Reload())
        return Banner(text, (reload, Offer(words("sheet.back"), actions.StepAway())))
    back = Offer(words("sheet.back"), actions.LeaveTable())
    if guest.is_gone and guest.refusal is not Refusal.CLOSED:
        return Banner(text, (Offer(words("friends.ask_again"), actions.JoinTable()), back))
    return Banner(text, (back,))


def _is_pressing(request: admission.Request) -> bool:
    return bool(request.absent_seats or request.can_replace_computer) and not request.is_put_off


def _request_banner(state: FriendsState) -> Banner | None:
    """Return the banner for the first request for a seat that the host could grant."""
    requests = admission.requests(state.mode.host, state.now) if state.mode.host else []
    request = next(filter(_is_pressing, requests), None)
    if request is None:
        return None
    if request.absent_seats:  # A phone has little room. The list of seats has every choice.
        request = request._replace(can_replace_computer=False)
    text, offers = _describe_request(state, request)
    later = Offer(state.words("friends.not_now"), actions.PutOff(request.key))
    return Banner(text, (*offers, later))


def other_requests(state: FriendsState) -> tuple[Banner, ...]:
    """Return the requests for a seat that have no banner, for the list of seats."""
    requests = admission.requests(state.mode.host, state.now) if state.mode.host else []
    pressing = next(filter(_is_pressing, requests), None)
    return tuple(_describe_request(state, each) for each in requests if each is not pressing)


def _describe_request(state: FriendsState, request: admission.Request) -> Banner:
    words, host = state.words, state.mode.host
    assert host
    names = names_of(host.players(state.now), words)
    offers = [
        Offer(words("friends.give_seat", name=names[seat]), actions.Admit(request.key, seat))
        for seat in request.absent_seats
    ]
    if request.can_replace_computer:
        label = "friends.give_computer_seat" if host.room.match else "friends.let_in"
        offers.append(Offer(words(label), actions.Admit(request.key)))
    if not request.identity.name:
        return Banner(words("friends.someone_asks"), tuple(offers))
    return Banner(words("friends.asks", name=name_of(request.identity, words)), tuple(offers))


def _next_game_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the banner for a guest who is still reading the last result while others wait."""
    latest = state.mode.guest.update if state.mode.guest else None
    if latest is None or not latest.is_dealt or latest.game == shown.game:
        return None
    join = Offer(state.words("friends.to_next_game"), actions.GoToNextGame())
    return Banner(state.words("friends.dealt_again"), (join,))


def _absence_banner(state: FriendsState, shown: StateUpdate) -> Banner | None:
    """Return the banner for someone who is not playing their own cards, while that matters."""
    words = state.words
    if shown.is_over:
        return None
    if shown.players[shown.seat].status is Status.STAND_IN:
        take_back = Offer(words("friends.take_back"), actions.TakeSeatBack())
        return Banner(words("friends.stood_in_for"), (take_back,))
    for seat, player in enumerate(shown.players):
        if player.presence.is_absent and player.status is Status.GUEST and seat != shown.seat:
            is_outdated = player.presence is Presence.OTHER_VERSION
            key = "friends.has_other_version" if is_outdated else "friends.is_away"
            text = words(key, name=names_of(shown.players, words)[seat])
            offer = Offer(words("friends.hand_over"), actions.SetStandIn(seat, stands_in=True))
            return Banner(text, (offer,) if state.mode.host else ())
    return None
