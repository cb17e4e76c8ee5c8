"""The arena's players: a level, `random`, or an outside program on the bot protocol."""

import atexit
import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from queue import Empty, Queue
from random import Random
from threading import Thread

from hearts.ai.levels import LEVELS, Level, choose
from hearts.cli.bot import Player
from hearts.cli.compiled_search import use_compiled_search
from hearts.cli.lines import read_lines
from hearts.cli.protocol import read_reply, write_request
from hearts.engine.cards import PASS_SIZE, Cards, card_names
from hearts.engine.errors import HeartsError
from hearts.engine.fields import parse_json
from hearts.engine.rules import CLASSIC
from hearts.engine.view import View

REPLY_TIMEOUT_SECONDS = 120
EXIT_TIMEOUT_SECONDS = 2
# Each hides part of the view from a level, to measure what knowing it is worth.
HANDICAPS: dict[str, Callable[[View], View]] = {
    "no-totals": lambda view: replace(view, totals=(0,) * len(view.totals), tie_break=False),
    "no-jack": lambda view: replace(view, rules=replace(view.rules, jack_of_diamonds=False)),
    "as-classic": lambda view: replace(
        view, rules=replace(view.rules, partners=False, scoring=CLASSIC.scoring)
    ),
}


class BotError(Exception):
    """An error for an outside bot that crashed, hung or broke the protocol."""


def split_command(command: str) -> list[str]:
    """Split a command into arguments as a Unix shell would, but keep backslashes on Windows."""
    if sys.platform != "win32":
        return [command] if os.path.isfile(command) else shlex.split(command)
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    words = [command] if os.path.isfile(command) else list(lexer)
    # Windows starts only programs, not scripts.
    return [sys.executable, *words] if words[0].lower().endswith(".py") else words


class OutsideBot:
    """A player that runs as another process, and is asked for moves over the bot protocol."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.lines: Queue[bytes] = Queue(maxsize=1)
        try:
            self.process = subprocess.Popen(
                split_command(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except (OSError, ValueError, IndexError) as error:
            levels = ", ".join(LEVELS)
            raise BotError(f"{command!r} is not a level ({levels}) or a command: {error}") from None
        atexit.register(self.process.kill)
        Thread(target=self._read_replies, daemon=True).start()

    def _read_replies(self) -> None:
        assert self.process.stdout
        for line in read_lines(self.process.stdout):
            self.lines.put(line)
        self.lines.put(b"")

    def __call__(self, view: View) -> Cards:
        assert self.process.stdin
        try:
            self.process.stdin.write(json.dumps(write_request(view)).encode() + b"\n")
            self.process.stdin.flush()
            line = self.lines.get(timeout=REPLY_TIMEOUT_SECONDS)
        except OSError:
            line = b""
        except Empty:
            raise BotError(f"{self.command!r} gave no reply in {REPLY_TIMEOUT_SECONDS} s") from None
        if not line:
            raise BotError(f"{self.command!r} exited without replying")
        try:
            cards = read_reply(view, parse_json(line))
        except HeartsError as error:
            raise self._illegal_reply_error(line, str(error)) from None
        size = PASS_SIZE if view.passing else 1
        if not cards <= view.legal or len(cards) != size:
            raise self._illegal_reply_error(
                line, f"choose {size} of {' '.join(card_names(view.legal))}"
            )
        return cards

    def _illegal_reply_error(self, line: bytes, cause: str) -> BotError:
        reply = line[:200].decode(errors="replace").strip()
        return BotError(f"{self.command!r} made the illegal reply {reply} ({cause})")

    def close(self) -> None:
        """Close the bot's input, give it a moment to exit, and then kill it."""
        assert self.process.stdin
        with suppress(OSError, subprocess.TimeoutExpired):
            self.process.stdin.close()
            self.process.wait(EXIT_TIMEOUT_SECONDS)
        self.process.kill()


def random_move(view: View) -> Cards:
    """Return a random legal move, which is always the same for the same view."""
    rng = Random(json.dumps(write_request(view)))
    return frozenset(rng.sample(sorted(view.legal), PASS_SIZE if view.passing else 1))


def handicapped(player: Player, handicap: str) -> Player:
    """Return a player from whom the named part of the view is hidden.

    If it then picks an illegal card, `beginner` picks instead.
    """

    def move(view: View) -> Cards:
        cards = player(HANDICAPS[handicap](view))
        return cards if cards <= view.legal else choose("beginner", view)

    return move


def level_player(level: str, seed: int = 0) -> Player:
    """Return a level as a player, which searches with the compiled module if it can."""
    if level != Level.BEGINNER:
        use_compiled_search()
    return lambda view: choose(level, view, seed)


@cache
def contestant(name: str) -> Player:
    """Return the player for a name or a command, starting an outside bot only once."""
    level, _, handicap = name.partition(":")
    if name == "random":
        return random_move
    if name in LEVELS:
        return level_player(name)
    if level in LEVELS and handicap in HANDICAPS:
        return handicapped(contestant(level), handicap)
    return OutsideBot(name)


def stop_contestant(name: str) -> None:
    """Stop the contestant's process, if it is an outside bot."""
    if isinstance(player := contestant(name), OutsideBot):
        player.close()
