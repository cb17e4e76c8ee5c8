"""A hand's grade, as the sheet shows it."""

from hearts.coach.grades import Mark, grade_of
from hearts.engine.cards import Cards
from hearts.engine.round import Round
from hearts.i18n.translator import Translator
from hearts.player.move_grades import HandMarks
from hearts.ui.markup import Content, Html, card_face, classes, h, icon, join, spoken

SIGNS = {"slip": "?", "blunder": "!"}
METALS = {"A+": 1, "A": 1, "B": 1, "C": 2}


def medal(content: Content, label: str, metal: int = 1) -> Html:
    """Return a medal with `content` on it. `metal` is 1 for gold, 2 for silver, 3 for bronze."""
    art = h("svg", h("use", href="#medal"), viewBox="-60 -60 120 120", aria_hidden="true")
    style = f"emblem medal metal-{metal}"
    return h("span", art, h("b", content), class_=style, role="img", aria_label=label)


def grade_medal(accuracy: int, words: Translator) -> Html:
    """Return the medal that shows the letter grade for an accuracy."""
    grade = grade_of(accuracy)
    return medal(
        h("span", grade, class_=classes(two=len(grade) > 1)),
        words("grade.is", grade=grade),
        METALS.get(grade, 3),
    )


def grade_chip(accuracy: int | None, words: Translator) -> Html:
    """Return a small badge with an accuracy and its grade, or an ellipsis until it is known."""
    if accuracy is None:
        return h("span", "…", spoken(words("grade.working")), class_="chip")
    grade = grade_of(accuracy)
    said = spoken(words("grade.accuracy_is"))
    return h("span", said, str(accuracy), " ", h("b", grade), class_=f"chip grade-{grade[0]}")


def grade_summary(marks: HandMarks | None, last: bool, words: Translator) -> Html:
    """Return a hand's grade: a title, the accuracy, and a bead for each choice.

    `last` labels it as the last hand's, since on a final sheet it could be taken for the game's.
    """
    if not marks:
        return h("div", h("p", words("grade.working")), class_="grade")
    choices = [(move, mark) for move, mark in enumerate(marks.marks) if mark.cost is not None]
    sound, grade = sum(1 for _, mark in choices if not mark.better), grade_of(marks.accuracy)
    figure = h("b", str(marks.accuracy), data_accuracy=marks.accuracy)
    helped = f" · {words('grade.helped')}" if marks.helped else ""
    told = words("grade.sound", sound=sound, count=len(choices))
    beads = (
        _bead(mark, move in marks.hinted, move in marks.undone, words) for move, mark in choices
    )
    return h(
        "div",
        h("h3", words(f"grade.title.{grade[0]}")),
        h("p", words("grade.last_hand" if last else "grade.accuracy_is"), " ", figure, helped),
        h("p", beads, class_="beads", role="img", aria_label=told, title=told),
        class_="grade",
    )


def _bead(mark: Mark, hinted: bool, undone: bool, words: Translator) -> Html:
    aid = "undo" if undone else "hint" if hinted else ""
    said = [words(f"grade.{mark.verdict}_choice"), words(f"grade.{aid}") if aid else ""]
    sign = icon(aid) if aid else SIGNS.get(mark.verdict) or icon("check")
    return h("i", sign, class_=f"{mark.verdict} {aid}", title=" · ".join(filter(None, said)))


def moves_with_steps(played: Round, seat: int) -> list[tuple[int, Cards]]:
    """Return a seat's pass and plays, each with its step in the review."""
    cards = (frozenset({card}) for player, card in played.plays if player == seat)
    passes = [(0, played.passes[seat])] if played.passes[seat] else []
    return passes + list(enumerate(cards, 1))


def move_comparison(made: Cards, better: Cards, words: Translator) -> Html:
    """Return the cards chosen beside the better ones, leaving out any that are in both."""

    def side(cards: Cards, key: str, look: str) -> Html:
        faces = (card_face(card, words.spoken(card), look) for card in sorted(cards))
        return h("span", h("span", faces, class_=f"of-{len(cards)}"), words(key))

    played = side(made - better, "review.pass" if len(made) > 1 else "review.played", "")
    parts = played, icon("right"), side(better - made, "review.better", "better")
    return h("span", parts, class_="contrast")


def costliest_mistake(played: Round, marks: HandMarks | None, words: Translator) -> Html:
    """Return the viewer's costliest mistake beside the better move, or nothing if there is none."""
    each = zip(moves_with_steps(played, words.viewer), marks.marks if marks else (), strict=False)
    mistakes = [(mark.cost, step, made, mark.better) for (step, made), mark in each if mark.better]
    if not mistakes:
        return Html()
    _, step, made, better = max(mistakes, key=lambda mistake: mistake[0] or 0)
    title = words("grade.costliest" if step else "grade.costliest_pass", number=step)
    return h(
        "div",
        h("p", title, class_="eyebrow"),
        move_comparison(made, better, words),
        class_="costliest",
    )


def achievements_line(names: tuple[str, ...], words: Translator) -> Html:
    """Return the line that lists newly earned achievements, or nothing if there are none."""
    listed = words.listed([words(f"achievement.{name}") for name in names])
    return (
        h("p", icon("crown"), words("grade.achieved", list=listed), class_="achieved")
        if names
        else join()
    )
