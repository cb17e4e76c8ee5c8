"""A puzzle's heading and buttons, the play that led to it, and the list of puzzles."""

from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.player.puzzle_record import Difficulty
from hearts.table.attempt import OWN
from hearts.table.courses import Library, Shelf
from hearts.table.scene import Quiz
from hearts.web.markup import Html, button, h, icon, join, spoken
from hearts.web.screens.frame import Contents
from hearts.web.screens.story import pass_line, tricks_table
from hearts.web.screens.tracker import tracker


def controls(quiz: Quiz, has_story: bool, words: Translator) -> Html:
    label, onward = words("story.title"), words("puzzle.next")
    story = icon("tracker"), h("span", label)
    return join(
        button(story, "open", "story", id="story", class_="ghost", aria_label=label, title=label)
        if has_story
        else None,
        None
        if quiz.right is None
        else button(
            (h("span", onward), icon("right")), "next", id="next", class_="gold", aria_label=onward
        ),
    )


def tools(quiz: Quiz, words: Translator) -> Html:
    run = words("puzzle.run", count=quiz.run)
    flame = h("span", icon("flame"), str(quiz.run), class_="run", title=run) if quiz.run else None
    label = f"{words('puzzle.list')}. {run}" if quiz.run else words("puzzle.list")
    parts = flame, icon("shelves"), h("span", words("puzzle.list"), class_="label")
    return button(parts, "open", "puzzles", id="open-puzzles", class_="ghost", aria_label=label)


def story(view: View, words: Translator) -> Contents:
    legend = h("p", words("tracker.legend"), class_="muted")
    body = h("div", tracker(view, words), legend), pass_line(view, words), tricks_table(view, words)
    return Contents(words("story.title"), body)


def library(shown: Library, words: Translator) -> Contents:
    record = shown.record
    difficulties = (
        button(
            words(f"puzzle.difficulty.{name or 'auto'}"),
            "difficulty",
            name,
            aria_pressed=str(name == record.chosen).lower(),
        )
        for name in ("", *Difficulty)
    )
    due = shown.mistakes_due
    about = words("puzzle.own_due", count=due) if due else words("puzzle.own_none")
    own = button(
        (h("b", words("puzzle.own")), " ", h("span", about)),
        "puzzles",
        OWN,
        class_="shelf soft own",
        aria_disabled=None if due else "true",
        aria_current="true" if shown.course == OWN else None,
    )
    mixture, *themes = (_shelf(shelf, shown.course, words) for shelf in shown.shelves)
    body = (
        h("div", difficulties, class_="tabs", role="group", aria_label=words("puzzle.difficulty")),
        h("div", mixture, themes, own, class_="shelves"),
        h("p", words("puzzle.runs", run=record.run, best=record.best_run), class_="muted"),
    )
    return Contents(words("puzzle.list"), body)


def _shelf(shelf: Shelf, course: str, words: Translator) -> Html:
    name = words(f"theme.{shelf.course}" if shelf.course else "puzzle.mixed")
    done = words("puzzle.solved_of", count=shelf.solved, total=shelf.total)
    bar = h("i", style=f"--done:{shelf.solved / max(1, shelf.total):.2f}")
    return button(
        (h("b", name), spoken(": "), h("span", done), bar),
        "puzzles",
        shelf.course,
        class_="shelf soft",
        aria_current="true" if shelf.course == course else None,
    )
