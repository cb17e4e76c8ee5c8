"""The face and the name shown in each seat. The catalogues have the names under `cast.FACE`."""

from collections.abc import Sequence

from hearts.engine.variant import MAX_PLAYERS, STANDARD
from hearts.i18n.texts import CATALOGUES
from hearts.player.game import PLAYER, Game, SharedGame

FACES = ("cat", "fox", "bear", "hare", "raccoon", "frog")


def faces(own: str, players: int) -> tuple[str, ...]:
    """Return each seat's face. An opponent whose face the player has taken gets a spare one."""
    usual, spare = list(FACES[: STANDARD.players]), FACES[STANDARD.players :]
    if own in usual[1:]:
        usual[usual.index(own)] = spare[0]
    usual[PLAYER] = own
    return (*usual, *(face for face in spare if face not in usual))[:players]


def faces_in(game: Game, own: str) -> tuple[str, ...]:
    """Return each seat's face in a game, whether against the computer or with friends."""
    return game.faces if isinstance(game, SharedGame) else faces(own, game.match.rules.players)


def names(chosen: Sequence[str], own: str, language: str) -> tuple[str, ...]:
    """Return each seat's name: the chosen one, or else its face's.

    The player's stays empty unless chosen, so that the translator can say "You".
    """
    chosen = (*chosen, *[""] * (MAX_PLAYERS - len(chosen)))
    defaults = (str(CATALOGUES[language][f"cast.{face}"]) for face in faces(own, len(chosen)))
    pairs = enumerate(zip(chosen, defaults, strict=True))
    return tuple(name if seat == PLAYER else name or usual for seat, (name, usual) in pairs)
