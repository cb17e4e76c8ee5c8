"""Measures the figures that the guides quote, from self-play: python -m training.guide_figures"""

import json
from pathlib import Path

import numpy as np
import torch

from hearts.ai import table as t
from hearts.ai.table import mask_of
from hearts.engine.cards import HIGH_SPADES, LOW_SPADES, Suit, parse_cards
from hearts.engine.variant import STANDARD
from training import simulator as sim
from training.deals import opening_tables
from training.inference import play_until
from training.networks import Network, load_checkpoint, new_networks
from training.numpy_networks import CHECKPOINT

ROOT = Path(__file__).parent.parent
HANDS, BATCH = 100_000, 5000


def play(policy: Network, rng: np.random.Generator) -> tuple[sim.Ints, sim.Floats]:
    """Play a batch of Classic hands, and return each seat's cards after the pass and its score."""
    tables = opening_tables(BATCH, rng)
    play_until(policy, tables, len(STANDARD.deck))
    return tables[:, t.PLAYED : t.PLAYED + STANDARD.players], sim.outcomes(tables)[:, 1]


def figures(hands: sim.Ints, scores: sim.Floats) -> dict[str, float]:
    """Return the statistics that the guides quote, such as the mean score with a given holding."""

    def holding(cards: int) -> sim.Ints:
        return np.asarray(np.bitwise_count(hands & cards), np.int64)

    queen, high = holding(t.QUEEN) > 0, holding(mask_of(HIGH_SPADES)) > 0
    low_spades, others = holding(mask_of(LOW_SPADES)), holding(mask_of(Suit.SPADES.cards)) - 1
    void = (holding(mask_of(Suit.CLUBS.cards)) == 0) | (holding(mask_of(Suit.DIAMONDS.cards)) == 0)
    low_heart = holding(mask_of(parse_cards("2H 3H 4H"))) > 0
    groups = {f"queen-{count}": queen & (others.clip(0, 5) == count) for count in range(6)} | {
        "catcher-bare": ~queen & high & (low_spades <= 1),
        "catcher-guarded": ~queen & high & (low_spades >= 3),
        "no-high-spade": ~queen & ~high,
        "with-void": queen & void,
        "without-void": queen & ~void,
        "low-heart": low_heart,
        "no-low-heart": ~low_heart & (holding(t.HEARTS) > 0),
    }
    shooters = (scores == 0) & (
        scores.sum(1, keepdims=True) == (STANDARD.players - 1) * STANDARD.moon_points
    )
    return {name: round(float(scores[group].mean()), 1) for name, group in groups.items()} | {
        "hands": len(hands),
        "moon-percent": round(100 * shooters.any(1).mean()),
        "moon-ace-percent": round(100 * holding(mask_of(parse_cards("AH")))[shooters].mean()),
    }


def main() -> None:
    """Measure the guides' figures, and write them to figures.json."""
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    networks, rng = new_networks(), np.random.default_rng(0)
    load_checkpoint(networks, CHECKPOINT)
    batches = [play(networks["policy"], rng) for _ in range(HANDS // BATCH)]
    hands, scores = map(np.concatenate, zip(*batches, strict=True))
    text = json.dumps(figures(hands, scores), indent=2) + "\n"
    (ROOT / "static" / "guides" / "figures.json").write_text(text)
    print(text)


if __name__ == "__main__":
    main()
