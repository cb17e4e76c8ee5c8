"""The core of the interface: its state, messages, pacing and board. It imports no feature."""
