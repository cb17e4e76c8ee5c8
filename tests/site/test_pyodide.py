"""Tests that the engine and the computer players behave inside Pyodide as they do in CPython."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.site.sample_moves import sample_moves
from tests.support import ROOT

pytestmark = pytest.mark.slow


def in_pyodide(code):
    """Run Python code inside Pyodide, and return what it printed."""
    packages = Path(pytest.__file__).parent.parent  # pytest and what it needs are plain Python.
    command = ["node", Path(__file__).with_name("in_pyodide.mjs"), packages, code]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr[-2000:]
    return run.stdout


def test_the_engines_tests_pass_inside_pyodide():
    output = in_pyodide(
        "os.environ['PYTEST_DISABLE_PLUGIN_AUTOLOAD'] = '1'\n"
        "import pytest\n"
        "options = '-q --noconftest --capture=sys -p no:cacheprovider -p no:faulthandler'\n"
        "int(pytest.main([*options.split(), 'tests/engine']))"
    )
    assert int(re.search(r"(\d+) passed", output)[1]) > 70


def test_pyodide_and_cpython_choose_the_same_moves():
    output = in_pyodide(
        "from tests.site.sample_moves import sample_moves; print(sample_moves(stride=36))"
    )
    assert output.strip() == sample_moves(stride=36)


def test_the_compiled_search_chooses_the_same_moves_inside_pyodide():
    output = in_pyodide(
        "from hearts.ai import kernels\n"
        "from hearts.web.compiled_search import start_compiled_search\n"
        "from tests.site.sample_moves import sample_moves\n"
        "assert await start_compiled_search()\n"
        "print(sample_moves(stride=3))\n"
        "assert kernels.accelerator"
    )
    assert output.strip() == sample_moves(stride=3)


def test_after_a_trap_inside_pyodide_the_search_goes_on_to_the_same_moves():
    output = in_pyodide(
        "from hearts.ai import kernels\n"
        "from hearts.ai.compiled import memory_map\n"
        "from hearts.web.compiled_search import start_compiled_search\n"
        "from tests.site.sample_moves import sample_moves\n"
        "memory_map.STACK_TOP = 0  # The first use of the stack is then out of bounds.\n"
        "assert await start_compiled_search()\n"
        "print(sample_moves(stride=100))\n"
        "assert kernels.accelerator is None"
    )
    assert output.strip() == sample_moves(stride=100)
