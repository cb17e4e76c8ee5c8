"""The daily challenge: four hands, one of each pass, the same for everyone on a date."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from hearts.ai.advice import Thinking
from hearts.ai.levels import Level, think
from hearts.app.links import deal_of_the_day
from hearts.engine.cards import DECK
from hearts.engine.deal import Deal, shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.match import Match, Standing
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES
from hearts.player.calendar import Calendar, is_date
from hearts.player.damage import Damage
from hearts.player.game import DAILY_HANDS, PLAYER, Game, Kind, new_id, read_game, write_game

OPPONENTS, PAR = Level.STRONG, Level.MASTER
MAX_SPARE_ATTEMPTS = 8  # Games that are kept although nothing would be lost with them.
FIRST = " first"  # Follows the date in the key of a first attempt that a repeat has replaced.


def daily_deal(date: str, index: int) -> Deal:
    if index == 0:
        return deal_of_the_day(date).deal
    return shuffled_deal(Random(f"hearts {date} {index + 1}"))


def daily_game(date: str, rng: Random) -> Game:
    match = Match.start(daily_deal(date, 0))
    return Game(match, OPPONENTS.value, Kind.DAILY, origin=date, id=new_id(rng))


def par_hand(date: str, index: int, totals: tuple[int, ...]) -> Thinking[tuple[int, ...]]:
    """Every seat's score in that hand with `master` in the player's seat, from those totals."""
    dealt = Round.start(daily_deal(date, index), PASS_CYCLES[CLASSIC.passing][index])
    match = Match((dealt,), (Standing(totals),))
    while not match.round.over:
        seat = match.round.turn
        cards = yield from think(PAR if seat == PLAYER else OPPONENTS, match.view(seat))
        match = match.moved(seat, cards)
        yield
    return match.round.scores


@dataclass(frozen=True)
class Attempt:
    """A day's game as it is saved. It is replayed only when it is opened."""

    data: Json

    @staticmethod
    def of(game: Game) -> "Attempt":
        attempt = Attempt(write_game(game))
        vars(attempt)["game"] = game
        return attempt

    @property
    def id(self) -> str:
        return str(self.data["id"])

    @property
    def date(self) -> str:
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
        """None if it is damaged."""
        try:
            game = read_game(self.data)
        except HeartsError:
            return None
        deals = [daily_deal(game.origin, at) for at in range(DAILY_HANDS)]
        same = [played.deal for played in game.match.rounds] == deals[: len(game.match.rounds)]
        terms = game.kind, game.level, game.match.rules
        return game if same and terms == (Kind.DAILY, OPPONENTS, CLASSIC) else None


Attempts = dict[str, Attempt]  # By date, the latest played last.


def with_attempt(attempts: Attempts, game: Game, calendar: Calendar) -> Attempts:
    """Put the game in its day's place. No game that is under way or ungraded makes room for it."""
    date, attempts = game.origin, dict(attempts)
    replaced = attempts.pop(date, None)
    if replaced and replaced.id == game.id:
        return attempts | {date: Attempt.of(game)}
    if replaced and replaced.awaits_grade(calendar):
        attempts[date + FIRST] = replaced
    spare = [
        k for k, each in attempts.items() if not (each.under_way or each.awaits_grade(calendar))
    ]
    for key in spare[: 1 - MAX_SPARE_ATTEMPTS]:
        del attempts[key]
    return attempts | {date: Attempt.of(game)}


def write_attempts(attempts: Attempts) -> Json:
    return {"games": {key: attempt.data for key, attempt in attempts.items()}}


def read_attempts(data: Json, damage: Damage) -> Attempts:
    return damage.mapping(data, "games", _read_attempt)


def _read_attempt(key: str, data: Json) -> Attempt:
    """Check only what is used before the game is replayed."""
    date, rounds = read_field(data, "origin", str), read_list(data, "rounds", dict)
    require(is_date(date) and key in (date, date + FIRST) and bool(rounds), "origin")
    read_field(data, "id", str)
    read_list(rounds[0], "passes", str, CLASSIC.players)
    read_field(rounds[-1], "plays", str)
    return Attempt(data)


def combine_attempts(current: Attempts, found: Attempts) -> Attempts:
    return {key: each for key, each in found.items() if key not in current} | current
