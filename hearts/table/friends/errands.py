"""What a person's presses and choices mean among friends, where that differs from play alone."""

from dataclasses import replace
from enum import StrEnum, auto

from hearts.friends.guest import Guest
from hearts.friends.host import Host
from hearts.friends.messages import REACTIONS
from hearts.player.game import PLAYER, Phase
from hearts.table import dialogs, speech
from hearts.table.effects import Copy, Request, Share
from hearts.table.friends import cover, following, hall, hosting
from hearts.table.friends.party import Line, changed, party_of
from hearts.table.intents import Action, Do, Fill, Key, Personal, Rename
from hearts.table.state import Screen, Stage, Step, Table


class Errand(StrEnum):
    """The value of a button whose action is `friends`. A seat or a name may follow a space."""

    HOST = auto()
    JOIN = auto()
    ONE_DEVICE = auto()
    RESUME = auto()
    FORGET = auto()
    RECONNECT = auto()
    RELOAD = auto()
    STEP_AWAY = auto()
    LEAVE = auto()
    REACT = auto()
    UNCOVER = auto()
    NEXT_GAME = auto()
    # The host's alone
    SHARE = auto()
    COPY_CODE = auto()
    START = auto()
    SEAT_HERE = auto()
    SHIFT = auto()
    NEXT_FACE = auto()
    REMOVE = auto()
    STAND_IN = auto()
    HAND_BACK = auto()
    NEXT_VIEWER = auto()


SURE = "sure"


def gesture(table: Table, intent: Personal) -> Step | None:
    host = party_of(table).host
    on_the_page = table.dialog and table.dialog.screen is Screen.FRIENDS
    match intent:
        case Fill("relay", relay):
            return Step(changed(table, relay=relay, problem=None))
        case Key("Escape") if party_of(table).reacting:
            return Step(changed(table, reacting=False))
        case Fill("hints", allowed) if host:
            return Step(hosting.with_room(table, host, replace(host.room, hints=allowed)))
        case Rename(seat, name) if host and on_the_page and seat in host.room.here[1:]:
            return Step(hosting.with_room(table, host, hosting.renamed(host.room, seat, name)))
    return None


def do(table: Table, wanted: Do) -> Step | None:
    party, words = party_of(table), table.words(PLAYER)
    hints = party.sight and party.sight.telling.hints
    match wanted:
        case Do(Action.FRIENDS, value):
            errand, _, detail = value.partition(" ")
            return _errand(table, Errand(errand), detail) if errand else Step(table)
        case Do(Action.OPEN, Screen.HOME):
            return Step(hall.show_page(table))
        case Do(Action.BACK) if len(table.dialogs) == 1 and not table.profile.shared:
            return hall.step_away(table)  # As the lobby's own close button does.
        case Do(Action.CLOSE) if table.is_open(Screen.QUESTION):
            return Step(dialogs.back(table))
        case Do(Action.DEAL):  # From the house rules, which the lobby takes up as they change.
            return Step(dialogs.back(table))
        case Do(Action.NEXT):
            return Step(_go_on(table))
        case Do(Action.HINT | Action.ODDS) if not hints:
            return Step(speech.reply(table, PLAYER, words("friends.no_hints")))
        case Do(Action.REVIEW) if party.unconfirmed:
            return Step(table)
    return None


def _go_on(table: Table) -> Table:
    host, phase = party_of(table).host, table.phase(PLAYER)
    if phase is Phase.ROUND_OVER:
        return following.next_hand(table)
    if phase is not Phase.MATCH_OVER or table.stage is Stage.SETTLING:
        return table
    table = hosting.with_room(table, host, replace(host.room, match=None)) if host else table
    return hall.show_page(table)


def _errand(table: Table, errand: Errand, detail: str) -> Step:
    party = party_of(table)
    match errand:
        case Errand.HOST | Errand.JOIN:
            return hall.ask_for_keys(table)
        case Errand.ONE_DEVICE:
            return _on_one_device(table, detail == SURE)
        case Errand.RESUME:
            return Step(table if party.end else hall.resume(table, detail))
        case Errand.FORGET if detail == SURE:
            return Step(changed(table.with_documents(host={}), problem=None))
        case Errand.FORGET:
            return _ask(table, "close_table", errand)
        case Errand.RECONNECT:
            return Step(_reconnected(table))
        case Errand.RELOAD:
            return Step(table, (Request.RELOAD,))
        case Errand.STEP_AWAY:
            return hall.step_away(table)
        case Errand.LEAVE if detail == SURE or (party.guest and party.guest.refusal):
            return hall.leave(table)
        case Errand.LEAVE:
            return _ask(table, "close_table" if party.host else "leave_table", errand)
        case Errand.REACT:
            return Step(_reacted(table, detail))
        case Errand.UNCOVER:
            return cover.uncover(table)
        case Errand.NEXT_GAME:
            return Step(hall.show_page(table))
    return _by_host(table, party.host, errand, detail) if party.host else Step(table)


def _ask(table: Table, topic: str, errand: Errand) -> Step:
    return dialogs.ask(table, topic, Do(Action.FRIENDS, f"{errand} {SURE}"))


def _on_one_device(table: Table, sure: bool) -> Step:
    host, hang_up = party_of(table).host, hall.hanging_up(table)
    if host and not sure and host.room.guests:
        return _ask(table, "one_device", Errand.ONE_DEVICE)
    if host:
        return Step(hosting.all_here(table, host), hang_up)
    table = hall.open_hall(table)  # A table that was kept is offered, and not overwritten.
    return Step(table if table.profile.saved.host else hall.on_one_device(table), hang_up)


def _reconnected(table: Table) -> Table:
    party = party_of(table)
    end = party.end
    if isinstance(end, Guest):
        end = replace(end, refusal=None, heard_at=table.now)
    return changed(table, end=end, line=Line(picture=party.line.picture))


def _reacted(table: Table, reaction: str) -> Table:
    party = party_of(table)
    if reaction not in REACTIONS:
        return changed(table, reacting=not party.reacting)
    end = party.end
    if isinstance(end, Host):
        end = end.reacted(party.viewer, reaction, table.now)
    elif end:
        end = replace(end, reaction=reaction, wrote_at=None)
    return changed(table, end=end, reacting=False)


def _by_host(table: Table, host: Host, errand: Errand, detail: str) -> Step:
    room, words = host.room, table.words(PLAYER)
    seat = int(detail.partition(" ")[0] or PLAYER)
    other, lobby = seat in room.rules.variant.seats[1:], room.match is None
    match errand:
        case Errand.SHARE if host.invitation and not table.visit.private:
            return Step(table, (Share(table.visit.link_to(host.invitation.code)),))
        case Errand.SHARE | Errand.COPY_CODE if host.invitation:
            return Step(table, (Copy(words("friends.code", code=host.invitation.code)),))
        case Errand.NEXT_VIEWER if table.phase(PLAYER).over:
            return Step(changed(table, viewer=cover.next_viewer(table, room)))
        case Errand.REMOVE if other and not (lobby or detail.endswith(SURE)):
            return dialogs.ask(table, "remove", Do(Action.FRIENDS, f"{errand} {seat} {SURE}"))
        case Errand.REMOVE if other:
            return Step(changed(table, end=host.without(seat)))
        case Errand.START if lobby and not hosting.obstacle(table, room):
            room = room.dealt()
        case Errand.SEAT_HERE if lobby and other:
            room = room.seated_here(seat)
        case Errand.SHIFT if lobby and other:
            room = room.shifted(seat)
        case Errand.NEXT_FACE if seat in room.here[1:]:
            room = hosting.next_face(room, seat)
        case Errand.STAND_IN | Errand.HAND_BACK if other:
            room = hosting.stood_in_for(room, seat, errand is Errand.STAND_IN)
    return Step(hosting.with_room(table, host, room))


def copied(table: Table, taken: bool) -> Table:
    """What the clipboard would not take is on the page to copy."""
    news = table.words(PLAYER)("friends.copied" if taken else "friends.not_copied")
    return dialogs.amend(table, Screen.FRIENDS, news=news)
