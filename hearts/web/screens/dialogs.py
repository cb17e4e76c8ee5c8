"""Which markup each dialog has."""

from collections.abc import Callable

from hearts.engine.variant import STANDARD
from hearts.table.dialogs import TABS
from hearts.table.scene import Panel, Scene
from hearts.table.state import Dialog, Screen
from hearts.web.markup import Html, h
from hearts.web.screens import daily, history, menus, progress, saves, scores
from hearts.web.screens.frame import Contents, framed, question
from hearts.web.screens.guides import guide
from hearts.web.screens.home import home
from hearts.web.screens.review import review_page
from hearts.web.screens.settings import settings_form
from hearts.web.screens.statistics import statistics_screen
from hearts.web.screens.tracker import tracker

Articles = Callable[[str, str], Html]


def page_markup(scene: Scene, panel: Panel, page: Dialog) -> Html:
    if scene.company and scene.company.lobby and page.screen is Screen.FRIENDS:
        from hearts.web.screens.friends import friends_page

        return friends_page(scene.company.lobby, page.news, panel.draft, scene)
    if panel.desk and page.screen is Screen.ANALYSE:
        from hearts.web.screens.analyse import analyse_page

        return analyse_page(panel.desk, page, scene.settings, scene.words.under(STANDARD))
    return (
        review_page(page.review, scene.settings, scene.words) if page.review else home(scene, panel)
    )


def dialog_markup(
    scene: Scene, panel: Panel, dialog: Dialog, articles: Articles, hosted: bool
) -> Html:
    contents = _contents(scene, panel, dialog, articles, hosted)
    if dialog.screen in TABS:
        contents = progress.tabbed(dialog.screen, contents, scene.words)
    return framed(contents, scene.words)


def _contents(
    scene: Scene, panel: Panel, dialog: Dialog, articles: Articles, hosted: bool
) -> Contents:
    words = scene.words
    match dialog.screen:
        case Screen.HOUSE_RULES:
            return menus.house_rules_form(words, panel.draft, dialog.problem, not scene.company)
        case Screen.RULES:
            return menus.rules_in_play(words, scene.view.rules, scene.level)
        case Screen.SETTINGS:
            return settings_form(words, scene.settings, dialog.problem)
        case Screen.DEALS:
            return menus.deals(words, dialog)
        case Screen.SAVES:
            return saves.saves_screen(words, panel, dialog.problem, hosted)
        case Screen.MOVE:
            return saves.move_screen(words, panel.progress_link, dialog, hosted)
        case Screen.KEYS:
            return menus.keys(words)
        case Screen.CREDITS:
            return menus.credits_and_licences(words)
        case Screen.SCORES:
            return scores.scores_screen(words, panel.scores, panel.marks)
        case Screen.LAST_TRICK:
            return scores.last_trick(words, scene.view)
        case Screen.TRACKER:
            legend = h("p", words("tracker.legend"), class_="muted")
            return Contents(words("table.tracker"), (tracker(scene.view, words), legend))
        case Screen.GUIDES:
            name = dialog.topic.partition("#")[0]
            return guide(words, name, articles(words.language, name), hosted)
        case Screen.PROGRESS:
            return progress.progress_screen(panel.form, words)
        case Screen.ACHIEVEMENTS:
            return progress.achievements_screen(panel.form, words)
        case Screen.HISTORY if panel.history:
            return history.history_screen(panel.history, words)
        case Screen.PAST_MATCH:
            return history.past_match(panel.matches, dialog.topic, words)
        case Screen.DAILY:
            return daily.calendar_screen(panel.calendar, dialog, panel.today, words)
        case Screen.STATISTICS:
            return statistics_screen(words, {"": panel.statistics} | panel.variants, dialog.topic)
        case Screen.CONDITIONS | Screen.STORY if panel.desk:
            from hearts.web.screens import analyse

            if dialog.screen is Screen.STORY:
                return analyse.story(panel.desk.position, words.under(STANDARD))
            return analyse.conditions(panel.desk.position, dialog.problem, words.under(STANDARD))
        case Screen.PUZZLES | Screen.STORY:
            from hearts.web.screens import puzzles

            listed = scene.quiz and scene.quiz.library
            return puzzles.library(listed, words) if listed else puzzles.story(scene.view, words)
    title, about, yes, no = panel.question
    details = saves.comparison_table(panel.comparison, words) if panel.comparison else None
    return question(title, about, yes, no, details)
