"""The functions that each mode must have for the top of the game to run it."""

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

    def keep_up(self, state: State) -> Step:
        """End an update: record what has changed, and start the next pause."""

    def waiting_for(self, state: State) -> Wait:
        """Return when the mode next acts by itself, and what it needs thought out."""

    def catch_up(self, state: State, before: Saved) -> Step:
        """React to what another tab has saved. The state has it already."""

    def board(self, state: State) -> BoardScene:
        """Return what the table shows."""

    def link(self, state: State) -> Link | None:
        """Return what the address must say for a reload to come back to this mode."""

    def on_leaving(self, state: State) -> Effects:
        """Return what the world must do as another mode takes the table."""
