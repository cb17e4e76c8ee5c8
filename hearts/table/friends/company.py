"""What friends add to a scene, and what they take out of it."""

from dataclasses import replace
from typing import NamedTuple

from hearts.engine.cards import NO_CARDS
from hearts.engine.rules import Direction
from hearts.friends.messages import Player, Refusal, Role, StateUpdate
from hearts.friends.network import Fault, QrCode
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER, Phase
from hearts.table.counsel import Counsel
from hearts.table.friends import cover, hall, hosting
from hearts.table.friends.errands import Errand
from hearts.table.friends.following import name_of, remark
from hearts.table.friends.party import Party
from hearts.table.scene import Buttons, Scene, SeatScene
from hearts.table.state import Line, Screen, Table, Tone

Offer = tuple[str, str]  # A button's label, and its errand.
WAITING = -1000  # A line's serial that no other has.


class Banner(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    face: str = ""  # Of the person whom a cover waits for.


class Lobby(NamedTuple):
    """The friends' page. Until a table has been opened or joined, it has no `telling`."""

    telling: StateUpdate | None  # Without its cards.
    dealt: bool
    awaits_deal: bool
    hosting: bool
    invited: bool
    own_invitation: bool  # A host has opened their own link.
    connecting: bool
    brokers: tuple[str, ...]  # None are used on one device.
    relay: str
    kept: tuple[str, ...]  # The roles that can be resumed.
    link: str
    picture: QrCode | None
    problem: str
    trouble: Banner | None


class Company(NamedTuple):
    banner: Banner | None
    reacting: bool | None  # None where there is nobody elsewhere to react to.
    covered: bool
    lobby: Lobby | None
    remarks: tuple[str, ...] = ()  # The reactions, while a sheet hides the seats.


def with_company(table: Table, party: Party, scene: Scene) -> Scene:
    words, shared = scene.words, table.profile.shared
    lobby = _lobby(table, party) if table.is_open(Screen.FRIENDS) else None
    company = Company(None, None, not shared or party.covered, lobby)
    scene = scene._replace(fragment=table.visit.fragment)
    if not (shared and party.sight):
        return _covered(scene._replace(sheet=None, company=company))
    telling = party.sight.telling
    trouble = _trouble(table, party)
    banner = _cover(table, party) or trouble or _next_game(table, party, telling)
    banner = banner or _absence(table, party, telling)
    if scene.sheet and not trouble:  # With the line down, nothing would end a reaction.
        company = company._replace(remarks=_remarks(party, words))
    online = party.invited_to and not (party.guest and party.guest.refusal)
    several = party.host and len(party.host.room.here) > 1
    if scene.sheet and party.host and several:
        steps = cover.next_viewer(table, party.host.room) - party.viewer
        scene = scene._replace(sheet=scene.sheet._replace(next_viewer=steps % len(scene.seats)))
    scene = scene._replace(
        seats=tuple(_seat(seat, party.players[seat.seat], telling.level) for seat in scene.seats),
        buttons=scene.buttons._replace(undo=None),
        lines=_lines(party, scene, words),
        company=company._replace(banner=banner, reacting=party.reacting if online else None),
    )
    if not telling.hints:
        settings, buttons = (
            replace(scene.settings, tracker=False),
            scene.buttons._replace(hint=None),
        )
        scene = scene._replace(settings=settings, buttons=buttons, counsel=Counsel())
    return _covered(scene) if party.covered else scene


def _covered(scene: Scene) -> Scene:
    """Only what the whole table can see."""
    view = scene.view
    # With no cards passed, a view would take the pass to be still under way.
    way = view.direction if view.passing else Direction.NONE
    none = NO_CARDS
    return scene._replace(
        phase=Phase.WAIT,
        view=replace(view, hand=none, passed=none, received=none, sent=none, direction=way),
        hand=(),
        lines=(),
        counsel=Counsel(),
        buttons=Buttons(None, scene.buttons.hint and False, None, None, False),
    )


def _seat(shown: SeatScene, player: Player, level: str) -> SeatScene:
    absence = "friends.stand_in" if player.stand_in else "friends.away" if player.away else ""
    return shown._replace(
        level=level if player.role == Role.COMPUTER else None,
        absence=absence,
        reaction=player.reaction and f"reaction.{player.reaction}",
    )


def _lines(party: Party, scene: Scene, words: Translator) -> tuple[Line, ...]:
    if scene.phase is not Phase.WAIT:
        return scene.lines
    lines = tuple(line for line in scene.lines if line.tone is not Tone.PROMPT)
    people = (seat.seat for seat in scene.seats[1:] if seat.turn)
    names = [words.name(seat) for seat in people if party.players[seat].moves]
    if not names or (party.guest and party.guest.refusal):
        return lines
    return (*lines, Line(WAITING, Tone.ANSWER, words("friends.waiting", list=words.listed(names))))


def _remarks(party: Party, words: Translator) -> tuple[str, ...]:
    return tuple(
        remark(seat, player, words) for seat, player in enumerate(party.players) if player.reaction
    )


def _next_game(table: Table, party: Party, shown: StateUpdate) -> Banner | None:
    """For a guest who is still reading the last result, and is being waited for."""
    latest, words = party.guest.telling if party.guest else None, table.words(PLAYER)
    if not (latest and latest.dealt and latest.game != shown.game):
        return None
    return Banner(words("friends.dealt_again"), ((words("friends.join"), Errand.NEXT_GAME),))


def _cover(table: Table, party: Party) -> Banner | None:
    if not (party.covered and table.game.phase.acting) or table.holding:
        return None
    words = table.words(PLAYER)
    name = words.name(PLAYER)
    offer = words("friends.uncover"), Errand.UNCOVER
    return Banner(words("friends.cover", name=name), (offer,), party.players[PLAYER].face)


def _trouble(table: Table, party: Party) -> Banner | None:
    """With the line."""
    words, guest, line = table.words(PLAYER), party.guest, party.line
    retry: Offer = words("boot.retry"), Errand.RECONNECT
    if guest and guest.refusal:
        final = guest.refusal in (Refusal.REMOVED, Refusal.CLOSED, Refusal.VERSION)
        back: Offer = words("sheet.back"), Errand.LEAVE
        return Banner(words(f"refusal.{guest.refusal}"), (back,) if final else (retry, back))
    offers = retry, (words("friends.one_device"), Errand.ONE_DEVICE)
    if line.fault is Fault.DOWNLOAD and table.outdated:
        return Banner(words("notice.late_outdated"), ((words("boot.reload"), Errand.RELOAD),))
    if line.fault:
        return Banner(words(f"fault.{line.fault}"), offers[not party.end :])
    if line.lost_at is not None and line.lost_at <= table.now:
        return Banner(words("friends.no_broker"), offers)
    if guest and line.brokers and guest.silent_at <= table.now:
        return Banner(words("friends.host_away" if guest.telling else "friends.no_answer"))
    return None


def _absence(table: Table, party: Party, telling: StateUpdate) -> Banner | None:
    """The host is offered what can be done about it."""
    words, players = table.words(PLAYER), party.players
    if players[PLAYER].stand_in:
        return Banner(words("friends.stood_in_for"))
    for position, player in enumerate(players):
        seat, name = (telling.seat + position) % len(players), name_of(player, words)
        if player.away and not player.stand_in:
            offer = words("friends.hand_over"), f"{Errand.STAND_IN} {seat}"
            return Banner(words("friends.is_away", name=name), (offer,) * bool(party.host))
        if player.stand_in and not player.away and party.host:
            offer = words("friends.hand_back"), f"{Errand.HAND_BACK} {seat}"
            return Banner(words("friends.is_back", name=name), (offer,))
    return None


def _lobby(table: Table, party: Party) -> Lobby:
    words, host, guest = table.words(PLAYER), party.host, party.guest
    telling = host.telling(PLAYER, table.now) if host else party.telling(table.now)
    problem = words.error(party.problem) if party.problem else ""
    if host and not host.room.match:
        problem = hosting.obstacle(table, host.room)
    kept_guest = None if party.end else hall.kept_guest(table)
    kept = ("host",) * bool(table.profile.saved.host) + ("guest",) * bool(
        kept_guest and not kept_guest.refusal
    )
    invitation = host.invitation if host else None
    refused = bool(guest and guest.refusal)
    return Lobby(
        telling=telling._replace(past=None, view=None) if telling and not refused else None,
        dealt=table.profile.shared is not None,
        awaits_deal=bool(guest and telling and not telling.view),
        hosting=bool(host),
        invited=bool(party.invited_to and not host),
        own_invitation=bool(party.invitation and hall.is_own(table, party.invitation)),
        connecting=party.opening or bool(guest),
        brokers=() if host and not invitation else party.brokers,
        relay=party.relay,
        kept=kept,
        link=table.visit.link_to(invitation.code) if invitation else "",
        picture=party.line.picture if table.visit.page.startswith("http") else None,
        problem=problem,
        trouble=_trouble(table, party),
    )
