"""Runs the benchmarks that are named on the command line."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools import released
from tools.benchmarks import coach, feel, friends, history, memory, search, startup, variants
from tools.site.assets import ROOT

Benchmark = Callable[[dict[str, Path]], None]  # Is given each site's folder, by the name to print.


def benchmarks(rounds: int = startup.ROUNDS, desktop_only: bool = False) -> dict[str, Benchmark]:
    """Return each benchmark by name, with the options that it takes applied."""
    return {
        "startup": partial(startup.run, rounds=rounds, desktop_only=desktop_only),
        "feel": partial(feel.run, desktop_only=desktop_only),
        "search": search.run,
        "variants": variants.run,
        "coach": coach.run,
        "rest": memory.run_at_rest,
        "memory": memory.run,
        "history": history.run,
        "friends": friends.run,
    }


def find_site(folder_or_commit: str) -> Path | None:
    """Return the built site in a folder, or else build a commit's. Return None if it is neither."""
    if (Path(folder_or_commit) / "index.html").is_file():
        return Path(folder_or_commit)
    commit = released.short_commit_id(folder_or_commit)
    return released.built_site(commit) if commit else None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(benchmarks())}; all by default")
    parser.add_argument(
        "--beside",
        metavar="SITE",
        help="a built site's folder, or a commit, for startup, feel, search, rest and memory",
    )
    parser.add_argument(
        "--rounds",
        type=int,
        default=startup.ROUNDS,
        help="how many times startup measures each site (default: %(default)s)",
    )
    parser.add_argument(
        "--desktop-only",
        action="store_true",
        help="skip the cases of startup and feel that imitate a slow phone",
    )
    return parser


def main() -> None:
    """Check the command line, and then run each benchmark that it names."""
    parser = _parser()
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    available = benchmarks(options.rounds, options.desktop_only)
    for name in options.names:
        if name not in available:
            parser.error(f"there is no benchmark called {name!r}")
    sites = {"hearts": ROOT / "dist"}
    if options.beside:
        other_site = find_site(options.beside)
        if other_site is None:
            parser.error(f"{options.beside} is neither a folder with an index.html nor a commit")
        sites["beside"] = other_site
    for name in options.names or available:
        print(f"\n{name}")
        available[name](sites)


if __name__ == "__main__":
    main()
