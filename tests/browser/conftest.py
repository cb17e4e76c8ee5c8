import pytest

from tests.browser.table import DESKTOP, Table
from tests.support import ROOT
from tools.hosting import Host, chromium

# Every shuffle comes from here.
SEEDED = """{ let state = 1;
  crypto.getRandomValues = (array) => {
    array.forEach((_, at) => (array[at] = state = (state * 48271) % 2147483647));
    return array;
  }; }"""

# A device with so little memory makes no image of Python's, which saves a second for each test.
LOW_MEMORY = "Object.defineProperty(Navigator.prototype, 'deviceMemory', { value: 1 });"
# A test's page lives for seconds, so optimising all its WebAssembly would cost more than it saves.
SHORT_LIVED = ("--disable-gpu", "--js-flags=--wasm-tiering-budget=400000000")


@pytest.fixture(scope="session")
def browser():
    assert (ROOT / "dist" / "index.html").exists(), "build the site first: make site"
    with chromium(*SHORT_LIVED) as launched:
        yield launched


@pytest.fixture
def host():
    server = Host(ROOT / "dist")
    yield server
    server.stop()


def new_table(
    browser, host, saved=None, script="", address=None, seeded=True, makes_image=False, **options
):
    options = {"viewport": DESKTOP, "locale": "en-GB"} | options
    if saved:
        items = [{"name": key, "value": text} for key, text in saved.items()]
        origin = {"origin": f"http://127.0.0.1:{host.server_port}", "localStorage": items}
        options["storage_state"] = {"cookies": [], "origins": [origin]}
    context = browser.new_context(**options)
    context.set_default_timeout(45_000)
    context.add_init_script(
        (SEEDED if seeded else "") + ("" if makes_image else LOW_MEMORY) + script
    )
    return Table(context, address or host.address)


@pytest.fixture
def visit(browser, host):
    """Opens the game in a fresh profile. Any console error or outside request fails the test."""
    tables = []

    def open_table(query="pace=instant", *, wait=True, **options):
        tables.append(new_table(browser, host, **options))
        return tables[-1].open(query, wait)

    yield open_table
    for table in tables:
        table.context.close()
    assert [error for table in tables for error in table.errors] == []


@pytest.fixture(scope="session")
def running(browser):
    server = Host(ROOT / "dist")
    allowed = ["clipboard-read", "clipboard-write"]
    options = {"has_touch": True, "permissions": allowed, "service_workers": "block"}
    yield new_table(browser, server, **options).open("")
    server.stop()


@pytest.fixture
def load(running):
    """Puts a position on the one page that most tests share."""
    yield running.load
    running.page.emulate_media(color_scheme="null", reduced_motion="null", forced_colors="null")
    errors, running.errors[:] = running.errors[:], []
    assert errors == []
