import os

from hypothesis import settings

# The test processes share the cores already; NumPy's own threads would only contend.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
