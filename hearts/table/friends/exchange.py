"""What every update does among friends: hear, move, show, keep, and post."""

from dataclasses import replace

from hearts.engine.errors import MalformedError
from hearts.friends.network import (
    Connect,
    Fault,
    HangUp,
    Keys,
    News,
    Order,
    QrCode,
    Reach,
    Received,
)
from hearts.friends.saved_tables import write_kept
from hearts.player.game import PLAYER
from hearts.player.storage.documents import Saved
from hearts.table import review
from hearts.table.effects import Await, Send
from hearts.table.friends import cover, following, hall, hosting
from hearts.table.friends.party import Line, Party, changed, party_of
from hearts.table.state import Step, Table


def heard(table: Table, news: News) -> Step:
    if not (party := table.party):
        return Step(table)
    match news:
        case Keys():
            table = hall.with_keys(table, news)
        case Reach(count):
            table = _reached(table, party, count)
        case QrCode():
            table = changed(table, line=party.line._replace(picture=news))
        case Received(sender, text) if party.host:
            table = changed(table, end=party.host.heard(sender, text, table.now))
        case Received(_, text) if party.guest:
            table = changed(table, end=party.guest.heard(text, table.now))
        case Fault():
            table = changed(table, opening=False, line=party.line._replace(fault=news))
    return Step(table)


def _reached(table: Table, party: Party, count: int) -> Table:
    """What was posted while the line was down is posted again at once."""
    end, gained = party.end, count > party.line.brokers
    if gained and party.host:
        end = replace(party.host, told=None)
    elif gained and party.guest:
        waiting_since = party.guest.heard_at if party.line.brokers else table.now
        end = replace(party.guest, wrote_at=None, heard_at=waiting_since)
    since = party.line.since if bool(count) == bool(party.line.brokers) else table.now
    return changed(table, end=end, line=party.line._replace(brokers=count, since=since))


def give_way(table: Table, before: Saved) -> Step:
    """Let go of the table if another tab has taken it, since two cannot be the same end."""
    party, saved = party_of(table), table.profile.saved
    lost_host = party.host and saved.host != before.host
    lost_guest = party.guest and saved.guest != before.guest
    if not (lost_host or lost_guest):
        return Step(table)
    table = changed(hall.open_hall(table), problem=MalformedError("other_tab"))
    return Step(table, (Send(HangUp()),))


def keep_up(table: Table) -> Step:
    party = party_of(table)
    if not party.end:
        return Step(hall.in_the_address(table)) if table.dialogs else hall.step_away(table)
    table = hosting.run(table, party.host) if party.host else table
    table, effects = following.follow(table)
    party = party_of(table)
    if party.host and (handed := cover.hand_on(table, party.host.room)) is not table:
        table, focus = following.follow(handed)
        effects += focus
    table, orders = _orders(table)
    return Step(hall.in_the_address(_kept(table)), (*effects, *map(Send, orders)))


def _orders(table: Table) -> tuple[Table, list[Order]]:
    party, (now, wall) = party_of(table), table.clock
    end, line = party.end, party.line
    if not (end and end.invitation):
        return table, []
    if party.guest and party.guest.refusal:
        return (changed(table, line=Line()), [HangUp()]) if line.ordered else (table, [])
    if not line.ordered:
        link = table.visit.link_to(end.invitation.code)
        connect = Connect(end.invitation, party.brokers, end.key, bool(party.host), link)
        return changed(table, line=Line(True, since=now, picture=line.picture)), [connect]
    if party.guest:
        end, posts = party.guest.posts(table.settings.names[PLAYER], table.settings.face, now, wall)
    elif party.host:
        end, posts = party.host.posts(now, wall)
    return changed(table, end=end), [*posts]


def _kept(table: Table) -> Table:
    party = party_of(table)
    assert party.end
    data, saved = write_kept(party.end, party.bookmark, party.tab), table.profile.saved
    if party.host:
        return table if data == saved.host else table.with_documents(host=data)
    return table if data == saved.guest else table.with_documents(guest=data)


def awaited(table: Table, usual: Await) -> Await:
    """The others wait for a computer player, so it thinks before any coach does."""
    party, now = party_of(table), table.now
    times = [party.line.lost_at]
    question = review.next_question(table)
    if host := party.host:
        due = hosting.move_due(table, host.room)
        times += [host.next_change(now), due]
        move = hosting.move_wanted(table, host.room) if due is None else None
        usual = Await(usual.until, move) if move else usual
        question = None if move else question
    elif (guest := party.guest) and not guest.refusal:
        times += [guest.next_letter, guest.silent_at]
    coming = [time for time in times if time is not None and time > now]
    until = min(coming if usual.until is None else [*coming, usual.until], default=None)
    return Await(until, question) if question else usual._replace(until=until)
