"""The markup of each part of the page, as pure functions."""
