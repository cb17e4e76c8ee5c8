"""The host, the guest and the messages between them, with no network code and no interface."""
