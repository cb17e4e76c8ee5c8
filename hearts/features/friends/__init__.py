"""Play with friends, on one device or on several."""
