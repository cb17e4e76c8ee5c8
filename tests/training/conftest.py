def pytest_ignore_collect(config):
    """Skip this folder in a quick run, to save the seconds that importing PyTorch takes."""
    return config.option.markexpr == "not slow" or None
