"""A process pool that starts the same way on every system, and never outlives its build."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import TypeVar

from prevalens.publish import console

T = TypeVar("T")


def share(tasks: Sequence[Callable[[], T]], workers: int, keep: Callable[[T], None]) -> None:
    """Hand each result to `keep`, in order. This returns early if the pool cannot go on."""
    with ExitStack() as stack:
        try:
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
            stack.callback(pool.shutdown, cancel_futures=True)
            others = set(multiprocessing.active_children())
            with _main_module_hidden():
                futures = [pool.submit(task) for task in tasks]
        except (OSError, NotImplementedError, AssertionError, BrokenExecutor) as error:
            console.note(f"Note: No more processes could be started ({error}); using this one.")
            return
        try:
            for future in futures:
                keep(future.result())
        except BrokenExecutor:
            console.note("Note: A worker process stopped unexpectedly; carrying on in this one.")
        except KeyboardInterrupt:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new process runs the caller's script again, and an unguarded one would build for ever.

    No task needs anything from that script, so workers are not told of it.
    """
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    gc.disable()  # each task collects after itself
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
