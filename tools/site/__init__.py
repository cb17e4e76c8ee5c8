"""Builds the static site: python -m tools.site [FOLDER]. Needs Node, and no PyPI package."""
