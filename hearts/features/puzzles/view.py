"""A puzzle's buttons, and the list of puzzles."""

from hearts.features.puzzles.model import (
    OWN_MISTAKES,
    CategoryCount,
    OpenPuzzleList,
    PuzzleList,
    SetDifficulty,
)
from hearts.i18n.translator import Translator
from hearts.player.puzzle_record import Difficulty
from hearts.ui.markup import Html, button, h, icon, spoken
from hearts.ui.messages import Next, Open
from hearts.ui.views.forms import dialog, tab


def next_button(words: Translator) -> Html:
    """Return the button for the next puzzle."""
    onward = words("puzzle.next")
    content = h("span", onward), icon("right")
    return button(content, Next(), id="next", class_="gold", aria_label=onward)


def list_button(run: int, words: Translator) -> Html:
    """Return the button that opens the list, with how many have been solved in a row."""
    name, in_a_row = words("puzzle.list"), words("puzzle.run", count=run)
    flame = h("span", icon("flame"), str(run), class_="run", title=in_a_row) if run else None
    content = flame, icon("shelves"), h("span", name, class_="label")
    label = f"{name}. {in_a_row}" if run else name
    return button(content, OpenPuzzleList(), id="open-puzzles", class_="ghost", aria_label=label)


def categories_dialog(shown: PuzzleList, words: Translator) -> Html:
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
