"""Who sits in each seat."""

from enum import StrEnum

from hearts.engine.variant import Variant
from hearts.player.game import PLAYER


class Sitter(StrEnum):
    HERE = "here"  # A person at this device.
    COMPUTER = "computer"
    ELSEWHERE = "elsewhere"  # A seat whose moves are made on another device.


def against_computers(variant: Variant) -> tuple[Sitter, ...]:
    return tuple(Sitter.HERE if seat == PLAYER else Sitter.COMPUTER for seat in variant.seats)
