"""People who hand one device round: whose it is now, and the cover that hides their cards."""

from hearts.friends.room import Room
from hearts.player.game import PLAYER
from hearts.table import pacing, speech
from hearts.table.effects import Request
from hearts.table.friends.party import changed, party_of
from hearts.table.state import Step, Table, Tone

STEADY_SECONDS = 0.6  # So that the press that ended one turn, made twice, uncovers nothing.


def hand_on(table: Table, room: Room) -> Table:
    """To the next person who has to act, once the table has shown all that went before."""
    shown, party = table.profile.shared, party_of(table)
    if not (shown and room.match) or table.holding or shown.match.round.over:
        return table
    due = [seat for seat in room.match.round.awaited if seat in room.here]
    return changed(table, viewer=due[0]) if due and party.viewer not in due else table


def next_viewer(table: Table, room: Room) -> int:
    return room.here[(room.here.index(party_of(table).viewer) + 1) % len(room.here)]


def uncover(table: Table) -> Step:
    covered_at, view = party_of(table).covered_at, table.game.view
    steady = STEADY_SECONDS * bool(pacing.tempo(table))
    if covered_at is None or not table.game.phase.acting:
        return Step(table)
    if table.now < covered_at + steady:  # Nor do any that follow it without a pause.
        return Step(changed(table, covered_at=table.now))
    table = changed(table, covered_at=None).at(PLAYER, lines=(), reply=None)
    if view.received and len(view.hand) == view.variant.hand_size:
        said = table.words(PLAYER)("say.received", seat=view.giver(PLAYER), cards=view.received)
        table = speech.tell(table, PLAYER, Tone.NEWS, said)
    return Step(table, (Request.FOCUS_TABLE,))
