"""Every button that is drawn either acts or is disabled."""

from dataclasses import replace

import pytest

from hearts.app.features import FEATURES
from hearts.app.scene import scene_of
from hearts.app.update import update
from hearts.ui.messages import Click, Open
from hearts.ui.state import InputGuard, Tone
from tests.app.situations import ALONE, AMONG_FRIENDS
from tests.controls import controls_in, fixed_buttons, top_markup

pytestmark = pytest.mark.usefixtures("short_search")
MAX_CLICKS = 4


def enabled_buttons(scene):
    """Return the actions of the buttons that can be pressed, other than a tab that is open."""
    drawn = (each for each in controls_in(top_markup(scene)) if each.is_button)
    usable = (each.action() for each in drawn if not (each.is_disabled or each.is_chosen))
    return list(dict.fromkeys([*usable, *fixed_buttons(scene)]))


def clicked(state, target):
    return update(replace(state, guard=InputGuard()), Click(target), state.clock)


def acts(outcome, untouched):
    """Return whether a click did more than one on the bare table, and was not just refused."""
    reply = outcome.state.seat.reply
    if reply and reply.tone is Tone.REFUSAL and reply != untouched.state.seat.reply:
        return False
    has_effect = len(outcome.effects) > len(untouched.effects)
    return has_effect or scene_of(outcome.state) != scene_of(untouched.state)


def place_of(state):
    return state.mode.kind, state.game.kind, state.phase, state.top_screen and state.top_screen.name


def explore(start):
    """Click every button of every place within reach. Return the places and the dead buttons."""
    seen, dead, frontier = {place_of(start)}, [], [start]
    for _ in range(MAX_CLICKS):
        states, frontier = frontier, []
        for state in states:
            untouched = clicked(state, None)
            for action in enabled_buttons(scene_of(state)):
                outcome = clicked(state, action)
                if not acts(outcome, untouched):
                    dead.append((place_of(state), action))
                if place_of(outcome.state) not in seen:
                    seen.add(place_of(outcome.state))
                    frontier.append(outcome.state)
    return seen, dead


@pytest.mark.parametrize("situation", ALONE)
def test_every_button_acts_or_is_disabled(situation):
    _, dead = explore(ALONE[situation]().state)
    assert dead == []


@pytest.mark.parametrize("situation", AMONG_FRIENDS)
def test_every_button_among_friends_acts_or_is_disabled(situation):
    for device in AMONG_FRIENDS[situation](1).devices:
        _, dead = explore(device.state)
        assert dead == []


def test_every_screen_is_within_reach_of_the_buttons():
    seen, _ = explore(ALONE["match's result"]().state)
    screens = {name for names in FEATURES.values() for name in names if isinstance(name, str)}
    assert screens <= {screen for *_, screen in seen}


def test_the_explanation_of_a_mistake_is_within_reach_of_the_buttons():
    seen, _ = explore(ALONE["match's result"]().state)
    assert "review" in {screen for *_, screen in seen}
    seen, _ = explore(ALONE["review"]().state)
    assert "why" in {screen for *_, screen in seen}


def test_a_button_that_does_nothing_would_be_noticed():
    state = ALONE["play"]().state
    assert not acts(clicked(state, Open("no_such_screen")), clicked(state, None))
