"""Home, and the form for house rules."""
