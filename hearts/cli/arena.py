"""The arena: runs a contest between two players, and reports the result with 95% intervals."""

import json
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import fmean, stdev

from hearts.cli.contestants import BotError
from hearts.cli.duplicate import Contest, seatings
from hearts.cli.errors import CommandError
from hearts.cli.log import append_entry, resume_log
from hearts.cli.workers import play_trials
from hearts.engine.fields import Json
from hearts.engine.rules import Rules

PROGRESS_BAR_WIDTH = 24
STUDENT_T_95 = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


def run_arena(contest: Contest, trials: int, jobs: int, log: Path | None) -> int:
    """Play the trials that the log lacks, print the report, and return the exit status."""
    seatings(contest.format, Rules.from_changes(contest.rules).variant)  # Refuses a bad format.
    logged = resume_log(contest, log) if log else []
    results = [result for result in logged if result["trial"] < trials]
    pending = sorted(set(range(trials)) - {result["trial"] for result in results})
    status, started = 0, time.monotonic()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with closing(play_trials(contest, pending, jobs)) as played:
            for done, result in enumerate(played, 1):
                if log:
                    append_entry(log, result)
                results.append(result)
                left = (time.monotonic() - started) / done * (len(pending) - done)
                _show_progress(len(results), trials, left)
    except KeyboardInterrupt:
        print("\nStopped. Run it again to continue." if log else "\nStopped.", file=sys.stderr)
        status = 130
    except (BotError, CommandError) as error:
        print(f"\nhearts: {error}", file=sys.stderr)
        status = 1
    if results:
        print(format_report(contest, results))
    return status


def _show_progress(done: int, total: int, seconds_left: float) -> None:
    terminal = sys.stderr.isatty()
    if terminal or done * 10 // total > (done - 1) * 10 // total:
        bar = ("#" * (PROGRESS_BAR_WIDTH * done // total)).ljust(PROGRESS_BAR_WIDTH, ".")
        end = "\r" if terminal and done < total else "\n"
        print(f"[{bar}] {done}/{total}, {seconds_left:.0f} s left ", end=end, file=sys.stderr)


def confidence_interval(values: list[float]) -> tuple[float, float] | None:
    """Return Student's 95% confidence interval for the mean, or None for a single value."""
    freedom = len(values) - 1
    if not freedom:
        return None
    small = freedom <= len(STUDENT_T_95)
    factor = STUDENT_T_95[freedom - 1] if small else 1.96 + 2.372 / freedom + 3.1 / freedom**2
    margin = factor * stdev(values) / len(values) ** 0.5
    return fmean(values) - margin, fmean(values) + margin


def format_report(contest: Contest, results: list[Json]) -> str:
    """Return the contest's result as readable lines, followed by one line of JSON."""
    unit = "matches" if contest.matches else "deals"
    lines = [f"{len(results)} duplicate {unit}, {contest.format}, seed {contest.seed}"]
    summary: Json = {unit: len(results)}
    for side, name in (("A", contest.a), ("B", contest.b)):
        sums = {key: sum(result[side][key] for result in results) for key in results[0][side]}
        points, wins = sums["points"] / len(results), sums["wins"] / len(results)
        seconds = sums["seconds"] / max(1, sums["moves"])
        summary[side.lower()] = {"points": points, "moons": sums["moons"], "seconds": seconds}
        won = f", each seat wins {wins:.1%}" if contest.matches else ""
        lines.append(
            f"{side}: {points:.2f} points a hand{won}, {sums['moons']} moons, "
            f"{seconds:.4f} s a move ({name})"
        )
    gaps = {"advantage": [r["B"]["points"] - r["A"]["points"] for r in results]}
    if contest.matches:
        gaps["win_advantage"] = [100 * (r["A"]["wins"] - r["B"]["wins"]) for r in results]
    for name, values in gaps.items():
        bounds = confidence_interval(values)
        summary[name], summary[f"{name}_ci95"] = fmean(values), bounds
        scale = "points a hand" if name == "advantage" else "percentage points of wins a seat"
        spread = "{:+.2f} to {:+.2f}".format(*bounds) if bounds else "unknown"
        lines.append(f"A's advantage: {fmean(values):+.2f} {scale} (95%: {spread})")
    return "\n".join([*lines, json.dumps(summary)])
