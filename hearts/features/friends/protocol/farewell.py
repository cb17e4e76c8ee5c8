"""A device's last message to a table, which is repeated after its player has gone on."""

from typing import NamedTuple

from hearts.engine.errors import HeartsError
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.messages import FINAL_REFUSALS, Post

REPEAT_SECONDS = 5.0
MAX_REPEATS = 360  # Half an hour.


class Farewell(NamedTuple):
    """A guest's word that they have left, or the host's that the table is closed."""

    text: str
    recipients: tuple[str, ...]  # The public keys of those who have yet to answer.

    @property
    def posts(self) -> list[Post]:
        """The messages to send each time that it is repeated."""
        return [Post(key, self.text) for key in self.recipients]

    def after_receiving(self, sender: str, text: str) -> "Farewell":
        """Return the farewell without a recipient whose message shows that they have heard it."""
        try:
            _, data = messages.read_envelope(text, messages.MAX_STATE_UPDATE)
        except HeartsError:
            return self
        if data.get("leaving") is not True and data.get("refusal") not in FINAL_REFUSALS:
            return self
        return self._replace(recipients=tuple(key for key in self.recipients if key != sender))
