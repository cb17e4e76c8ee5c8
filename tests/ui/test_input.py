"""Taps, double clicks, keys, and the hurried player."""

from itertools import cycle, permutations

import pytest

from hearts.ui.messages import Back, Click, Device, KeyPress, Press, SetSwitch
from tests.fake_page import FakePage
from tests.saved_games import LINK, last_card_of_a_match, own_turn, position, round_over, saved_game
from tests.support import SUN_DEAL, card

DEVICES = [Device.KEYBOARD, Device.TOUCH, Device.MOUSE]


def before_own_turn():
    """Return a page that is pausing before the computer's card that precedes the player's."""
    match = position(lambda r: not r.passing and r.turn == 3 and len(r.plays) % 4 == 2)
    return FakePage(saved_game(match, single_tap=True)).wait(0.1)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("gap", [0.03, 0.2, 0.5, 0.9])
@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_hurrying_the_last_trick_never_starts_a_new_game(device, gap, pace):
    page = FakePage(saved_game(last_card_of_a_match(), pace=pace)).move()
    for _ in range(200):
        page.wait(gap).press("next" if page.board.sheet else None, device)
    assert page.board.phase == "match-over"
    page.wait(6).press("next", device)
    assert page.board.sheet is None


def test_a_first_press_that_lands_as_the_result_appears_does_nothing():
    page = FakePage(saved_game(last_card_of_a_match())).move()
    while not page.board.sheet:
        page.wait(0.1)
    assert page.board.sheet.is_settling
    page.press("next").wait(0.8).press("next")
    assert page.board.phase == "match-over"


def test_at_the_instant_pace_a_click_counts_as_soon_as_the_phase_allows():
    page = FakePage(saved_game(last_card_of_a_match(), pace="instant")).move().press(None)
    page.wait(0).press("next")
    assert page.board.sheet is None


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_skips_a_pause_and_never_plays_the_card_under_it(device):
    page = before_own_turn()
    held = page.held()
    page.send(Press(device)).wait(0.01)
    assert page.board.phase == "play"
    page.send(Click(card(page.playable()), device))
    page.wait(0.3).press(page.playable(), device)
    assert page.held() == held
    assert page.said.endswith("Pause a moment, then play.")
    page.wait(1).press(page.playable(), device)
    assert page.held() != held


def test_a_press_aimed_anew_counts_at_once():
    pointing, typing = before_own_turn(), before_own_turn()
    pointing.press(None).wait(0.1).press(pointing.playable(), x=200)
    typing.press(None, Device.KEYBOARD).wait(0.1).send(KeyPress("ArrowRight"))
    typing.press(typing.playable(), Device.KEYBOARD)
    assert len(pointing.held()) == len(typing.held()) == len(before_own_turn().held()) - 1


def test_a_press_on_a_fixed_control_acts_and_hurries_nothing():
    page = before_own_turn().send(Press(Device.MOUSE, on_fixed_control=True))
    page.wait(0.1)
    assert page.board.phase == "wait"


def test_a_double_click_plays_one_card():
    page = FakePage(query=f"pace=instant&pass=none&deal={SUN_DEAL}")
    page.press("2C").wait(0.1).press("3C", clicks=2)
    assert len(page.held()) == 12


def test_a_double_click_picks_no_card_that_has_slid_under_it():
    assert FakePage(query=LINK).press("AS").press("KS", clicks=2).held("picked") == ["AS"]


def test_a_tap_raises_the_felt_lowers_and_a_second_tap_plays():
    page = FakePage(saved_game(own_turn(9)))
    name = page.playable()
    page.press(name, Device.TOUCH)
    assert page.held("raised") == [name]
    page.press(None, Device.TOUCH)
    assert page.held("raised") == []
    assert page.said.startswith("Your turn")
    page.press(name, Device.TOUCH).press(name, Device.TOUCH, clicks=2)
    assert name not in page.held()


@pytest.mark.parametrize("key", ["h", "H", "η", "р", "ا", "י"])  # noqa: RUF001
def test_a_shortcut_is_the_same_key_in_any_alphabet(key):
    assert FakePage().send(KeyPress(key, "KeyH")).game.helped


def test_a_latin_layout_keeps_its_own_letters_and_shortcuts_can_be_off():
    assert not FakePage().send(KeyPress("d", "KeyH")).game.helped
    assert (
        not FakePage().send(SetSwitch(False, "shortcuts")).send(KeyPress("h", "KeyH")).game.helped
    )
    assert FakePage().send(KeyPress("؟", "Slash")).screen.name == "keys"


def hurry(page, devices, gaps, presses=60):
    """Press wherever Next will be, with each device and after each gap in turn."""
    for _, device, gap in zip(range(presses), cycle(devices), cycle(gaps)):
        page.wait(gap).press("next" if page.board.sheet else None, device)


MIXES = [mix for count in (1, 2, 3) for mix in permutations(DEVICES, count)]


@pytest.mark.parametrize("devices", MIXES, ids="+".join)
@pytest.mark.parametrize("gaps", [(0.4,), (1.1,), (0.1, 1.5), (1.9,), (0.05, 0.05, 1.2)], ids=str)
@pytest.mark.parametrize("ends", ["round-over", "match-over"])
def test_no_rhythm_of_hurrying_on_any_mix_of_devices_dismisses_a_result(devices, gaps, ends):
    match = last_card_of_a_match() if ends == "match-over" else own_turn(1)
    page = FakePage(saved_game(match)).move()
    for device in devices:
        page.press(None, device)
    hurry(page, devices, gaps)
    assert page.board.phase == ends
    assert page.said.endswith(page.scene.words("say.hurried_result"))


def test_a_click_that_follows_hurrying_by_keys_does_not_dismiss_a_result_that_has_just_come():
    page = FakePage(saved_game(own_turn(1))).move()
    while not page.board.sheet:
        page.press(None, Device.KEYBOARD).wait(0.2)
    page.press("next")
    assert page.board.phase == "round-over"


def test_a_pointer_that_moves_to_next_acts_at_once_however_hurried():
    page = FakePage(saved_game(own_turn(1))).move()
    while not page.board.sheet:
        page.press(None).wait(0.2)
    page.press("next", x=300)
    assert page.board.phase == "pass"


def test_the_last_result_can_be_opened_again_from_the_next_match():
    page = FakePage(saved_game(last_card_of_a_match(), pace="instant")).move().settle()
    finished = page.game.id
    page.do("next").do("open", "scores").click("open", "past_match")
    assert page.screen.name == "past_match"
    assert page.screen.game_id == finished


@pytest.mark.parametrize("second_tap_counts_as", [1, 2])
def test_the_second_tap_on_next_does_not_press_the_hint_that_takes_its_place(second_tap_counts_as):
    page = FakePage(saved_game(round_over())).wait(1).press("next", Device.TOUCH).wait(0.15)
    page.press("hint", Device.TOUCH, clicks=second_tap_counts_as)
    assert page.board.phase == "pass"
    assert not page.game.helped
    page.wait(1).press("hint", Device.TOUCH)
    assert page.game.helped


def test_the_second_tap_on_deal_does_not_answer_the_question_that_the_first_has_raised():
    page = FakePage(saved_game(own_turn(9))).do("home")
    page.press(None, Device.TOUCH).do("deal")  # The browser submits a form after its click.
    page.wait(0.15).press("confirm", Device.TOUCH)
    assert page.screen.name == "question"
    assert page.wait(1).press("confirm", Device.TOUCH).screen is None


def test_a_second_tap_that_has_waited_for_a_slow_screen_is_still_a_second_tap():
    page = FakePage(saved_game(round_over())).wait(1).send(Press(Device.TOUCH, at=5.0))
    page.send(Click(page.button("review").action(), Device.TOUCH)).wait(0.6)
    page.send(Press(Device.TOUCH, at=5.13))
    assert page.send(Click(Back(), Device.TOUCH)).screen
