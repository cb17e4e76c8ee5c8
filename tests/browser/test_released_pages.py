"""The real pages of the released versions leave today's saves alone. `make test-released`."""

import pytest
from playwright.sync_api import expect

from tests.saves.facts import fixture
from tests.support import ROOT
from tools import released

pytestmark = pytest.mark.released
# The start-up script's notes are safe to lose.
SAVES = """() => Object.fromEntries(Object.entries(localStorage).filter(
  ([key]) => !/^hearts\\.(snapshot|deal|warned)$/.test(key)))"""
# The older pages have the crash that today's avoids.
NO_STACK_SWITCHING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"


@pytest.mark.parametrize("commit", released.COMMITS)
def test_an_older_page_changes_nothing_and_refuses_a_new_backup(commit, visit, host, tmp_path):
    older_site, host.lifetime = released.built_site(commit), 0
    saved = fixture("e9f7cb7/storage.json")
    table = visit("lang=en", saved=saved, script=NO_STACK_SWITCHING, service_workers="block")
    held = table.cards()
    table.menu("saves")
    with table.page.expect_download() as download:
        table("[data-action=export]").click()
    download.value.save_as(backup := tmp_path / "backup.json")
    before = table.page.evaluate(SAVES)

    host.folder = older_site
    table.reopen("pace=instant&lang=en&level=beginner")
    expect(table("#notice")).to_contain_text("newer version")
    table.play_until("round-over")
    table("#menu").click()
    table("dialog[open] :text('Export and import')").click()
    table("dialog[open] input[type=file]").set_input_files(backup)
    expect(table("dialog[open]").last).to_contain_text("newer version")
    assert table.page.evaluate(SAVES) == before

    host.folder = ROOT / "dist"
    assert table.reopen("lang=en").cards() == held
    expect(table("#notice")).not_to_contain_text("damaged")
