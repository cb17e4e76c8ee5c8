"""A table shared between devices, with no network: the host, a guest and their messages."""
