"""Seeded properties: the game reads whatever it writes, and imports whatever it exports."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.engine.errors import HeartsError
from hearts.player.settings import CHOICES
from hearts.player.storage.backup import read_backup
from hearts.player.storage.progress_link import progress_fragment, progress_in
from hearts.player.storage.store import Store
from hearts.table.intents import Choose, Fill, Import, Rename, Tick
from tests.fake_storage import MemoryStorage
from tests.saves.helpers import DAY, about_to_finish, exported, import_into, well_used
from tests.table.sitting import CHRISTMAS, Sitting

pytestmark = pytest.mark.usefixtures("short_search")
STORED = dict(well_used())
BACKUP = exported(Sitting(well_used()))
NAMES = ["Ana", "a;b|c", '"\\', "李\u200d", "\ud800\n\u2028", "x" * 99, ""]
CLOCKS = [-(10**9), 0, CHRISTMAS - 400 * DAY, CHRISTMAS, CHRISTMAS + 3650 * DAY, 10**14]
JUNK = [None, True, -1, 0, 1.5, 10**30, "", "QS", "\ud800", "S:", [], [[]], {}, {"a": 1}]


def use_at_random(sitting, rng):
    """Do one of the things that change what is saved."""
    name, value = rng.choice(list(CHOICES.items()))
    rules = {
        "limit": "25",
        "level": "beginner",
        "players": rng.choice("345"),
        "scoring": rng.choice(["classic", "spot", "black-maria"]),
        "jack_of_diamonds": rng.random() < 0.5,
    }

    def play():
        for _ in range(rng.randint(1, 30)):
            if sitting.runner.table.attempt:
                return
            sitting.settle().move()

    def new_game():
        for item in rules.items():
            sitting.send(Fill(*item))
        sitting.do("deal").do("confirm")

    def change_the_clock():
        sitting.now = rng.choice(CLOCKS) - CHRISTMAS
        sitting.runner.table = sitting.runner.table.but(pause_ends=None)

    def answer_a_puzzle():
        task = sitting.do("puzzles").runner.table.attempt.task
        card = rng.choice(sorted(task.view.legal - task.given))
        sitting.press(str(card)).do("pass").do("leave_practice")

    def open_a_result():
        name = rng.choice(NAMES).encode(errors="replace").decode()
        sitting.do("paste", f"?daily=today&by={name}&result=26-0-{rng.randrange(26)}-1-100h")

    rng.choice(
        [
            *[play] * 5,
            new_game,
            change_the_clock,
            answer_a_puzzle,
            open_a_result,
            lambda: sitting.send(Choose(name, rng.choice(value))),
            lambda: sitting.send(Rename(rng.randrange(5), rng.choice(NAMES))),
            lambda: sitting.do(rng.choice(["hint", "undo", "replay", "guided", "leave_practice"])),
            lambda: sitting.do("reset_statistics").do("confirm"),
            lambda: sitting.think() if sitting.game.kind == "match" else None,
        ]
    )()
    sitting.do("close").send(Tick())


def travelling_part(saved):
    return saved._replace(progress=(saved.progress.game, saved.progress.practice), undo="")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_written_reads_back_and_whatever_is_exported_imports(seed):
    rng = Random(seed)
    sitting = Sitting(about_to_finish(past=rng.choice([0, 200])), seed=seed)
    for _ in range(24):
        use_at_random(sitting, rng)
        store = Store(MemoryStorage(sitting.storage))
        assert sitting.saved._replace(**store.load()) == sitting.saved
        assert store.take_problems() == ()
        text = exported(sitting)
        elsewhere = import_into(Sitting(), text).reopened()
        assert travelling_part(elsewhere.saved) == travelling_part(sitting.saved)
        assert elsewhere.storage.archive.matches == sitting.storage.archive.matches
        linked = progress_in(progress_fragment(sitting.saved))
        assert (linked.laid_over(sitting.saved), linked.damaged) == (sitting.saved, 0)


@st.composite
def damaged(draw, text):
    """Either a splice in the text, or one value of the document replaced."""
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
def test_any_damaged_save_opens_and_is_mended_for_good(data, key):
    sitting = Sitting(MemoryStorage(STORED | {key: data.draw(damaged(STORED[key]))}))
    sitting.do("leave_practice").do("daily", "2026-12-20").do("open", "history")
    later = sitting.reopened()
    assert "damaged" not in later.notices
    assert read_backup(exported(later)).damaged == 0


@given(damaged(BACKUP))
@settings(max_examples=200)
def test_any_damaged_backup_imports_or_names_its_fault(text):
    sitting = Sitting().do("open", "saves").send(Import(text.encode()))
    try:
        read_backup(text)
    except HeartsError:
        assert sitting.dialog.problem.endswith(".")
    else:
        assert read_backup(exported(sitting.do("confirm").reopened())).damaged == 0
