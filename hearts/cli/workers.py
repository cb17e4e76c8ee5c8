"""The arena's worker processes, which end, with their bots, whenever the arena does."""

import os
import signal
import subprocess
import sys
from collections.abc import Generator, Iterable
from contextlib import suppress
from itertools import islice
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread

from hearts.cli.contestants import BotError, stop_contestant
from hearts.cli.duplicate import Contest, play_trial
from hearts.cli.errors import CommandError
from hearts.engine.fields import Json

MAX_WORKERS_ON_WINDOWS = 61  # It cannot wait for more processes at once.


def usable_jobs(jobs: int) -> int:
    """Return the number of workers to start, which Windows limits."""
    return min(jobs, MAX_WORKERS_ON_WINDOWS) if sys.platform == "win32" else jobs


def play_trials(contest: Contest, trials: Iterable[int], jobs: int) -> Generator[Json, None, None]:
    """Yield each trial's result as a worker finishes it.

    Closing the generator stops every process.
    """
    waiting = iter(trials)
    workers: list[Worker] = []
    try:
        for trial in islice(waiting, usable_jobs(jobs)):
            workers.append(Worker(contest))
            workers[-1].assign(trial)
        busy = list(workers)
        while busy:
            ready = wait([worker.pipe for worker in busy])
            for worker in [worker for worker in busy if worker.pipe in ready]:
                result, following = worker.result(), next(waiting, None)
                worker.assign(following)
                if following is None:
                    busy.remove(worker)
                yield result
        for worker in workers:
            wait([worker.process.sentinel])
    finally:
        for worker in workers:
            worker.stop()


class Worker:
    """A process that plays the trials that it is sent, one at a time."""

    def __init__(self, contest: Contest) -> None:
        self.pipe, theirs = Pipe()
        self.process = Process(target=_run_worker, args=(contest, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def assign(self, trial: int | None) -> None:
        """Send the worker the number of its next trial, or None if there are no more."""
        with suppress(OSError):  # result() reports a worker that has died.
            self.pipe.send(trial)

    def result(self) -> Json:
        """Wait for the worker's next result, and raise an error if it or its bot has failed."""
        try:
            outcome: Json | BotError = self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
            code = self.process.exitcode or 0
            end = f"was killed by signal {-code}" if code < 0 else f"failed with status {code}"
            raise CommandError(f"a worker process {end}") from None
        if isinstance(outcome, BotError):
            raise outcome
        return outcome

    def stop(self) -> None:
        """Kill the worker and its bots."""
        assert self.process.pid
        _kill_with_bots(self.process.pid)
        self.process.kill()  # One that has only just started leads no group yet.
        self.process.join()


def _kill_with_bots(worker: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(worker)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # The group has already ended.
            os.killpg(worker, signal.SIGKILL)


def _run_worker(contest: Contest, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.setsid()  # Its bots, and whatever they start, are then one group with it.
    Thread(target=_die_with_arena, daemon=True).start()
    try:
        for trial in iter(pipe.recv, None):
            pipe.send(play_trial(contest, trial))
        for name in (contest.a, contest.b):
            stop_contestant(name)
        return
    except BotError as error:
        pipe.send(error)
    except (EOFError, ConnectionError):
        pass
    _die_with_arena()  # On Windows, its bots can be found only while it lives.


def _die_with_arena() -> None:
    """Wait for the arena to end, then kill this worker, since a killed arena cannot."""
    arena = parent_process()
    assert arena
    arena.join()
    _kill_with_bots(os.getpid())
