"""What a lesson adds to the table: its goal, its buttons, and the ways on from its end."""

from hearts.features.course.lessons import Lesson, lessons
from hearts.i18n.translator import Translator
from hearts.player.course_record import Place
from hearts.ui.markup import Html, button, h, icon, mark_up_cards
from hearts.ui.messages import Next, Open


def goal(lesson: Lesson, place: Place, words: Translator) -> Html:
    """Return the exercise's goal, with a bar for each exercise that fills as it is played."""
    exercise = lesson.exercises[place.exercise]
    reached = place.exercise + (place.turn + 1) / (len(exercise.turns) + 1)
    bars = (
        h("i", style=f"--done:{min(1, max(0, reached - at)):.2f}")
        for at in range(len(lesson.exercises))
    )
    label = words("course.exercise_of", number=place.exercise + 1, count=len(lesson.exercises))
    return h(
        "p",
        icon("flag"),
        h("b", mark_up_cards(words(exercise.key), words)),
        h("span", bars, class_="exercise-bars", role="img", aria_label=label),
        class_="lesson-goal",
    )


def next_button(takes_back: bool, words: Translator) -> Html:
    """Return the button that takes a wrong card back, or else goes on."""
    if takes_back:
        return button((icon("undo"), words("course.take_back")), Next(), id="next", class_="gold")
    return button((words("course.go_on"), icon("right")), Next(), id="next", class_="gold")


def ways_on(lesson: Lesson, words: Translator) -> Html:
    """Return what a finished lesson offers: puzzles, its guide, and what comes next."""
    is_last = lesson is lessons()[-1]
    offers = (
        button(words("puzzle.list"), Open("puzzles", lesson.puzzles), class_="ghost"),
        button(words("course.guide"), lesson.guide, class_="ghost"),
        button(words("rules_card.short"), Open("rules_card"), class_="ghost") if is_last else None,
    )
    onward = words("course.coached_game" if is_last else "course.next_lesson"), icon("right")
    return h(
        "div",
        h("p", icon("check"), h("b", words("course.finished"))),
        h("div", offers),
        button(onward, Next(), id="next", class_="gold"),
        class_="lesson-end",
    )


def course_button(lesson: Lesson, words: Translator) -> Html:
    """Return the button that says which lesson this is, and opens the course."""
    position = f"{lesson.number}/{len(lessons())}"
    label = words("course.all_lessons", position=position)
    content = icon("book"), h("span", position)
    return button(
        content, Open("learn"), id="open-course", class_="ghost", aria_label=label, title=label
    )
