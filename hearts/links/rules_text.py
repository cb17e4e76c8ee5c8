"""Rules written as their differences from Classic, such as `limit:50,jack_of_diamonds`."""

from hearts.engine.rules import Rules

_MAX_DIGITS = 8


def rules_text(rules: Rules) -> str:
    """Return the rules that differ from Classic as text, which is "" for Classic itself."""
    changes = rules.changes().items()
    return ",".join(name if value is True else f"{name}:{value}" for name, value in changes)


def read_rules(text: str) -> Rules:
    """Return the rules that the text describes, or raise MalformedError."""
    changes: dict[str, object] = {}
    for item in filter(None, text.split(",")):
        name, colon, value = item.partition(":")
        if not colon:
            changes[name] = True
        elif value.isdecimal() and len(value) <= _MAX_DIGITS:
            changes[name] = int(value)
        else:
            changes[name] = value
    return Rules.from_changes(changes)
