"""Gives an app that is installed from Safari the player's progress to start with.

Such an app has storage of its own, which starts empty. So the manifest's start address is kept
as the progress link. static/js/persistence.js makes the manifest.
"""

from hearts.player.storage.documents import Saved
from hearts.player.storage.progress_link import progress_fragment
from hearts.web.browser import window


def update_start_address(saved: Saved) -> None:
    window.heartsBoot.setStartFragment(progress_fragment(saved))
