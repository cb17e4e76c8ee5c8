"""Export, import, the progress link, and undoing an import."""
