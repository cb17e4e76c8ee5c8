"""Everything that is saved, as one file to carry to another browser."""

import json
import re
from typing import NamedTuple

from hearts.app.progress import Progress, read_progress, write_progress
from hearts.app.settings import Settings, read_settings, write_settings
from hearts.app.slots import FORMAT_VERSION, check_version, parse_json
from hearts.app.statistics import Statistics, read_statistics, write_statistics
from hearts.engine.errors import MalformedError
from hearts.engine.fields import read_field

MOST_MEGABYTES = 1
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_DEPTH = 12
MARK = "hearts-backup"
# An unclosed string runs to the end, so that the scan never backtracks.
_TOKENS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[][{}]', re.DOTALL)


class Backup(NamedTuple):
    progress: Progress
    settings: Settings
    statistics: Statistics


def write_backup(backup: Backup) -> str:
    document = {
        "format": MARK,
        "version": FORMAT_VERSION,
        "match": write_progress(backup.progress),
        "settings": write_settings(backup.settings),
        "statistics": write_statistics(backup.statistics),
    }
    return json.dumps(document, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise MalformedError("file_too_large", count=MOST_MEGABYTES)


def read_backup(data: bytes) -> Backup:
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data)).strip("\ufeff \t\r\n")
    except UnicodeError:
        raise MalformedError("not_text") from None
    if not text:
        raise MalformedError("file_empty")
    _check_depth(text)
    document = parse_json(text)
    if not isinstance(document, dict) or document.get("format") != MARK:
        raise MalformedError("not_backup")
    check_version(document)
    return Backup(
        read_progress(read_field(document, "match", dict)),
        read_settings(read_field(document, "settings", dict)),
        read_statistics(read_field(document, "statistics", dict)),
    )


def _check_depth(text: str) -> None:
    """Deep nesting would overflow WebAssembly's stack inside the JSON parser."""
    depth = 0
    for token in _TOKENS.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MOST_DEPTH:
            raise MalformedError("file_too_deep", count=MOST_DEPTH)
