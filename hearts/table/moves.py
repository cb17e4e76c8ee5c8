"""Passes and plays, by anyone, and the help that a person may take."""

from dataclasses import replace

from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.round import Round
from hearts.player.game import PLAYER, Game, Phase
from hearts.table import grading, lazy, notices, speech
from hearts.table.seats import Sitter, against_computers
from hearts.table.state import Place, Stage, Step, Table, Tone


def move(table: Table, seat: int, cards: Cards) -> Step:
    if table.holding:
        raise IllegalMoveError("not_playing")
    before = table.game.match.round
    table = table.with_game(table.game.moved(seat, cards))
    if table.profile.shared:
        table = lazy.friends.own_move(table, before, cards)
    if table.sitters[seat] is not Sitter.COMPUTER:
        table = speech.retire_news(table, seat)
        place = table.places[seat]
        table = table.at(seat, **Place(place.lines, hint=place.hint)._asdict())
    if table.sitters[seat] is Sitter.HERE:
        table = notices.after_own_move(table)
    return show_move(table, before)


def show_move(table: Table, before: Round) -> Step:
    """The one that has just been made."""
    after = table.game.match.round
    if not after.passing:
        table = table.but(places=tuple(place._replace(reply=None) for place in table.places))
    taken = after.tricks and after.tricks[-1].complete
    table = table.but(stage=Stage.HOLDING if taken else Stage.CLEAR, pause_ends=None, decided=None)
    return speech.narrate_move(table, before)


def submit(table: Table, seat: int, cards: Cards) -> Step:
    """A move by tapping, which *check my play* may question first."""
    checked = table.settings.check_play and table.alone
    return lazy.second_look.submit(table, seat, cards) if checked else move(table, seat, cards)


def pick(table: Table, seat: int, card: Card) -> Step:
    return Step(
        table.with_game(table.game.toggled(card, seat)).at(seat, reply=None, unchecked=NO_CARDS)
    )


def send_pass(table: Table, seat: int) -> Step:
    if table.phase(seat) is not Phase.PASS:
        return Step(table)
    return submit(table, seat, table.game.picks_of(seat))


def jump(table: Table, game: Game) -> Table:
    """The position changes by something other than a move."""
    return cleared(table.with_game(game))


def cleared(table: Table) -> Table:
    """With nothing left over from the position before, and with as many seats as this one has."""
    variant = table.game.match.rules.variant
    if len(table.sitters) != variant.players:
        table = table.but(sitters=against_computers(variant))
    places = (Place(),) * variant.players
    return table.but(places=places, stage=Stage.CLEAR, moment=None, pause_ends=None, decided=None)


def want_hint(table: Table, seat: int) -> Step:
    if not table.phase(seat).acting:
        return Step(table)
    return Step(helped(table, seat).at(seat, hint_wanted=True, reply=None, unchecked=NO_CARDS))


def helped(table: Table, seat: int) -> Table:
    table = grading.hinted(table) if seat == PLAYER else table
    return table if table.game.helped else table.with_game(replace(table.game, helped=True))


def toggle_odds(table: Table, seat: int) -> Step:
    if table.phase(seat) is not Phase.PLAY:
        return Step(table)
    return want_hint(table.at(seat, odds_wanted=not table.places[seat].odds_wanted), seat)


def can_undo(table: Table) -> bool:
    return table.alone and table.game.undo_point(table.settings.play_forced) is not None


def undo(table: Table, seat: int) -> Step:
    if not can_undo(table):
        raise IllegalMoveError("nothing_to_undo")
    table = grading.undone(jump(table, table.game.undone(table.settings.play_forced)))
    return Step(speech.tell(table, seat, Tone.NEWS, table.words(seat)("say.undone")))


def can_finish(table: Table) -> bool:
    return table.alone and not table.holding and table.game.can_finish


def finish(table: Table) -> Step:
    return show_result(jump(table, table.game.finished())) if can_finish(table) else Step(table)


def show_result(table: Table) -> Step:
    decided = table.game.phase is Phase.MATCH_OVER
    return speech.narrate_result(table.but(stage=Stage.SETTLING if decided else Stage.CLEAR))
