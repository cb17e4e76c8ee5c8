"""What one person is shown. It holds no card that their seat may not know."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from hearts.app.narration import figure_text, prompt
from hearts.coach.hints import Hint
from hearts.coach.measure import figures
from hearts.engine.cards import NO_CARDS, PASS_SIZE, Card, Cards
from hearts.engine.match import Match
from hearts.engine.scoring import card_points, scoring_cards
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.calendar import Calendar, Day, FriendResult, streak
from hearts.player.game import PLAYER, Game, Kind, Phase
from hearts.player.history import History
from hearts.player.move_grades import HandMarks, marks_at
from hearts.player.recent_accuracy import RecentAccuracy, hand_key
from hearts.player.settings import Settings, in_order
from hearts.player.statistics import ByVariant, Statistics
from hearts.table import archiving, grading, lazy, moves, new_game, notices, speech
from hearts.table.archiving import HistoryPage
from hearts.table.counsel import Counsel as Counsel
from hearts.table.counsel import counsel
from hearts.table.seats import Sitter
from hearts.table.state import Dialog, Draft, Line, Moment, Notice, Screen, Stage, Table, Tone

if TYPE_CHECKING:
    from hearts.table.analysis import Desk
    from hearts.table.backups import Comparison
    from hearts.table.courses import Library
    from hearts.table.friends.company import Company


class Mood(StrEnum):
    GLAD = auto()
    HURT = auto()


class SeatScene(NamedTuple):
    seat: int
    position: int  # Clockwise from the viewer, who is 0.
    face: str
    mood: Mood | None
    level: str | None  # A computer player's.
    total: int
    points: int | None  # None if the running points are hidden.
    pile: Cards  # The cards that score, of those that it has taken.
    tricks: int
    held: int
    turn: bool
    has_passed: bool
    ally: bool = False  # One of the viewer's side, if there are sides.
    absence: str = ""  # The catalogue key for why a friend is not playing,
    reaction: str = ""  # and for what they have just said.


class HeldCard(NamedTuple):
    card: Card
    dimmed: bool
    picked: bool | None  # None outside the pass, when cards are not toggles.
    hinted: bool
    received: bool
    raised: bool
    figure: str | None
    cost: float | None  # The figure as a number.
    answer: bool | None = None  # Whether it was right, if it is the answer given to a puzzle.


class PlayedCard(NamedTuple):
    card: Card
    seat: int
    position: int
    winning: bool  # It has taken the trick.
    points: int


class Buttons(NamedTuple):
    """None is a button that is not there, and False one that cannot be used."""

    send_pass: bool | None
    hint: bool | None
    undo: bool | None
    finish: bool | None
    thinking: bool


class Sheet(NamedTuple):
    game: Game  # Its last round is over, so nothing in it is secret.
    first_time: int | None  # The score that a replayed round had in the match.
    settling: bool
    marks: HandMarks | None = None  # Once every move has been judged.
    achieved: tuple[str, ...] = ()  # In this round.
    day: Day | None = None  # Of a daily challenge.
    streak: int = 0
    friends: tuple[FriendResult, ...] = ()  # Their results in that challenge.
    next_viewer: int | None = None  # Another person at this device.


class Quiz(NamedTuple):
    """What a puzzle adds to the table."""

    difficulty: str | None  # None for one of the player's own mistakes.
    right: bool | None
    run: int
    library: "Library | None"  # While the list of puzzles is open.


class Panel(NamedTuple):
    """The dialogs on show, with what any of them may draw on."""

    page: Dialog | None  # One that fills the page,
    dialog: Dialog | None  # and one over it, or over the table.
    question: tuple[str, ...]  # The title, the consequence, yes and no.
    draft: Draft
    statistics: Statistics
    scores: Match | None  # The match's finished rounds.
    offline_ready: bool
    puzzles_solved: int
    marks: tuple[str, ...]  # For those rounds.
    form: RecentAccuracy
    history: HistoryPage | None  # While History is open.
    matches: History  # Those that can be opened.
    calendar: Calendar
    today: str
    desk: "Desk | None"  # While Analyse is open.
    variants: ByVariant  # The statistics of the other games.
    comparison: "Comparison | None"  # While an import is in question.
    can_undo_import: bool
    progress_link: str  # While its dialog is open.


class Scene(NamedTuple):
    phase: Phase
    kind: str
    level: str
    number: int  # Of the round, from 1.
    words: Translator
    settings: Settings
    view: View
    seats: tuple[SeatScene, ...]  # By position.
    hand: tuple[HeldCard, ...]
    trick: tuple[PlayedCard, ...]
    gathered_by: int | None  # A position.
    moment: Moment | None
    buttons: Buttons
    lines: tuple[Line, ...]
    counsel: Counsel
    notices: tuple[Notice, ...]
    sheet: Sheet | None
    panel: Panel | None
    query: str
    audible: bool
    quiz: Quiz | None = None
    company: "Company | None" = None
    fragment: str = ""


def scene(table: Table, viewer: int = PLAYER) -> Scene:
    shown = _game_scene(table, viewer)
    if table.party:
        return lazy.friends.with_company(table, table.party, shown)
    return lazy.puzzle_scene.puzzle_scene(table, table.attempt, shown) if table.attempt else shown


def _game_scene(table: Table, viewer: int) -> Scene:
    game, view, here = table.game, table.game.view_of(viewer), table.sitters[viewer] is Sitter.HERE
    hint = table.hint(viewer) if table.places[viewer].hint_wanted else None
    seats, on_table = _seats(table, view), speech.trick_on_table(table)
    position = {seat.seat: seat.position for seat in seats}
    trick = tuple(
        PlayedCard(
            card,
            seat,
            position[seat],
            table.holding and card == on_table.top.card,
            card_points(frozenset({card}), view.rules),
        )
        for seat, card in (on_table.plays if on_table else ())
        if on_table
    )
    gathering = on_table and table.stage is Stage.GATHERING
    return Scene(
        phase=table.phase(viewer),
        kind=game.kind,
        level=game.level,
        number=len(game.match.rounds),
        words=table.words(viewer),
        settings=table.settings,
        view=view,
        seats=seats,
        hand=_hand(table, view, hint),
        trick=trick,
        gathered_by=position[on_table.top.seat] if on_table and gathering else None,
        moment=table.moment,
        buttons=_buttons(table, viewer, hint),
        lines=_lines(table, view),
        counsel=counsel(table, view, hint),
        notices=notices.on_show(table) if here else (),
        sheet=_sheet(table, viewer) if table.phase(viewer).over else None,
        panel=_panel(table, table.dialog, viewer) if here and table.dialog else None,
        query=table.visit.query if here else "",
        audible=speech.audible(table),
    )


def _seats(table: Table, view: View) -> tuple[SeatScene, ...]:
    game, current, sizes = table.game, table.game.match.round, view.hand_sizes
    totals = view.totals if table.holding or not game.scored else game.match.standing.totals
    # Who opens is not shown before they do, unless it is the viewer.
    secret = not (view.passing or view.tricks)
    turns = [] if table.holding else [s for s in current.awaited if s == view.seat or not secret]
    # A trick joins its winner's pile once it has been gathered.
    on_table = view.tricks[-1].cards if table.holding else NO_CARDS
    piles, counted = [pile - on_table for pile in view.taken], table.settings.running_points
    scoring = scoring_cards(view.rules) if counted else NO_CARDS
    faces = avatars.faces_in(game, table.settings.face)
    return tuple(
        SeatScene(
            seat=seat,
            position=position,
            face=faces[seat],
            mood=_mood(table, view, seat),
            level=game.level if table.sitters[seat] is Sitter.COMPUTER else None,
            total=totals[seat],
            points=card_points(piles[seat], view.rules) if counted else None,
            pile=piles[seat] & scoring,
            tricks=len(piles[seat]) // view.variant.players,
            held=sizes[seat],
            turn=seat in turns,
            has_passed=seat in view.has_passed,
            ally=view.partner is not None and seat in (view.seat, view.partner),
        )
        for position, seat in enumerate((view.seat, *view.others))
    )


def _mood(table: Table, view: View, seat: int) -> Mood | None:
    if table.moment not in (Moment.QUEEN, Moment.MOON):
        return None
    took_it = seat in view.variant.team(view.tricks[-1].top.seat)
    return Mood.GLAD if took_it == (table.moment is Moment.MOON) else Mood.HURT


def _hand(table: Table, view: View, hint: Hint | None) -> tuple[HeldCard, ...]:
    phase, place, words = table.phase(view.seat), table.places[view.seat], table.words(view.seat)
    picks, hinted = table.game.picks_of(view.seat), hint.advice.choice if hint else NO_CARDS
    costs = figures(hint.advice) if hint and place.odds_wanted else {}
    return tuple(
        HeldCard(
            card=card,
            dimmed=phase is Phase.PLAY and card not in view.legal,
            picked=card in picks if phase is Phase.PASS else None,
            hinted=card in hinted,
            received=card in view.received and len(view.hand) == view.variant.hand_size,
            raised=card == place.raised,
            figure=figure_text(costs[card], words) if card in costs else None,
            cost=costs.get(card),
        )
        for card in in_order(view.hand - view.sent, table.settings.sort, table.settings.suits)
    )


def _buttons(table: Table, seat: int, hint: Hint | None) -> Buttons:
    phase = table.phase(seat)
    return Buttons(
        send_pass=len(table.game.picks_of(seat)) == PASS_SIZE if phase is Phase.PASS else None,
        hint=phase.acting,
        undo=moves.can_undo(table),
        finish=moves.can_finish(table) or None,
        thinking=table.places[seat].hint_wanted and not hint,
    )


def _lines(table: Table, view: View) -> tuple[Line, ...]:
    place = table.places[view.seat]
    text = "" if table.holding else prompt(table.game, table.words(view.seat))
    last = place.reply or (Line(-len(view.played), Tone.PROMPT, text) if text else None)
    return (*place.lines, last) if last else place.lines


def _sheet(table: Table, viewer: int) -> Sheet:
    game, index = table.game, len(table.game.match.rounds) - 1
    originals = table.profile.progress.game.match.finished_rounds[index : index + 1]
    scores = (r.scores[viewer] for r in originals if r.deal == game.match.round.deal)
    first_time = next(scores, None) if game.kind == Kind.REPLAY else None
    saved, key = table.profile.saved, hand_key(game.id, index)
    marks = marks_at(grading.marks_on(table, game), index)
    earned = (name for name, hand in saved.form.achieved.items() if hand == key)
    return Sheet(
        game,
        first_time,
        table.stage is Stage.SETTLING,
        marks if viewer == PLAYER and marks.complete(game.match.round) else None,
        tuple(name for name in earned if name in ACHIEVEMENTS),
        saved.calendar.day(game.origin) if game.kind == Kind.DAILY else None,
        streak(saved.calendar, table.today) if game.kind == Kind.DAILY else 0,
        saved.calendar.friends(game.origin) if game.kind == Kind.DAILY else (),
    )


def _panel(table: Table, dialog: Dialog, viewer: int) -> Panel:
    game, saved = table.profile.scored_game, table.profile.saved
    match, words = game.match, table.words(viewer)
    # A page covers whatever was open before it.
    page = next((d for d in reversed(table.dialogs) if d.screen.fills_the_page), None)
    finished = len(match.finished_rounds)
    parts = (".title", "", ".yes", ".no") if dialog.screen is Screen.QUESTION else ()
    return Panel(
        page=page,
        dialog=None if dialog.screen.fills_the_page else dialog._replace(pending=None),
        question=tuple(words(f"ask.{dialog.topic}{part}") for part in parts),
        draft=new_game.draft_of(table),
        statistics=table.profile.saved.statistics,
        scores=match.up_to(finished - 1) if finished else None,
        offline_ready=table.offline_ready,
        puzzles_solved=len(table.profile.saved.puzzles.solved),
        marks=grading.marks_on(table, game)[:finished],
        form=saved.form,
        history=archiving.history_page(table),
        matches=archiving.matches_at_hand(table) if dialog.screen is Screen.PAST_MATCH else (),
        calendar=saved.calendar,
        today=table.today,
        desk=lazy.analysis.desk(table) if table.is_open(Screen.ANALYSE) else None,
        variants=saved.variants,
        comparison=lazy.backups.comparison(table, dialog.pending) if dialog.pending else None,
        can_undo_import=archiving.can_undo_import(table),
        progress_link=lazy.backups.progress_link(table) if dialog.screen is Screen.MOVE else "",
    )
