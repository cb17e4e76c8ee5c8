"""How much work the coach puts into each kind of answer."""

from dataclasses import dataclass

from hearts.ai.search_settings import MASTER_SEARCH, Search


@dataclass(frozen=True)
class Effort:
    """The coach's budgets. They count work and not time, so every device says the same."""

    search: Search = MASTER_SEARCH  # Finds the best move.
    price_layouts: int = 768  # The most on which a move is compared with the best.
    hint_playouts: int = 384  # For a hint's chances and its reason.
    why_playouts: int = 1024  # The most for the cause of a mistake.
    seed: int = 1  # Another seed gives independent layouts.


FULL_EFFORT = Effort()
