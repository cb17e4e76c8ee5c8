"""Saving and loading: the versioned documents, the one store, and backups."""
