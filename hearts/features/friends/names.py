"""Puts the names, the absences and the reactions of the players into words."""

from collections.abc import Sequence

from hearts.features.friends.protocol.seats import Identity, Player, Presence, Status
from hearts.i18n.translator import MAX_NAME_IN_SENTENCE, Translator

MAX_NAME_BESIDE_FACE = 14  # So that a sentence has room for the animal too.


def name_of(person: Player | Identity, words: Translator) -> str:
    """Return the name that a person has typed, or else the name of their face's character."""
    return person.name or words(f"cast.{person.face}")


def names_of(players: Sequence[Player], words: Translator) -> tuple[str, ...]:
    """Return each player's name. Those who share one are told apart by their faces."""
    names = [name_of(player, words) for player in players]
    with_faces = [
        words("friends.namesake", name=name[:MAX_NAME_BESIDE_FACE], face=words(f"face.{each.face}"))
        for name, each in zip(names, players, strict=True)
    ]
    # Someone may have typed the very name that another is given, and so it takes several rounds.
    for _ in players:
        shown = [name[: MAX_NAME_IN_SENTENCE - 1].casefold() for name in names]
        if len(set(shown)) == len(shown):
            break
        for seat, name in enumerate(shown):
            if shown.count(name) > 1:
                names[seat] = with_faces[seat]
    return tuple(names)


def absence_key(player: Player) -> str:
    """Return the catalogue key for why a person is not playing, or "" if they are."""
    if player.status in (Status.STAND_IN, Status.LEFT):
        return f"absence.{player.status}"
    return "" if player.presence is Presence.HERE else f"absence.{player.presence}"


def reaction_text(seat: int, player: Player, words: Translator) -> str:
    """Return the sentence that reports a player's reaction."""
    return words("friends.says", seat=seat, text=words(f"reaction.{player.reaction}"))
