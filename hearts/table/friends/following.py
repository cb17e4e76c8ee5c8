"""Shows a match that is played elsewhere: one card at a time, and at this table's own pace."""

from contextlib import suppress
from dataclasses import replace

from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.friends.messages import Player, StateUpdate
from hearts.friends.room import Move, moment_of
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER, SharedGame
from hearts.player.known_round import KnownRound, followed_by, turned, turned_past
from hearts.table import dialogs, moves, speech
from hearts.table.effects import Effect, Request
from hearts.table.friends import hall
from hearts.table.friends.party import Party, Sight, changed, party_of
from hearts.table.seats import Sitter
from hearts.table.state import Screen, Stage, Step, Table, Tone

MAX_TRICKS_BEHIND = 2  # Beyond that, the table skips to the present.


def own_move(table: Table, before: Round, cards: Cards) -> Table:
    """It is shown at once, and stands unless the host says otherwise."""
    party = party_of(table)
    move = Move(*party.bookmark, moment_of(before), cards)
    if party.host:
        return changed(table, end=party.host.with_room(party.host.room.after(party.viewer, move)))
    return changed(table, end=party.guest.moved(move)) if party.guest else table


def follow(table: Table) -> Step:
    party = party_of(table)
    telling, sight = party.telling(table.now), party.sight
    # A result stays until its reader goes on, though the host may have done so.
    reading = sight and sight.match.over and not table.is_open(Screen.FRIENDS)
    if not (sight and reading and telling and not _same_game(sight.telling, telling)):
        sight = _sight(telling, sight) if telling and telling.dealt else None
    if not sight:
        table = hall.own_game(table) if table.profile.shared else table
        table = changed(table, sight=None, players=(), covered_at=None, viewer=PLAYER)
        return Step(table if table.is_open(Screen.FRIENDS) else hall.show_page(table))
    return _show(_greeted(changed(table, sight=sight), sight), sight)


def _same_game(one: StateUpdate, other: StateUpdate) -> bool:
    return other.dealt and (one.game, one.seat, one.rules) == (other.game, other.seat, other.rules)


def _sight(telling: StateUpdate, earlier: Sight | None) -> Sight:
    known = (
        earlier and _same_game(earlier.telling, telling) and earlier.telling.past == telling.past
    )
    past = earlier.past if earlier and known else turned_past(telling.past, telling.seat)
    match = followed_by(past, KnownRound.of(telling.view)) if telling.view else past
    assert match
    return Sight(telling, past, match)


def _greeted(table: Table, sight: Sight) -> Table:
    """A reaction is spoken once."""
    before, players = party_of(table).players, turned(sight.telling.players, sight.telling.seat)
    words = table.words(PLAYER)
    for seat, (old, new) in enumerate(zip(before, players, strict=False)):
        if new.reaction and new.reaction != old.reaction:
            table = speech.tell(table, PLAYER, Tone.SPOKEN, remark(seat, new, words))
    return changed(table, players=players)


def remark(seat: int, player: Player, words: Translator) -> str:
    return words("friends.says", seat=seat, text=words(f"reaction.{player.reaction}"))


def name_of(player: Player, words: Translator) -> str:
    return player.name or words(f"cast.{player.face}")


def _target(party: Party, sight: Sight) -> Match:
    """Up to the viewer's round, with those of their moves that the host has yet to answer."""
    match, (game, hand) = sight.match, party.bookmark
    for move in party.guest.moves if party.guest else ():
        if move.is_due(sight.telling.game, match):
            with suppress(IllegalMoveError):
                match = match.moved(PLAYER, move.cards)
    on_the_sheet = (game, hand) == (sight.telling.game, len(match.rounds) - 2)
    return match.up_to(hand) if on_the_sheet else match


def _show(table: Table, sight: Sight) -> Step:
    party, telling, shown = party_of(table), sight.telling, table.profile.shared
    target, game_id = _target(party, sight), f"game{telling.game}seat{telling.seat}"
    bookmark = telling.game, len(target.rounds) - 1
    faces = tuple(player.face for player in party.players)
    words = table.words(PLAYER)
    names = tuple(name_of(player, words) for player in party.players)
    fresh = SharedGame(target, telling.level, id=game_id, faces=faces, names=names)
    unconfirmed = isinstance(target.round, KnownRound) and target.round.over
    table = changed(table, bookmark=bookmark, unconfirmed=unconfirmed)
    if not (shown and shown.id == game_id and _leads_to(shown.match, target)):
        begun = not shown or party.bookmark[0] != telling.game
        return _jump(dialogs.close(table) if begun else table, fresh)
    if (shown.faces, shown.names) != (faces, names):
        table = table.with_game(replace(shown, faces=faces, names=names))
    return _advance(table, target)


def _leads_to(shown: Match, target: Match) -> bool:
    if (len(shown.rounds), shown.rules) != (len(target.rounds), target.rules):
        return False
    seen, plays = shown.round.plays, target.round.plays
    near = len(plays) - len(seen) <= MAX_TRICKS_BEHIND * target.rules.players
    return near and plays[: len(seen)] == seen and shown.round.passing >= target.round.passing


def _jump(table: Table, game: SharedGame) -> Step:
    party, others = party_of(table), (Sitter.ELSEWHERE,) * (game.match.rules.players - 1)
    shown, marks = table.profile.shared, party.marks
    if shown and (shown.id, len(shown.match.rounds)) == (game.id, len(game.match.rounds)):
        # A move that was marked may not have stood.
        marks = marks | {game.id: marks.get(game.id, ())[: len(game.match.rounds) - 1]}
    table = moves.jump(changed(table, marks=marks).but(sitters=(Sitter.HERE, *others)), game)
    if party.host and len(party.host.room.here) > 1:
        table = changed(table, covered_at=None if game.match.round.over else table.now)
    table = table.but(stage=Stage.HOLDING) if party.unconfirmed else table
    return Step(table, (Request.FOCUS_TABLE,))


def _advance(table: Table, target: Match) -> Step:
    """Up to the present, or to a finished trick, which is held as usual."""
    effects: list[Effect] = []
    plays = len(target.round.plays)
    while True:
        game, before = table.game, table.game.match.round
        behind = before.passing > target.round.passing or len(before.plays) < plays
        moving = behind and not table.holding
        count = len(before.plays) + (moving and not before.passing)
        match = target if count == plays else target.with_round(target.round.rewound(count))
        if match != game.match:
            picks = game.picks if match.round.passing and not match.round.passes[0] else NO_CARDS
            table = table.with_game(replace(game, match=match, picks=picks))
        if not moving:
            return Step(table, tuple(effects))
        table, sounds = moves.show_move(table, before)
        effects += sounds


def next_hand(table: Table) -> Table:
    game, hand = party_of(table).bookmark
    return changed(table, bookmark=(game, hand + 1))
