"""The error type of the `hearts` command."""


class CommandError(Exception):
    """An error that the user can fix, which is reported without a traceback."""
