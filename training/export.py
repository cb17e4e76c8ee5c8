"""Quantises a checkpoint into the game's weights: python -m training.export CHECKPOINT"""

import argparse
import gzip
import json
from pathlib import Path

import numpy as np

from hearts.ai import table as t
from hearts.ai.inputs.blocks import INPUTS_VERSION
from hearts.ai.network import INPUT_COUNTS, LANE_OFFSET, NetworkRole, weights_file
from training import simulator as sim
from training.deals import deal_groups
from training.numpy_networks import Layers, dense_inputs, read_layers, unit_activations
from training.simulator import Floats

WEIGHTS_FOLDER = Path(__file__).parent.parent / "hearts" / "ai" / "weights"
ENCODINGS = {
    NetworkRole.POLICY: sim.POLICY,
    NetworkRole.CRITIC: sim.CRITIC,
    NetworkRole.GUESSER: sim.GUESSER,
}
# Quantisation steps in one standard deviation of a layer's weights: precision against download.
QUANTISATION_LEVELS = {NetworkRole.POLICY: 12.0, NetworkRole.CRITIC: 11.0, NetworkRole.GUESSER: 4.0}
OUTPUT_UNITS = {
    NetworkRole.POLICY: 1.0,
    NetworkRole.CRITIC: sim.VALUE_SCALE,
    NetworkRole.GUESSER: 1.0,
}


def sample_tables(network: NetworkRole, for_variants: bool = False) -> sim.Ints:
    """Return positions from every stage of a round, to find the range of each unit."""
    rng, samples = np.random.default_rng(0), []
    for tables in deal_groups(800, rng, for_variants):
        players, last_trick = sim.players(tables), sim.last_trick(tables)
        while len(tables := tables[tables[:, t.PLAYS] < last_trick]):
            plays = tables[:, t.PLAYS]
            wanted = {NetworkRole.POLICY: plays < last_trick, NetworkRole.GUESSER: plays >= 0}
            samples.append(tables[wanted.get(network, (plays >= 0) & (plays % players == 0))])
            cards, _ = sim.options(tables)
            columns = rng.integers((cards >= 0).sum(1))
            sim.advance(tables, cards[np.arange(len(tables)), columns])
    return np.concatenate(samples)


def round_with_feedback(weight: Floats, inputs: Floats) -> Floats:
    """Round weights row by row, letting later rows make up for the error, as GPTQ does."""
    moments = (inputs.T @ inputs).astype(np.float64) / len(inputs)
    moments += np.eye(len(moments)) * 0.02 * moments.diagonal().mean()
    spread = np.linalg.cholesky(np.linalg.inv(moments)).T
    weight = weight.copy()
    for row in range(len(weight)):
        rounded = weight[row].round().clip(-127, 127)
        error = (weight[row] - rounded) / spread[row, row]
        weight[row + 1 :] -= np.outer(spread[row, row + 1 :], error)
        weight[row] = rounded
    return weight


def quantise(layers: Layers, inputs: Floats, levels: float, unit: float) -> bytes:
    """Return the bytes of a weights file for these float layers, calibrated on `inputs`."""
    signals = [inputs, *unit_activations(layers, inputs)]
    header, body, input_scale = [], b"", 1.0
    for index, (weight, bias) in enumerate(layers):
        step = max(float(weight.std()) / levels, float(np.abs(weight).max()) / 127)
        if index == len(layers) - 1:
            step, gain = float(np.abs(weight).max()) / 127, 1
            lane_scale = input_scale / step
        else:  # 255 << 8 in a lane is about the largest activation.
            lane_scale = 255 * 256 / float(np.quantile(signals[index + 1], 0.999999))
            gain = max(1, round(step * lane_scale / input_scale))
            step = gain * input_scale / lane_scale
            bias = bias + 128 / lane_scale  # Rounds where the shift would floor.
        rounded = round_with_feedback(weight / step, signals[index])
        biases = (bias * lane_scale).round().astype(int)
        reach = np.maximum(rounded.clip(0).sum(0), -rounded.clip(None, 0).sum(0))
        if (reach * gain * (255 if index else 1) + np.abs(biases)).max() >= LANE_OFFSET:
            raise ValueError(f"a lane of layer {index} could overflow")
        header.append({"inputs": len(weight), "gain": gain, "biases": biases.tolist()})
        body += (rounded + 128).astype(np.uint8).tobytes()
        input_scale = lane_scale / 256
    described = {"inputs_version": INPUTS_VERSION, "scale": unit / lane_scale, "layers": header}
    return json.dumps(described, separators=(",", ":")).encode() + b"\n" + body


def main() -> None:
    """Export the three networks of the checkpoint named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    checkpoint = parser.parse_args().checkpoint
    for name, kind in ENCODINGS.items():
        layers = read_layers(checkpoint, name)
        for_variants = len(layers[0][0]) > INPUT_COUNTS[name]
        inputs = dense_inputs(
            sim.encode(sample_tables(name, for_variants), kind), len(layers[0][0])
        )
        data = quantise(layers, inputs, QUANTISATION_LEVELS[name], OUTPUT_UNITS[name])
        (WEIGHTS_FOLDER / weights_file(name, for_variants)).write_bytes(data)
        print(f"{name}: {len(gzip.compress(data)):,} bytes gzipped")


if __name__ == "__main__":
    main()
