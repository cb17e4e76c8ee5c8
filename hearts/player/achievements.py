"""Decides which achievements the player has earned.

None is earned on a chosen deal, and only the streaks with a hint or an undo.
Those that count points or the queen are for Classic's table and scoring. Wins and moons count
in any game without partners, but a win in a game of one hand does not.
"""

from collections.abc import Iterator
from itertools import product

from hearts.ai.levels import LEVELS, Level
from hearts.coach.grades import GRADES
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES
from hearts.engine.rules import CLASSIC
from hearts.engine.variant import STANDARD
from hearts.player.calendar import Calendar, longest_streak
from hearts.player.game import PLAYER, Game, Kind
from hearts.player.lengths import Length
from hearts.player.move_grades import HandMarks
from hearts.player.recent_accuracy import MAX_LEVEL_HANDS, RecentAccuracy
from hearts.player.statistics import ByVariant, Statistics
from hearts.player.variants import BY_KEY

ACHIEVEMENTS = (
    *(f"beat_{level}" for level in LEVELS),
    *("three_wins", "comeback", "queenless", "feather"),
    *("moon", "masters_moon", "moon_stopped", "escape"),
    *("flawless", "steady", "like_strong"),
    *("daily", "under_par", "week", "month"),
)
WINS_IN_A_ROW = 3
MIN_COMEBACK_POINTS = 30  # Behind the leader, after some hand.
MAX_FEATHER_POINTS = 20  # In a whole match.
MIN_NEAR_MOON_POINTS = 22
MAX_QUEEN_GUARDS = 2  # Other spades in the hand.
MIN_FLAWLESS_CHOICES = 6
STEADY_HANDS = 10
STREAK_DAYS = {"week": 7, "month": 30}


def earned_in_hand(game: Game, index: int, marks: HandMarks) -> Iterator[str]:
    """Yield the achievements that one finished hand of a game earns."""
    if marks.helped:
        return
    played = game.match.rounds[index]
    choices = sum(mark.cost is not None for mark in marks.marks)
    if marks.accuracy == 100 and choices >= MIN_FLAWLESS_CHOICES:
        yield "flawless"
    if played.shooter == PLAYER and not played.rules.partners:
        yield "moon"
        if game.level == Level.MASTER:
            yield "masters_moon"
    if played.variant is not STANDARD:
        return
    penalties = played.variant.penalty_cards
    scorers = {seat for seat, pile in enumerate(played.taken) if pile & penalties}
    if len(scorers) == 2 and PLAYER in scorers:
        rival_cards = played.taken[min(scorers - {PLAYER})] & penalties
        if sum(played.variant.values[card] for card in rival_cards) >= MIN_NEAR_MOON_POINTS:
            yield "moon_stopped"
    spades = {card for seat, card in played.plays if seat == PLAYER} & SPADES
    exposed = QUEEN_OF_SPADES in spades and len(spades) <= 1 + MAX_QUEEN_GUARDS
    if exposed and PLAYER not in scorers and played.shooter is None:
        yield "escape"


def earned_in_match(game: Game) -> Iterator[str]:
    """Yield the achievements that winning a match earns."""
    match = game.match
    is_short = match.rules.is_one_hand or match.rules.limit < CLASSIC.limit
    full_length = game.kind == Kind.MATCH and not is_short
    won = match.standing.won(PLAYER) and match.rules.variant is STANDARD
    if game.helped or game.has_chosen_deal or not (full_length and won):
        return
    deficits = (standing.totals[PLAYER] - min(standing.totals) for standing in match.closings)
    if any(deficit >= MIN_COMEBACK_POINTS for deficit in deficits):
        yield "comeback"
    if not any(QUEEN_OF_SPADES in played.taken[PLAYER] for played in match.rounds):
        yield "queenless"
    if match.standing.totals[PLAYER] <= MAX_FEATHER_POINTS and not match.rules.jack_of_diamonds:
        yield "feather"


def earned_by_records(
    statistics: Statistics,
    accuracy: RecentAccuracy,
    calendar: Calendar,
    variants: ByVariant | None = None,
) -> Iterator[str]:
    """Yield the achievements that the player's long-term records earn."""
    without_partners = (
        each for key, each in (variants or {}).items() if BY_KEY[key].side_size == 1
    )
    lengths = (length for length in Length if length is not Length.HAND)
    for record, level, length in product((statistics, *without_partners), LEVELS, lengths):
        totals = record.of(level, helped=False, length=length)
        if totals.places[0]:
            yield f"beat_{level}"
        if totals.best_streak >= WINS_IN_A_ROW:
            yield "three_wins"
    latest = accuracy.recent[-STEADY_HANDS:]
    if len(latest) == STEADY_HANDS and min(hand.accuracy for hand in latest) >= GRADES["B"]:
        yield "steady"
    if len(accuracy.recent) == MAX_LEVEL_HANDS and accuracy.level in (Level.STRONG, Level.MASTER):
        yield "like_strong"
    unaided = [day for day in calendar.days if day.scores and not day.helped]
    if unaided:
        yield "daily"
    if any((day.against_par or 0) < 0 for day in unaided):
        yield "under_par"
    longest = longest_streak(calendar)
    yield from (name for name, days in STREAK_DAYS.items() if longest >= days)
