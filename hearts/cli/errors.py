class CommandError(Exception):
    """A failure that the user can mend, reported without a traceback."""
