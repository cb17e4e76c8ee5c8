"""Thinking in short slices, so that the page stays responsive."""

import asyncio
import time
from typing import TypeVar

from hearts.app.thinker import Thought

SLICE_SECONDS = 0.007
T = TypeVar("T")


async def think_a_little(thought: Thought[T]) -> None:
    deadline = time.monotonic() + SLICE_SECONDS
    while thought.step() and time.monotonic() < deadline:
        pass
    await asyncio.sleep(0)


async def think_through(thought: Thought[T]) -> T:
    while thought.result is None:
        await think_a_little(thought)
    return thought.result
