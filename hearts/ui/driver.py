"""The functions that each mode must have for `hearts.app` to run it."""

from typing import Protocol

from hearts.links.model import Link
from hearts.player.storage.documents import Saved
from hearts.ui.board.scene import BoardScene
from hearts.ui.effects import Effects, Wait
from hearts.ui.messages import TableMessage
from hearts.ui.state import State, Step


class Driver(Protocol):
    """A mode's `driver.py`. The type checker reports any function that one lacks."""

    def handle(self, state: State, message: TableMessage) -> Step:
        """Do what a move or one of the table's buttons means in this mode."""

    def tick(self, state: State) -> Step:
        """Do whatever has come due."""

    def after_update(self, state: State) -> Step:
        """Finish an update by recording what has changed and starting the next pause."""

    def waiting_for(self, state: State) -> Wait:
        """Return the time at which the mode next acts by itself, and the job that it needs done."""

    def on_saved_elsewhere(self, state: State, before: Saved) -> Step:
        """React to another tab's save. `state` has the new saves, and `before` the old."""

    def board(self, state: State) -> BoardScene:
        """Return what the table shows."""

    def link(self, state: State) -> Link | None:
        """Return what the address must say for a reload to come back to this mode."""

    def on_leaving(self, state: State) -> Effects:
        """Return what the world must do as another mode takes the table."""
