"""Moves the game along: accepts moves, runs the computer players, and paces the table."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hearts.app.game import PLAYER
from hearts.app.narration import move_events, read_out_scores
from hearts.app.session import OvertakenError
from hearts.app.thinker import Thinker, Thought
from hearts.engine.cards import Cards
from hearts.web.browser import document, fixed, spawn
from hearts.web.page import Page
from hearts.web.screens.scores import sheet_style
from hearts.web.slicing import think_a_little, think_through
from hearts.web.sound import Speaker
from hearts.web.tabs import DriverLock

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# Seconds at normal pace.
MOVE, PASS, HOLD, GATHER, MOMENT = 0.6, 0.2, 1.0, 0.38, 0.5
FIRST_PAINT = 0.05


def _table_in_sight() -> bool:
    """Play waits behind a dialog too, where it would be neither seen nor announced."""
    return not (document.hidden or fixed("#dialog").open)


class Flow:
    def __init__(self, page: Page) -> None:
        self.page, self.session = page, page.session
        self.thinker, self.speaker = Thinker(), Speaker()
        self.lock = DriverLock(self.resume)
        self._task: asyncio.Task[None] | None = None
        self._skip = asyncio.Event()

    def resume(self) -> None:
        """Draws the position as it is now, and carries on from it."""
        if self._task:
            self._task.cancel()
        self.page.draw()
        self._task = spawn(self._run())

    def jump(self, news: str = "") -> None:
        """The position changed by something other than a move. `news` is a catalogue key."""
        self.page.forget_turn()
        self.page.clear_table()
        self.page.status.clear()
        if news:
            self.page.status.news(self.page.words(news), self.page.words)
        self.resume()

    def skip_pause(self) -> None:
        self._skip.set()

    def player_moves(self, cards: Cards) -> None:
        self._move(PLAYER, cards)
        self.resume()

    def want_hint(self) -> None:
        if not self.session.game.helped:
            self.session.update(replace(self.session.game, helped=True))
        self.page.hint_wanted = True
        self.page.hint = self.thinker.hint(self.session.game.view).result
        self.resume()

    def announce_round(self) -> None:
        game = self.session.game
        self.page.status.speak(read_out_scores(game, self.page.words), self.page.words)
        self._sound(sheet_style(game))

    def _move(self, seat: int, cards: Cards) -> None:
        page, before = self.page, self.session.game.match.round
        self.session.play(seat, cards)
        after = self.session.game.match.round
        if seat == PLAYER:
            page.forget_turn()
            page.status.retire_news()
            if before.passing:
                page.hand.send(cards, before.direction.receiver(PLAYER))
            else:
                page.trick.thrown_from = page.hand.centre_of(min(cards))
        page.status.prompt("", page.words)
        page.holding = bool(after.tricks) and after.tricks[-1].complete
        for kind, text in move_events(before, after, page.words):
            (page.status.speak if kind == "play" else page.status.news)(text, page.words)
            page.moment = kind if kind in ("broken", "queen") else page.moment
            self._sound(kind)

    def _sound(self, name: str) -> None:
        if self._audible():
            self.speaker.play(name)

    def _audible(self) -> bool:
        return self.session.settings.sound and self.session.settings.pace != "instant"

    async def _run(self) -> None:
        try:
            while _table_in_sight() and await self._advance():
                self.page.draw()
        except OvertakenError:
            self.jump()

    async def _advance(self) -> bool:
        """One step that needs no input; false when it is up to the player or another tab."""
        page, game = self.page, self.session.game
        if page.holding:
            await self._clear_trick()
        elif game.phase.endswith("over"):
            return False
        elif game.phase == "wait":
            if not self.lock.driving:
                return False
            current, thought = game.match.round, self._next_thought()
            assert thought
            await self._pause(PASS if current.passing else MOVE, thought)
            cards = await think_through(thought)
            if self.lock.driving and _table_in_sight():
                self._move(current.turn, cards)
        elif self._plays_itself():
            await self._pause(MOVE)
            self._move(PLAYER, game.view.legal)
        else:
            await self._prepare_hint()
            await self._prepare_passes()
            return False
        return True

    def _plays_itself(self) -> bool:
        wanted = self.session.settings.play_forced and self.lock.driving
        return wanted and len(self.session.game.view.legal) == 1

    async def _clear_trick(self) -> None:
        page = self.page
        await self._pause(HOLD + MOMENT * bool(page.moment), self._next_thought())
        page.gathering, page.moment = True, ""
        page.draw()
        await self._pause(GATHER, self._next_thought())
        page.clear_table()
        if self.session.game.match.round.over:
            page.draw()
            self.announce_round()

    async def _prepare_hint(self) -> None:
        """Worked out while the player thinks, so that it is ready when asked for."""
        await asyncio.sleep(FIRST_PAINT * (not self.page.hint_wanted))
        if self._audible():
            self.speaker.warm_up()
        hint = await think_through(self.thinker.hint(self.session.game.view))
        if self.page.hint_wanted and not self.page.hint:
            self.page.hint = hint
            self.page.draw()

    async def _prepare_passes(self) -> None:
        """The others choose their passes while the player does."""
        game = self.session.game
        for seat in game.view.others if game.phase == "pass" else ():
            await think_through(self.thinker.move(game.level, game.match.view(seat)))

    def _next_thought(self) -> Thought[Any] | None:
        game = self.session.game
        if game.phase == "wait":
            return self.thinker.move(game.level, game.match.view(game.match.round.turn))
        return self.thinker.hint(game.view) if game.phase == "play" else None

    async def _pause(self, seconds: float, thought: Thought[Any] | None = None) -> None:
        """A wait that a tap cuts short, spent thinking if there is anything to think about."""
        end = time.monotonic() + seconds * TEMPO[self.session.settings.pace]
        self._skip.clear()
        await asyncio.sleep(0)
        while (left := end - time.monotonic()) > 0 and not self._skip.is_set():
            if thought and thought.result is None:
                await think_a_little(thought)
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._skip.wait(), left)
