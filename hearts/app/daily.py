"""The daily challenge: four hands, one of each pass, the same for everyone on a date."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from hearts.ai.advice import Thinking
from hearts.ai.levels import Level, think
from hearts.app.game import DAILY_HANDS, PLAYER, Game, Kind, new_id, read_game, write_game
from hearts.app.links import deal_of_the_day
from hearts.engine.deal import Deal, shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, require
from hearts.engine.match import Match, Standing
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES

OPPONENTS, PAR = Level.STRONG, Level.MASTER
MOST_ATTEMPTS = 8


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


def with_attempt(attempts: Attempts, game: Game) -> Attempts:
    others = [(date, attempt) for date, attempt in attempts.items() if date != game.origin]
    return dict([*others, (game.origin, Attempt.of(game))][-MOST_ATTEMPTS:])


def write_attempts(attempts: Attempts) -> Json:
    return {"games": {date: attempt.data for date, attempt in attempts.items()}}


def read_attempts(data: object) -> Attempts:
    games = read_field(data, "games", dict)
    require(len(games) <= MOST_ATTEMPTS, "games")
    attempts = {date: Attempt(read_field(games, date, dict)) for date in games}
    require(all(each.data.get("origin") == date for date, each in attempts.items()), "games")
    return attempts
