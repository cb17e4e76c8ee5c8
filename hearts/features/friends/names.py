"""Puts the names and the reactions of the players into words."""

from hearts.features.friends.protocol.messages import Player
from hearts.i18n.translator import Translator


def name_of(player: Player, words: Translator) -> str:
    """Return the name that a player has typed, or else the name of their face's character."""
    return player.name or words(f"cast.{player.face}")


def reaction_text(seat: int, player: Player, words: Translator) -> str:
    """Return the sentence that reports a player's reaction."""
    return words("friends.says", seat=seat, text=words(f"reaction.{player.reaction}"))
