"""Runs Python inside the game's own page, for checks and benchmarks of the search."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools.prepare import ROOT

# Takes a JavaScript function and its argument, and returns what that resolves to in the page.
Evaluate = Callable[[str, Any], Any]

FOLDER = "/added"
ADD_FILES = """async (files) => {
  await heartsBoot.late.complete;
  const { FS } = await heartsInterpreter.loadPyodide();
  for (const [path, text] of Object.entries(files)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, text);
  }
}"""
AWAIT_SEARCH = """async () => {
  while (!document.body.dataset.search) await new Promise((resolve) => setTimeout(resolve, 20));
}"""
RUN = "async (code) => (await heartsInterpreter.loadPyodide()).runPythonAsync(code)"
GOLDEN_FILES = (ROOT / "tests/ai/golden.py", ROOT / "tests/fixtures/golden-moves.json")
GOLDEN_QUESTIONS = ("casual", "strong", "master", "hints")


class PagePython:
    """The Python of a page on which the game has started, with some of the checkout's files."""

    def __init__(self, evaluate: Evaluate, *files: Path) -> None:
        self._evaluate = evaluate
        texts = {
            f"{FOLDER}/{path.relative_to(ROOT).as_posix()}": path.read_text() for path in files
        }
        evaluate(ADD_FILES, texts)
        self.run(f"import sys; sys.path.append({FOLDER!r})")

    def run(self, code: str) -> Any:
        """Run code, and return the value of its last expression: a number, a text or a Boolean."""
        return self._evaluate(RUN, code)

    def is_compiled(self) -> bool:
        """Wait for the page's attempt to start the module, and return whether that is in use."""
        self._evaluate(AWAIT_SEARCH, None)
        return bool(self.run("from hearts.ai import kernels; kernels.accelerator is not None"))

    def stop_module(self) -> None:
        """Make the page search in Python from now on."""
        self.is_compiled()
        self.run("from hearts.ai import kernels; kernels.accelerator = None")

    def wrong_golden_answers(self) -> list[str]:
        """Return the golden questions whose answers differ here. It needs GOLDEN_FILES."""
        self.run("from tests.ai.golden import differing_rounds")
        return [each for each in GOLDEN_QUESTIONS if self.run(f"len(differing_rounds({each!r}))")]
