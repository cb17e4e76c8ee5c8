"""The calendar of daily challenges."""
