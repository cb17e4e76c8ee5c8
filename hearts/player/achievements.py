"""Achievements. None is earned with a hint or an undo, and none by merely playing a lot.

Those that count points or the queen are for Classic's table and scoring. Wins and moons count
wherever the player has no partner to thank for them.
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
from hearts.player.move_grades import HandMarks
from hearts.player.recent_accuracy import RECENT, RecentAccuracy
from hearts.player.statistics import ByVariant, Statistics
from hearts.player.variants import BY_KEY

ACHIEVEMENTS = (
    *(f"beat_{level}" for level in LEVELS),
    *("three_wins", "comeback", "queenless", "feather"),
    *("moon", "masters_moon", "moon_stopped", "escape"),
    *("flawless", "steady", "like_strong"),
    *("daily", "under_par", "week", "month"),
)
WINS_RUNNING, COMEBACK, FEATHER = 3, 30, 20
NEARLY_A_MOON, FEW_GUARDS, MANY_CHOICES, STEADY_HANDS = 22, 2, 6, 10
STREAKS = {"week": 7, "month": 30}


def in_hand(game: Game, index: int, marks: HandMarks) -> Iterator[str]:
    if marks.helped:
        return
    played = game.match.rounds[index]
    if marks.accuracy == 100 and sum(m.cost is not None for m in marks.marks) >= MANY_CHOICES:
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
        rivals = played.taken[min(scorers - {PLAYER})] & penalties
        if sum(played.variant.values[card] for card in rivals) >= NEARLY_A_MOON:
            yield "moon_stopped"
    spades = {card for seat, card in played.plays if seat == PLAYER} & SPADES
    exposed = QUEEN_OF_SPADES in spades and len(spades) <= 1 + FEW_GUARDS
    if exposed and PLAYER not in scorers and played.shooter is None:
        yield "escape"


def in_match(game: Game) -> Iterator[str]:
    match = game.match
    full_length = game.kind == Kind.MATCH and match.rules.limit >= CLASSIC.limit
    won = match.standing.won(PLAYER) and match.rules.variant is STANDARD
    if game.helped or not (full_length and won):
        return
    if any(each.totals[PLAYER] - min(each.totals) >= COMEBACK for each in match.closings):
        yield "comeback"
    if not any(QUEEN_OF_SPADES in played.taken[PLAYER] for played in match.rounds):
        yield "queenless"
    if match.standing.totals[PLAYER] <= FEATHER and not match.rules.jack_of_diamonds:
        yield "feather"


def so_far(
    statistics: Statistics,
    form: RecentAccuracy,
    calendar: Calendar,
    variants: ByVariant | None = None,
) -> Iterator[str]:
    alone = (each for key, each in (variants or {}).items() if BY_KEY[key].side_size == 1)
    for record, level in product((statistics, *alone), LEVELS):
        totals = record.of(level, helped=False)
        if totals.places[0]:
            yield f"beat_{level}"
        if totals.best_streak >= WINS_RUNNING:
            yield "three_wins"
    latest = form.recent[-STEADY_HANDS:]
    if len(latest) == STEADY_HANDS and min(hand.accuracy for hand in latest) >= GRADES["B"]:
        yield "steady"
    if len(form.recent) == RECENT and form.level in (Level.STRONG, Level.MASTER):
        yield "like_strong"
    unaided = [day for day in calendar.days if day.scores and not day.helped]
    if unaided:
        yield "daily"
    if any((day.against_par or 0) < 0 for day in unaided):
        yield "under_par"
    longest = longest_streak(calendar)
    yield from (name for name, days in STREAKS.items() if longest >= days)
