"""Says who has left, who is back and who the computer is playing for, as it happens."""

from collections.abc import Iterator
from dataclasses import replace

from hearts.features.friends.model import FriendsState, TableNews, with_session
from hearts.features.friends.names import names_of
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.seats import Presence, Status
from hearts.i18n.translator import Translator

NEWS_SECONDS = 7.0


def note_changes(state: FriendsState, update: StateUpdate | None) -> FriendsState:
    """Compare the latest update with the one before, and show what has changed for a while."""
    session, earlier = state.mode, state.mode.last_update
    news = session.news
    if earlier and update and (text := " ".join(_sentences(earlier, update, state.words))):
        news = TableNews(text, state.now + NEWS_SECONDS)
    elif update is None or (earlier and earlier.game != update.game):
        news = TableNews()
    return with_session(state, replace(session, last_update=update, news=news))


def _sentences(before: StateUpdate, after: StateUpdate, words: Translator) -> Iterator[str]:
    if before.view and not after.is_dealt and before.game == after.game:
        yield words("friends.game_stopped")
    if before.players == after.players or len(before.players) != len(after.players):
        return
    old_names, new_names = names_of(before.players, words), names_of(after.players, words)
    for seat in after.rules.variant.seats:
        if seat != after.seat and (key := _change_at(seat, before, after)):
            yield words(key, name=old_names[seat], newcomer=new_names[seat])


def _people(update: StateUpdate) -> int:
    return sum(player.status is not Status.COMPUTER for player in update.players)


def _change_at(seat: int, before: StateUpdate, after: StateUpdate) -> str:
    """Return the catalogue key for what has happened at a seat, or "" if nothing has."""
    old, new = before.players[seat], after.players[seat]
    if old.status.is_held_by_guest and new.status is Status.COMPUTER:
        return "friends.has_left" if _people(after) < _people(before) else ""  # Or has moved.
    if old.status is Status.COMPUTER and new.status is Status.GUEST:
        return "friends.takes_over" if after.view and before.game == after.game else ""
    if old.face != new.face:  # The host has swapped seats.
        return ""
    if new.status is Status.LEFT and old.status is not Status.LEFT:
        return "friends.has_left_game" if after.view else "friends.has_left"
    if new.status is Status.STAND_IN and old.status is not Status.STAND_IN:
        return "friends.computer_plays_for"
    was_out = old.presence.is_absent or old.status in (Status.STAND_IN, Status.LEFT)
    is_in = new.presence is Presence.HERE and new.status.is_played_by_person
    return "friends.is_back" if was_out and is_in else ""
