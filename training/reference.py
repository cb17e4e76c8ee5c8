"""The float networks in NumPy alone, for the export and for tests of the integer ones."""

from pathlib import Path

import numpy as np

from training.simulator import Floats, Inputs

Layers = list[tuple[Floats, Floats]]


def read_layers(checkpoint: Path, network: str) -> Layers:
    with np.load(checkpoint) as arrays:
        depth = sum(name.startswith(f"{network}.weights.") for name in arrays)
        return [
            (
                arrays[f"{network}.weights.{layer}"].astype(np.float32),
                arrays[f"{network}.biases.{layer}"].astype(np.float32),
            )
            for layer in range(depth)
        ]


def dense_inputs(encoded: Inputs, width: int) -> Floats:
    dense = np.zeros((len(encoded), width), np.float32)
    for row, on in enumerate(encoded):
        dense[row, on[1 : on[0] + 1]] = 1
    return dense


def unit_activations(layers: Layers, inputs: Floats) -> list[Floats]:
    """The values of each layer; the last are the outputs."""
    signals = [inputs]
    for index, (weight, bias) in enumerate(layers, 1):
        sums = signals[-1] @ weight + bias
        signals.append(sums if index == len(layers) else sums.clip(0))
    return signals[1:]
