"""The float networks in NumPy alone, for the export and for tests of the integer ones."""

from pathlib import Path

import numpy as np

from hearts.ai.inputs.blocks import INPUTS_VERSION
from hearts.ai.network import WeightsError
from training.simulator import Floats, Inputs

CHECKPOINT = Path(__file__).parent / "checkpoint.npz"  # The shipped weights were made from it.
VARIANTS_CHECKPOINT = CHECKPOINT.with_name("variants.npz")
VERSION_ENTRY = "inputs_version"
Layers = list[tuple[Floats, Floats]]


def read_checkpoint(checkpoint: Path) -> dict[str, Floats]:
    """Return a checkpoint's arrays by name, refusing one trained on other inputs."""
    with np.load(checkpoint) as arrays:
        version = int(arrays.get(VERSION_ENTRY, 1))  # The first checkpoints did not say.
        if version != INPUTS_VERSION:
            raise WeightsError(
                f"{checkpoint} was trained on inputs of version {version}, not {INPUTS_VERSION}"
            )
        return {name: arrays[name].astype(np.float32) for name in arrays if name != VERSION_ENTRY}


def read_layers(checkpoint: Path, network: str) -> Layers:
    """Return the weights and biases of each layer of one network in a checkpoint."""
    arrays = read_checkpoint(checkpoint)
    depth = sum(name.startswith(f"{network}.weights.") for name in arrays)
    return [
        (arrays[f"{network}.weights.{layer}"], arrays[f"{network}.biases.{layer}"])
        for layer in range(depth)
    ]


def dense_inputs(encoded: Inputs, width: int) -> Floats:
    """Convert the simulator's lists of active inputs to a matrix of zeros and ones."""
    dense = np.zeros((len(encoded), width), np.float32)
    for row, on in enumerate(encoded):
        dense[row, on[1 : on[0] + 1]] = 1
    return dense


def unit_activations(layers: Layers, inputs: Floats) -> list[Floats]:
    """Run a float network, and return each layer's values; the last are the outputs."""
    signals = [inputs]
    for index, (weight, bias) in enumerate(layers, 1):
        sums = signals[-1] @ weight + bias
        signals.append(sums if index == len(layers) else sums.clip(0))
    return signals[1:]
