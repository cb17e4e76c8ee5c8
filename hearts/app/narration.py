"""What happened and what to do next, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.app.game import PLAYER, Game
from hearts.app.words import Words, card_label
from hearts.coach.hints import Hint
from hearts.engine.cards import PASS_SIZE, QUEEN_OF_SPADES, SEATS
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.scoring import card_points, moon_shooter
from hearts.engine.tricks import Trick
from hearts.engine.view import View


class Event(NamedTuple):
    kind: str  # "play" is only spoken; "broken" and "queen" get a moment on the table.
    text: str


def move_events(before: Round, after: Round, words: Words) -> Iterator[Event]:
    if before.passing:
        if not after.passing:
            giver = after.direction.giver(PLAYER)
            yield Event("received", words("say.received", seat=giver, cards=after.passes[giver]))
        return
    trick = after.tricks[-1]
    seat, card = trick.plays[-1]
    yield Event("play", words("say.play", seat=seat, card=card))
    if after.hearts_broken and not before.hearts_broken:
        yield Event("broken", words("say.broken"))
    if trick.complete:
        points = card_points(trick.cards, after.rules)
        kind = "queen" if QUEEN_OF_SPADES in trick.cards else "points" if points else "trick"
        yield Event(kind, words(f"say.{kind}", seat=trick.top.seat, count=points))


def prompt(game: Game, words: Words) -> str:
    """What the player should do now, or how the round ended; empty while the others play."""
    view, phase = game.view, game.phase
    if phase == "pass":
        key = "say.pass_ready" if len(game.picks) == PASS_SIZE else "say.pass"
        way = words(f"way.{view.direction.word}")
        return words(key, way=way, seat=view.direction.receiver(PLAYER))
    if phase == "play":
        return _turn(view, words) + f" {words('say.can_finish')}" * game.can_finish
    return "" if phase == "wait" else " ".join(headlines(game, words))


def _turn(view: View, words: Words) -> str:
    if not view.trick:
        return words("say.lead" if view.tricks or len(view.legal) > 1 else "say.open")
    following = view.hand & view.trick.suit.cards
    return words("say.follow" if following else "say.discard", suit=view.trick.suit)


def headlines(game: Game, words: Words) -> list[str]:
    """How a round ended, the biggest news first."""
    match, standing = game.match, game.match.standing
    lines = []
    if game.phase == "match-over" and standing.winner is not None:
        winner = standing.winner
        lines.append(words("say.winner", seat=winner, count=standing.totals[winner]))
    if (shooter := moon_shooter(match.round.taken)) is not None:
        lines.append(words("say.moon", seat=shooter))
    if game.kind == "match":
        if standing.tie_break:
            lines.append(words("say.tie_break"))
        scored = zip(match.openings[-1].totals, match.round.scores, standing.totals, strict=True)
        for seat, (before, score, total) in enumerate(scored):
            if before + score != total:
                lines.append(words("say.halved", seat=seat, total=total))
    return [*lines, words("say.round_score", count=match.round.scores[PLAYER])]


def read_out_trick(trick: Trick | None, words: Words) -> str:
    if not trick:
        return words("say.no_trick")
    return " ".join(words("say.play", seat=seat, card=card) for seat, card in trick.plays)


def read_out_scores(game: Game, words: Words) -> str:
    current, totals = game.match.round, game.match.standing.totals
    points = current.scores if current.over else current.points
    key = "say.score" if game.kind == "match" else "say.practice_score"
    return " ".join(words(key, seat=s, points=points[s], total=totals[s]) for s in SEATS)


def read_out_odds(hint: Hint, words: Words) -> str:
    estimates = sorted((min(move), e.points) for move, e in hint.advice.estimates.items())
    each = (f"{card_label(card)}: {words.number(points, 1)}" for card, points in estimates)
    return words("hint.odds", list="; ".join(each)) if estimates else ""


def hint_text(hint: Hint, words: Words) -> str:
    choice = hint.advice.choice
    order = words("hint.pass" if len(choice) == PASS_SIZE else "hint.play", cards=choice)
    return " ".join([order, *(words.reason("why", reason) for reason in hint.reasons)])


def rule_changes(rules: Rules, words: Words) -> list[str]:
    """What differs from Classic."""
    described = {
        "limit": words("rules.limit_is", count=rules.limit),
        "passing": words("rules.passing_is", cycle=words(f"passing.{rules.passing}").lower()),
    }
    return [described.get(name) or words(f"rule.{name}") for name in rules.changes()]
