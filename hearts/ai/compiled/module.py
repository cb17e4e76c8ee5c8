"""Runs kernels in an instance of the module, and gives it up for good if it ever fails."""

from array import array
from collections.abc import Callable
from pkgutil import get_data
from typing import Any, Protocol

from hearts.ai import kernels
from hearts.ai.compiled import memory_map as memory
from hearts.ai.kernels import Kernel
from hearts.ai.network import LANE_OFFSET, ROLES, forget_networks, read_weights

MODULE_FILE = "search.wasm"
_TO_SIGNED = bytes((byte - 128) % 256 for byte in range(256))


class Instance(Protocol):
    """An instance of the module in some WebAssembly engine."""

    def write(self, address: int, data: bytes) -> None:
        """Copy bytes into its memory."""

    def read(self, address: int, size: int) -> bytes | bytearray:
        """Copy bytes out of its memory."""

    def call(self, name: str, start: int, stop: int) -> int:
        """Run a kernel's items from `start` up to `stop`, and return 0 unless a check failed."""


class ModuleError(Exception):
    """An error for work that the module has refused."""


def module_bytes() -> bytes:
    """Return the module that ships with the game."""
    return get_data(__package__, MODULE_FILE) or b""


def install(instance: Instance, report: Callable[[Exception], None]) -> None:
    """Run every kernel in this instance from now on. `report` is told if it fails."""
    kernels.accelerator = CompiledKernels(instance, report)
    forget_networks()


class CompiledKernels:
    """The accelerator that copies a kernel's arguments into the module, and its outputs back.

    The module keeps nothing of a search between calls. So searches can take turns, and Python can
    redo any call that fails.
    """

    def __init__(self, instance: Instance, report: Callable[[Exception], None]) -> None:
        self._instance, self._report = instance, report
        self._free_address = memory.WEIGHTS

    def __call__(self, kernel: Kernel[...], items: range, arguments: tuple[Any, ...]) -> bool:
        message = _message(arguments)
        if len(message) > memory.MESSAGE_BYTES:
            return False
        outputs = [memoryview(each).cast("B") for each in arguments[-kernel.outputs :]]
        size = sum(map(len, outputs))
        try:
            self._run(kernel.function.__name__, items, message)
            results = self._instance.read(memory.MESSAGE + len(message) - size, size)
        except Exception as error:  # Each engine has its own class for a trap.
            kernels.accelerator = None
            self._report(error)
            return False
        start = 0
        for output in outputs:
            output[:] = results[start : start + len(output)]
            start += len(output)
        return True

    def _run(self, name: str, items: range, message: bytes) -> None:
        """Call a kernel, and start it again whenever it stops to ask for a network."""
        self._instance.write(memory.MESSAGE, message)
        while self._instance.call(name, items.start, items.stop):
            wanted = self._instance.read(memory.WANTED_NETWORK, 1)[0]
            if not wanted:
                raise ModuleError(f"{name} failed a check")
            self._instance.write(memory.WANTED_NETWORK, bytes(1))
            self._load_network(wanted - 1)
            self._instance.write(memory.MESSAGE, message)

    def _load_network(self, number: int) -> None:
        for_variants, role = divmod(number, len(ROLES))
        layers, scale = read_weights(ROLES[role], bool(for_variants))
        widths = [len(biases) for _, _, biases in layers]
        is_too_large = len(layers) > memory.MAX_LAYERS or max(widths) > memory.MAX_WIDTH
        if is_too_large or any(width % memory.WIDTH_STEP for width in widths[:-1]):
            raise ModuleError(f"the {ROLES[role]} has a shape that the module cannot run")
        record = [len(layers)]
        for depth, (weights, gain, biases) in enumerate(layers, 1):
            offset = LANE_OFFSET if depth == len(layers) else 0
            starts = array("i", [bias + offset for bias in biases]).tobytes()
            record += self._store(weights.translate(_TO_SIGNED)), self._store(starts)
            record += len(biases), gain
        record += [0] * (memory.INPUTS_FIELD - len(record))
        record.append(len(layers[0][0]) // widths[0])
        fields = array("q", record).tobytes()
        self._instance.write(memory.RECORDS + len(fields) * number, fields)
        self._instance.write(memory.SCALES + 8 * number, array("d", [scale]).tobytes())

    def _store(self, data: bytes) -> int:
        """Copy weights or biases into the module, and return their address."""
        address = self._free_address
        self._free_address += len(data) + -len(data) % 16
        if self._free_address > memory.WEIGHTS + memory.WEIGHTS_BYTES:
            raise ModuleError("the networks do not fit in the module's memory")
        self._instance.write(address, data)
        return address


def _message(arguments: tuple[Any, ...]) -> bytes:
    """Return two 64-bit words for each argument, followed by the contents of the arrays.

    The words are an array's address and length, or an integer and a zero. A cache is not sent.
    """
    header, contents = array("q"), []
    address = memory.MESSAGE + 16 * len(arguments)
    for argument in arguments:
        if isinstance(argument, int):
            header.extend((argument, 0))
        elif isinstance(argument, dict):
            header.extend((0, 0))
        else:
            contents.append(array("q", argument) if isinstance(argument, list) else argument)
            header.extend((address, len(argument)))
            address += 8 * len(argument)
    return b"".join([header, *contents])
