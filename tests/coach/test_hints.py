"""Every reason against the true deal. HEARTS_HINTS sets the number of positions."""

import os
import re
from collections import Counter
from itertools import islice

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.ai.search_settings import Search
from hearts.coach.hints import hint_for
from hearts.coach.measure import figures
from hearts.coach.review import Decision, cost_of
from hearts.engine.rules import CLASSIC
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import Translator, card_label
from hearts.ui.narration import figure_text, hint_text
from tests.coach.claims import ODDS_CHECKS, QUEEN, REASON_CHECKS, MoveOnTrueDeal
from tests.coach.sample import classic_positions, variant_positions
from tests.support import turns

POSITIONS = int(os.environ.get("HEARTS_HINTS", "1200"))


def check_figures(view, hint):
    """Assert that no card shows less than the advised one, and that a review charges the gap."""
    shown, (starred,) = figures(hint.advice), hint.advice.choice
    assert shown.keys() == view.legal
    assert shown[starred] == min(shown.values())
    for card, figure in shown.items():
        cost = finish(cost_of(Decision(0, view, frozenset({card})), hint)).cost
        assert cost == figure - shown[starred]
        assert float(figure_text(figure, Translator("en"))) == figure


def check_consistency(view, hint):
    """Assert that a hint offers no card that it says to keep, and that it names its risks."""
    first, *rest = hint.reasons
    kinds, ahead = {reason.kind for reason in hint.reasons}, hint.outlook.advised
    kept = QUEEN if first.kind in ("guard_queen", "spare_loser") else first.details.get("other")
    for offer in (reason.details for reason in rest if reason.kind in ("close", "equal")):
        assert kept not in offer.get("cards", {offer.get("other")})
    if kept is not None:
        assert figures(hint.advice)[kept] > 0
    text = hint_text(hint, Translator("en", variant=view.variant))
    if ahead.rival_moon >= 0.1:
        assert "moon" in text
    free = kinds & {"all_equal", "no_difference", "about_the_same"}
    if ahead.queen_now >= 0.1 and not free and "moon" not in text:
        assert (
            kinds & {"risk_queen", "risk_points", "risk_more_points", "risk_partner"}
            or view.rules.jack_of_diamonds
        )


@pytest.mark.slow
@pytest.mark.parametrize("sample", [classic_positions, variant_positions])
def test_figures_agree_and_reasons_are_true_specific_and_calibrated(sample):
    # A smaller search picks nearly the same cards, and reasons must hold for any card.
    search = Search(budget=400, extra_tricks=1, to_the_end=4)
    kinds = Counter()
    odds = {kind: [] for kind in ODDS_CHECKS}
    for match in islice(sample(), POSITIONS):
        view = match.view(match.round.turn)
        hint = finish(hint_for(view, search))
        truth = MoveOnTrueDeal(match, hint)
        if len(view.legal) > 1:
            kinds[hint.reasons[0].kind] += 1
        for reason in hint.reasons:
            if reason.kind in ODDS_CHECKS:
                odds[reason.kind].append(
                    (reason.details["percent"] / 100, ODDS_CHECKS[reason.kind](truth))
                )
            else:
                assert REASON_CHECKS[reason.kind](truth, **reason.details), (reason, hint, view)
        if len(view.legal) > 1 and not view.passing:
            check_figures(view, hint)
            check_consistency(view, hint)
        for language in CATALOGUES:
            text = hint_text(hint, Translator(language, variant=view.variant))
            assert all(card_label(card) in text for card in hint.advice.choice)
            assert not re.search(r"[{}]|\b(de|a) el \w+[♣♦♥♠]", text)
    print(kinds.most_common())
    assert kinds["expected"] + kinds["toss_up"] <= kinds.total() / 10
    assert len(+kinds) >= 45
    particular = {"spare_partner", "under_partner", "drop_dear", "discard_dear", "pass_dear"}
    assert particular & set(+kinds) == (particular if sample is variant_positions else set())
    for kind, claims in odds.items():
        for group in ([c for c in claims if c[0] < 0.85], [c for c in claims if c[0] >= 0.85]):
            stated, happened = (sum(column) for column in zip(*group, strict=True))
            print(kind, len(group), stated / len(group), happened / len(group))
            noise = sum(chance * (1 - chance) for chance, _ in group) ** 0.5
            assert abs(stated - happened) <= 0.04 * len(group) + 2.5 * noise


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_reason_in_the_catalogue_has_a_check(language):
    worded = {key.split(".")[1] for key in CATALOGUES[language] if key.startswith("why.")}
    assert worded == REASON_CHECKS.keys() | ODDS_CHECKS.keys()


def test_the_hint_is_the_move_that_master_makes():
    for _, view in list(turns(3, 2, "beginner", CLASSIC))[::6]:
        assert finish(hint_for(view)).advice.choice == choose("master", view)
