"""What the table shows, and the parts that each mode builds it from.

Every part is made from the person's view, so a scene holds no card that they may not know.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.engine.cards import NO_CARDS, Card, Cards, Suit
from hearts.engine.scoring import card_points, scoring_cards
from hearts.engine.view import View
from hearts.player import avatars
from hearts.player.game import PLAYER, Game, Phase
from hearts.player.move_grades import HandMarks
from hearts.player.settings import in_order
from hearts.ui import announcements
from hearts.ui.markup import Deferred, Offer
from hearts.ui.narration import Story, figure_text, prompt, skips_the_pass
from hearts.ui.state import Announcement, Highlight, Stage, State, Tone


class Mood(StrEnum):
    """How a seat's face reacts to the queen or a moon."""

    GLAD = auto()
    HURT = auto()


class Occupant(NamedTuple):
    """Who sits in a seat, as its name plate shows them."""

    level: str | None = None  # A computer player's.
    absence: str = ""  # The catalogue key for why a friend is not playing.
    reaction: str = ""  # The catalogue key for what they have just said.


class SeatScene(NamedTuple):
    """One seat, counted clockwise from the person at this device, who is 0."""

    seat: int
    face: str
    mood: Mood | None
    occupant: Occupant
    total: int
    points: int | None  # None if the running points are hidden.
    pile: Cards  # The cards that score, of those that it has taken.
    tricks: int
    held: int
    has_turn: bool
    has_passed: bool
    is_ally: bool  # One of the person's side, if there are sides.


class HeldCard(NamedTuple):
    """A card in the person's hand."""

    card: Card
    dimmed: bool
    picked: bool | None  # None outside the pass, when cards are not toggles.
    hinted: bool
    received: bool
    raised: bool
    figure: str | None  # Its cost, as it is shown.
    cost: float | None
    answer: bool | None  # Whether it was right, if it is the answer given to a question.


class PlayedCard(NamedTuple):
    """A card on the table."""

    card: Card
    seat: int
    winning: bool  # It has taken the trick.
    points: int
    led: bool = False


class TrickScene(NamedTuple):
    """The cards on the table."""

    cards: tuple[PlayedCard, ...] = ()
    gathered_by: int | None = None
    highlight: Highlight | None = None


class Buttons(NamedTuple):
    """The state of each of the table's buttons: True if enabled, False if not, None if absent."""

    send_pass: bool | None = None
    hint: bool | None = None
    undo: bool | None = None
    finish: bool | None = None
    is_thinking: bool = False


class Heading(NamedTuple):
    """The name of what is on the table."""

    title: str
    leave: str = ""  # Says where the link that leaves it goes. Empty if there is no such link.


class CoachPanel(NamedTuple):
    """What the coach has to say, in the player's language."""

    advice: str = ""
    shows_costs: bool | None = None  # None if the cards have no costs to show.
    spoken_costs: str = ""
    outlook: str = ""  # The chances of a moon and of the match.
    legend: str = ""  # What the costs mean, while they show.
    remark: str = ""  # A lesson or a warning, which needs no hint and does not count as help.
    is_praise: bool = False
    is_warning: bool = False  # The remark came unasked, and so gives way to other messages.
    can_hide: bool = False


class SheetScene(NamedTuple):
    """The result of a finished hand."""

    game: Game  # Its last round is over, so nothing in it is secret.
    story: Story
    faces: tuple[str, ...]
    next_label: str
    is_settling: bool
    marks: HandMarks | None  # Once every move has been judged.
    achieved: tuple[str, ...]  # In this hand.
    results: Deferred | None  # Takes the place of the standings.
    beside_next: Deferred | None
    beside_review: Offer | None
    is_graded: bool = True  # False if the computer played the whole hand for the person.
    is_coached: bool = True  # Otherwise it says nothing of how the hand was played.


class ModeParts(NamedTuple):
    """Extra markup that a mode puts on the table."""

    banner: Deferred | None = None  # Among the messages.
    actions: Deferred | None = None  # Beside Hint.
    tools: Deferred | None = None  # In the top bar.


class BoardScene(NamedTuple):
    """All that the table shows."""

    mode: str  # For `body[data-mode]`.
    phase: Phase
    view: View
    heading: Heading
    seats: tuple[SeatScene, ...]
    hand: tuple[HeldCard, ...]
    trick: TrickScene
    buttons: Buttons
    announcements: tuple[Announcement, ...]
    coach: CoachPanel
    shows_tracker: bool  # The seats show which suits they are out of.
    sheet: SheetScene | None = None
    parts: ModeParts = ModeParts()


def seat_scenes(
    state: State, occupants: Sequence[Occupant], turns: Collection[int], shows_points: bool
) -> tuple[SeatScene, ...]:
    """Return the seats, given who sits in each and whose turn it is."""
    game, view, is_holding = state.game, state.view, state.is_holding_trick
    totals = view.totals if is_holding or not game.scored else game.match.standing.totals
    # A trick joins its winner's pile once it has been gathered.
    on_table = view.tricks[-1].cards if is_holding else NO_CARDS
    piles = [pile - on_table for pile in view.taken]
    scoring = scoring_cards(view.rules) if shows_points else NO_CARDS
    faces, sizes = avatars.faces_in(game, state.settings.face), view.hand_sizes
    return tuple(
        SeatScene(
            seat=seat,
            face=faces[seat],
            mood=_mood(state.pacing.highlight, view, seat),
            occupant=occupants[seat],
            total=totals[seat],
            points=card_points(piles[seat], view.rules) if shows_points else None,
            pile=piles[seat] & scoring,
            tricks=len(piles[seat]) // view.variant.players,
            held=sizes[seat],
            has_turn=seat in turns,
            has_passed=seat in view.has_passed,
            is_ally=view.partner is not None and seat in (PLAYER, view.partner),
        )
        for seat in view.variant.seats
    )


def seats_to_move(state: State) -> tuple[int, ...]:
    """Return the seats that are shown as being waited for."""
    current = state.game.match.round
    if state.is_holding_trick:
        return ()
    if not (current.passing or current.tricks):  # Who holds the opening card is still a secret.
        return (PLAYER,) if state.phase is Phase.PLAY else ()
    return current.awaited


def voids_of(view: View, seat: int) -> tuple[Suit, ...]:
    """Return the suits that another seat has failed to follow."""
    if seat == view.seat:
        return ()
    plays = ((trick.suit, play) for trick in view.tricks for play in trick.plays)
    return tuple(
        sorted({led for led, play in plays if play.seat == seat and play.card.suit != led})
    )


def _mood(highlight: Highlight | None, view: View, seat: int) -> Mood | None:
    if highlight not in (Highlight.QUEEN, Highlight.MOON):
        return None
    took_it = seat in view.variant.team(view.tricks[-1].top.seat)
    return Mood.GLAD if took_it == (highlight is Highlight.MOON) else Mood.HURT


def held_cards(
    state: State,
    starred: Cards,
    costs: Mapping[Card, float],
    answers: Mapping[Card, bool | None] | None = None,
    dimmed: Cards | None = None,
) -> tuple[HeldCard, ...]:
    """Return the hand. Unless told otherwise, the cards that cannot be played now are dimmed."""
    view, phase, settings, words = state.view, state.phase, state.settings, state.words
    if dimmed is None:
        dimmed = view.hand - view.legal if phase is Phase.PLAY else NO_CARDS
    picks, just_received = state.game.picks, len(view.hand) == view.variant.hand_size
    return tuple(
        HeldCard(
            card=card,
            dimmed=card in dimmed,
            picked=card in picks if phase is Phase.PASS else None,
            hinted=card in starred,
            received=just_received and card in view.received,
            raised=card == state.seat.raised,
            figure=figure_text(costs[card], words) if card in costs else None,
            cost=costs.get(card),
            answer=answers.get(card) if answers else None,
        )
        for card in in_order(view.hand - view.sent, settings.sort, settings.suits)
    )


def trick_scene(state: State) -> TrickScene:
    """Return the cards on the table."""
    trick = announcements.trick_on_table(state)
    if not trick:
        return TrickScene(highlight=state.pacing.highlight)
    rules = state.game.match.rules
    winner = trick.top.card if state.is_holding_trick else None
    cards = tuple(
        PlayedCard(card, seat, card == winner, card_points(frozenset({card}), rules), led=at == 0)
        for at, (seat, card) in enumerate(trick.plays)
    )
    gathered_by = trick.top.seat if state.pacing.stage is Stage.GATHERING else None
    return TrickScene(cards, gathered_by, state.pacing.highlight)


def announcements_with_prompt(state: State) -> tuple[Announcement, ...]:
    """Return what has been announced, and then the reply or what the person should do now."""
    last = state.seat.reply
    if not last and state.phase is not Phase.WAIT:
        # A prompt is only spoken, since the table shows whose turn it is. This one must be seen.
        is_unusual = state.phase is Phase.PLAY and skips_the_pass(state.view)
        tone = Tone.NEWS if is_unusual else Tone.PROMPT
        last = Announcement(-len(state.view.played), tone, prompt(state.game, state.words))
    return (*state.seat.announcements, last) if last else state.seat.announcements
