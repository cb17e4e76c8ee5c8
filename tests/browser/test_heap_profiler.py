"""Chrome's heap profiler, which about 1% of its users have on, must not crash the tab."""

import pytest

from tests.browser.conftest import new_table
from tests.support import ROOT
from tools.hosting import launch_arguments
from tools.prepare import installed_browser

PROFILER_ON = (
    "--enable-features=HeapProfilerReporting:"
    "stable-probability/1.0/nonstable-probability/1.0/renderer-prob-pct/100"
)
# With stack switching most loads crash, but not all. Counting its uses leaves nothing to luck.
COUNT_STACK_SWITCHING = """window.switchable = 0;
  if (WebAssembly.promising) {
    const promising = WebAssembly.promising;
    WebAssembly.promising = (call) => (switchable++, promising(call));
  }"""


@pytest.fixture(scope="module")
def profiled_browser(browser):
    arguments = [*launch_arguments(), PROFILER_ON]
    launched = browser.browser_type.launch(executable_path=installed_browser(), args=arguments)
    yield launched
    launched.close()


@pytest.mark.parametrize("address", [None, (ROOT / "dist/hearts.html").as_uri()], ids=bool)
def test_the_game_loads_and_plays_under_the_heap_profiler(profiled_browser, host, address):
    table = new_table(profiled_browser, host, address=address, script=COUNT_STACK_SWITCHING)
    table.open().move()
    assert table.turn() == "play"
    assert table.page.evaluate("switchable") == 0
    assert table.errors == []
