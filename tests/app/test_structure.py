"""The shape of the code: no circle of imports, and a new screen in one folder and one line."""

import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from hearts.app.features import FEATURES
from tests.support import ROOT

NEW_SCREEN = """
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.state import Screen, Step
from hearts.ui.views.forms import dialog

class Greeting(Screen):
    name = "greeting"

    def draw(self, state):
        return Deferred(dialog, "Hello", "A new screen", state.words)

def update(state, message):
    return Step(screens.show(state, Greeting()))
"""


def test_no_modules_import_each_other_in_a_circle():
    # The graph includes imports inside functions, and those that only the type checker follows.
    graph = grimp.build_graph("hearts", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_every_feature_is_listed_and_is_in_the_architectures_map():
    folders = {path.parent.name for path in (ROOT / "hearts/features").glob("*/update.py")}
    architecture = (ROOT / "docs/architecture.md").read_text()
    assert folders == FEATURES.keys()
    assert [name for name in FEATURES if f"`{name}/`" not in architecture] == []


def test_no_feature_imports_the_search_which_is_downloaded_separately():
    script = (
        "import sys\n"
        "from hearts.app import features, runner\n"
        "for name in features.FEATURES: features.load(name)\n"
        "print(*sys.modules)"
    )
    imported = set(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    )
    late = {"hearts.ai.search", "hearts.coach.measure", "hearts.coach.hints", "hearts.coach.why"}
    assert "hearts.features.review.update" in imported
    assert imported & late == set()


def test_a_new_screen_is_one_folder_and_one_line(tmp_path):
    package = shutil.copytree(ROOT / "hearts", tmp_path / "hearts")
    (package / "features/greeting").mkdir()
    (package / "features/greeting/update.py").write_text(NEW_SCREEN)
    registry = package / "app/features.py"
    line = '    "sharing": ("deals",),\n'
    registry.write_text(
        registry.read_text().replace(line, f'{line}    "greeting": ("greeting",),\n')
    )
    script = (
        "from tests.fake_page import FakePage\n"
        "page = FakePage(query='view=greeting')\n"
        "print('A new screen' in page.markup, page.click('back').screen)"
    )
    options = {"cwd": tmp_path, "env": {"PYTHONPATH": str(ROOT)}, "text": True}
    assert subprocess.check_output([sys.executable, "-c", script], **options) == "True None\n"
