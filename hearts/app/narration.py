"""What happened and what to do next, in sentences."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from hearts.coach.chances import chances, reasons_against
from hearts.coach.hints import Hint
from hearts.coach.measure import DECIMALS, figures
from hearts.coach.review import Mistake
from hearts.engine.cards import HEARTS, PASS_SIZE, QUEEN_OF_SPADES, Suit
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES, VARIANT_RULES, Direction, Rules
from hearts.engine.scoring import card_points, jack_points, scoring_cards
from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.i18n.translator import Translator, card_label
from hearts.player.game import Game, Kind, Phase
from hearts.player.variants import side

MAX_ADVICE = 200  # Characters that a small phone has room for.


class Happening(StrEnum):
    RECEIVED = "received"
    PLAY = "play"
    BROKEN = "broken"
    TRICK = "trick"
    POINTS = "points"
    QUEEN = "queen"


class Event(NamedTuple):
    kind: Happening
    text: str


def move_events(before: Round, after: Round, words: Translator) -> Iterator[Event]:
    if before.passing:
        if not after.passing:
            giver = after.giver(words.viewer)
            received = words("say.received", seat=giver, cards=after.passes[giver])
            yield Event(Happening.RECEIVED, received)
        return
    trick = after.tricks[-1]
    seat, card = trick.plays[-1]
    yield Event(Happening.PLAY, words("say.play", seat=seat, card=card))
    if after.hearts_broken and not before.hearts_broken:
        yield Event(Happening.BROKEN, words("say.broken"))
    if trick.complete:
        yield _trick_taken(trick, after.rules, words)


def _trick_taken(trick: Trick, rules: Rules, words: Translator) -> Event:
    points, queen = card_points(trick.cards, rules), trick.cards & rules.variant.dear_spades
    kind = Happening.QUEEN if queen else Happening.POINTS if points else Happening.TRICK
    if queen - {QUEEN_OF_SPADES}:
        named = trick.cards & scoring_cards(rules) - HEARTS
        return Event(kind, words("say.spades", seat=trick.top.seat, cards=named, count=points))
    key = ("queen_and_jack" if queen else "jack") if jack_points(trick.cards, rules) else kind
    return Event(kind, words(f"say.{key}", seat=trick.top.seat, count=points))


def prompt(game: Game, words: Translator) -> str:
    """What the viewer should do now, or how the round ended; empty while the others play."""
    seat = words.viewer
    view, phase = game.view_of(seat), game.phase_of(seat)
    if phase is Phase.PASS:
        key = "say.pass_ready" if len(game.picks_of(seat)) == PASS_SIZE else "say.pass"
        return words(key, way=words(f"way.{view.direction.word}"), seat=view.receiver(seat))
    if phase is Phase.PLAY:
        turn = f"{words('say.no_pass')} " * skips_the_pass(view) + turn_text(view, words)
        return turn + f" {words('say.can_finish')}" * game.can_finish
    return " ".join(headlines(game, words)) if phase.over else ""


def skips_the_pass(view: View) -> bool:
    """Until its first card, a seat that is used to passing may take a play for a pick."""
    usual = PASS_CYCLES[view.rules.passing] != (Direction.NONE,)
    return usual and view.direction is Direction.NONE and len(view.hand) == view.variant.hand_size


def turn_text(view: View, words: Translator) -> str:
    if not view.trick:
        return words("say.lead" if view.tricks or len(view.legal) > 1 else "say.open")
    following = view.hand & view.trick.suit.cards
    return words("say.follow" if following else "say.discard", suit=view.trick.suit)


def headlines(game: Game, words: Translator) -> list[str]:
    """How a round ended, the biggest news first."""
    match, standing = game.match, game.match.standing
    lines = []
    if game.phase is Phase.MATCH_OVER and game.kind == Kind.MATCH and standing.winner is not None:
        winner = standing.winner
        lines.append(words("say.winner", **side(winner, words), count=standing.totals[winner]))
    if (shooter := match.round.shooter) is not None:
        lines.append(words("say.moon", **side(shooter, words)))
    if game.kind == Kind.MATCH:
        if standing.tie_break:
            lines.append(words("say.tie_break"))
        for seat in match.halved(len(match.rounds) - 1):
            if seat in match.rules.variant.sides:
                lines.append(words("say.halved", **side(seat, words), total=standing.totals[seat]))
    return [*lines, words("say.round_score", count=match.round.scores[words.viewer])]


def read_out_trick(trick: Trick | None, words: Translator) -> str:
    if not trick:
        return words("say.no_trick")
    return " ".join(words("say.play", seat=seat, card=card) for seat, card in trick.plays)


def read_out_scores(game: Game, words: Translator) -> str:
    current, totals = game.match.round, game.match.standing.totals
    points = current.scores if current.over else current.points
    key = "say.score" if game.scored else "say.practice_score"
    return " ".join(
        words(key, **side(s, words), points=points[s], total=totals[s])
        for s in current.variant.sides
    )


def read_out_odds(hint: Hint, words: Translator) -> str:
    costs = sorted(figures(hint.advice).items())
    each = (f"{card_label(card)}: {figure_text(cost, words)}" for card, cost in costs)
    return words("hint.odds", list="; ".join(each)) if costs else ""


def figure_text(cost: float, words: Translator) -> str:
    return f"+{words.number(cost, DECIMALS)}" if cost else words.number(0)


def hint_text(hint: Hint, words: Translator, level: str = "") -> str:
    """`level` is the opponents', if it is known."""
    choice = hint.advice.choice
    order = words("hint.pass" if len(choice) == PASS_SIZE else "hint.play", cards=choice)
    sentences = [order, *(words.reason("why", reason) for reason in reasons_against(hint, level))]
    if len(" ".join(sentences)) > MAX_ADVICE and not hint.reasons[-1].kind.startswith("risk"):
        del sentences[2:]
    return " ".join(sentences)


def outlook_text(view: View, hint: Hint, level: str, words: Translator) -> str:
    told = chances(view, hint.outlook, level)
    return " ".join(words.reason("chance", chance) for chance in told)


def review_text(mistake: Mistake, words: Translator) -> str:
    """Names the better move, and what tells it from the one made."""
    choice = mistake.hint.advice.choice
    key = "review.better_pass" if len(choice) == PASS_SIZE else "review.better_card"
    contrasts = (words.reason("contrast", each) for each in mistake.contrasts)
    return " ".join([words(key, cards=choice), *contrasts])


def voids_text(view: View, words: Translator) -> list[str]:
    lines = []
    for seat in view.others:
        if voids := [words(f"suit.{suit.letter}") for suit in Suit if view.shown_void(seat, suit)]:
            suits = words("tracker.nor", most=", ".join(voids[:-1]), last=voids[-1])
            lines.append(words("tracker.lacks", seat=seat, suits=suits if voids[1:] else voids[0]))
    return lines


def rule_changes(rules: Rules, words: Translator) -> list[str]:
    """What differs from Classic, the variant first."""
    words, changes = words.under(rules.variant), rules.changes()
    names = [name for name in VARIANT_RULES if name in changes]
    names += ["passing"] * (rules.cycle != CLASSIC.cycle and "passing" not in changes)
    names += [name for name in changes if name not in VARIANT_RULES]
    described = {
        "limit": words("rules.limit_is", count=rules.limit),
        "passing": words("rules.passing_is", cycle=words(f"passing.{rules.passing}").lower()),
    } | {name: words(f"rules.{name}") for name in VARIANT_RULES}
    return [described.get(name) or words(f"rule.{name}") for name in names]
