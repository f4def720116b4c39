"""One more process, which starts the same way on every system and never outlives its build."""

import gc
import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


class WorkerProcess:
    def __init__(self, module: str) -> None:
        """This returns at once, and `ready` is done when the process has imported `module`."""
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, context, _start_worker, (module,))
        others = set(multiprocessing.active_children())
        with _main_module_hidden():
            self.ready = self._executor.submit(os.getpid)
        self._processes = set(multiprocessing.active_children()) - others

    def do(self, task: Callable[[], T]) -> T:
        return self._executor.submit(task).result()

    def stop(self) -> None:
        for process in self._processes:
            process.terminate()
        self._executor.shutdown()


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


def _start_worker(module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    gc.disable()  # each task collects after itself
    threading.Thread(target=_follow_parent, daemon=True).start()
    importlib.import_module(module)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
