"""The compiled search: that it is up to date, answers as Python does, and fails safely."""

import math
from random import Random

import pytest
import wasmtime

from hearts.ai import kernels
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.compiled import memory_map
from hearts.ai.compiled.module import CompiledKernels, ModuleError, module_bytes
from hearts.ai.exponential import exp
from hearts.ai.kernels import floats, ints
from hearts.ai.levels import choose
from hearts.ai.lines import BOUND_UTILITY
from hearts.ai.playouts import TRY_MOVE
from hearts.ai.policy import RATE_CARDS, logits
from hearts.ai.position import each_card, table_of
from hearts.ai.search import advise
from hearts.ai.search_settings import Search
from hearts.cli import compiled_search
from hearts.cli.compiled_search import CompiledSearchWarning, WasmtimeInstance
from hearts.cli.compiled_sources import COMPILED, CONSTANTS, PACKAGE, is_stale
from hearts.coach.effort import Effort
from hearts.coach.hints import hint_for
from hearts.engine.deal import shuffled_deal
from hearts.engine.rules import CLASSIC
from hearts.engine.variant import VARIANTS
from tests.support import turns, varied_turns
from tools.compiler.stamp import stamp

CLASSIC_KEY, *VARIANT_KEYS = VARIANTS
SHORT = Effort(Search(budget=100), price_layouts=4, hint_playouts=4, why_playouts=4)
MATCH, VIEW = list(turns(1, 1, "beginner", CLASSIC))[8]


def interpreted(function, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kernels, "accelerator", None)
        return function(*arguments)


@pytest.fixture
def own_module(monkeypatch):
    """Run kernels in a new instance for one test, and return it with the errors it reports."""
    instance, errors = WasmtimeInstance(module_bytes()), []
    monkeypatch.setattr(kernels, "accelerator", CompiledKernels(instance, errors.append))
    return instance, errors


def test_the_module_was_built_from_todays_sources():
    assert module_bytes().endswith(stamp()), "run `make compiled-search`, and commit the module"


@pytest.mark.parametrize("name", ["ai/utility.py", "ai/inputs/blocks.py", "engine/variant.py"])
def test_a_changed_source_makes_the_module_stale(name, tmp_path, monkeypatch):
    for module in (*COMPILED, *CONSTANTS):
        path = f"{module.replace('.', '/')}.py"
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text((PACKAGE / path).read_text(), newline="\r\n")
    monkeypatch.setattr("hearts.cli.compiled_sources.PACKAGE", tmp_path)
    assert not is_stale(module_bytes())
    (tmp_path / name).write_text((PACKAGE / name).read_text() + "CHANGED = 1\n")
    assert is_stale(module_bytes())


def test_the_module_calls_nothing_outside_itself():
    imports = wasmtime.Module(wasmtime.Engine(), module_bytes()).imports
    assert [each.name for each in imports] == ["__linear_memory", "__stack_pointer"]


def answers(view):
    return finish(hint_for(view, SHORT)), choose("casual", view), choose("strong", view)


@pytest.mark.parametrize(
    "key", [CLASSIC_KEY, *(pytest.param(key, marks=pytest.mark.slow) for key in VARIANT_KEYS)]
)
def test_both_paths_give_the_same_answers_to_the_last_bit(key):
    played = varied_turns(5, key, 1, "beginner", deal=shuffled_deal, late=0.7)
    views = [view for _, view in played if len(view.legal) > 1]
    endings = [view for view in views if len(view.hand) <= 3]
    for view in views[::12] + endings:
        assert answers(view) == interpreted(answers, view)


def test_every_kernel_runs_in_the_module(own_module, monkeypatch):
    instance, errors = own_module
    call, called = instance.call, set()
    monkeypatch.setattr(
        instance, "call", lambda name, *items: called.add(name) or call(name, *items)
    )
    for key in (CLASSIC_KEY, (5, False, "classic")):
        for _, view in varied_turns(2, key, 3, "beginner", deal=shuffled_deal, late=1):
            finish(hint_for(view, SHORT))
    exports = wasmtime.Module(wasmtime.Engine(), module_bytes()).exports
    assert called == {each.name for each in exports}
    assert errors == []


def test_searches_that_take_turns_do_not_disturb_each_other():
    views = [view for _, view in turns(3, 2, "beginner", CLASSIC) if len(view.legal) > 2][::9]
    searches, results = {view: advise(view) for view in views}, {}
    while len(results) < len(views):
        for view in searches.keys() - results.keys():
            try:
                next(searches[view])
            except StopIteration as done:
                results[view] = done.value
    assert results == {view: finish(advise(view)) for view in views}


@pytest.mark.parametrize("failing_call", [1, 4, 9, 12])
def test_a_search_whose_module_traps_goes_on_to_the_same_answer(failing_call, monkeypatch):
    expected = finish(hint_for(VIEW, SHORT))
    instance, errors, calls = WasmtimeInstance(module_bytes()), [], []
    call = instance.call

    def call_and_spoil_one(name, start, stop):
        calls.append(name)
        status = call(name, start, stop)  # Its results must not be used, or used twice.
        if len(calls) == failing_call:
            raise wasmtime.Trap("a trap")
        return status

    monkeypatch.setattr(instance, "call", call_and_spoil_one)
    monkeypatch.setattr(kernels, "accelerator", CompiledKernels(instance, errors.append))
    assert finish(hint_for(VIEW, SHORT)) == expected
    assert len(calls) == failing_call
    assert [type(error) for error in errors] == [wasmtime.Trap]


def test_writing_past_an_array_is_refused(own_module):
    _, errors = own_module
    table, scores = table_of(VIEW), floats(1)
    cards = list(each_card(table[t.HAND + VIEW.seat]))
    assert not kernels.accelerator(RATE_CARDS, range(1), (table, cards, scores))
    assert [type(error) for error in errors] == [ModuleError]
    assert list(scores) == [0]
    assert kernels.accelerator is None


def test_a_table_that_is_cut_short_is_refused(own_module):
    _, errors = own_module
    arguments = (ints(t.TABLE_SIZE - 1), [1], 0, floats(1), floats(1), ints(1))
    assert not kernels.accelerator(TRY_MOVE, range(1), arguments)
    assert [type(error) for error in errors] == [ModuleError]


def test_filling_the_arena_traps(own_module):
    _, errors = own_module
    table = table_of(VIEW)  # With this many cards left, there are far too many lines to walk.
    table[t.HAND : t.HAND + 4] = map(t.mask_of, MATCH.round.hands)
    arguments = (table, [int(min(VIEW.legal))], {}, floats(1), floats(1), floats(1))
    assert not kernels.accelerator(BOUND_UTILITY, range(1), arguments)
    assert [type(error) for error in errors] == [wasmtime.Trap]


def test_arguments_too_large_for_the_module_are_left_to_python(own_module):
    _, errors = own_module
    table, card = table_of(VIEW), int(min(VIEW.legal))
    scores = floats(memory_map.MESSAGE_BYTES // 8)
    RATE_CARDS.run(1, table, [card], scores)
    assert scores[0] == logits(table, 1 << card)[card]
    assert errors == []
    assert kernels.accelerator is not None


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda module: module[1000:], "wasm|WebAssembly|utf-8"),
        (lambda module: module[:-1], "older"),
    ],
)
def test_a_damaged_or_stale_module_is_not_used(spoil, cause, monkeypatch):
    expected = choose("strong", VIEW)
    monkeypatch.setattr(kernels, "accelerator", None)
    monkeypatch.setattr(compiled_search, "module_bytes", lambda: spoil(module_bytes()))
    with pytest.warns(CompiledSearchWarning, match=cause):
        is_used = compiled_search.use_compiled_search.__wrapped__()
    assert not is_used
    assert kernels.accelerator is None
    assert choose("strong", VIEW) == expected


def test_the_exponential_is_within_a_bit_or_two_of_the_systems():
    rng = Random(0)
    for power in (0.0, -700.0, *(-rng.expovariate(0.2) for _ in range(2000))):
        assert abs(exp(power) - math.exp(power)) <= 2 * math.ulp(math.exp(power))
