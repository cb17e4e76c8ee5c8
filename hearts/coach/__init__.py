"""Reasons for a hint, and the review of a round."""
