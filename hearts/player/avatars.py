"""Who is shown in each seat. The catalogues name them under `cast.FACE`."""

from collections.abc import Sequence

from hearts.engine.variant import MAX_PLAYERS, STANDARD
from hearts.i18n.texts import CATALOGUES
from hearts.player.game import PLAYER, Game, SharedGame

FACES = ("cat", "fox", "bear", "hare", "raccoon", "frog")


def faces(own: str, players: int) -> tuple[str, ...]:
    """By seat. If the player takes an opponent's face, a spare one sits in for that opponent."""
    usual, spare = list(FACES[: STANDARD.players]), FACES[STANDARD.players :]
    if own in usual[1:]:
        usual[usual.index(own)] = spare[0]
    usual[PLAYER] = own
    return (*usual, *(face for face in spare if face not in usual))[:players]


def faces_in(game: Game, own: str) -> tuple[str, ...]:
    return game.faces if isinstance(game, SharedGame) else faces(own, game.match.rules.players)


def names(chosen: Sequence[str], own: str, language: str, viewer: int) -> tuple[str, ...]:
    """For a table of any size. Chosen ones come first; the viewer's is left to the language."""
    chosen = (*chosen, *[""] * (MAX_PLAYERS - len(chosen)))
    cast = (str(CATALOGUES[language][f"cast.{face}"]) for face in faces(own, len(chosen)))
    pairs = enumerate(zip(chosen, cast, strict=True))
    return tuple(name or usual * (seat != viewer) for seat, (name, usual) in pairs)
