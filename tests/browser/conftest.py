import pytest

from tests.browser.table import Table
from tests.support import ROOT
from tools.hosting import Host, chromium


@pytest.fixture(scope="session")
def browser():
    assert (ROOT / "dist" / "index.html").exists(), "build the site first: make site"
    with chromium() as launched:
        yield launched


@pytest.fixture
def host():
    server = Host(ROOT / "dist")
    yield server
    server.stop()


@pytest.fixture
def visit(browser, host):
    """Opens the game in a fresh profile. Any console error or outside request fails the test."""
    tables = []

    def open_table(
        query="pace=instant", *, saved=None, script="", address=None, wait=True, **options
    ):
        options = {"viewport": {"width": 1366, "height": 650}, "locale": "en-GB"} | options
        if saved:
            items = [{"name": key, "value": text} for key, text in saved.items()]
            origin = f"http://127.0.0.1:{host.server_port}"
            options["storage_state"] = {
                "cookies": [],
                "origins": [{"origin": origin, "localStorage": items}],
            }
        context = browser.new_context(**options)
        context.set_default_timeout(45_000)
        context.add_init_script(script)
        tables.append(Table(context, address or host.address))
        return tables[-1].open(query, wait)

    yield open_table
    for table in tables:
        table.context.close()
    assert [error for table in tables for error in table.errors] == []
