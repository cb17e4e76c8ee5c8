"""Who can enter the arena: a level, `random`, or an outside command on the bot protocol."""

import atexit
import json
import shlex
import subprocess
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from queue import Empty, Queue
from random import Random
from threading import Thread

from hearts.ai.levels import LEVELS, choose
from hearts.cli.bot import Player
from hearts.cli.protocol import read_reply, write_request
from hearts.engine.cards import PASS_SIZE, Cards
from hearts.engine.view import View

REPLY_SECONDS = 120
# A level can be blinded to something, to measure what knowing it is worth.
HANDICAPS: dict[str, Callable[[View], View]] = {
    "no-totals": lambda view: replace(view, totals=(0, 0, 0, 0), tie_break=False),
    "no-jack": lambda view: replace(view, rules=replace(view.rules, jack_of_diamonds=False)),
}


class BotError(Exception):
    """An outside bot crashed, hung or broke the protocol."""


class OutsideBot:
    def __init__(self, command: str) -> None:
        self.command = command
        self.lines: Queue[bytes] = Queue()
        try:
            self.process = subprocess.Popen(
                shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
            )
        except (OSError, ValueError, IndexError) as error:
            levels = ", ".join(LEVELS)
            raise BotError(f"{command!r} is not a level ({levels}) or a command: {error}") from None
        atexit.register(self.process.kill)
        Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.lines.put(line)
        self.lines.put(b"")

    def __call__(self, view: View) -> Cards:
        assert self.process.stdin
        try:
            self.process.stdin.write(json.dumps(write_request(view)).encode() + b"\n")
            line = self.lines.get(timeout=REPLY_SECONDS)
        except OSError:
            line = b""
        except Empty:
            raise BotError(f"{self.command!r} gave no reply in {REPLY_SECONDS} s") from None
        if not line:
            raise BotError(f"{self.command!r} exited without replying")
        try:
            cards = read_reply(view, json.loads(line))
        except ValueError:
            cards = frozenset()
        if not cards <= view.legal or len(cards) != (PASS_SIZE if view.passing else 1):
            reply = line.decode(errors="replace").strip()
            raise BotError(f"{self.command!r} made the illegal reply {reply[:200]}")
        return cards


def random_move(view: View) -> Cards:
    rng = Random(json.dumps(write_request(view)))
    return frozenset(rng.sample(sorted(view.legal), PASS_SIZE if view.passing else 1))


@cache
def contestant(name: str) -> Player:
    level, _, handicap = name.partition(":")
    if name == "random":
        return random_move
    if name in LEVELS:
        return lambda view: choose(name, view)
    if level in LEVELS and handicap in HANDICAPS:
        return lambda view: choose(level, HANDICAPS[handicap](view))
    return OutsideBot(name)
