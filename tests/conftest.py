"""Tests run one to a core, where linear algebra's own threads would only wait on each other."""

import os

for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(name, "1")
