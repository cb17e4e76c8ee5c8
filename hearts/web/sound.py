"""Quiet synthesised sounds."""

import asyncio
from contextlib import suppress

from hearts.web.browser import Js, JsException, listen, window

VOLUME = 0.05
WARM_UP_SECONDS, REST_SECONDS = 0.1, 2.5
# Each note: frequency in hertz, start and length in seconds.
TUNES = {
    "play": ((330, 0, 0.05),),
    "received": ((392, 0, 0.08), (494, 0.07, 0.1)),
    "broken": ((880, 0.05, 0.12), (622, 0.15, 0.3)),
    "queen": ((196, 0.1, 0.25), (147, 0.3, 0.5)),
    "right": ((659, 0, 0.1), (880, 0.09, 0.22)),
    "wrong": ((247, 0, 0.22),),
    "moon": ((392, 0, 0.3), (523, 0.15, 0.3), (659, 0.3, 0.3), (988, 0.45, 0.7)),
    "won": ((523, 0, 0.2), (659, 0.14, 0.2), (784, 0.28, 0.2), (1047, 0.42, 0.7)),
}


class Speaker:
    """Plays the game's sounds through Web Audio."""

    def __init__(self) -> None:
        self._context: Js = None
        self._rest: asyncio.TimerHandle | None = None
        self._warming = self._touched = False
        for event in ("click", "keydown"):
            listen(window, event, lambda _: setattr(self, "_touched", True), capture=True)

    def warm_up(self) -> None:
        """Open the audio device before play starts, since opening it blocks the page briefly."""
        if not self._warming:
            self._warming = True
            asyncio.get_event_loop().call_later(WARM_UP_SECONDS, self._open)

    def _open(self) -> None:
        with suppress(JsException, AttributeError):  # No audio device, or no Web Audio.
            self._context = window.AudioContext.new()
            self._context.suspend()

    def play(self, name: str) -> None:
        """Play the tune with that name, if there is one and the browser allows it."""
        # Browsers refuse sound until the player has touched the page.
        if name in TUNES and self._context and self._touched:
            with suppress(JsException):
                self._play(TUNES[name])

    def _play(self, notes: tuple[tuple[float, float, float], ...]) -> None:
        context = self._context
        context.resume()
        for frequency, delay, length in notes:
            start = context.currentTime + delay
            tone, volume = context.createOscillator(), context.createGain()
            tone.type, tone.frequency.value = "triangle", frequency
            volume.gain.setValueAtTime(VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.0001, start + length)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
        # A running context uses CPU even in silence.
        if self._rest:
            self._rest.cancel()
        self._rest = asyncio.get_event_loop().call_later(REST_SECONDS, context.suspend)
