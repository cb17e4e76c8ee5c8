"""The format's version, and the migration of documents from each earlier one."""

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, require

# Raise it with any change to what is stored, so that older pages leave the saves alone.
FORMAT_VERSION = 2


class NewerVersionError(HeartsError):
    """The data was written by a later version of the game."""


def version_of(data: object) -> int:
    """Return the version of a document or a backup, if this game can read it."""
    version = read_field(data, "version", int)
    if version > FORMAT_VERSION:
        raise NewerVersionError("newer_version")
    require(version >= 1, "version")
    return version


def migrated(name: str, data: Json, version: int) -> Json:
    """Return a document of that version in today's form."""
    if version == 1 and name == "calendar":
        return _calendar_from_version_1(data)
    return data


def _calendar_from_version_1(data: Json) -> Json:
    """Move the friend's result, of which a day had one at most, to a list of its own."""
    if not isinstance(data.get("days"), list):
        return data | {"friends": []}
    days, friends = [], []
    for line in data["days"]:
        fields = line.split(";", 11) if isinstance(line, str) else []
        if len(fields) < 12:  # It is damaged, and the reader will set it aside.
            days.append(line)
            continue
        days.append(";".join(fields[:8]))
        scores, accuracy, helped, name = fields[8:]
        if scores:
            friends.append(f"{fields[0]};{scores};{accuracy};{helped};;{name}")
    return data | {"days": days, "friends": friends, "utc": True}
