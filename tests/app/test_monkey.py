"""A seeded monkey presses, types, waits and reloads in every mode. Nothing may crash or be lost."""

import re
from random import Random

import pytest

from hearts.engine.cards import Card
from hearts.player.records import saved_from
from hearts.player.storage.store import SaveReport, Store
from hearts.ui import messages as m
from tests.app.situations import ALONE, AMONG_FRIENDS
from tests.controls import fixed_buttons
from tests.saved_games import LINK

pytestmark = pytest.mark.usefixtures("short_search")
STEPS = 250
KEYS = [*"pheutslm?x", "Escape"]
TEXTS = [
    *("", "7", "50", "-3", "9999", "1.5", "Ana", "<b>x</b>", "李" * 99),
    *(LINK, LINK[:-3], "?daily=2026-12-20#by=Bo&result=1-2-3-4-50u", "?view=puzzles", "#join=x"),
]


def use_a_control(page, rng):
    """Click a button, or change a field to a value that it can have."""
    controls = page.controls
    if not controls:
        return
    # By name first, so that a calendar's thirty days count as one button.
    name = rng.choice(sorted({each.name for each in controls}))
    control = rng.choice([each for each in controls if each.name == name])
    kind = control.attributes.get("type")
    if control.is_button:
        # The table's own disabled buttons say why. A screen's send nothing.
        if not (control.is_disabled and page.screen):
            page.send(m.Click(control.action()))
    elif control.options:
        page.send(control.action(rng.choice(control.options)))
    elif kind == "checkbox":
        page.send(control.action(rng.choice(["true", "false"])))
    elif kind == "radio":
        page.send(control.action(control.attributes["value"]))
    elif kind == "range":
        page.send(control.action(str(rng.randint(0, int(control.attributes["max"])))))
    else:
        page.send(control.action(rng.choice(TEXTS)))


def press_on_the_table(page, rng):
    if page.screen:
        return
    target = rng.choice(
        [None, *fixed_buttons(page.scene), *(held.card for held in page.board.hand)]
    )
    device = rng.choice(list(m.Device))
    page.send(m.Press(device, x=rng.choice((0, 300)), on_button=target is not None))
    page.send(m.Click(target, device, rng.choice((1, 1, 2))))


def play_on(page, rng):
    """Close every screen and make a proper move, so that games get somewhere."""
    page.do("close")
    if page.board.phase.acting or page.board.phase.over:
        page.move()


def press_a_key(page, rng):
    page.send(m.KeyPress(rng.choice(KEYS)))


def go_back(page, rng):
    page.send(m.Back())


def look_away(page, rng):
    page.send(m.VisibilityChanged(False)).send(m.VisibilityChanged(True))


def resize(page, rng):
    page.send(m.WidthChanged(rng.random() < 0.7))


DEEDS = {
    use_a_control: 10,
    press_on_the_table: 5,
    play_on: 4,
    press_a_key: 1,
    go_back: 1,
    look_away: 0.3,
    resize: 0.5,
}


def do_something(page, rng):
    [deed] = rng.choices(list(DEEDS), list(DEEDS.values()))
    deed(page, rng)
    check(page)


def check(page):
    """Check that the page can be drawn, shows no secret, and has saved what it shows."""
    markup = page.markup
    assert not re.search(r"\{\w+\}|<b>x</b>", markup)
    if not (page.screen or page.board.sheet):
        view = page.board.view
        shown = {Card.parse(name) for name in re.findall(r'data-card="(\w\w)"', markup)}
        assert shown <= view.hand | view.played | view.passed
    store = Store(page.storage)
    documents = store.load()
    assert store.take_report() == SaveReport()
    assert saved_from(documents, Random(0), None, "").current.game == page.saved.current.game


def check_reload(before, after):
    assert after.state.mode.kind == before.state.mode.kind
    assert after.saved.current.game == before.saved.current.game


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("situation", ALONE)
def test_a_monkey_alone(situation, seed):
    page, rng = ALONE[situation](), Random(f"{situation} {seed}")
    for _ in range(STEPS):
        do_something(page, rng)
        page.wait(rng.choice((0, 0, 0.1, 1, 5)))
        if rng.random() < 0.03:
            before, page = page, page.reopened()
            check_reload(before, page)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("situation", AMONG_FRIENDS)
def test_monkeys_among_friends(situation, seed):
    network, rng = AMONG_FRIENDS[situation](seed), Random(f"{situation} {seed}")
    network.fault_rate = 0.1
    for _ in range(STEPS):
        device = rng.choice(network.devices)
        do_something(device, rng)
        network.wait(rng.choice((0, 0.25, 1)))
        if rng.random() < 0.03:
            check_reload(device, network.reload(device))
        if rng.random() < (0.01 if network.is_up else 0.2):
            network.broker(up=not network.is_up)
