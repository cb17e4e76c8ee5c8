"""Who is shown in each seat. The catalogues name them under `cast.FACE`."""

from collections.abc import Sequence

from hearts.app.game import PLAYER
from hearts.app.texts import CATALOGUES

FACES = ("cat", "fox", "bear", "hare", "raccoon", "frog")


def faces(own: str, players: int) -> tuple[str, ...]:
    """By seat. If the player takes an opponent's face, a spare one sits in for that opponent."""
    usual = list(FACES[:players])
    if own in usual[1:]:
        usual[usual.index(own)] = FACES[players]
    usual[PLAYER] = own
    return tuple(usual)


def names(chosen: Sequence[str], own: str, language: str, viewer: int) -> tuple[str, ...]:
    """A player's own names come first. The viewer's is left for the language to fill."""
    cast = (str(CATALOGUES[language][f"cast.{face}"]) for face in faces(own, len(chosen)))
    pairs = enumerate(zip(chosen, cast, strict=True))
    return tuple(name or usual * (seat != viewer) for seat, (name, usual) in pairs)
