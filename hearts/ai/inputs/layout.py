"""Hands out consecutive places, so that no offset is numbered by hand."""

from math import prod


class Layout:
    """A row of inputs or outputs, as named blocks. It may carry on from another."""

    def __init__(self, first: "Layout | None" = None) -> None:
        self.blocks: dict[str, range] = dict(first.blocks) if first else {}
        self.size: int = first.size if first else 0

    def block(self, name: str, *shape: int) -> int:
        """Adds a block, and returns where it starts: a plain integer, as Numba needs."""
        start = self.size
        self.size += prod(shape)
        self.blocks[name] = range(start, self.size)
        return start


class Extension:
    """Inputs that only the variants' networks have. They are numbered back from the end of the
    first layer, as negative indices are, so that Classic's keep their numbers."""

    def __init__(self, first: "Extension | None" = None) -> None:
        self.blocks: dict[str, range] = dict(first.blocks) if first else {}
        self.models: dict[str, int] = dict(first.models) if first else {}
        self.size: int = first.size if first else 0

    def block(self, name: str, size: int, like: int | None = None) -> int:
        """`like` is where the Classic inputs start whose weights these begin with."""
        self.size += size
        self.blocks[name] = range(-self.size, size - self.size)
        if like is not None:
            self.models[name] = like
        return -self.size


class BitFields:
    """Fields packed into one integer, lowest first."""

    def __init__(self) -> None:
        self.bits = 0

    def field(self, bits: int) -> tuple[int, int]:
        """Adds a field, and returns its shift and its mask."""
        self.bits += bits
        return self.bits - bits, (1 << bits) - 1

    def rest(self) -> int:
        """The shift of a last field, which needs no mask."""
        return self.bits

    def flag(self) -> int:
        return 1 << self.field(1)[0]
