import json

from playwright.sync_api import expect

from hearts.engine.rules import Rules
from hearts.links.reader import read_pasted
from tests.saved_games import LINK, last_card_of_a_match, own_turn, round_over, saved_game

NESTED = "[" * 100_000
NAME = '<img src=x onerror="x=1">李'


def test_a_new_match_with_house_rules_asks_first_and_shows_them(load):
    table = load(own_turn(9))
    table("#menu").click()
    table("[name=level]").select_option("master")
    table("[data-value=house_rules]").click()
    table("[value=omnibus]").check()
    expect(table("[name=jack_of_diamonds]")).to_be_checked()
    table("[name=limit]").fill("10")
    table("#dialog [data-action=back]").click()
    table("#start").click()
    expect(table("#problem")).to_contain_text("from 25 to 500")
    table("[name=limit]").fill("50")
    table("[name=passing]").select_option("right")
    table("#deal").click()
    assert table.saved().game.level == "beginner"
    table("#confirm").click()
    game = table.saved().game
    assert (game.level, game.match.rules) == (
        "master",
        Rules(limit=50, passing="right", jack_of_diamonds=True),
    )
    expect(table("#house-rules")).to_contain_text("Omnibus")
    table("#house-rules").click()
    expect(table("#dialog li")).to_have_text(
        ["The game ends at 50 points", "Passing: always right", "The J♦ is worth −10"]
    )


def test_links_are_copied_and_pasted(load):
    table = load(last_card_of_a_match())
    table.menu("deals")
    table("[data-action=copy_link]").click()
    expect(table("#copied")).to_contain_text("a code was copied")
    copied = table.page.evaluate("navigator.clipboard.readText()")
    assert read_pasted(copied).deal == table.saved().game.match.round.deal
    table("#pasted").fill("S:AKQ.2.3.4")
    table("#pasted").press("Enter")
    expect(table("#problem")).to_contain_text("1 hand instead of four")
    table("#pasted").fill(f"https://example.org/?{LINK.lower()}.")
    table("#pasted").press("Enter")
    table("#confirm").click()
    expect(table.card("AS")).to_be_visible()


def test_a_download_that_fails_says_so(load):
    table = load(own_turn(9))
    table.menu("saves")
    with table.page.expect_download() as download:
        table("[data-action=download]").click()
    assert download.value.suggested_filename == "hearts.html"
    with table.page.route("**/hearts.html", lambda route: route.abort()):
        table("[data-action=download]").click()
        expect(table("#problem")).to_contain_text("Check your connection")
    table.errors[:] = [error for error in table.errors if "ERR_FAILED" not in error]


def test_settings_take_effect_and_names_stay_text(load):
    table = load(own_turn(3))
    table.menu("settings")
    table("#name-1").press_sequentially(NAME)
    table("[value=large-four]").check()
    table("#set-sort").select_option("falling")
    table("#set-tracker").check()
    table.close_dialog()
    expect(table('[data-seat="1"] .name')).to_have_text(NAME)
    table("#so-far").click()
    expect(table(".still-out b")).to_have_count(len(own_turn(3).view(0).unseen))
    expect(table(".trick-row .card")).to_have_count(4)
    table.close_dialog()
    table.menu("settings")
    table("#set-play_forced").check()
    table.close_dialog()
    table.wait_for("[data-phase=round-over]")  # All three cards are forced, so they need no click.
    expect(table("#sheet ol")).to_contain_text(NAME)
    assert table("img").count() == 0


def test_review_and_replay_leave_the_match_alone(load):
    table = load(round_over())
    table("#review").click()
    expect(table(".mistake")).to_contain_text("cost about")
    table("#review-slider").press("Home")
    expect(table(".others .by-suits b, .own-hand .card")).to_have_count(52)
    table("#review-slider").fill("2")
    expect(table(".laid .card")).to_have_count(4)
    table("#play-on").click()
    assert table.turn() in ("pass", "play")
    table.play_until("round-over")
    expect(table("#sheet")).to_contain_text("The first time you scored")
    table("#next").click()
    assert (table.saved().game.match, table.saved().practice) == (round_over(), None)


def test_the_second_half_of_a_double_tap_works_no_field_of_the_screen_that_has_opened(load):
    table = load(round_over())
    table.page.set_viewport_size({"width": 390, "height": 664})
    box, touch = table("#review").bounding_box(), table.context.new_cdp_session(table.page)
    point = {"x": box["x"] + box["width"] * 0.8, "y": box["y"] + box["height"] - 10}

    def tap(seconds):
        """Tap at that time by the events' own clock, however slow this machine is."""
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            touch.send("Input.dispatchTouchEvent", event)
        return table("#review-slider").input_value()

    start = table.page.evaluate("Date.now() / 1000")
    assert (tap(0), tap(0.13)) == ("0", "0")
    table.close_dialog()
    table.menu("settings")
    table("#set-tracker").hover()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    expect(table("#set-tracker")).not_to_be_checked()


def test_export_and_import_into_another_browser(load, tmp_path):
    source = load(own_turn(7), felt="blue")
    held = source.cards()
    source.menu("saves")
    with source.page.expect_download() as download:
        source("[data-action=export]").click()
    good, deep = tmp_path / "good.json", tmp_path / "deep.json"
    good.write_bytes(json.dumps(json.loads(download.value.path().read_bytes())).encode("utf-16"))
    deep.write_text("[" * 500_000)
    target = load(own_turn(13))
    target.menu("saves")
    target("#import").set_input_files(deep)
    expect(target("#problem")).to_contain_text("nested more than 12 levels")
    target("#import").set_input_files(good)
    expect(target("#dialog")).to_contain_text("will replace")
    assert len(target.cards()) == 13
    target("#confirm").click()
    assert target.cards() == held
    expect(target("html")).to_have_attribute("data-felt", "blue")


def test_two_tabs_follow_each_other_and_one_drives(visit):
    count_writes = """const set = Storage.prototype.setItem; window.writes = 0;
        Storage.prototype.setItem = function (key, text) {
          writes += key === "hearts.match"; set.call(this, key, text); }"""
    first = visit(saved=saved_game(own_turn(9)), script=count_writes)
    second = first.second_tab()
    for mover, follower in ((first, second), (second, first)):
        follower.turn()
        written = follower.page.evaluate("writes")
        mover.move()
        mover.turn()
        expect(follower("#hand button")).to_have_count(len(mover.cards()))
        follower.turn()
        assert follower.cards("#trick .card") == mover.cards("#trick .card")
        assert follower.page.evaluate("writes") == written
    second.reopen("pace=slow").move()
    second.page.close()
    expect(first("#hand button")).to_have_count(6)
    assert first.turn() == "play"


def test_a_damaged_save_is_reported(visit):
    table = visit(
        saved={"hearts.match": NESTED, "hearts.snapshot": '{"cards": [1, "<"], "names": 3}'}
    )
    expect(table("#notice")).to_contain_text("damaged")
    assert NESTED in table.page.evaluate("localStorage['hearts.unreadable']")


def test_the_game_plays_with_all_storage_blocked(visit):
    block = """for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})
        navigator.locks.request = () => Promise.reject(new DOMException("", "SecurityError"));"""
    table = visit(script=block)
    expect(table("#notice")).to_contain_text("cannot be saved")
    table.play_until("round-over")
