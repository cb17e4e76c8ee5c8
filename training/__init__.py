"""The self-play trainer. It is never shipped to the browser; docs/training.md explains it."""
