"""Builders that assign the offsets of inputs, outputs and bit fields."""

from math import prod


class Layout:
    """A network's inputs or outputs as consecutive named blocks, optionally after another's."""

    def __init__(self, first: "Layout | None" = None) -> None:
        self.blocks: dict[str, range] = dict(first.blocks) if first else {}
        self.size: int = first.size if first else 0

    def block(self, name: str, *shape: int) -> int:
        """Add a block, and return its first index as a plain integer, which Numba needs."""
        start = self.size
        self.size += prod(shape)
        self.blocks[name] = range(start, self.size)
        return start


class Extension:
    """The blocks of inputs that only the variants' networks have.

    They are numbered back from the end of the first layer, as negative indices are, so that
    Classic's inputs keep their numbers.
    """

    def __init__(self, first: "Extension | None" = None) -> None:
        self.blocks: dict[str, range] = dict(first.blocks) if first else {}
        self.models: dict[str, int] = dict(first.models) if first else {}
        self.size: int = first.size if first else 0

    def block(self, name: str, size: int, like: int | None = None) -> int:
        """Add a block, and return its first index, which is negative.

        `like` is the first of the Classic inputs whose weights the block starts training from.
        """
        self.size += size
        self.blocks[name] = range(-self.size, size - self.size)
        if like is not None:
            self.models[name] = like
        return -self.size


class BitFields:
    """A builder for fields that are packed into one integer, lowest bits first."""

    def __init__(self) -> None:
        self.bits = 0

    def field(self, bits: int) -> tuple[int, int]:
        """Add a field, and return its shift and its mask."""
        self.bits += bits
        return self.bits - bits, (1 << bits) - 1

    def rest(self) -> int:
        """Return the shift of a last field, which needs no mask."""
        return self.bits

    def flag(self) -> int:
        """Add a field of one bit, and return that bit's value."""
        return 1 << self.field(1)[0]
