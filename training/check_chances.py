"""Compares each chance that the coach shows with what happens when `strong` plays the real deal.

Every seat's moves count, at a few turns of each hand. A hand that starts late is played on to the
end of its match by the policy, which is far quicker.
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.levels import Level, choose
from hearts.ai.position import table_of
from hearts.ai.table import mask_of
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach.chances import MIN_MOON_CHANCE_SHOWN, calibrated
from hearts.coach.playouts import Comparison
from hearts.coach.real_lines import harm_done
from hearts.coach.results import Cause
from hearts.coach.why import RESULT_OF_CAUSE, WANTED
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from training.sample_decisions import GAMES, fresh_match

PLAYOUTS = 48  # Fewer than the coach's, which changes the noise of a chance and not its mean.
TURNS_MEASURED = 0.2
BANDS = 3


class Claim(NamedTuple):
    """A chance that was stated in some hand, and whether the thing happened."""

    hand: int
    stated: float
    happened: bool


def _winner_by_policy(match: Match, rng: Random) -> int:
    """Play a match on to its end with the policy in every seat, and return the winning side."""
    standing, rules, direction = match.standing, match.rules, match.round.direction
    while standing.winner is None:
        direction = rules.direction_after(direction)
        dealt = Match.start(shuffled_deal(rng, rules.variant), rules, direction)
        table = table_of(Match(dealt.rounds, (standing,)).view(dealt.round.turn))
        table[t.HAND : t.HAND + rules.players] = map(mask_of, dealt.round.hands)
        while not t.settled(table):
            scores = policy.logits(table, t.choices(table))
            t.move(table, max(scores, key=scores.__getitem__))
        standing = standing.after(tuple(t.score(table, s) for s in rules.variant.seats), rules)
    return standing.winner


def claims_in_hand(rules: Rules, number: int, seed: int) -> list[tuple[Cause, Claim]]:
    """Play one hand, and return the chances stated along the way with what came of them."""
    rng, is_late = Random(f"{seed} {number}"), number % 2 == 1
    match, stated = fresh_match(rules, rng, is_late), []
    while not match.round.over:
        view = match.view(match.round.turn)
        made = choose(Level.STRONG, view)
        if len(view.legal) > 1 and rng.random() < TURNS_MEASURED:
            comparison = Comparison(view, made, None, seed)
            finish(comparison.extend_to(PLAYOUTS))
            causes = [Cause.OWN_MOON, Cause.RIVAL_MOON]
            causes += [] if QUEEN_OF_SPADES in frozenset().union(*view.taken) else [Cause.QUEEN]
            jack_is_out = rules.jack_of_diamonds and JACK_OF_DIAMONDS not in view.played
            causes += [Cause.JACK] if jack_is_out else []
            causes += [Cause.MATCH] if is_late else []
            chances = {cause: comparison.good.mean(RESULT_OF_CAUSE[cause]) for cause in causes}
            stated += [
                (cause, view.seat, calibrated(cause, chance, rules.variant))
                for cause, chance in chances.items()
            ]
        match = match.moved(view.seat, made)
    winner = _winner_by_policy(match, rng) if is_late else None

    def happened(cause: Cause, seat: int) -> bool:
        if cause is Cause.MATCH:
            return rules.variant.side_of(seat) == winner
        return bool(harm_done(match, seat, cause)) != (cause in WANTED)

    return [(cause, Claim(number, chance, happened(cause, seat))) for cause, seat, chance in stated]


def summary(claims: list[Claim]) -> str:
    """Return the mean percentages stated and seen, and a 95% margin taken hand by hand."""
    if not claims:
        return "-"
    gap, by_hand = (
        fmean(each.happened - each.stated for each in claims),
        defaultdict[int, float](float),
    )
    for each in claims:
        by_hand[each.hand] += each.happened - each.stated - gap
    margin = 1.96 * sqrt(sum(total**2 for total in by_hand.values())) / len(claims)
    stated = fmean(each.stated for each in claims)
    return f"{100 * stated:.0f} / {100 * (stated + gap):.0f} ±{100 * margin:.0f}"


def main() -> None:
    """Print the chances stated and seen for each game, and then by their size for all games."""
    parser = argparse.ArgumentParser(prog="python -m training.check_chances", description=__doc__)
    parser.add_argument("hands", type=int, help="of each game")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    use_compiled_search()
    pooled: dict[Cause, list[Claim]] = defaultdict(list)
    for place, name in enumerate(asked.games):
        by_cause: dict[Cause, list[Claim]] = defaultdict(list)
        for number in range(place * asked.hands, (place + 1) * asked.hands):
            for cause, claim in claims_in_hand(GAMES[name], number, asked.seed):
                if claim.stated >= MIN_MOON_CHANCE_SHOWN:
                    by_cause[cause].append(claim)
                    pooled[cause].append(claim)
        print(name, {cause.value: summary(each) for cause, each in by_cause.items()}, flush=True)
    for cause, claims in pooled.items():
        bands = (
            [c for c in claims if min(BANDS - 1, int(BANDS * c.stated)) == at]
            for at in range(BANDS)
        )
        print(cause.value, summary(claims), "by thirds:", [summary(band) for band in bands])


if __name__ == "__main__":
    main()
