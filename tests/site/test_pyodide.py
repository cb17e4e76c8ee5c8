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
    output = in_pyodide("from tests.site.sample_moves import sample_moves; print(sample_moves())")
    assert output.strip() == sample_moves()
