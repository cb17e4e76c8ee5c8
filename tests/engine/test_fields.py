import json

import pytest

from hearts.engine.errors import MalformedError
from hearts.engine.fields import MAX_BYTES, MAX_DEPTH, parse_json

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def refusal_of(text):
    with pytest.raises(MalformedError) as refusal:
        parse_json(text)
    return refusal.value.reason


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_brackets_inside_a_string_do_not_count_as_nesting(encoding):
    # In UTF-16, one byte of 字 is that of "[".
    value = {"name": '"' + "[字" * 50}
    data = json.dumps(value, ensure_ascii=False).encode(encoding)
    assert parse_json(data) == value


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_nesting_is_limited_in_every_encoding(encoding):
    deepest = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert parse_json(deepest.encode(encoding))
    assert refusal_of(f'["\\"", {deepest}]'.encode(encoding)) == "file_too_deep"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "file_empty"),
        (b" \r\n", "file_empty"),
        (b"\xef\xbb\xbf", "file_empty"),
        (b"\x89PNG\r\n", "not_text"),
        (b'{"cut": ', "not_json"),
    ],
)
def test_what_is_not_json_is_refused_with_its_reason(text, reason):
    assert refusal_of(text) == reason


def test_the_size_limit_can_be_raised():
    text = json.dumps("x" * MAX_BYTES)
    assert refusal_of(text) == "file_too_large"
    assert len(parse_json(text, megabytes=2)) == MAX_BYTES
