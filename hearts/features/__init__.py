"""One folder for each feature. They do not import each other."""
