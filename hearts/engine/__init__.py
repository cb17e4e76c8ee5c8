"""The rules of Hearts, as immutable values and functions."""
