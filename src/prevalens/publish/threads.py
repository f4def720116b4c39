"""Holding linear algebra to one thread."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_THREAD_SETTINGS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


@contextmanager
def one_thread() -> Iterator[None]:
    """Keep linear algebra to one thread, here and in workers.

    That starts and runs faster at these sizes, and sums in one order whatever `--jobs` is.
    """
    with ExitStack() as stack:
        for name in _THREAD_SETTINGS:
            if name in os.environ:
                stack.callback(os.environ.__setitem__, name, os.environ[name])
            else:
                stack.callback(os.environ.pop, name, None)
        if "numpy" in sys.modules and any(os.environ.get(n) != "1" for n in _THREAD_SETTINGS):
            from threadpoolctl import threadpool_limits  # the caller's NumPy has read them already

            stack.enter_context(threadpool_limits(1))
        os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))
        yield
