"""Which markup each dialog has."""

from collections.abc import Callable

from hearts.table.scene import Panel, Scene
from hearts.table.state import Screen
from hearts.web.markup import Html, h
from hearts.web.screens import menus, review, scores, table
from hearts.web.screens.frame import Contents, framed, question
from hearts.web.screens.guides import guide
from hearts.web.screens.statistics import statistics_screen

Articles = Callable[[str, str], Html]


def dialog_markup(scene: Scene, panel: Panel, articles: Articles, hosted: bool) -> Html:
    return framed(_contents(scene, panel, articles, hosted), scene.words, panel.can_go_back)


def _contents(scene: Scene, panel: Panel, articles: Articles, hosted: bool) -> Contents:
    words, dialog = scene.words, panel.dialog
    match dialog.screen:
        case Screen.MENU:
            return menus.menu(words, scene.settings, panel, hosted)
        case Screen.NEW_GAME:
            return menus.new_game(words, panel.draft, dialog.problem)
        case Screen.RULES:
            return menus.rules_in_play(words, scene.view.rules, scene.level)
        case Screen.SETTINGS:
            return menus.settings_form(words, scene.settings, dialog.problem)
        case Screen.DEALS:
            return menus.deals(words, dialog)
        case Screen.SAVES:
            return menus.saves(words, dialog.problem)
        case Screen.KEYS:
            return menus.keys(words)
        case Screen.SCORES:
            return scores.scores_screen(words, panel.scores)
        case Screen.LAST_TRICK:
            return scores.last_trick(words, scene.view)
        case Screen.TRACKER:
            legend = h("p", words("tracker.legend"), class_="muted")
            tracker = h("div", table.tracker(scene.view, words))
            return Contents(words("table.tracker"), (tracker, legend))
        case Screen.GUIDES:
            return guide(words, dialog.topic, articles(words.language, dialog.topic), hosted)
        case Screen.STATISTICS:
            return statistics_screen(words, panel.statistics, dialog.topic)
        case Screen.REVIEW:
            assert dialog.review
            return review.review_screen(words, dialog.review, scene.settings.sort)
        case Screen.QUESTION:
            return question(*panel.question)
