"""Taps, double clicks, keys, and the hurried player."""

import pytest

from hearts.table.intents import Choose, Click, Device, Key, Press
from tests.support import SUN_DEAL, card
from tests.table.sitting import LINK, Sitting, last_card_of_a_match, own_turn, position, saved_game

DEVICES = [Device.KEYBOARD, Device.TOUCH, Device.MOUSE]


def before_own_turn():
    match = position(lambda r: not r.passing and r.turn == 3 and len(r.plays) % 4 == 2)
    return Sitting(saved_game(match, single_tap=True)).wait(0.1)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("gap", [0.03, 0.2, 0.5, 0.9])
@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_hurrying_the_last_trick_never_starts_a_new_game(device, gap, pace):
    sitting = Sitting(saved_game(last_card_of_a_match(), pace=pace)).move()
    for _ in range(200):
        sitting.wait(gap).press("next" if sitting.scene.sheet else None, device)
    assert sitting.scene.phase == "match-over"
    assert sitting.wait(1).press("next", device).scene.sheet is None


def test_a_first_press_that_lands_as_the_result_appears_does_nothing():
    sitting = Sitting(saved_game(last_card_of_a_match())).move()
    while not sitting.scene.sheet:
        sitting.wait(0.1)
    assert sitting.scene.sheet.settling
    assert sitting.press("next").wait(0.8).press("next").scene.phase == "match-over"


def test_at_the_instant_pace_a_click_counts_as_soon_as_the_phase_allows():
    sitting = Sitting(saved_game(last_card_of_a_match(), pace="instant")).move().press(None)
    assert sitting.wait(0).press("next").scene.sheet is None


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_skips_a_pause_and_never_plays_the_card_under_it(device):
    sitting = before_own_turn()
    held = sitting.held()
    sitting.send(Press(device)).wait(0.01)
    assert sitting.scene.phase == "play"
    sitting.send(Click(card(sitting.playable()), device))
    assert sitting.wait(0.3).press(sitting.playable(), device).held() == held
    assert sitting.said.endswith("Pause a moment, then play.")
    assert sitting.wait(1).press(sitting.playable(), device).held() != held


def test_a_press_aimed_anew_counts_at_once():
    pointing, typing = before_own_turn(), before_own_turn()
    pointing.press(None).wait(0.1).press(pointing.playable(), x=200)
    typing.press(None, Device.KEYBOARD).wait(0.1).send(Key("ArrowRight"))
    typing.press(typing.playable(), Device.KEYBOARD)
    assert len(pointing.held()) == len(typing.held()) == len(before_own_turn().held()) - 1


def test_a_press_on_a_lasting_control_acts_and_hurries_nothing():
    sitting = before_own_turn().send(Press(Device.MOUSE, aside=True))
    assert sitting.wait(0.1).scene.phase == "wait"


def test_a_double_click_plays_one_card():
    sitting = Sitting(query=f"pace=instant&pass=none&deal={SUN_DEAL}")
    sitting.press("2C").wait(0.1).press("3C", clicks=2)
    assert len(sitting.held()) == 12


def test_a_double_click_picks_no_card_that_has_slid_under_it():
    assert Sitting(query=LINK).press("AS").press("KS", clicks=2).held("picked") == ["AS"]


def test_a_tap_raises_the_felt_lowers_and_a_second_tap_plays():
    sitting = Sitting(saved_game(own_turn(9)))
    name = sitting.playable()
    assert sitting.press(name, Device.TOUCH).held("raised") == [name]
    assert sitting.press(None, Device.TOUCH).held("raised") == []
    assert sitting.said.startswith("Your turn")
    sitting.press(name, Device.TOUCH).press(name, Device.TOUCH, clicks=2)
    assert name not in sitting.held()


@pytest.mark.parametrize("key", ["h", "H", "η", "р", "ا", "י"])  # noqa: RUF001
def test_a_shortcut_is_the_same_key_in_any_alphabet(key):
    assert Sitting().send(Key(key, "KeyH")).game.helped


def test_a_latin_layout_keeps_its_own_letters_and_shortcuts_can_be_off():
    assert not Sitting().send(Key("d", "KeyH")).game.helped
    assert not Sitting().send(Choose("shortcuts", False)).send(Key("h", "KeyH")).game.helped
    assert Sitting().send(Key("؟", "Slash")).dialog.screen == "keys"
