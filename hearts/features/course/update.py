"""Opens the course's pages, and starts its lessons and its coached game."""

from dataclasses import dataclass, replace

from hearts.ai.levels import Level
from hearts.engine.rules import PRESETS, Rules
from hearts.features.course import studying
from hearts.features.course.lessons import lesson_numbered, lessons
from hearts.features.course.model import (
    LessonAttempt,
    PrintCard,
    SetCardGame,
    SetCardPlayers,
    ShowChapter,
    StartCoachedGame,
    StartLesson,
)
from hearts.features.course.path_view import learn_page
from hearts.features.course.rules_card import card_page
from hearts.features.course.words import course_words
from hearts.links.model import LessonLink, Link, ViewLink
from hearts.player import records
from hearts.ui import notices, screens
from hearts.ui.effects import Command
from hearts.ui.markup import Deferred
from hearts.ui.messages import (
    FollowLink,
    LearnTheme,
    Open,
    ResumeOwnGame,
    StartFirstLesson,
    StartGame,
)
from hearts.ui.state import Screen, State, Step, then

COACHED_RULES = Rules(limit=50)

CourseMessage = (
    Open
    | FollowLink
    | LearnTheme
    | StartFirstLesson
    | StartLesson
    | StartCoachedGame
    | ShowChapter
    | SetCardGame
    | SetCardPlayers
    | PrintCard
)


@dataclass(frozen=True)
class LearnPage(Screen):
    """The path of lessons."""

    name = "learn"
    fills_page = True
    chapter: str = ""  # The one that the player has unfolded.
    is_link_bad: bool = False  # The address named a lesson that does not exist.

    def draw(self, state: State) -> Deferred:
        words = course_words(state.words)
        problem = words("course.no_such_lesson") if self.is_link_bad else ""
        return Deferred(learn_page, state.saved.course, self.chapter, problem, words)

    def link(self) -> Link:
        return ViewLink(self.name)


@dataclass(frozen=True)
class RulesCardPage(Screen):
    """The rules card, for the rules in play or for another game."""

    name = "rules_card"
    fills_page = True
    preset: str = ""  # Empty for the rules in play.
    players: int = 0  # 0 for as many as the rules in play have.

    def draw(self, state: State) -> Deferred:
        in_play = state.choices.rules or state.saved.current.game.match.rules
        rules = PRESETS.get(self.preset, in_play)
        if not rules.partners:
            rules = replace(rules, players=self.players or in_play.players)
        return Deferred(card_page, rules, self.preset, state.words)

    def link(self) -> Link:
        return ViewLink(self.name)


def update(state: State, message: CourseMessage) -> Step:
    """Handle one of this feature's messages."""
    card = state.screen(RulesCardPage) or RulesCardPage()
    match message:
        case Open(screen):
            if isinstance(state.mode, LessonAttempt):  # Its place is saved.
                return then(state, ResumeOwnGame(), message)
            state = screens.show(state, LearnPage())
            return Step(screens.show(state, card) if screen == card.name else state)
        case FollowLink(link):
            assert isinstance(link, LessonLink)
            return _start(state, link.number)
        case StartLesson(number):
            return _start(state, number)
        case StartFirstLesson():
            return _start(state, 1)
        case LearnTheme(theme):
            return studying.begin(state, next(each for each in lessons() if theme in each.mends))
        case StartCoachedGame():
            return _start_coached_game(state)
        case ShowChapter(chapter):
            return Step(screens.change(state, LearnPage(chapter)))
        case SetCardGame(preset):
            return Step(screens.change(state, replace(card, preset=preset)))
        case SetCardPlayers(players):
            return Step(screens.change(state, replace(card, players=players)))
        case PrintCard():
            return Step(state, (Command.PRINT,))


def _start(state: State, number: int) -> Step:
    if lesson := lesson_numbered(number):
        return studying.begin(state, lesson)
    return Step(screens.show(state, LearnPage(is_link_bad=True)))


def _start_coached_game(state: State) -> Step:
    """Return to the coached game if one is on, or else ask for a new one as any match is."""
    current = state.saved.current
    if current.game.coached and not (current.game.match.over or current.practice):
        return then(state, ResumeOwnGame())
    game = records.new_match(COACHED_RULES, Level.BEGINNER, state.shuffler())
    return then(notices.end_welcome(state), StartGame(replace(game, coached=True, helped=True)))
