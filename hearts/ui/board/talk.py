"""Chooses the one message that the table shows. Screen readers are still told everything."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.ui import notices
from hearts.ui.board.scene import BoardScene
from hearts.ui.state import Announcement, Notice, State, Tone, Urgency


class Turn(StrEnum):
    """The kind of message whose turn it is to be shown."""

    REPLY = auto()  # To what the player has just pressed.
    NOTICE = auto()
    WELCOME = auto()
    ADVICE = auto()
    WARNING = auto()
    NEWS = auto()  # Of the play, if there is any.


class Talk(NamedTuple):
    """The table's messages. A mode's own remark or advice is shown whoever's turn it is."""

    turn: Turn
    notices: tuple[Notice, ...]
    remark: str
    shows_advice: bool
    announcements: tuple[Announcement, ...]  # All but one at most are only spoken.


def talk(state: State, board: BoardScene, waiting: tuple[Notice, ...]) -> Talk:
    """Return what to show of the board's messages and of the notices that are waiting."""
    coach, turn = board.coach, _turn(state, board, waiting)
    remark = coach.remark if turn is Turn.WARNING or not coach.is_warning else ""
    seen = _announcement_to_show(board, turn, bool(remark))
    return Talk(
        turn=turn,
        notices=waiting if turn in (Turn.NOTICE, Turn.WELCOME) else (),
        remark=remark,
        shows_advice=turn is Turn.ADVICE or (bool(coach.advice) and not state.seat.hint_wanted),
        announcements=tuple(
            each if each is seen else each._replace(tone=Tone.SPOKEN)
            for each in board.announcements
        ),
    )


def _turn(state: State, board: BoardScene, waiting: tuple[Notice, ...]) -> Turn:
    """Return the kind that goes first: what the player waits for, then what they asked for."""
    if state.downloads.held or state.downloads.is_stalled:
        return Turn.NOTICE
    if state.seat.reply in board.announcements:
        return Turn.REPLY
    if waiting and waiting[0].urgency is Urgency.ANSWER:
        return Turn.NOTICE
    if board.coach.advice and (state.seat.hint_wanted or not waiting):
        return Turn.ADVICE
    if board.coach.is_warning:
        return Turn.WARNING
    if waiting:
        return Turn.WELCOME if notices.WELCOME in waiting else Turn.NOTICE
    return Turn.NEWS


def _announcement_to_show(board: BoardScene, turn: Turn, has_remark: bool) -> Announcement | None:
    tones = [] if turn in (Turn.NOTICE, Turn.WELCOME) else [Tone.REFUSAL, Tone.ANSWER]
    if turn is Turn.NEWS and not has_remark:
        tones.append(Tone.NEWS)
    return next((each for each in reversed(board.announcements) if each.tone in tones), None)
