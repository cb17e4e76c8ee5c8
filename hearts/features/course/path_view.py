"""The Learn page: the path of lessons, and the ways to the other things that teach."""

from hearts.features.course.lesson_view import tick
from hearts.features.course.lessons import Chapter, Lesson, chapters, lessons
from hearts.features.course.model import ShowChapter, StartCoachedGame, StartLesson
from hearts.i18n.translator import Translator
from hearts.player.course_record import CourseRecord
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    classes,
    face,
    h,
    icon,
    icon_button,
    join,
    spoken,
    true_or_false,
)
from hearts.ui.messages import Back, Open, OpenGuide
from hearts.ui.views.forms import problem_line

MINUTES_A_LESSON = 3
# From the card above to this one. The path winds, so the second and the third take turns.
TRAILS = ("M0 0V100", "M0 0C0 70 100 30 100 100", "M100 0C100 70 0 30 0 100")


def current_lesson(record: CourseRecord) -> Lesson | None:
    """Return the unfinished lesson that was left half way, or else the first unfinished one."""
    to_do = [lesson for lesson in lessons() if lesson.name not in record.finished]
    left = (lesson for lesson in to_do if lesson.name == record.place.lesson)
    return next(left, to_do[0] if to_do else None)


def top_bar(title: str, subtitle: str, words: Translator) -> Html:
    """Return a page's heading, with the button that closes it."""
    heading = h("div", h("h2", title, id="page-title", tabindex=-1), h("p", subtitle))
    return h("div", icon_button("prev", words("dialog.close"), Back()), heading, class_="page-bar")


def learn_page(record: CourseRecord, chosen: str, problem: str, words: Translator) -> Html:
    """Return the page. On a phone one chapter is unfolded: the chosen one, or the current one."""
    current = current_lesson(record)
    reached = next((each for each in chapters() if current in each.lessons), chapters()[-1])
    done = sum(lesson.name in record.finished for lesson in lessons())
    sections = (
        _chapter(chapter, chapter.name == (chosen or reached.name), record, words)
        for chapter in chapters()
    )
    others = (
        button((icon(picture), h("span", words(key))), action, class_="ghost")
        for picture, key, action in (
            ("help", "rules_card.short", Open("rules_card")),
            ("book", "menu.guides", OpenGuide("how-to-play")),
            ("lens", "analyse.title", Open("analyse")),
        )
    )
    path = problem_line(problem), sections, _coached_game(current is None, words)
    parts = (
        top_bar(
            words("course.title"), words("course.done_of", done=done, count=len(lessons())), words
        ),
        h("div", path, class_="course-path"),
        h("div", others, class_="course-dock"),
    )
    return join(h("div", class_="felt"), h("div", parts, class_="course"))


def _chapter(chapter: Chapter, is_open: bool, record: CourseRecord, words: Translator) -> Html:
    title = words(f"course.chapter.{chapter.name}")
    number = words("course.chapter_number", number=chapters().index(chapter) + 1)
    done = sum(lesson.name in record.finished for lesson in chapter.lessons)
    fan = (
        h("span", _card(lesson, record), style=f"--i:{at - (len(chapter.lessons) - 1) / 2}")
        for at, lesson in enumerate(chapter.lessons)
    )
    banner = (
        h("div", h("small", number), h("h3", title)),
        h("b", f"{done}/{len(chapter.lessons)}"),
        h("span", fan, class_="chapter-fan"),
        button(
            None,
            ShowChapter(chapter.name),
            not is_open,
            aria_label=title,
            aria_expanded=true_or_false(is_open),
        ),
    )
    stops = (_stop(lesson, at, record, words) for at, lesson in enumerate(chapter.lessons))
    return h(
        "section",
        h("div", banner, class_="chapter-banner"),
        h("ol", stops),
        class_=classes("course-chapter", folded=not is_open),
    )


def _is_reached(lesson: Lesson, record: CourseRecord) -> bool:
    return lesson.name in record.finished or lesson is current_lesson(record)


def _card(lesson: Lesson, record: CourseRecord) -> Html:
    """Return a lesson's card, which lies face down until the lesson is reached."""
    return card_face(lesson.card) if _is_reached(lesson, record) else h("i", class_="card back")


def _stop(lesson: Lesson, at: int, record: CourseRecord, words: Translator) -> Html:
    """Return a lesson's place on the path, with the trail that leads to it."""
    is_done, is_current = lesson.name in record.finished, lesson is current_lesson(record)
    number, start = words("course.lesson_number", number=lesson.number), None
    if is_current:
        number = f"{number} · {words('course.minutes', count=MINUTES_A_LESSON)}"
        key = "home.continue" if record.place.lesson == lesson.name else "course.start"
        start = h("span", words(key), icon("right"), class_="button gold")
    title = h("small", number), " ", h("b", words(lesson.key)), " ", start
    content = (
        h("span", _card(lesson, record), tick() if is_done else None, class_="stop-card"),
        h("span", title, class_=classes("stop-title", paper=is_current)),
        spoken(words("course.is_done")) if is_done else None,
    )
    trail = h(
        "svg",
        h("path", d=TRAILS[2 - at % 2 if at else 0]),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    stop = button(
        content,
        StartLesson(lesson.number),
        data_lesson=lesson.number,
        data_done="true" if is_done else None,
        data_current="true" if is_current else None,
    )
    return h("li", trail, stop, class_=classes(reached=_is_reached(lesson, record)))


def _coached_game(is_next: bool, words: Translator) -> Html:
    about = h("b", words("course.coached_game")), " ", h("small", words("course.coached_about"))
    content = face("owl"), h("span", about), icon("right")
    return button(content, StartCoachedGame(), id="coached", class_="gold" if is_next else "ghost")
