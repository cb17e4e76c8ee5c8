import re
import subprocess
from pathlib import Path

import pytest

from tests.site.answers import answers
from tests.support import ROOT

pytestmark = pytest.mark.slow


def in_pyodide(code):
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


def test_pyodide_and_cpython_give_the_same_answers():
    assert (
        in_pyodide("from tests.site.answers import answers; print(answers())").strip() == answers()
    )
