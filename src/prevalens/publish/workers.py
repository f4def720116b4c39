"""Running independent tasks: here while that is quicker, then on a pool of processes."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TypeVar

from prevalens.problems import InputError
from prevalens.publish import console

T = TypeVar("T")

_THREAD_SETTINGS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_SECONDS_A_WORKER = 0.6
"""The work that repays starting one more process."""
_MOST_WORKERS = 61  # Windows can wait on no more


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


def run(tasks: Sequence[Callable[[], T]], jobs: int | None = None) -> list[T | InputError]:
    """Each task's result, or the mistakes that it found, in order. Tasks must pickle."""
    results: list[T | InputError] = []
    most = min(jobs or _cores(), _MOST_WORKERS)
    warm = time.perf_counter()

    def keep(result: T | InputError) -> None:
        results.append(result)
        console.progress(len(results), len(tasks))

    while (done := len(results)) < len(tasks):
        left = len(tasks) - done
        # The first task pays for imports and compiling, so it says nothing about the rest.
        seconds = left * (time.perf_counter() - warm) / (done - 1) if done > 1 else 0
        workers = min(most, left, int(seconds / _SECONDS_A_WORKER))
        if workers > 1:
            from prevalens.publish.pool import share

            share([partial(attempt, task) for task in tasks[done:]], workers, keep)
            most = 1  # whatever a failed pool left undone is done here
        else:
            keep(attempt(tasks[done], tidy=left > 1))
            warm = warm if done else time.perf_counter()
    return results


def attempt(task: Callable[[], T], tidy: bool = True) -> T | InputError:
    try:
        return task()
    except InputError as error:
        return InputError(error.problems)  # without the traceback, which holds the task's arrays
    finally:
        if tidy and not gc.isenabled():
            gc.collect(0)  # only what this task made, so memory stays flat at little cost


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
