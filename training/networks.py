"""The float networks, and the checkpoint that holds them."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from hearts.ai.inputs.blocks import CRITIC_INPUTS, GUESSER_INPUTS, INPUTS_VERSION, POLICY_INPUTS
from hearts.ai.inputs.outputs import CRITIC_OUTPUTS, GUESSER_OUTPUTS, SCORE_AT, SLOTS, UTILITY_AT
from hearts.ai.inputs.variants import ACROSS
from hearts.ai.network import EXTENSIONS, NetworkRole, input_count
from hearts.ai.table import CARD_COUNT
from training import simulator as sim
from training.numba_setup import kernel
from training.numpy_networks import VERSION_ENTRY, read_checkpoint
from training.simulator import Floats, Inputs, Ints

# The game ships the first three. The large policy also sees how each card was played.
SHAPES = {
    "policy": (POLICY_INPUTS, 256, 256, 128, SLOTS),
    "critic": (CRITIC_INPUTS, 320, 192, 96, CRITIC_OUTPUTS),
    "guesser": (GUESSER_INPUTS, 96, GUESSER_OUTPUTS),
    "large": (GUESSER_INPUTS, 384, 320, 192, SLOTS),
}
ROLES = {"large": NetworkRole.GUESSER} | {
    role.value: role for role in NetworkRole
}  # Whose inputs each has.
ENCODINGS = {
    NetworkRole.POLICY: sim.POLICY,
    NetworkRole.CRITIC: sim.CRITIC,
    NetworkRole.GUESSER: sim.GUESSER,
}
# For the variants: the Classic outputs that are copied to start the fifth seat's.
FIFTH_OUTPUTS = {
    "critic": [UTILITY_AT[ACROSS], SCORE_AT[ACROSS]],
    "guesser": list(range(CARD_COUNT, 2 * CARD_COUNT)),
}
CPU_ROWS = 2048  # Tables that a processor takes at a time, so that they stay in its cache.
FIXED_POINT = 1024  # The first layer adds 16-bit integers, which keeps its weights in cache.
ROW_BLOCK = 128  # PyTorch compiles a kernel for each batch size, so sizes are rounded up.
# Without its own instructions, bfloat16 is three times slower than float32.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


@kernel
def _gather(weight: Inputs, bias: Floats, inputs: Inputs) -> Floats:
    width = weight.shape[1]
    sums = np.empty((ceil(len(inputs) / ROW_BLOCK) * ROW_BLOCK, width), np.float32)
    sums[len(inputs) :] = 0
    total = np.empty(width, np.int16)
    for row in range(len(inputs)):
        total[:], on = 0, inputs[row]
        whole = on[0] - on[0] % 4
        for at in range(1, whole + 1, 4):  # Four rows at a time quarters the stores.
            a, b, c, d = weight[on[at]], weight[on[at + 1]], weight[on[at + 2]], weight[on[at + 3]]
            for unit in range(width):
                total[unit] += a[unit] + b[unit] + c[unit] + d[unit]
        for at in range(whole + 1, on[0] + 1):
            a = weight[on[at]]
            for unit in range(width):
                total[unit] += a[unit]
        for unit in range(width):
            sums[row, unit] = np.float32(total[unit]) * np.float32(1 / FIXED_POINT) + bias[unit]
    return sums


@njit(cache=True, nogil=True, fastmath=True)
def _scatter(gradient: Floats, inputs: Inputs, rows: int) -> Floats:
    sums = np.zeros((rows, gradient.shape[1]), np.float32)
    for row in range(len(inputs)):
        source = gradient[row]
        for at in range(1, inputs[row, 0] + 1):
            target = sums[inputs[row, at]]
            for unit in range(len(source)):
                target[unit] += source[unit]
    return sums


class SparseLayer(torch.autograd.Function):
    """A linear layer for the CPU over binary inputs, about a tenth of which are on."""

    @staticmethod
    def forward(context: Any, weight: Tensor, bias: Tensor, inputs: Inputs) -> Tensor:
        """Return each row's sum of the weights of the inputs that are on, plus the bias."""
        context.inputs, context.rows = inputs, len(weight)
        rounded = (weight * FIXED_POINT).round_().short().numpy()
        return torch.from_numpy(_gather(rounded, bias.detach().numpy(), inputs)).to(PRECISION)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        """Return the gradients of the weights and the bias."""
        gradient = gradients[0].float()
        by_weight = _scatter(gradient.numpy(), context.inputs, context.rows)
        return torch.from_numpy(by_weight), gradient.sum(0), None


def portable_layer(weight: Tensor, bias: Tensor, inputs: Inputs) -> Tensor:
    """Return the same sums as `SparseLayer`, on any device."""
    encoded = torch.as_tensor(inputs, device=weight.device).long()
    counts, numbers = encoded[:, 0], encoded[:, 1:]
    on = torch.arange(numbers.shape[1], device=weight.device) < counts[:, None]
    return (
        embedding_bag(numbers[on] % len(weight), weight, counts.cumsum(0) - counts, mode="sum")
        + bias
    )


class Network(nn.Module):
    """A multilayer perceptron with ReLUs, whose weight matrices are [inputs, outputs]."""

    def __init__(self, name: str, for_variants: bool = False) -> None:
        super().__init__()
        _, *hidden, outputs = SHAPES[name]
        if for_variants:
            outputs += len(FIFTH_OUTPUTS.get(name, ()))
        shape = (input_count(ROLES[name], for_variants), *hidden, outputs)
        self.encoding = ENCODINGS[ROLES[name]]
        sizes = list(pairwise(shape))
        scales = [0.06, *((2 / rows) ** 0.5 for rows, _ in sizes[1:-1]), 0.005]
        self.weights = nn.ParameterList(
            torch.randn(size) * scale for size, scale in zip(sizes, scales, strict=True)
        )
        self.biases = nn.ParameterList(torch.zeros(width) for width in shape[1:])

    def forward(self, tables: Ints) -> tuple[Tensor, Tensor]:
        """Return the outputs and the mean activation, which is penalised to keep the game fast."""
        first_layer = SparseLayer.apply if self.weights[0].is_cpu else portable_layer
        signal = first_layer(self.weights[0], self.biases[0], sim.encode(tables, self.encoding))
        activity = torch.zeros((), device=signal.device)
        for layer in range(1, len(self.weights)):
            signal = signal.relu_()
            if torch.is_grad_enabled():
                activity = activity + signal.sum() / signal.numel()
            weight, bias = self.weights[layer], self.biases[layer]
            signal = torch.addmm(bias.to(signal.dtype), signal, weight.to(signal.dtype))
        return signal[: len(tables)].float(), activity

    def split_rows(self, rows: Ints) -> list[Ints]:
        """Split the rows into chunks of the size that suits the device."""
        size = CPU_ROWS if self.weights[0].is_cpu else len(rows)
        return np.split(rows, range(size, len(rows), max(1, size)))


@torch.no_grad()
def grow(small: Network, large: Network, sharpness: float = 1.0) -> None:
    """Set `large` to give `small`'s outputs times `sharpness`, with room to learn more.

    New inputs and units start with no effect. A new unit's incoming weights are a blend of two old
    units', which is a better start than noise.
    """
    for layer, (weight, bias) in enumerate(zip(large.weights, large.biases, strict=True)):
        rows, columns = small.weights[layer].shape
        weight.zero_()
        weight[:rows, :columns], bias[:columns] = small.weights[layer], small.biases[layer]
        parents = torch.randint(columns, (2, len(bias) - columns), device=bias.device)
        weight[:, columns:], bias[columns:] = weight[:, parents].mean(1), bias[parents].mean(0)
    large.weights[-1].mul_(sharpness)
    large.biases[-1].mul_(sharpness)


def extended(name: str, state: dict[str, Tensor], sharpness: float) -> dict[str, Tensor]:
    """Return a Classic network's weights, extended as a start for training on the variants.

    A fifth seat starts out treated like the seat across.
    """
    extension, first = EXTENSIONS[ROLES[name]], state["weights.0"]
    first = torch.cat([first, first.new_zeros(extension.size, first.shape[1])])
    for block, model in extension.models.items():
        rows = extension.blocks[block]
        first[list(rows)] = first[model : model + len(rows)].clone()
    state = state | {"weights.0": first}
    for key in (f"{part}.{len(state) // 2 - 1}" for part in ("weights", "biases")):
        last = state[key] * (1.0 if name in FIFTH_OUTPUTS else sharpness)
        state[key] = torch.cat([last, last[..., FIFTH_OUTPUTS.get(name, [])]], -1)
    return state


def new_networks(
    names: tuple[str, ...] = ("policy", "critic", "guesser"), for_variants: bool = False
) -> nn.ModuleDict:
    """Return the named networks with random weights."""
    return nn.ModuleDict({name: Network(name, for_variants) for name in names})


def save_checkpoint(networks: nn.ModuleDict, path: Path) -> None:
    """Write the networks' weights to a file atomically, in half precision."""
    arrays = {name: value.half().cpu().numpy() for name, value in networks.state_dict().items()}
    arrays[VERSION_ENTRY] = INPUTS_VERSION
    unfinished = path.with_suffix(".tmp.npz")
    np.savez_compressed(unfinished, **arrays)
    unfinished.replace(path)


def load_checkpoint(networks: nn.ModuleDict, path: Path, sharpness: float = 1.0) -> None:
    """Load a checkpoint's weights into the networks.

    A large policy that the checkpoint lacks is grown from its small one, and the variants' networks
    are extended from Classic's.
    """
    arrays = read_checkpoint(path)
    for name, network in networks.items():
        if name == "large" and "large.weights.0" not in arrays:
            grow(networks["policy"], network, sharpness)
        else:
            state = _state_of(name, arrays)
            lacking = len(state["weights.0"]) < len(network.weights[0])
            network.load_state_dict(extended(name, state, sharpness) if lacking else state)


def _state_of(name: str, arrays: Mapping[str, Floats]) -> dict[str, Tensor]:
    own = (key for key in arrays if key.startswith(f"{name}."))
    return {key.removeprefix(f"{name}."): torch.from_numpy(arrays[key]) for key in own}
