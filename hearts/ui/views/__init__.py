"""Markup that several features share."""
