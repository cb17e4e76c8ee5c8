from random import Random

from hearts.app.session import Session
from hearts.engine.rules import Rules
from tests.support import MemoryStorage, random_move

SHORT = Rules(limit=25)


def advance(session, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        match = session.game.match
        if match.over:
            break
        if match.round.over:
            session.carry_on()
        else:
            session.play(match.round.turn, random_move(match.view(match.round.turn), rng))
    return session


def under_way(moves=20):
    storage = MemoryStorage()
    return storage, advance(Session(storage), moves)


def finish_match(session):
    session.start_match(SHORT)
    return advance(session, 2000)
