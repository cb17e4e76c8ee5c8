"""The daily challenge: four hands, one of each pass, the same for everyone on a date."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from hearts.ai.advice import Thinking
from hearts.ai.levels import Level, think
from hearts.ai.search_settings import DEFAULT_SEARCH
from hearts.engine.cards import DECK, Cards
from hearts.engine.deal import Deal, shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.match import Match, Standing
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES
from hearts.engine.view import View
from hearts.links.dates import is_date
from hearts.player.calendar import Calendar
from hearts.player.damage import Damage
from hearts.player.game import (
    DAILY_HANDS,
    PLAYER,
    Game,
    Kind,
    for_own_points,
    new_id,
    read_game,
    write_game,
)

OPPONENTS = Level.STRONG
PAR = Level.MASTER  # Its score in the player's seat is the par.
# Earlier days keep the par that people have played against and shared. It was set with a smaller
# search, and as if the four hands were part of a match to 100.
OWN_POINTS_PAR_FROM = "2027-01-01"
MAX_SPARE_ATTEMPTS = 8  # Games that are kept although nothing would be lost with them.
# Follows the date in the key of a first attempt that a repeat has replaced.
FIRST_ATTEMPT_SUFFIX = " first"


def daily_deal(date: str, index: int) -> Deal:
    """Return one of a day's four deals, which are the same for everyone."""
    return shuffled_deal(Random(f"hearts {date} {index + 1}" if index else f"hearts {date}"))


def daily_game(date: str, rng: Random) -> Game:
    """Return a new game of a day's challenge, at its first hand."""
    match = Match.start(daily_deal(date, 0))
    return Game(match, OPPONENTS.value, Kind.DAILY, origin=date, id=new_id(rng))


def par_hand(date: str, index: int, totals: tuple[int, ...]) -> Thinking[Match]:
    """Play one of a day's hands with Master in the player's seat, and return it as a match."""
    dealt = Round.start(daily_deal(date, index), PASS_CYCLES[CLASSIC.passing][index])
    match = Match((dealt,), (Standing(totals),))
    while not match.round.over:
        view = match.view(match.round.turn)
        move = _par_move(date, view) if view.seat == PLAYER else think(OPPONENTS, view)
        match = match.moved(view.seat, (yield from move))
        yield
    return match


def _par_move(date: str, view: View) -> Thinking[Cards]:
    from hearts.ai.searchers import master  # It is downloaded with the weights.

    if date < OWN_POINTS_PAR_FROM:
        return master(view, DEFAULT_SEARCH)
    return think(PAR, for_own_points(view))


@dataclass(frozen=True)
class Attempt:
    """A day's game as it is saved. It is replayed only when it is opened."""

    data: Json

    @staticmethod
    def of(game: Game) -> "Attempt":
        """Return the attempt that saves a game."""
        attempt = Attempt(write_game(game))
        vars(attempt)["game"] = game  # Fills the cache, so that the game is not replayed.
        return attempt

    @property
    def id(self) -> str:
        """The game's id."""
        return str(self.data["id"])

    @property
    def date(self) -> str:
        """The date of the challenge."""
        return str(self.data["origin"])

    @property
    def under_way(self) -> bool:
        """Whether it has been begun and not finished, told without replaying it."""
        rounds = self.data["rounds"]
        begun = self.data.get("picks") or rounds[0]["passes"][PLAYER]
        finished = len(rounds) == DAILY_HANDS and len(rounds[-1]["plays"].split()) == len(DECK)
        return bool(begun) and not finished

    def awaits_grade(self, calendar: Calendar) -> bool:
        """Return whether it is a day's first attempt, finished but not yet graded."""
        day = calendar.day(self.date)
        return day.attempt == self.id and bool(day.scores) and day.accuracy is None

    @cached_property
    def game(self) -> Game | None:
        """The replayed game, or None if it is damaged."""
        try:
            game = read_game(self.data)
        except HeartsError:
            return None
        deals = [daily_deal(game.origin, at) for at in range(DAILY_HANDS)]
        has_days_deals = [played.deal for played in game.match.rounds] == deals[
            : len(game.match.rounds)
        ]
        terms = game.kind, game.level, game.match.rules
        return game if has_days_deals and terms == (Kind.DAILY, OPPONENTS, CLASSIC) else None


Attempts = dict[str, Attempt]  # By date, the latest played last.


def with_attempt(attempts: Attempts, game: Game, calendar: Calendar) -> Attempts:
    """Return the attempts with a game saved under its date.

    The oldest are dropped to make room, but never one that is under way or ungraded.
    """
    date, attempts = game.origin, dict(attempts)
    replaced = attempts.pop(date, None)
    if replaced and replaced.id == game.id:
        return attempts | {date: Attempt.of(game)}
    if replaced and replaced.awaits_grade(calendar):
        attempts[date + FIRST_ATTEMPT_SUFFIX] = replaced
    spare = [
        key for key, each in attempts.items() if not (each.under_way or each.awaits_grade(calendar))
    ]
    kept = MAX_SPARE_ATTEMPTS - 1  # The new game takes the last place.
    for key in spare[:-kept]:
        del attempts[key]
    return attempts | {date: Attempt.of(game)}


def write_attempts(attempts: Attempts) -> Json:
    """Return the attempts as JSON."""
    return {"games": {key: attempt.data for key, attempt in attempts.items()}}


def read_attempts(data: Json, damage: Damage) -> Attempts:
    """Read the attempts without replaying them, setting aside any that is malformed."""
    return damage.mapping(data, "games", _read_attempt)


def _read_attempt(key: str, data: Json) -> Attempt:
    """Check only what is used before the game is replayed."""
    date, rounds = read_field(data, "origin", str), read_list(data, "rounds", dict)
    require(is_date(date) and key in (date, date + FIRST_ATTEMPT_SUFFIX) and bool(rounds), "origin")
    read_field(data, "id", str)
    read_list(rounds[0], "passes", str, CLASSIC.players)
    read_field(rounds[-1], "plays", str)
    return Attempt(data)


def combine_attempts(current: Attempts, found: Attempts) -> Attempts:
    """Return the current attempts, and the found ones for any other dates."""
    return {key: each for key, each in found.items() if key not in current} | current
