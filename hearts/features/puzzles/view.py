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
from hearts.ui.markup import Html, button, h, icon, join, mark_up_cards, spoken
from hearts.ui.messages import Next, Open
from hearts.ui.narration import rule_changes
from hearts.ui.views.forms import dialog, tab
from hearts.ui.views.story import pass_line, tricks_table
from hearts.ui.views.tracker import tracker


def table_buttons(has_story: bool, is_judged: bool, words: Translator) -> Html:
    """Return the buttons for the play so far and for the next puzzle."""
    label, onward = words("story.title"), words("puzzle.next")
    content = icon("tracker"), h("span", label)
    story = button(
        content, OpenPlaySoFar(), id="story", class_="ghost", aria_label=label, title=label
    )
    content = h("span", onward), icon("right")
    following = button(content, Next(), id="next", class_="gold", aria_label=onward)
    return join(story if has_story else None, following if is_judged else None)


def list_button(run: int, words: Translator) -> Html:
    """Return the button that opens the list, with how many have been solved in a row."""
    name, in_a_row = words("puzzle.list"), words("puzzle.run", count=run)
    flame = h("span", icon("flame"), str(run), class_="run", title=in_a_row) if run else None
    content = flame, icon("shelves"), h("span", name, class_="label")
    label = f"{name}. {in_a_row}" if run else name
    return button(content, OpenPuzzleList(), id="open-puzzles", class_="ghost", aria_label=label)


def play_so_far(view: View, words: Translator) -> Html:
    """Return the dialog with any house rules, the card tracker, the pass and the tricks played."""
    legend = h("p", words("tracker.legend"), class_="muted")
    body = h("div", tracker(view, words), legend), pass_line(view, words), tricks_table(view, words)
    changes = [h("li", mark_up_cards(line, words)) for line in rule_changes(view.rules, words)]
    return dialog(words("story.title"), (h("ul", changes) if changes else None, *body), words)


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
        _ratings(shown, words),
        h("div", difficulties, class_="tabs", role="group", aria_label=words("puzzle.difficulty")),
        h("div", categories, own, class_="shelves"),
        h("p", words("puzzle.runs", run=record.run, best=record.best_run), class_="muted"),
    )
    return dialog(words("puzzle.list"), body, words)


def _ratings(shown: PuzzleList, words: Translator) -> Html:
    own = h("b", words("puzzle.rating", rating=str(shown.record.rating)), id="puzzle-rating")
    about = [words("puzzle.rating_about")]
    if shown.puzzle_rating is not None:
        about.append(words("puzzle.rated", rating=str(shown.puzzle_rating)))
    return h("p", own, " ", h("span", " ".join(about), class_="muted"), class_="puzzle-ratings")


def _category_button(count: CategoryCount, current: str, words: Translator) -> Html:
    name = words(f"theme.{count.category}" if count.category else "puzzle.mixed")
    done = words("puzzle.solved_of", count=count.solved, total=count.total)
    about = done if count.total else words("puzzle.none_this_hard")
    bar = h("i", style=f"--done:{count.solved / max(1, count.total):.2f}")
    return button(
        (h("b", name), spoken(": "), h("span", about), bar),
        Open("puzzles", count.category),
        usable=count.total > 0,
        class_="shelf soft",
        aria_current="true" if count.category == current else None,
    )
