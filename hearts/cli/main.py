"""Hearts / Corazones. With no command, serves the game on this computer."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from hearts.ai.levels import LEVELS
from hearts.cli.arena import run_arena
from hearts.cli.bot import answer_requests
from hearts.cli.contestants import level_player
from hearts.cli.duplicate import SEATINGS_BY_FORMAT, Contest
from hearts.cli.errors import CommandError
from hearts.cli.lines import read_lines
from hearts.cli.serve import DEFAULT_PORT, copy_site, serve
from hearts.engine.fields import Json, parse_json
from hearts.engine.rules import Rules


def _integer_between(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {lowest} to {highest}")
        return int(text)

    return read


def _parse_rules(text: str) -> Json:
    try:
        return Rules.from_changes(parse_json(text)).changes()
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"not a JSON object of rules: {error}") from None


def make_parser() -> argparse.ArgumentParser:
    """Return the parser for the `hearts` command and its subcommands."""
    parser = argparse.ArgumentParser(prog="hearts", description=__doc__)
    port_help = f"default {DEFAULT_PORT}; a browser keeps saves per port"
    parser.add_argument(
        "--port", type=_integer_between(0, 65535), default=DEFAULT_PORT, help=port_help
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    commands = parser.add_subparsers(dest="command")

    site = commands.add_parser("site", help="write the site to a folder, for any static host")
    site.add_argument("folder", type=Path, metavar="DIR")

    bot = commands.add_parser("bot", help="a computer player on standard input and output")
    bot.add_argument("--level", choices=LEVELS, default=LEVELS[-1], help="default: %(default)s")
    bot.add_argument("--seed", type=int, default=0, help="varies the play of casual")

    arena = commands.add_parser("arena", help="measure one player against another")
    count = _integer_between(1, 10**7)
    for side in "ab":
        who = "a level, LEVEL:no-totals, LEVEL:no-jack, LEVEL:as-classic, random, or a command"
        arena.add_argument(side, metavar=side.upper(), help=who)
    length = arena.add_mutually_exclusive_group()
    length.add_argument("--deals", type=count, default=400, help="default: %(default)s")
    length.add_argument("--matches", type=count, help="play whole matches instead")
    arena.add_argument(
        "--format", choices=SEATINGS_BY_FORMAT, default="2v2", help="A is alone in 1v3"
    )
    arena.add_argument(
        "--rules", type=_parse_rules, default={}, help="JSON of changes from Classic"
    )
    arena.add_argument("--seed", type=int, default=0, help="chooses the deals")
    arena.add_argument(
        "--jobs", type=_integer_between(1, 1024), default=os.cpu_count() or 1, help="cores"
    )
    arena.add_argument("--log", type=Path, help="results so far; a rerun continues from it")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `hearts` command, and return its exit status."""
    args = make_parser().parse_args(arguments)
    try:
        if args.command == "arena":
            contest = Contest(
                args.a, args.b, args.format, bool(args.matches), args.seed, args.rules
            )
            return run_arena(contest, args.matches or args.deals, args.jobs, args.log)
        if args.command == "bot":
            requests = read_lines(sys.stdin.buffer)
            answer_requests(level_player(args.level, args.seed), requests, sys.stdout)
        elif args.command == "site":
            copy_site(args.folder)
        else:
            serve(args.port, not args.no_browser)
    except (CommandError, OSError) as error:
        print(f"hearts: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
