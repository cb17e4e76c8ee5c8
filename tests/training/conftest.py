def pytest_ignore_collect(config):
    """Every test here is slow, and importing PyTorch only to learn that takes seconds."""
    return config.option.markexpr == "not slow" or None
