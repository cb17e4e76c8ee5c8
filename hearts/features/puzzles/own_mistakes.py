"""Finds the player's costliest decisions in the history, without replaying any match."""

import re
from typing import NamedTuple

from hearts.coach.grades import decision_at
from hearts.engine.variant import STANDARD
from hearts.engine.view import View
from hearts.player.game import PLAYER
from hearts.player.history import History, find, game_of, has_move, mistakes_of, read_entry

MAX_MATCHES = 20  # How many of the latest matches are searched.
MAX_PER_MATCH = 3
MIN_COST = 1.5  # Points; as wide a margin as the game's own puzzles have.
_KEY = re.compile(r"(\w+)\.(\d{1,4})\.(\d{1,2})")


class OwnMistake(NamedTuple):
    """A costly move in one of the player's past matches."""

    line: str  # Its match, in the history.
    hand: int  # The index of its round.
    move: int

    @property
    def key(self) -> str:
        """The mistake's id in the saved record."""
        return f"{read_entry(self.line).id}.{self.hand}.{self.move}"

    @property
    def view(self) -> View | None:
        """What the player knew before the move, or None if the saved match is damaged."""
        game = game_of(self.line)
        if not (game and has_move(game.match, self.hand, self.move)):
            return None
        return decision_at(game.match.up_to(self.hand), PLAYER, self.move).view


def own_mistakes(history: History) -> list[OwnMistake]:
    """Return the costliest mistakes of recent matches, the latest match first.

    Variants are left out, since puzzles are for the standard game only.
    """
    return [
        OwnMistake(line, hand, move)
        for line in history[:MAX_MATCHES]
        if read_entry(line).variant is STANDARD
        for hand, move, mark in mistakes_of(read_entry(line).marks)[:MAX_PER_MATCH]
        if mark.size >= MIN_COST
    ]


def own_mistake(history: History, key: str) -> OwnMistake | None:
    """Return the mistake with that key, or None if its match is no longer in the history."""
    parts = _KEY.fullmatch(key)
    line = find(history, parts[1]) if parts else ""
    return OwnMistake(line, int(parts[2]), int(parts[3])) if parts and line else None
