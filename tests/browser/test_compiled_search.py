"""The compiled search in the page: when it comes, what it answers, and doing without it."""

import threading

import pytest

from tests.support import ROOT
from tools.hosting import HIDE_STACK_SWITCHING
from tools.page_python import GOLDEN_FILES, PagePython

STARTED = "body[data-phase]:not([data-phase=loading])"
ROUND_ANSWERS = (
    "from tests.ai.golden import ROUNDS, answer; answer('hints', 1) == ROUNDS[1]['hints']"
)
# As in a browser without SIMD. Only the search's module has that import.
REFUSE_MODULE = """{ const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (source, imports) => imports?.env?.__linear_memory
    ? instantiate(source.slice(0, 100), imports) : instantiate(source, imports); }"""


@pytest.fixture
def page(browser):
    """Yield a new page, and fail the test if it logs an error."""
    context, errors = browser.new_context(service_workers="block"), []
    context.add_init_script(HIDE_STACK_SWITCHING)
    page = context.new_page()
    page.on("console", lambda note: note.type == "error" and errors.append(note.text))
    page.on("pageerror", errors.append)
    yield page
    context.close()
    assert errors == []


def started_python(page, address):
    page.goto(f"{address}?level=master&pace=instant")
    page.wait_for_selector(STARTED)
    return PagePython(page.evaluate, *GOLDEN_FILES)


def test_the_module_comes_after_start_up_and_gives_the_golden_answers(page, host):
    allowed = threading.Event()
    host.faults["weights"] = lambda request, body: request.reply(body, hurry=allowed)
    page.goto(f"{host.address}?level=master&pace=instant")
    page.wait_for_selector(STARTED)
    early = page.evaluate(
        "async () => (await heartsInterpreter.loadPyodide()).FS.readdir('/library/hearts/ai')"
    )
    allowed.set()
    python = PagePython(page.evaluate, *GOLDEN_FILES)
    assert "levels.pyc" in early
    assert {"compiled", "search.pyc"}.isdisjoint(early)
    assert python.is_compiled()
    assert python.wrong_golden_answers() == []
    assert page.get_attribute("body", "data-search") == "wasm"


def test_the_one_file_game_runs_the_module(page):
    python = started_python(page, (ROOT / "dist" / "hearts.html").as_uri())
    assert python.is_compiled()
    assert python.run(ROUND_ANSWERS)


def test_a_browser_that_refuses_the_module_gets_the_same_answers_from_python(page, host):
    page.add_init_script(REFUSE_MODULE)
    python = started_python(page, host.address)
    assert not python.is_compiled()
    assert page.get_attribute("body", "data-search") == "python"
    assert python.run(ROUND_ANSWERS)
    assert page.locator("body[data-phase=error]").count() == 0
