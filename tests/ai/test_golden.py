import ast
import shutil
import subprocess
import sys

import pytest

from hearts.ai import kernels
from tests.ai.golden import ROUNDS, answer, rounds_to_ask
from tests.support import ROOT

SEARCHES = ("casual", "strong", "master", "hints")


@pytest.mark.parametrize("question", ["inputs", "beginner", *SEARCHES])
def test_the_answers_are_the_recorded_ones(question):
    assert kernels.accelerator, "the compiled search is not in use"
    assert [answer(question, n) for n in range(len(ROUNDS))] == [r[question] for r in ROUNDS]


@pytest.mark.parametrize(
    ("question", "number"),
    [
        pytest.param(question, number, marks=() if number == 1 else pytest.mark.slow)
        for question in SEARCHES
        for number in rounds_to_ask(question, is_compiled=False)
    ],
)
def test_the_interpreted_answers_are_the_recorded_ones(question, number, monkeypatch):
    monkeypatch.setattr(kernels, "accelerator", None)
    assert answer(question, number) == ROUNDS[number][question]


def test_a_new_house_rule_and_a_new_order_disturb_no_input_and_no_move(tmp_path):
    shutil.copytree(ROOT / "hearts", tmp_path / "hearts")
    source = tmp_path / "hearts" / "engine" / "rules.py"
    module = ast.parse(source.read_text())
    (rules,) = (node for node in module.body if getattr(node, "name", None) == "Rules")
    fields = [node for node in rules.body if isinstance(node, ast.AnnAssign)]
    methods = [node for node in rules.body if node not in fields]
    rules.body = [*ast.parse("novelty: bool = False").body, *reversed(fields), *methods]
    source.write_text(ast.unparse(module))
    asked = [(question, n) for question in ("inputs", "casual", "strong") for n in (1, 3, 4)]
    script = (
        f"import sys; sys.path.append({str(ROOT)!r}); from tests.ai.golden import answer;"
        f"print([answer(question, n, novelty=True) for question, n in {asked}])"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert ast.literal_eval(printed) == [ROUNDS[n][question] for question, n in asked]
