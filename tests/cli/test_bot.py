import io
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.ai.levels import choose
from hearts.cli.bot import answer_request, answer_requests
from hearts.cli.lines import read_lines
from hearts.cli.protocol import read_request, write_request
from hearts.engine.fields import MAX_BYTES
from hearts.engine.rules import CLASSIC
from hearts.engine.variant import VARIANTS
from tests.support import ROOT, skewed_deal, turns, varied_turns

REQUESTS = [write_request(view) for _, view in turns(1, 2, rules=CLASSIC)]
PASS, PLAY = REQUESTS[52], REQUESTS[78]


def reply_to(request):
    return answer_request(lambda view: choose("strong", view), json.dumps(request).encode())


def test_every_real_view_survives_the_protocol():
    for _, view in turns(2, 30, deal=skewed_deal):
        assert read_request(json.loads(json.dumps(write_request(view)))) == view


def test_the_bot_needs_nothing_installed_and_goes_on_after_bad_lines():
    lines = b"\n".join(
        [json.dumps(PASS).encode(), b"{oops", b"\xff", b"[]", json.dumps(PLAY).encode()]
    )
    command = [sys.executable, "-S", "-m", "hearts", "bot"]
    output = subprocess.run(command, input=lines, capture_output=True, cwd=ROOT, check=True).stdout
    first, *errors, last = map(json.loads, output.splitlines())
    assert len(set(first["cards"]) & set(PASS["hand"])) == 3
    assert [list(error) for error in errors] == [["error"]] * 3
    assert last["card"] in PLAY["legal"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ask": "bid"}, "ask"),
        ({"seat": 4}, "seat"),
        ({"hand": ["ZZ"]}, "not a card"),
        ({"hand": PLAY["hand"][1:]}, "wrong size"),
        ({"hand": ["2C", *PLAY["hand"][1:]]}, "2C appears twice"),
        ({"plays": PLAY["plays"][:-1]}, "turn"),
        ({"passed": PLAY["received"]}, "passed card"),
        ({"legal": []}, "legal cards"),
        ({"totals": [0, 0]}, "totals"),
        ({"rules": {"trumps": True}}, "trumps"),
    ],
)
def test_an_impossible_request_is_told_why(change, cause):
    assert cause in reply_to(PLAY | change)["error"]


@pytest.mark.parametrize("name", ["total", "Totals", "tiebreak", "rule", "sent", "has_passed"])
@pytest.mark.parametrize("valid", [PASS, PLAY], ids=["pass", "play"])
def test_an_unknown_field_is_named(valid, name):
    reply = reply_to(valid | {name: []})
    assert reply == {"error": f"there is no field called '{name}'"}


@pytest.mark.parametrize("name", PLAY)
def test_a_misspelt_field_is_named_as_it_was_sent(name):
    request = dict(PLAY)
    request[f"{name}x"] = request.pop(name)
    assert f"'{name}x'" in reply_to(request)["error"]


def test_a_misspelt_rule_is_named():
    reply = reply_to(PLAY | {"rules": {"jack_of_diamond": True}})
    assert reply == {"error": "there is no rule called 'jack_of_diamond'"}


@given(st.sampled_from(REQUESTS), st.sampled_from(REQUESTS), st.sampled_from(list(PLAY)), st.data())
@settings(max_examples=400)
def test_a_muddled_request_gets_an_error_or_a_card_from_the_hand(request, other, field, data):
    junk = st.sampled_from([other[field], other[field], None, True, "QS", [[0]], [[9, "2C"]], {}])
    request = {k: v for k, v in request.items() if k != "legal"} | {field: data.draw(junk)}
    reply = reply_to(request)
    assert "error" in reply or set(reply.get("cards") or [reply["card"]]) <= set(request["hand"])


def test_a_request_past_a_limit_gets_one_error_and_the_bot_goes_on():
    lines = [b"[" * 5000, b"0" * (2 * MAX_BYTES + 5), b"\xef\xbb\xbf" + json.dumps(PLAY).encode()]
    output = io.StringIO()
    answer_requests(lambda view: view.legal, read_lines(io.BytesIO(b"\r\n".join(lines))), output)
    deep, long, last = map(json.loads, output.getvalue().splitlines())
    assert "nest" in deep["error"]
    assert "large" in long["error"]
    assert last["card"] in PLAY["legal"]


@pytest.mark.parametrize("key", VARIANTS)
def test_every_variant_goes_through_the_protocol(key):
    for _, view in varied_turns(1, key, 2, late=0.5):
        assert read_request(json.loads(json.dumps(write_request(view)))) == view
