import os

# Two test processes share the cores already; NumPy's own threads would only contend.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

try:
    from hypothesis import settings
except ImportError:  # Inside Pyodide, which runs only the tests that need nothing but pytest.
    pass
else:
    settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
    settings.load_profile("seeded")
