"""The arena's log: a line of JSON that names the contest, then one for each trial."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from hearts.cli.duplicate import Contest
from hearts.cli.errors import CommandError
from hearts.cli.lines import read_lines
from hearts.engine.errors import MalformedError
from hearts.engine.fields import Json, parse_json, read_field, require

MAX_LOGGED_NUMBER = 10**12


def append_entry(log: Path, entry: Json) -> None:
    """Append a line of JSON to the log in one write, so that two runs never mix their lines."""
    with log.open("ab") as file:
        file.write(json.dumps(entry).encode() + b"\n")


def resume_log(contest: Contest, log: Path) -> list[Json]:
    """Return the results in the log, each trial once, and leave the file ready for appending."""
    header, results = asdict(contest), dict[int, Json]()
    named, line = False, b"\n"
    with log.open("a+b") as file:
        file.seek(0)
        for number, line in enumerate(read_lines(file), 1):
            if not line.strip():
                continue
            try:
                entry = parse_json(line)
                if entry == header:  # Two runs that start together both write it.
                    named = True
                elif isinstance(entry, dict) and entry.keys() == header.keys():
                    raise CommandError(f"{log} is the log of another contest; choose another file")
                elif not named:
                    raise MalformedError("a log starts by naming its contest")
                else:
                    result = _read_result(entry)
                    results.setdefault(result["trial"], result)
            except MalformedError as error:
                if not named or line.endswith(b"\n") or file.read(1):
                    raise CommandError(f"{log} is damaged at line {number}: {error}") from None
                file.truncate(file.seek(-len(line), os.SEEK_CUR))  # A crash cut the last line.
                return list(results.values())
        if not line.endswith(b"\n"):
            file.write(b"\n")
    if not named:
        append_entry(log, header)
    return list(results.values())


def _read_result(entry: object) -> Json:
    trial = read_field(entry, "trial", int)
    require(trial >= 0, "trial")
    return {"trial": trial} | {side: _read_tally(read_field(entry, side, dict)) for side in "AB"}


def _read_tally(tally: Json) -> Json:
    figures = {name: read_field(tally, name, int) for name in ("moons", "moves")}
    figures |= {name: tally.get(name, "") for name in ("points", "wins", "seconds")}
    for name, value in figures.items():
        require(type(value) in (int, float) and abs(value) < MAX_LOGGED_NUMBER, name)
    return figures
