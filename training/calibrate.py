"""Calibrates the coach's chances against each level: python -m training.calibrate

The player follows every hint. Each half of the matches is scored with corrections that are fitted
on the other half, so no figure comes from the claims that it was fitted to.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.levels import LEVELS, Level, choose
from hearts.ai.position import cards_of, table_of
from hearts.ai.search_settings import DEFAULT_SEARCH, Search
from hearts.ai.utility import urgency
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach import corrections
from hearts.coach.chances import (
    SLIM_CHANCE,
    Correction,
    calibrated_chance,
    log_odds,
    moon_warning,
    raw_chances,
)
from hearts.coach.hints import Hint, hint_for
from hearts.coach.lead_reasons import LIKELY_CHANCE, percent
from hearts.coach.outlook import sole_scorer
from hearts.engine.cards import Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.view import View

MOON_WARNING = "warning"
CHANCE_BANDS = ((0, 0.25), (0.25, 0.5), (0.5, 0.75), (0.75, 1.01))
REGULARISATION = 2.0  # Pulls a correction that has few claims behind it towards none.
RESAMPLES = 400


class Claim(NamedTuple):
    """One chance that the coach could state, and whether the event happened."""

    kind: str
    share: float
    happened: bool
    match: int
    quoted: bool = True  # False for odds that the hint passed over for a more telling reason.


class HintedPosition(NamedTuple):
    """A position at which the player followed a hint."""

    match: Match
    view: View
    hint: Hint


def seats_following_hints(level: str) -> Sequence[int]:
    """Return the seats that follow hints: all four for `master`, since they play much like it."""
    return range(4) if level == Level.MASTER else (0,)


def claims_in(level: str, number: int, seed: int, search: Search) -> list[Claim]:
    """Play one Classic match, and return the claims from its first round and its late ones.

    The policy plays the rounds between.
    """
    rng = Random(f"{seed} {level} {number}")
    match, hopes = Match.start(shuffled_deal(rng)), []
    claims: list[Claim] = []
    while True:
        watched = len(match.rounds) == 1 or urgency(table_of(match.view(match.round.turn))) == 1
        moments = []
        while not match.round.over:
            view = match.view(match.round.turn)
            if not watched or len(view.legal) == 1:
                move = _favourite(view)
            elif view.seat in seats_following_hints(level):
                moments.append(HintedPosition(match, view, finish(hint_for(view, search))))
                move = moments[-1].hint.advice.choice
            else:
                move = choose(level, view)
            match = match.moved(view.seat, move)
        for moment in moments:
            claims += _judged_claims(moment, match.round.shooter, number)
            if (win := moment.hint.outlook.advised.win) is not None:
                hopes.append((win, moment.view.seat))
        if match.over:
            winner = match.standing.winner
            return claims + [Claim("win", win, seat == winner, number) for win, seat in hopes]
        match = match.next_round(shuffled_deal(rng))


def _favourite(view: View) -> Cards:
    table = table_of(view)
    if view.passing:
        return cards_of(next(iter(policy.likely_passes(table, 1))))
    return cards_of(1 << policy.favourite(table, t.choices(table)))


def _judged_claims(moment: HintedPosition, shooter: int | None, number: int) -> Iterator[Claim]:
    """Yield a hint's claims, each judged by the true deal or by how the round ended."""
    match, view, hint = moment
    card, share = min(hint.advice.choice), raw_chances(hint.outlook)
    behind = [match.round.hands[seat] & card.suit.cards for seat in view.yet_to_play]
    moons = {"own_moon": shooter == view.seat, "rival_moon": shooter == sole_scorer(view)}
    yield from (Claim(kind, share[kind], moons[kind], number) for kind in moons if share[kind])
    if moon_warning(view):
        yield Claim(MOON_WARNING, 0.0, moons["rival_moon"], number)
    odds = {}
    if behind and not view.passing and (not view.trick or card.beats(view.trick.top.card)):
        odds["early_high"] = all(behind)
    if not view.passing and not view.trick:
        odds["likely_loser"] = any(held and min(held) > card for held in behind)
    for kind, happened in odds.items():
        if share[kind] >= LIKELY_CHANCE:
            yield Claim(kind, share[kind], happened, number, kind == hint.reasons[0].kind)


def fit_correction(claims: Sequence[Claim]) -> Correction:
    """Fit a slope and a shift to the claims, by logistic regression with Newton's method."""
    inputs = np.array([(log_odds(claim.share), 1.0) for claim in claims]).reshape(-1, 2)
    happened, none = np.array([claim.happened for claim in claims]), np.array([1.0, 0.0])
    weights = np.zeros(2)
    for _ in range(30):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (chance - happened) + REGULARISATION * (weights - none)
        curve = (inputs.T * chance * (1 - chance)) @ inputs + REGULARISATION * np.eye(2)
        weights -= np.linalg.solve(curve, slope)
    return round(float(weights[0]), 2), round(float(weights[1]), 2)


def as_shown(claims: Sequence[Claim]) -> list[Claim]:
    """Return the claims of one kind that a player would see, with their chances as shown."""
    fitted = [
        fit_correction([claim for claim in claims if claim.match % 2 != half]) for half in (0, 1)
    ]
    said = ((c, calibrated_chance(c.kind, c.share, fitted[c.match % 2])) for c in claims)
    return [
        claim._replace(share=_shown_chance(claim.kind, chance)) for claim, chance in said if chance
    ]


def _shown_chance(kind: str, chance: float) -> float:
    """Return a chance as shown, taking "under 5%" and "over 95%" as the middle of their range."""
    if kind == "win" and not SLIM_CHANCE <= chance <= 1 - SLIM_CHANCE:
        return 0.025 if chance < SLIM_CHANCE else 0.975
    return percent(chance) / 100


def margin(claims: Sequence[Claim]) -> float:
    """Return the 95% margin of the gap between stated and observed chances.

    Claims in one match are correlated, so whole matches are resampled.
    """
    sums: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for claim in claims:
        sums[claim.match][0] += claim.share - claim.happened
        sums[claim.match][1] += 1
    drawn = np.random.default_rng(0).choice(list(sums.values()), (RESAMPLES, len(sums))).sum(1)
    return float(1.96 * np.std(drawn[:, 0] / drawn[:, 1]))


def _table_cell(claims: Sequence[Claim]) -> str:
    if not claims:
        return ""
    stated, happened = 100 * np.mean([(claim.share, claim.happened) for claim in claims], 0)
    return f"{stated:.0f} / {happened:.0f} ±{100 * margin(claims):.0f}"


def table_row(name: str, level: str, claims: Sequence[Claim]) -> str:
    """Return a Markdown table row of stated and observed percentages, overall and by band."""
    bands = ([claim for claim in claims if low <= claim.share < high] for low, high in CHANCE_BANDS)
    cells = (name, f"`{level}`", f"{len(claims):,}", _table_cell(claims), *map(_table_cell, bands))
    return f"| {' | '.join(cells)} |"


def write(fitted: dict[str, dict[str, Correction]]) -> None:
    """Write the fitted corrections into `hearts/coach/corrections.py`."""
    path = Path(corrections.__file__)
    head, _ = path.read_text().split(" = {", 1)
    lines = [head + " = {"]
    for level, kinds in fitted.items():
        lines += [f'    "{level}": {{', *(f'        "{k}": {kinds[k]},' for k in kinds), "    },"]
    path.write_text("\n".join([*lines, "}\n"]))


def main() -> None:
    """Measure and fit the corrections for the levels named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=120, help="a quarter as many for master")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--write", action="store_true", help="save the corrections in the game")
    options, fitted = parser.parse_args(), dict(corrections.CORRECTIONS)
    use_compiled_search()
    for level in options.levels:
        kinds = defaultdict(list)
        for number in range(options.matches // len(seats_following_hints(level))):
            for claim in claims_in(level, number, options.seed, DEFAULT_SEARCH):
                kinds[claim.kind].append(claim)
        warned = [claim.happened for claim in kinds.pop(MOON_WARNING, [])]
        for kind, claims in sorted(kinds.items()):
            said = as_shown(claims)
            print(table_row(f"`{kind}`", level, said))
            if len(quoted := [claim for claim in said if claim.quoted]) < len(said):
                print(table_row("of them, quoted", level, quoted))
        fitted[level] = {kind: fit_correction(claims) for kind, claims in sorted(kinds.items())}
        print(f"A moon followed {sum(warned)} of {len(warned)} warnings.")
        print(f"Corrections: {fitted[level]}", flush=True)
        if options.write:
            write(fitted)


if __name__ == "__main__":
    main()
