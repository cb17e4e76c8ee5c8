"""A puzzle's buttons, the play that led to it, and the list of puzzles."""

from hearts.engine.view import View
from hearts.features.puzzles.model import (
    OWN_MISTAKES,
    CategoryCount,
    OpenPlaySoFar,
    OpenPuzzleList,
    PuzzleList,
    SetDifficulty,
)
from hearts.i18n.translator import Translator
from hearts.player.puzzle_record import Difficulty
from hearts.ui.markup import Html, button, h, icon, join, spoken
from hearts.ui.messages import Next, Open
from hearts.ui.views.forms import dialog, tab
from hearts.ui.views.story import pass_line, tricks_table
from hearts.ui.views.tracker import tracker


def table_buttons(has_earlier_play: bool, is_judged: bool, words: Translator) -> Html:
    """Return the buttons for the play so far and for the next puzzle."""
    label, onward = words("story.title"), words("puzzle.next")
    content = icon("tracker"), h("span", label)
    story = button(
        content, OpenPlaySoFar(), id="story", class_="ghost", aria_label=label, title=label
    )
    content = h("span", onward), icon("right")
    following = button(content, Next(), id="next", class_="gold", aria_label=onward)
    return join(story if has_earlier_play else None, following if is_judged else None)


def list_button(run: int, words: Translator) -> Html:
    """Return the button that opens the list, with how many have been solved in a row."""
    name, in_a_row = words("puzzle.list"), words("puzzle.run", count=run)
    flame = h("span", icon("flame"), str(run), class_="run", title=in_a_row) if run else None
    content = flame, icon("shelves"), h("span", name, class_="label")
    label = f"{name}. {in_a_row}" if run else name
    return button(content, OpenPuzzleList(), id="open-puzzles", class_="ghost", aria_label=label)


def play_so_far(view: View, words: Translator) -> Html:
    """Return the dialog with the card tracker, the pass and the tricks played."""
    legend = h("p", words("tracker.legend"), class_="muted")
    body = h("div", tracker(view, words), legend), pass_line(view, words), tricks_table(view, words)
    return dialog(words("story.title"), body, words)


def puzzle_list(shown: PuzzleList, words: Translator) -> Html:
    """Return the dialog that chooses a difficulty and a category."""
    record, due = shown.record, shown.mistakes_due
    difficulties = (
        tab(
            words(f"puzzle.difficulty.{name or 'auto'}"), SetDifficulty(name), name == record.chosen
        )
        for name in ("", *Difficulty)
    )
    about = words("puzzle.own_due", count=due) if due else words("puzzle.own_none")
    own = button(
        (h("b", words("puzzle.own")), " ", h("span", about)),
        Open("puzzles", OWN_MISTAKES),
        usable=due > 0,
        class_="shelf soft own",
        aria_current="true" if shown.category == OWN_MISTAKES else None,
    )
    categories = (_category_button(each, shown.category, words) for each in shown.counts)
    body = (
        h("div", difficulties, class_="tabs", role="group", aria_label=words("puzzle.difficulty")),
        h("div", categories, own, class_="shelves"),
        h("p", words("puzzle.runs", run=record.run, best=record.best_run), class_="muted"),
    )
    return dialog(words("puzzle.list"), body, words)


def _category_button(count: CategoryCount, current: str, words: Translator) -> Html:
    name = words(f"theme.{count.category}" if count.category else "puzzle.mixed")
    done = words("puzzle.solved_of", count=count.solved, total=count.total)
    bar = h("i", style=f"--done:{count.solved / max(1, count.total):.2f}")
    return button(
        (h("b", name), spoken(": "), h("span", done), bar),
        Open("puzzles", count.category),
        class_="shelf soft",
        aria_current="true" if count.category == current else None,
    )
