"""Opens the puzzles and their dialogs, and takes in the coach's results."""

from dataclasses import replace

from hearts.features.puzzles import selection, solving, view
from hearts.features.puzzles.model import (
    MIXED,
    AnswerJudged,
    Explained,
    OpenPuzzleList,
    PuzzleAttempt,
    PuzzleState,
    SetDifficulty,
)
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open
from hearts.ui.state import Screen, State, Step

PuzzleMessage = OpenPuzzleList | SetDifficulty | Explained | AnswerJudged


class PuzzleListDialog(Screen):
    """The categories of puzzles, and the choice of difficulty."""

    name = "puzzles"

    def draw(self, state: PuzzleState) -> Deferred:
        return Deferred(view.categories_dialog, selection.puzzle_list(state), state.words)


def update(state: State, message: Open | PuzzleMessage) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, Open):
        category = message.topic if message.topic in selection.CATEGORIES else MIXED
        return solving.set_puzzle(state, category)
    if not isinstance(attempt := state.mode, PuzzleAttempt):
        return Step(state)
    match message:
        case OpenPuzzleList():
            return Step(screens.show(state, PuzzleListDialog()))
        case SetDifficulty(difficulty):
            state = solving.with_record(state, replace(state.saved.puzzles, chosen=difficulty))
            state = solving.set_puzzle(state, attempt.category).state
            return Step(screens.show(state, PuzzleListDialog()))
        case Explained(subject, hint):
            return Step(replace(state, mode=replace(attempt, explanation=(subject, hint))))
        case AnswerJudged(key, judgement):
            if key != attempt.task.key:
                return Step(state)
            return solving.judge(replace(state, mode=replace(attempt, judgement=judgement)))
