"""No process outlives the arena. They all share its stderr, which ends when the last one does."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.cli.test_arena import run_arena_command
from tests.support import ROOT

HANGING_BOT = """
import os, signal, subprocess, sys
input()
helper = subprocess.Popen([sys.executable, "-S", "-c", "import signal; signal.pause()"])
os.write(2, f"{os.getppid()} {os.getpid()} {helper.pid}\\n".encode())
signal.pause()
"""
# Python 3.14, macOS and Windows start a worker afresh, where older Linux forks.
ARENA_SCRIPT = """
import multiprocessing, sys
from hearts.cli.main import main
multiprocessing.set_start_method(sys.argv[1])
sys.exit(main(["arena", "random", sys.argv[2], "--jobs", "2"]))
"""


@pytest.mark.parametrize("start", ["fork", pytest.param("spawn", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("victim", "sent", "status", "said"),
    [
        ("arena", signal.SIGINT, 130, "Stopped."),
        ("arena", signal.SIGTERM, 130, "Stopped."),
        ("arena", signal.SIGKILL, -9, ""),
        ("worker", signal.SIGKILL, 1, "hearts: a worker process was killed by signal 9"),
    ],
)
def test_bots_that_hang_end_with_the_arena(start, victim, sent, status, said):
    command = [
        sys.executable,
        "-c",
        ARENA_SCRIPT,
        start,
        shlex.join([sys.executable, "-S", "-c", HANGING_BOT]),
    ]
    run = subprocess.Popen(
        command,
        cwd=ROOT,
        stderr=subprocess.PIPE,
        bufsize=0,
        # A test run in the background ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    started = [int(pid) for _ in range(2) for pid in run.stderr.readline().split()]
    os.kill(started[0] if victim == "worker" else run.pid, sent)
    try:
        errors = run.communicate(timeout=60)[1].decode()
    except subprocess.TimeoutExpired:
        for pid in (run.pid, *started):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        raise
    assert run.returncode == status
    assert errors.strip() == said


def test_a_bot_may_finish_its_work_when_the_contest_ends():
    tidy = "from hearts.cli.main import main; import os; main(['bot', '--level', 'beginner'])"
    tidy += "; os.write(2, b'saved my notes')"
    run = run_arena_command("random", shlex.join([sys.executable, "-c", tidy]), "--deals", 1)
    assert run.returncode == 0
    assert "saved my notes" in run.stderr
