"""The ways into a table of friends, and out of it."""

import json
import re
from dataclasses import replace
from random import Random

from hearts.app.address import MAX_LINK_LENGTH, parameters, without
from hearts.engine.errors import HeartsError, MalformedError
from hearts.friends.guest import Guest
from hearts.friends.host import Host
from hearts.friends.invitation import Invitation, read_invitation, read_relay
from hearts.friends.network import HangUp, Keys, MakeKeys
from hearts.friends.room import Room
from hearts.friends.saved_tables import read_guest, read_host
from hearts.player.storage.reading import unreadable_text
from hearts.table import dialogs, moves, new_game
from hearts.table.effects import Request, Send
from hearts.table.friends.party import Line, Party, changed, party_of
from hearts.table.seats import against_computers
from hearts.table.state import Dialog, Screen, Step, Table

SEED_BITS = 256


def open_hall(table: Table) -> Table:
    relay = parameters(table.visit.query).get("relay", "")
    party = Party(relay=relay, tab=Random(f"tab {table.visit.seed}").getrandbits(32))
    table = table.but(profile=replace(table.profile, day=""), attempt=None, party=party)
    return show_page(dialogs.close(own_game(table)))


def show_page(table: Table) -> Table:
    return dialogs.show(table, Dialog(Screen.FRIENDS)).table


def open_address(table: Table) -> Table:
    """A reload resumes. An invitation that is new here waits for Join."""
    if table.visit.fragment:
        return _invited(open_hall(table), table.visit.fragment)
    table = open_hall(table)
    return resume(table, "host") if table.profile.saved.host else table


def paste(table: Table, text: str) -> Step | None:
    """Among friends anything is taken for an invitation; elsewhere, only what looks like one."""
    if not table.party and not re.search("(#|%23)join", text[:MAX_LINK_LENGTH], re.IGNORECASE):
        return None
    return Step(_invited(table if table.party else open_hall(table), text))


def _invited(table: Table, text: str) -> Table:
    try:
        invitation = read_invitation(text)
    except HeartsError as error:
        return changed(table, problem=error)
    kept = kept_guest(table)
    if kept and kept.invitation == invitation:
        return resume(table, "guest")
    return changed(table, invitation=invitation, problem=None)


def kept_guest(table: Table) -> Guest | None:
    try:
        return read_guest(table.profile.saved.guest, table.now)[0]
    except HeartsError:
        return None


def is_own(table: Table, invitation: Invitation) -> bool:
    """Whether it is to the table that this browser hosts."""
    return invitation.code == table.profile.saved.host.get("invitation")


def resume(table: Table, role: str) -> Table:
    end: Host | Guest
    try:
        if role == "host":
            end, bookmark = read_host(table.profile.saved.host, _seed(table), table.now)
            table = table.but(draft=new_game.drafted(end.room.level, end.room.rules))
        else:
            end, bookmark = read_guest(table.profile.saved.guest, table.now)
    except HeartsError:
        text = json.dumps(getattr(table.profile.saved, role))
        saved = table.profile.saved.with_unreadable([unreadable_text(role, text, has_keys=True)])
        table = table.with_documents(unreadable=saved.unreadable)
        return changed(table, problem=MalformedError("kept_damaged"))
    return changed(table, end=end, bookmark=bookmark, invitation=None, problem=None)


def _seed(table: Table) -> int:
    return table.shuffler().getrandbits(SEED_BITS)


def _room(table: Table) -> Room:
    draft = new_game.draft_of(table)
    return Room.open(new_game.rules_of(draft) or table.settings.rules, draft.level, _seed(table))


def on_one_device(table: Table) -> Table:
    room = _room(table).seated_here(1)
    return changed(table, end=Host(room), invitation=None, opening=False, problem=None)


def ask_for_keys(table: Table) -> Step:
    """For Host and for Join. A relay that is wrong never gives way to the listed brokers."""
    party = party_of(table)
    if party.end or party.opening:
        return Step(table)
    try:
        read_relay(party.brokers[0])
    except HeartsError as error:
        return Step(changed(table, problem=error))
    return Step(changed(table, opening=True, problem=None, line=Line()), (Send(MakeKeys()),))


def with_keys(table: Table, keys: Keys) -> Table:
    party = party_of(table)
    if not party.opening:
        return table
    end: Host | Guest
    if party.invitation:
        end = Guest(party.invitation, keys.private, heard_at=table.now)
    else:
        invitation = Invitation(keys.secret, keys.public, party.relay.strip())
        end = Host(_room(table), invitation, keys.private)
    return changed(table, end=end, invitation=None, opening=False)


def own_game(table: Table) -> Table:
    """With the player's own game back on the table, under whatever is open."""
    profile = replace(table.profile, shared=None)
    sitters = against_computers(profile.game.match.rules.variant)
    return moves.cleared(table.but(profile=profile, sitters=sitters))


def stepped_away(table: Table) -> Table:
    """The seat is kept, to come back to."""
    visit = table.visit._replace(query=without(table.visit.query, ["view"]), fragment="")
    return dialogs.close(own_game(table)).but(party=None, visit=visit, draft=None)


def hanging_up(table: Table) -> tuple[Send, ...]:
    return (Send(HangUp()),) * party_of(table).line.ordered


def step_away(table: Table) -> Step:
    return Step(stepped_away(table), (*hanging_up(table), Request.FOCUS_TABLE))


def leave(table: Table) -> Step:
    """For good. The others are told first."""
    party, settings, (now, wall) = party_of(table), table.settings, table.clock
    if party.guest:
        _, posts = party.guest.posts(settings.names[0], settings.face, now, wall, leaving=True)
    else:
        _, posts = party.host.closed().posts(now, wall) if party.host else (None, [])
    table = table.with_documents(guest={}) if party.guest else table.with_documents(host={})
    table, effects = step_away(table)
    return Step(table, (*map(Send, posts), *effects))


def in_the_address(table: Table) -> Table:
    """So that a reload comes back here."""
    party, query = party_of(table), without(table.visit.query, ["view"])
    if party.invited_to and not party.host:
        fragment = party.invited_to.code
    else:
        query, fragment = f"{query}&view=friends" if query else "?view=friends", ""
    return table.but(visit=table.visit._replace(query=query, fragment=fragment))
