"""Describes saved data in the form of the fixtures' `facts.json`."""

import json

from hearts.engine.cards import card_names
from hearts.player import history
from hearts.player.calendar import streak
from hearts.player.move_grades import hand_marks
from hearts.player.puzzle_record import RATING_PER_FORM, START_RATING
from tests.support import FIXTURES


def fixture(name):
    """Return the JSON of a file in tests/fixtures."""
    return json.loads((FIXTURES / name).read_bytes())


def facts_of(saved):
    """Return what the saves mean, as plain JSON that no rename in the source can change."""
    puzzles = saved.puzzles
    facts = {
        "match": _game(saved.current.game),
        "practice": _game(saved.current.practice),
        "settings": vars(saved.settings) | {"rules": saved.settings.rules.changes()},
        "statistics": {key: _statistics(each) for key, each in saved.all_statistics.items()},
        "puzzles": {
            "solved": sorted(puzzles.solved),
            "returns": puzzles.returns,
            "run": puzzles.run,
            "best_run": puzzles.best_run,
            "form": (puzzles.rating - START_RATING) / RATING_PER_FORM,
            "difficulty": puzzles.chosen,
        },
        "marks": {game_id: list(map(_marks, texts)) for game_id, texts in saved.marks.items()},
        "graded": list(map(_graded_hand, saved.accuracy.hands)),
        "achieved": saved.accuracy.achieved,
        "daily": {date: _game(attempt.game) for date, attempt in saved.attempts.items()},
        "days": {day.date: _day(day, saved.calendar) for day in saved.calendar.days},
        "streak": streak(saved.calendar, "2026-12-25"),
        "history": list(map(_past_match, saved.history)),
    }
    return json.loads(json.dumps(facts))


def _game(game):
    return game and {
        "id": game.id,
        "kind": game.kind,
        "level": game.level,
        "helped": game.helped,
        "hands": len(game.match.rounds),
        "plays": len(game.match.round.plays),
        "totals": game.match.standing.totals,
        "picks": card_names(game.picks),
    }


def _statistics(statistics):
    totals = {
        group: [t.places, t.hands, t.points, t.moons, t.queens, t.streak, t.best_streak]
        for group, t in statistics.totals.items()
    }
    recent = [
        [r.id, r.level, r.helped, r.place, r.hands, r.points, r.moons, r.queens]
        for r in statistics.recent
    ]
    return {"totals": totals, "recent": recent}


def _marks(text):
    hand = hand_marks(text)
    marks = (f"{m.cost}/{m.theme}/{''.join(card_names(m.better))}/{m.stakes}" for m in hand.marks)
    return f"{' '.join(marks)} hinted {sorted(hand.hinted)} undone {sorted(hand.undone)}"


def _graded_hand(hand):
    losses = " ".join(f"{theme}:{points}" for theme, points in hand.losses.items())
    return f"{hand.key} {hand.accuracy} {hand.helped} {losses}"


def _day(day, calendar):
    own = [
        day.attempt,
        day.played_on_its_date,
        day.helped,
        day.scores,
        day.accuracy,
        day.par,
        day.par_totals,
    ]
    friends = [[f.scores, f.accuracy, f.helped, f.name] for f in calendar.friends(day.date)]
    return {"own": own, "friends": friends}


def _past_match(line):
    entry = history.read_entry(line)
    marks = list(map(_marks, entry.marks))
    return {"game": _game(history.game_of(line)), "ended": entry.ended, "marks": marks}
