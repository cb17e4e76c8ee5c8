"""The `hearts bot` command: a computer player on standard input and output."""

import json
from collections.abc import Callable, Iterable
from typing import TextIO

from hearts.cli.protocol import read_request, write_reply
from hearts.engine.cards import Cards
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, parse_json
from hearts.engine.view import View

Player = Callable[[View], Cards]


def answer_request(player: Player, line: bytes) -> Json:
    """Return the reply to one request line: the player's move, or an error."""
    try:
        view = read_request(parse_json(line))
    except HeartsError as error:
        return {"error": str(error)}
    return write_reply(view, player(view))


def answer_requests(player: Player, lines: Iterable[bytes], output: TextIO) -> None:
    """Write a line of JSON in reply to each request line, skipping blank ones."""
    for line in lines:
        if line.strip():
            print(json.dumps(answer_request(player, line)), file=output, flush=True)
