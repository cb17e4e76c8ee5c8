"""The messages that play with friends handles, and the effect that it asks for."""

from dataclasses import dataclass

from hearts.coach.grades import Mark
from hearts.features.friends.protocol.network import News, Order
from hearts.player.grading import UnmarkedMove
from hearts.ui.effects import NetworkEffect
from hearts.ui.messages import Action, Message


@dataclass(frozen=True)
class Send(NetworkEffect):
    """Give an order to the connection."""

    order: Order


@dataclass(frozen=True)
class NetworkEvent(Message):
    """The connection has reported something, such as a message or a fault."""

    news: News


@dataclass(frozen=True)
class MoveMarked(Message):
    """One of the viewer's moves has been graded."""

    move: UnmarkedMove
    mark: Mark


# Joining and leaving


class HostTable(Action, name="host"):
    """Open a table for friends on their own devices."""


class JoinTable(Action, name="join"):
    """Ask for a seat at the table of the invitation on show, or ask for one again."""


@dataclass(frozen=True)
class ChooseFace(Action, name="table_face"):
    """Choose a face for this table, leaving the player's own table as it is."""

    face: str


@dataclass(frozen=True)
class UseOneDevice(Action, name="one_device"):
    """Have everyone play on this device, taking turns to hold it."""

    confirmed: bool = False


@dataclass(frozen=True)
class ResumeTable(Action, name="resume_table"):
    """Go back to the table that this browser hosts, or is a guest at."""

    as_host: bool


@dataclass(frozen=True)
class ForgetTable(Action, name="forget_table"):
    """Close the table that this browser hosts, without opening it."""

    confirmed: bool = False


@dataclass(frozen=True)
class SetRelay(Action, name="set_relay"):
    """Set the address of a broker to use instead of the public ones."""

    address: str


class Reconnect(Action, name="reconnect"):
    """Try the connection again."""


class StepAway(Action, name="step_away"):
    """Go back to the player's own match, keeping the seat."""


@dataclass(frozen=True)
class LeaveTable(Action, name="leave_table"):
    """Give up the seat, or close the table."""

    confirmed: bool = False


# At the table


class ToggleReactions(Action, name="reactions", may_repeat=True):
    """Show or hide the reactions to choose from."""


@dataclass(frozen=True)
class React(Action, name="react"):
    """Send one of the fixed reactions to everyone at the table."""

    reaction: str


class Uncover(Action, name="uncover"):
    """Show the cards of the person who has been handed the device."""


class GoToNextGame(Action, name="next_game"):
    """Leave a game's result, for the game that the host has dealt since."""


class TakeSeatBack(Action, name="take_seat_back"):
    """Play one's own cards again, in place of the computer."""


# For the host only


@dataclass(frozen=True)
class ShareInvitation(Action, name="share_invitation"):
    """Send the invitation as a link, or copy it as a code."""

    as_code: bool = False


@dataclass(frozen=True)
class DealForFriends(Action, name="deal_for_friends"):
    """Deal the game that the lobby describes, or another like the one that has ended."""

    confirmed: bool = False


@dataclass(frozen=True)
class ReturnToLobby(Action, name="to_lobby"):
    """End the game, to change the rules or the seats. Everyone stays at the table."""

    confirmed: bool = False


@dataclass(frozen=True)
class Admit(Action, name="admit"):
    """Give someone who is waiting an absent person's seat, or else a computer's."""

    key: str
    seat: int | None = None


@dataclass(frozen=True)
class PutOff(Action, name="put_off"):
    """Leave someone waiting for a seat, and take their request off the table."""

    key: str


@dataclass(frozen=True)
class AllowHints(Action, name="allow_hints"):
    """Allow or forbid hints and the card tracker."""

    value: bool


@dataclass(frozen=True)
class AddLocalPlayer(Action, name="seat_here"):
    """Give a free seat to someone at the host's device."""

    seat: int


@dataclass(frozen=True)
class SwapSeat(Action, name="shift_seat"):
    """Swap the player in a seat with the one in the next seat."""

    seat: int


@dataclass(frozen=True)
class NextFace(Action, name="next_face", may_repeat=True):
    """Change the face of someone at the host's device."""

    seat: int


@dataclass(frozen=True)
class RenameSeat(Action, name="rename_seat"):
    """Name someone at the host's device."""

    name: str
    seat: int


@dataclass(frozen=True)
class RemovePlayer(Action, name="remove_player"):
    """Take a person's seat away."""

    seat: int
    confirmed: bool = False


@dataclass(frozen=True)
class SetStandIn(Action, name="stand_in"):
    """Have the computer play for a guest, or hand the seat back."""

    seat: int
    stands_in: bool


class NextViewer(Action, name="next_viewer"):
    """Show the result as the next person at this device saw it."""


HostAction = (
    ShareInvitation
    | DealForFriends
    | ReturnToLobby
    | Admit
    | PutOff
    | AllowHints
    | AddLocalPlayer
    | SwapSeat
    | NextFace
    | RenameSeat
    | RemovePlayer
    | SetStandIn
    | NextViewer
)
