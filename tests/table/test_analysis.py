import pytest

from hearts.ai.advice import finish
from hearts.app.narration import hint_text
from hearts.coach.hints import hint_for
from hearts.coach.measure import figures
from hearts.table.effects import Copy
from hearts.table.intents import Fill, Outcome
from tests.support import cards
from tests.table.sitting import Sitting, position, saved_game

DEALT = "6C AC 2D 6D 9D 9H TH JH 3H 4H 6S KS QS"
TO_OWN_TURN = f"{DEALT} left QS KS AC 5C 8D 3S 2 KC 6C 9C 4D"


def entering(choices, table=None):
    table = table or Sitting(query="view=analyse")
    for choice in choices.split():
        table.do("enter", choice)
    return table


def desk(table):
    return table.scene.panel.desk


def test_each_question_follows_the_last():
    table, asked = entering(""), []
    for choice in TO_OWN_TURN.split():
        asked.append(desk(table).wanted)
        entering(choice, table)
    assert list(dict.fromkeys(asked)) == [
        "dealt",
        "direction",
        "passed",
        "received",
        "opener",
        "play",
    ]
    assert (desk(table).turn, desk(table).offered) == (0, cards("2D 6D 8D 9D"))


def test_the_hint_and_the_figures_are_the_coachs_own():
    table = entering(TO_OWN_TURN)
    assert desk(table).thinking
    shown, hint = desk(table.settle()), finish(hint_for(desk(table).position.view))
    assert (shown.starred, shown.costs) == (hint.advice.choice, figures(hint.advice))
    assert shown.advice == hint_text(hint, table.scene.words)


def test_a_pass_has_a_hint_and_then_a_price():
    table = entering(f"{DEALT} left").settle()
    assert cards("QS KS") <= desk(table).starred
    assert desk(entering("2D 3H 6S", table).settle()).advice.startswith("Your pass cost about")


def test_an_impossible_card_is_refused_with_the_cause_and_nothing_is_lost():
    table = entering(TO_OWN_TURN)
    before = desk(table).position
    assert entering("9H", table).dialog.problem == "You must follow suit: you still have diamonds."
    assert desk(table).position == before
    assert entering("2D", table).dialog.problem == ""


def test_undo_redo_and_start_again_lose_nothing():
    table = entering(TO_OWN_TURN)
    whole = desk(table).position
    assert len(desk(table.do("entry_step", "-2")).position.plays) == len(whole.plays) - 2
    assert desk(entering("9C", table).do("entry_step", "1")).position == whole
    assert desk(table.do("clear_entries")).wanted == "dealt"
    assert desk(table.do("entry_step", "-1")).position == whole
    assert not desk(entering("5D", table.do("entry_step", "-1"))).can_redo


def test_a_reload_keeps_the_position_and_closing_clears_the_address():
    table = entering(TO_OWN_TURN, Sitting(query="lang=es&view=analyse"))
    assert desk(table.reopened()).position == desk(table).position
    assert table.do("back").scene.query == "?lang=es"
    assert desk(table.do("analyse")).turn == 0


@pytest.mark.parametrize("page", ["https://example.org/", "file:///hearts.html"])
def test_a_shared_position_opens_or_is_pasted_with_its_score_and_rules(page):
    table = entering(TO_OWN_TURN, Sitting(query="view=analyse&pace=fast", page=page))
    table.do("open", "conditions").send(Fill("total-2", "88")).send(Fill("jack_of_diamonds", True))
    (copy,) = [e for e in table.do("back").do("share_position").effects if isinstance(e, Copy)]
    assert table.send(Outcome.COPY_REFUSED).dialog.to_copy == copy.text
    opened = Sitting(query=copy.text.partition("?")[2])
    pasted = Sitting().do("open", "deals").do("paste", copy.text)
    assert desk(opened).position == desk(pasted).position == desk(table).position
    assert desk(opened).position.view.totals == (0, 0, 88, 0)
    assert (copy.text.startswith(page), "pace" in copy.text) == (page.startswith("https"), False)


def test_a_link_cut_short_says_so_wherever_it_is_opened():
    query = entering(TO_OWN_TURN).scene.query[1:-2]
    opened, pasted = Sitting(query=query), Sitting().do("open", "deals").do("paste", query)
    assert "cut short" in opened.dialog.problem
    assert (pasted.dialog.screen, pasted.dialog.problem) == ("deals", opened.dialog.problem)


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("total-1", "1000", "A total"),
        ("total-1", "1.5", "A total"),
        ("target", "", "The points limit"),
        ("first_trick_points", False, "The plays entered"),
    ],
)
def test_a_bad_total_or_a_rule_that_the_plays_break_is_refused(name, value, said):
    table = entering(f"{DEALT} none 1").do("open", "conditions")
    before = desk(
        entering("2H", table.send(Fill("first_trick_points", True))).send(Fill("total-0", ""))
    )
    assert len(before.position.plays) == 2
    assert table.send(Fill(name, value)).dialog.problem.startswith(said)
    assert desk(table).position == before.position


def test_the_match_waits_untouched():
    storage = saved_game(position(lambda r: len(r.plays) > 5 and r.turn == 2))
    before = dict(storage)
    entering(TO_OWN_TURN, Sitting(storage).do("analyse")).wait(60)
    assert storage == before
