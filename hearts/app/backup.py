"""Everything that is saved, as one file to carry to another browser."""

import json

from hearts.app.documents import DOCUMENTS, OPTIONAL, Saved
from hearts.app.slots import FORMAT_VERSION, check_version
from hearts.engine.errors import MalformedError
from hearts.engine.fields import MOST_BYTES as MOST_BYTES
from hearts.engine.fields import MOST_DEPTH as MOST_DEPTH
from hearts.engine.fields import MOST_MEGABYTES as MOST_MEGABYTES
from hearts.engine.fields import check_size as check_size
from hearts.engine.fields import (
    parse_json,
    read_field,
)

MARK = "hearts-backup"
Backup = Saved


def write_backup(backup: Backup) -> str:
    filled = (d for d in DOCUMENTS if getattr(backup, d.field) != OPTIONAL.get(d.field))
    documents = {d.name: d.write(getattr(backup, d.field)) for d in filled}
    return json.dumps({"format": MARK, "version": FORMAT_VERSION} | documents, indent=1) + "\n"


def read_backup(data: bytes) -> Backup:
    file = parse_json(data)
    if not isinstance(file, dict) or file.get("format") != MARK:
        raise MalformedError("not_backup")
    check_version(file)
    present = (d for d in DOCUMENTS if d.name in file or d.field not in OPTIONAL)
    return Saved(**{d.field: d.read(read_field(file, d.name, dict)) for d in present})
