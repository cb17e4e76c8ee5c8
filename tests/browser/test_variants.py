"""A variant in the page: chosen on Home, given its weights, and resumed."""

from playwright.sync_api import expect

from hearts.engine.rules import Rules
from tests.browser.test_access import axe_violations
from tests.browser.test_delivery import NO_LONG_TIMERS


def test_the_variants_weights_come_only_with_a_variant_and_are_retried(visit, host):
    table = visit("pace=instant&level=strong", script=NO_LONG_TIMERS, service_workers="block")
    table.move()
    table.move()
    table.menu("house_rules")
    table("[name=players][value='3']").check()
    table("[value=partners]").check()
    expect(table("#problem")).to_contain_text("needs four players, not 3")
    found = axe_violations(table.page)
    assert [name for name, _ in host.sent if "variants" in name] == []

    host.faults["assets/variants"] = lambda visit, _: visit.send_error(503)
    table("[value=classic][name=preset]").check()
    table("#deal").click()
    table("#confirm").click()
    table.move()
    expect(table("#notice")).to_contain_text("could not be downloaded")
    assert (table.phase, table.saved().game.match.rules) == ("wait", Rules(players=3))
    host.faults.clear()
    table("#notice [data-action=retry]").click()
    assert (table.turn(), len(table.cards())) == ("play", 17)
    assert found + axe_violations(table.page) == []
    table.errors[:] = [error for error in table.errors if "503" not in error]


def test_a_variant_is_first_played_offline_and_painted_before_python_on_return(visit, host):
    table = visit("pace=instant&level=strong&view=home")
    table.wait_for("[data-offline=ready]")
    host.stop()
    table("[data-value=house_rules]").click()
    table("[value=partners]").check()
    table("#deal").click()
    table.move()
    assert table.turn() == "play"
    assert axe_violations(table.page) == []
    held = table.cards()
    table.page.wait_for_function("() => localStorage['hearts.snapshot']?.includes('data-received')")
    table.page.close()
    table.open(wait=False).wait_for("[data-early=play]")
    expect(table("[data-seat='2']")).to_contain_text("Partner")
    assert table.cards() == held
