"""Every reason against the true deal. HEARTS_HINTS sets the number of positions."""

import os
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.ai.search import Search
from hearts.app.narration import hint_text
from hearts.app.texts import CATALOGUES
from hearts.app.words import Words, card_label
from hearts.coach.hints import hint_for
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from tests.coach.claims import CERTAINTIES, ODDS, Truth
from tests.support import positions, random_rules, turns
from training.compiled_search import compiled

POSITIONS = int(os.environ.get("HEARTS_HINTS", "3000"))


def varied_positions():
    rng = Random(1)
    while True:
        rules = rng.choice([CLASSIC, CLASSIC, OMNIBUS, random_rules(rng)])
        match = Match.start(shuffled_deal(rng), rules, Direction(rng.randrange(4)))
        if rng.random() < 0.3:
            totals = tuple(rules.limit - rng.randint(1, 45) for _ in range(4))
            match = replace(match, openings=(Standing(totals),))
        level = rng.choice(["beginner", "casual", "casual", "strong"])
        yield from (m for m in positions(match, rng, level) if not m.round.over)


@pytest.mark.slow
def test_reasons_are_true_specific_and_calibrated():
    # A smaller search picks nearly the same cards, and reasons must hold for any card.
    search, kinds, odds = compiled(Search(budget=400)), Counter(), {kind: [] for kind in ODDS}
    for match in islice(varied_positions(), POSITIONS):
        view = match.view(match.round.turn)
        hint = finish(hint_for(view, search))
        truth = Truth(match, hint)
        kinds[hint.reasons[0].kind] += len(view.legal) > 1
        for reason in hint.reasons:
            if reason.kind in ODDS:
                odds[reason.kind].append(
                    (reason.details["percent"] / 100, ODDS[reason.kind](truth))
                )
            else:
                assert CERTAINTIES[reason.kind](truth, **reason.details), (reason, hint, view)
        for language in CATALOGUES:
            text = hint_text(hint, Words(language))
            assert all(card_label(card) in text for card in hint.advice.choice)
            assert not re.search(r"[{}]|\b(de|a) el \w+[♣♦♥♠]", text)
    print(kinds.most_common())
    assert kinds["expected"] <= kinds.total() / 10
    assert len(+kinds) >= 45
    for kind, claims in odds.items():
        for group in ([c for c in claims if c[0] < 0.85], [c for c in claims if c[0] >= 0.85]):
            stated, happened = (sum(column) for column in zip(*group, strict=True))
            print(kind, len(group), stated / len(group), happened / len(group))
            noise = sum(chance * (1 - chance) for chance, _ in group) ** 0.5
            assert abs(stated - happened) <= 0.04 * len(group) + 2.5 * noise


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_reason_in_the_catalogue_has_a_check(language):
    worded = {key.removeprefix("why.") for key in CATALOGUES[language] if key.startswith("why.")}
    assert worded == CERTAINTIES.keys() | ODDS.keys()


def test_the_hint_is_the_move_that_master_makes():
    for _, view in list(turns(3, 2, "beginner", CLASSIC))[::6]:
        assert finish(hint_for(view)).advice.choice == choose("master", view)
