"""The float networks, and the checkpoint that holds them."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor, nn

from hearts.ai import features
from training.simulator import Floats, Inputs

SHAPES = {
    "policy": (features.POLICY_INPUTS, 256, 256, 128, features.SLOTS),
    "critic": (features.CRITIC_INPUTS, 320, 192, 96, 8),
    "guesser": (features.GUESSER_INPUTS, 96, 3 * 52),
}
FIXED_POINT = 1024  # The first layer adds 16-bit integers, which keeps its weights in cache.
ROW_BLOCK = 128  # PyTorch compiles a kernel for each batch size, so sizes are rounded up.
# Without its own instructions, bfloat16 is three times slower than float32.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


@njit(nogil=True)
def _gather(weight: Inputs, bias: Floats, inputs: Inputs) -> Floats:
    width = weight.shape[1]
    sums = np.empty((-(-len(inputs) // ROW_BLOCK) * ROW_BLOCK, width), np.float32)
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


@njit(nogil=True, fastmath=True)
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
    """A linear layer over binary inputs, about a tenth of which are on."""

    @staticmethod
    def forward(context: Any, weight: Tensor, bias: Tensor, inputs: Inputs) -> Tensor:
        context.inputs, context.rows = inputs, len(weight)
        rounded = (weight * FIXED_POINT).round_().short().numpy()
        return torch.from_numpy(_gather(rounded, bias.detach().numpy(), inputs)).to(PRECISION)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        gradient = gradients[0].float()
        by_weight = _scatter(gradient.numpy(), context.inputs, context.rows)
        return torch.from_numpy(by_weight), gradient.sum(0), None


class Network(nn.Module):
    """A perceptron with ReLUs; every weight is [inputs, outputs]."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        super().__init__()
        sizes = list(pairwise(shape))
        scales = [0.06, *((2 / rows) ** 0.5 for rows, _ in sizes[1:-1]), 0.005]
        self.weights = nn.ParameterList(
            torch.randn(size) * scale for size, scale in zip(sizes, scales, strict=True)
        )
        self.biases = nn.ParameterList(torch.zeros(width) for width in shape[1:])

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """The outputs, and the mean activation: idle units cost nothing in the browser."""
        signal = SparseLayer.apply(self.weights[0], self.biases[0], inputs)
        activity = torch.zeros(())
        for layer in range(1, len(self.weights)):
            signal = signal.relu_()
            if torch.is_grad_enabled():
                activity = activity + signal.sum() / signal.numel()
            weight, bias = self.weights[layer].to(PRECISION), self.biases[layer].to(PRECISION)
            signal = torch.addmm(bias, signal, weight)
        return signal[: len(inputs)].float(), activity


def new_networks() -> nn.ModuleDict:
    return nn.ModuleDict({name: Network(shape) for name, shape in SHAPES.items()})


def save_checkpoint(networks: nn.ModuleDict, path: Path) -> None:
    arrays = {name: value.half().numpy() for name, value in networks.state_dict().items()}
    np.savez_compressed(path, **arrays)


def load_checkpoint(networks: nn.ModuleDict, path: Path) -> None:
    with np.load(path) as arrays:
        networks.load_state_dict({name: torch.from_numpy(arrays[name]) for name in arrays})
