"""The trainer's optimisers: Muon for the hidden layers, and Adam for the rest."""

import torch
from torch import Tensor
from torch.optim import Optimizer

from training.networks import PRECISION, Network

MOMENTUM, WEIGHT_DECAY = 0.9, 0.02


class Muon(Optimizer):
    """The Muon optimiser, in the precision that suits the processor.

    PyTorch's own always works in bfloat16, over ten times slower on a processor without it.
    """

    def __init__(self, weights: list[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        """Update each weight matrix along its orthogonalised momentum."""
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            direction = orthogonalised(weight.grad.lerp(momentum, MOMENTUM))
            size = 0.2 * max(weight.shape) ** 0.5  # That of Adam's step, so that one rate serves.
            weight -= group["lr"] * (WEIGHT_DECAY * weight + size * direction)


def orthogonalised(matrix: Tensor) -> Tensor:
    """Return the matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    x = (matrix / matrix.norm().clamp(min=1e-12)).to(PRECISION)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


def optimisers_for(network: Network) -> list[Optimizer]:
    """Return Muon for a network's hidden weights, and Adam for its last layer and biases."""
    *hidden, last = network.weights
    return [Muon(hidden), torch.optim.Adam([last, *network.biases], betas=(0.9, 0.99), fused=True)]
