"""What a lesson adds to the table: its goal, its buttons, and the ways on from its end."""

from hearts.features.course.lessons import Lesson, lessons
from hearts.i18n.translator import Translator
from hearts.player.course_record import Place
from hearts.ui.markup import Html, button, card_face, h, icon, icon_button, join, mark_up_cards
from hearts.ui.messages import Leave, Next, Open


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
    label = words("course.take_back" if takes_back else "course.go_on")
    content = label, icon("undo" if takes_back else "right")
    # Without `data-fixed`, a press in the phase `wait` would count as hurrying and do nothing.
    return button(content, Next(), id="next", class_="gold", data_fixed=True)


def end_panel(lesson: Lesson, words: Translator) -> Html:
    """Return a finished lesson's idea in short, with its puzzles, its guide and what comes next."""
    is_last = lesson is lessons()[-1]
    card = h("span", card_face(lesson.card), tick(), class_="stop-card")
    finished = h("p", words("course.finished", number=lesson.number), class_="eyebrow")
    offers = (
        ("course.puzzles", Open("puzzles", lesson.puzzles)),
        ("rules_card.title", Open("rules_card")) if is_last else ("course.guide", lesson.guide),
        ("course.see_all", Open("learn")),
    )
    onward = words("course.coached_game" if is_last else "course.next_lesson"), icon("right")
    buttons = (
        [button(words(key), action, class_="soft") for key, action in offers],
        button(onward, Next(), id="next", class_="gold"),
    )
    return h(
        "div",
        h("div", card, h("div", finished, h("h2", words(lesson.key))), class_="lesson-name"),
        h("p", mark_up_cards(words(f"{lesson.key}.summary"), words)),
        h("div", buttons, class_="lesson-offers"),
        class_="lesson-end paper",
    )


def tick() -> Html:
    """Return the mark on a finished lesson's card."""
    return h("i", icon("check"), class_="stop-tick")


def ways_out(lesson: Lesson, words: Translator) -> Html:
    """Return the button that opens the course, and the one that returns to the player's match."""
    position = f"{lesson.number}/{len(lessons())}"
    label = words("course.all_lessons", position=position)
    content = icon("book"), h("span", position)
    course = button(
        content, Open("learn"), id="open-course", class_="ghost", aria_label=label, title=label
    )
    return join(course, icon_button("close", words("sheet.back"), Leave(), style="leave-lesson"))
