"""Runs the review dialog: steps through a round while its decisions are judged."""

from hearts.app.game import PLAYER, Game
from hearts.app.thinker import Thought
from hearts.coach.review import Mistake, costliest, decisions, mistakes_in
from hearts.web.browser import find, set_attribute, spawn
from hearts.web.dialog import Dialog
from hearts.web.flow import Flow
from hearts.web.screens import review
from hearts.web.screens.review import DEAL_STEP, LAST_STEP
from hearts.web.slicing import think_through


class Reviewer:
    def __init__(self, flow: Flow, dialog: Dialog) -> None:
        self.flow, self.dialog, self.page = flow, dialog, flow.page
        self._game, self._index, self._step = flow.session.game, 0, DEAL_STEP

    def open(self, value: str) -> None:
        """`value` is a round of the match, from 0, or "shown" for the one on the table."""
        session = self.flow.session
        self._game = session.game if value == "shown" else session.progress.game
        self._index = len(self._game.match.rounds) - 1 if value == "shown" else int(value)
        self.dialog.show("review", review.review_screen(self.page.words, self._index + 1))
        self.go_to(DEAL_STEP)
        task = spawn(self._judge(self._game, self._index))
        self.dialog.when_left(task.cancel)

    def go_to(self, step: int) -> None:
        self._step = step = min(LAST_STEP, max(DEAL_STEP, step))
        played, words = self._game.match.rounds[self._index], self.page.words
        order, caption = self.flow.session.settings.sort, review.caption(played, step, words)
        find("#review-table").innerHTML = str(review.open_table(played, step, order, words))
        find("#review-caption").textContent = caption
        find("#review-slider").value = step
        set_attribute(find("#review-slider"), "aria-valuetext", caption)
        set_attribute(find("#play-on"), "aria-disabled", "true" if step == LAST_STEP else None)

    def step(self, by: str) -> None:
        self.go_to(self._step + int(by))

    def show_step(self, step: str) -> None:
        self.go_to(int(step))
        find("#review-slider").focus()

    def play_on(self, value: str) -> None:
        step = int(value) if value else self._step
        if step != LAST_STEP:
            replay = self._game.replay_of(self._index, None if step == DEAL_STEP else step)
            self.flow.session.update(replay)
            self.dialog.close()
            self.flow.jump()
            self.page.focus_table()

    async def _judge(self, game: Game, index: int) -> None:
        made = list(decisions(game.match.up_to(index), PLAYER))
        found: list[Mistake] = []
        for done, decision in enumerate(made, 1):
            hint = await think_through(self.flow.thinker.hint(decision.view))
            found += await think_through(Thought(mistakes_in(decision, hint)))
            find("#review-progress").value = done / len(made)
        find("#review-findings").innerHTML = str(review.findings(costliest(found), self.page.words))
