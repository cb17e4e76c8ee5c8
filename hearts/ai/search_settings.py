"""The settings of a search, which the page knows before the search itself has been downloaded."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Search:
    """The settings of a search.

    The budget counts work and not time, so that every device finds the same move.
    """

    own_points_only: bool = False  # `advise` takes this from the view.
    budget: int = 3000  # Network evaluations. No batch starts that is likely to exceed it.
    extra_tricks: int = 2  # Tricks played out beyond the current one, before the critic judges.
    to_the_end: int = 5  # With this many cards in hand or fewer, the whole round is played out.
    trust: float = 0.02  # Classic's points that one unit of the policy's log probability is worth.
    trust_in_passes: float = 0.15  # The same for a pass, whose look-ahead is far noisier.
    certainty: float = 2.0  # Standard errors behind at which a move is dropped.
    passes: int = 10  # How many of the policy's likeliest passes are compared.
    tricks_after_pass: int = 0  # Tricks played out after a pass, before the critic judges.


DEFAULT_SEARCH = Search()
# A longer look-ahead is noisier, so it pays only with the larger budget.
MASTER_SEARCH = Search(budget=15_000, extra_tricks=3, to_the_end=8)
