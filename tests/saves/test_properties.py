"""Seeded properties: the game reads whatever it writes, and imports whatever it exports."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.engine.errors import HeartsError
from hearts.links.printer import write_link
from hearts.links.reader import read_address
from hearts.player.settings import CHOICES
from hearts.player.storage.backup import IN_LINK, progress_link, read_backup
from hearts.player.storage.store import Store
from hearts.ui.messages import FileChosen, Rename, SetChoice, Tick
from hearts.ui.new_game import SetFormChoice, SetFormSwitch
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.course.student import follow_hints
from tests.saved_games import CHRISTMAS, DAY
from tests.saves.helpers import about_to_finish, exported, import_into, well_used

pytestmark = pytest.mark.usefixtures("short_search")
STORED = dict(well_used())
BACKUP = exported(FakePage(well_used()))
NAMES = ["Ana", "a;b|c", '"\\', "李\u200d", "\ud800\n\u2028", "x" * 99, ""]
CLOCKS = [-(10**9), 0, CHRISTMAS - 400 * DAY, CHRISTMAS, CHRISTMAS + 3650 * DAY, 10**14]
JUNK = [None, True, -1, 0, 1.5, 10**30, "", "QS", "\ud800", "S:", [], [[]], {}, {"a": 1}]


class PageWithWrongClock(FakePage):
    """A page whose date can jump while its steady time runs on."""

    clock_error = 0

    def clock(self):
        clock = super().clock()
        return clock._replace(wall=clock.wall + self.clock_error)


def use_at_random(page, rng):
    """Do one of the things that change what is saved."""
    setting, values = rng.choice(list(CHOICES.items()))
    rules = {
        "limit": "25",
        "level": "beginner",
        "players": rng.choice("345"),
        "scoring": rng.choice(["classic", "spot", "black-maria"]),
    }
    jack_of_diamonds = rng.random() < 0.5

    def play():
        for _ in range(rng.randint(1, 30)):
            if page.state.mode.kind != "local":
                return
            page.settle().move()

    def new_game():
        page.do("home")
        for field, choice in rules.items():
            page.send(SetFormChoice(choice, field))
        page.send(SetFormSwitch(jack_of_diamonds, "jack_of_diamonds"))
        page.do("deal").do("confirm")

    def change_the_clock():
        page.clock_error = rng.choice(CLOCKS) - CHRISTMAS

    def answer_a_puzzle():
        task = page.do("open", "puzzles").state.mode.task
        if rng.random() < 0.5:
            page.do("hint")
        card = rng.choice(sorted(task.view.legal - task.given))
        page.press(str(card)).do("pass").do("leave_practice")

    def study():
        page.do("lesson", str(rng.randint(1, 12)))
        follow_hints(page, rng.choice([2, 99])).do("leave_practice")

    def open_a_result():
        name = rng.choice(NAMES).encode(errors="replace").decode()
        page.do("paste", f"?daily=today&by={name}&result=26-0-{rng.randrange(26)}-1-100h")

    rng.choice(
        [
            *[play] * 5,
            new_game,
            change_the_clock,
            answer_a_puzzle,
            study,
            open_a_result,
            lambda: page.send(SetChoice(rng.choice(values), setting)),
            lambda: page.send(Rename(rng.choice(NAMES), rng.randrange(5))),
            lambda: page.do(
                rng.choice(["hint", "undo", "replay", "first_lesson", "leave_practice"])
            ),
            lambda: page.do("coached_game").do("confirm"),
            lambda: page.do("reset_statistics").do("confirm"),
            lambda: page.think() if page.game.kind == "match" else None,
        ]
    )()
    page.do("close").send(Tick())


def travelling_part(saved):
    """Return the saves without the stamp and the undo, which an import changes."""
    return saved._replace(current=(saved.current.game, saved.current.practice), undo="")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_written_reads_back_and_whatever_is_exported_imports(seed):
    rng = Random(seed)
    page = PageWithWrongClock(about_to_finish(past=rng.choice([0, 200])), seed=seed)
    for _ in range(24):
        use_at_random(page, rng)
        store = Store(MemoryStorage(page.storage))
        assert page.saved._replace(**store.load()) == page.saved
        assert store.take_report().problems == ()
        text = exported(page)
        elsewhere = import_into(FakePage(), text).reopened()
        assert travelling_part(elsewhere.saved) == travelling_part(page.saved)
        assert elsewhere.storage.archive.matches == page.storage.archive.matches
        link = read_address(write_link(progress_link(page.saved))).link
        linked = read_backup(link.data, IN_LINK)
        assert linked.applied_to(page.saved) == page.saved
        assert linked.damaged == 0


@st.composite
def damaged(draw, text):
    """Return the text with some characters replaced, or with one JSON value replaced."""
    if draw(st.booleans()):
        at = draw(st.integers(0, len(text)))
        added = draw(st.text('AQ2S:.;, "[]{}-9', max_size=3))
        return text[:at] + added + text[at + draw(st.integers(0, 9)) :]
    node = document = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list)) or draw(st.integers(0, 5)) == 5:
            node[key] = draw(st.sampled_from(JUNK))
            return json.dumps(document)
        node = node[key]


@given(st.data(), st.sampled_from([key for key in STORED if STORED[key].startswith("{")]))
@settings(max_examples=300)
def test_any_damaged_save_opens_and_stays_repaired(data, key):
    page = FakePage(MemoryStorage(STORED | {key: data.draw(damaged(STORED[key]))}))
    page.do("leave_practice").do("daily", "2026-12-20").do("open", "history")
    later = page.reopened()
    assert "damaged" not in later.notices
    assert read_backup(exported(later)).damaged == 0


@given(damaged(BACKUP))
@settings(max_examples=200)
def test_any_damaged_backup_imports_or_names_its_fault(text):
    page = FakePage().do("open", "saves").send(FileChosen(text.encode()))
    try:
        read_backup(text)
    except HeartsError:
        assert page.problem.endswith(".")
    else:
        page.do("confirm")
        assert read_backup(exported(page.reopened())).damaged == 0
