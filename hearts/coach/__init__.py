"""Reasons for a hint, the review of a round, and the lessons of the guided hand."""
