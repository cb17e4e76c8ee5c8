"""The guides, the list of keys and the credits."""
