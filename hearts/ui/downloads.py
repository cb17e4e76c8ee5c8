"""Waits for the parts of the game that are downloaded after start-up."""

from dataclasses import replace
from enum import StrEnum, auto

from hearts.engine.variant import STANDARD
from hearts.ui.effects import Command, Effects, Wait
from hearts.ui.messages import DownloadsChanged, Message
from hearts.ui.state import State, Step, then


class Pack(StrEnum):
    """A file that is downloaded after start-up."""

    WEIGHTS = auto()  # No job starts without these.
    EXTRAS = auto()  # Every module and file that start-up does not import.
    VARIANTS = auto()  # The other games' weights.
    PUZZLES = auto()  # The collection of puzzles.
    COURSE = auto()  # The course's code, lessons, sentences and styles.


ON_REQUEST = frozenset({Pack.VARIANTS, Pack.PUZZLES, Pack.COURSE})


def hold(state: State, message: Message | None) -> State:
    """Keep a message until its feature is downloaded. It replaces any other, and None clears it."""
    if state.downloads.held == message:
        return state
    return replace(state, downloads=state.downloads._replace(held=message))


def wait_for(state: State, message: Message, packs: frozenset[Pack]) -> Step:
    """Hold a message until those packs arrive, and request any that comes only on request."""
    state = hold(state, message)
    if Pack.COURSE in packs:
        return request_course(state)
    if Pack.PUZZLES not in packs or state.downloads.puzzles_asked:
        return Step(state)
    downloads = state.downloads._replace(puzzles_asked=True)
    return Step(replace(state, downloads=downloads), (Command.FETCH_PUZZLES,))


def request_course(state: State) -> Step:
    """Request the course, unless that has been done."""
    if state.downloads.course_asked:
        return Step(state)
    downloads = state.downloads._replace(course_asked=True)
    return Step(replace(state, downloads=downloads), (Command.FETCH_COURSE,))


def changed(state: State, news: DownloadsChanged) -> Step:
    """Note what has arrived or failed, and try the held message again."""
    held = state.downloads.held
    downloads = state.downloads._replace(missing=news.missing, failed=news.failed, held=None)
    state = replace(state, downloads=downloads)
    return then(state, held) if held else Step(state)


def retry(state: State) -> Step:
    """Fetch again what failed."""
    state = replace(state, downloads=state.downloads._replace(failed=False))
    return Step(state, (Command.RETRY_DOWNLOADS,))


def has_failed(state: State) -> bool:
    """Return whether a download that the player needs has failed."""
    downloads = state.downloads
    if not downloads.failed:
        return False
    is_awaited = downloads.is_stalled or downloads.held is not None
    return bool(downloads.missing - ON_REQUEST) or is_awaited or _is_variant(state)


def _is_variant(state: State) -> bool:
    return state.game.match.rules.variant is not STANDARD


def wait_for_weights(state: State, wait: Wait) -> tuple[State, Wait, Effects]:
    """Put off a job whose weights are missing, and request the variants' weights on first need."""
    downloads, effects = state.downloads, Effects()
    job_is_variant = wait.job is not None and wait.job.variant is not STANDARD
    unasked = Pack.VARIANTS in downloads.missing and not downloads.variants_asked
    if unasked and (job_is_variant or _is_variant(state)):
        downloads = downloads._replace(variants_asked=True)
        effects = (Command.FETCH_VARIANT_WEIGHTS,)
    needed = {Pack.WEIGHTS, Pack.VARIANTS} if job_is_variant else {Pack.WEIGHTS}
    must_wait = wait.job is not None and bool(needed & downloads.missing)
    downloads = downloads._replace(is_stalled=must_wait and wait.urgent)
    if downloads != state.downloads:
        state = replace(state, downloads=downloads)
    return state, wait._replace(job=None) if must_wait else wait, effects
