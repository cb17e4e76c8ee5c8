"""Changes to the settings."""

from dataclasses import replace
from typing import Any

from hearts.app.address import without
from hearts.app.profile import ADDRESS_CHOICES
from hearts.player.game import Kind
from hearts.player.settings import suit_order
from hearts.table import speech
from hearts.table.state import Step, Table


def change(table: Table, **changes: Any) -> Table:
    """A choice also leaves the address, where a reload would undo it."""
    if "sort" in changes:  # One of its values once chose the suits' order too, which must stay.
        changes["suits"] = suit_order(table.settings.sort, table.settings.suits)
    overruled = [key for key, name in ADDRESS_CHOICES.items() if name in changes]
    visit = table.visit._replace(query=without(table.visit.query, overruled))
    return reworded(table, table.but(profile=table.profile.with_settings(**changes), visit=visit))


def reworded(before: Table, table: Table) -> Table:
    """What was said in another language is dropped."""
    if before.settings.language == table.settings.language:
        return table
    return table.but(places=tuple(place._replace(lines=(), reply=None) for place in table.places))


def choose_level(table: Table, level: str) -> Table:
    """The offer of a first visit, which also seats that level at a table not yet played on."""
    table, game = change(table, level=level).but(draft=None), table.game
    fresh = game.kind == Kind.MATCH and not (game.under_way or game.match.over)
    return table.with_game(replace(game, level=level)) if fresh else table


def rename(table: Table, seat: int, name: str) -> Table:
    return change(table, names=table.settings.renamed(seat, name).names)


def mute(table: Table, seat: int) -> Step:
    table = change(table, sound=not table.settings.sound)
    said = table.words(seat)("say.sound_on" if table.settings.sound else "say.sound_off")
    return Step(speech.reply(table, seat, said))
