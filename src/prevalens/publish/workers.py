"""Running independent tasks: in this process and, where that is quicker, in others beside it."""

import gc
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from prevalens.problems import InputError
from prevalens.publish import console

if TYPE_CHECKING:
    from prevalens.publish.worker_process import WorkerProcess

T = TypeVar("T")

_SECONDS_A_WORKER = 0.6
"""The work that repays starting one more process."""
_IN_HAND = 2
"""Tasks that a worker is given at a time, so that it never waits for the next."""
_MOST_PROCESSES = 61


class Workers:
    """At most `jobs` processes, this one among them. Any others end with the `with` block."""

    def __init__(self, module: str = __name__, jobs: int | None = None) -> None:
        """`module` is the one that the tasks come from."""
        self._module = module
        self._most_others = min(jobs or _cores(), _MOST_PROCESSES) - 1
        self._others: list[WorkerProcess] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_others()

    def start_others(self, wanted: int) -> "list[WorkerProcess]":
        """Bring the other processes up to `wanted`, and give the new ones."""
        before = len(self._others)
        try:
            for _ in range(before, min(wanted, self._most_others)):
                from prevalens.publish.worker_process import WorkerProcess

                self._others.append(WorkerProcess(self._module))
        except (OSError, NotImplementedError, AssertionError, BrokenExecutor) as error:
            console.note(f"Note: No more processes could be started ({error}); carrying on.")
            self._most_others = len(self._others)
        return self._others[before:]

    def run(self, tasks: Sequence[Callable[[], T]]) -> list[T | InputError]:
        """Each task's result, or the mistakes that it found, in order. Tasks must pickle."""
        batch = _Batch(tasks)
        try:
            batch.share_with(self._others if len(tasks) > 1 else [])
            for wanted in batch.work_here():
                batch.share_with(self.start_others(wanted))
            batch.await_others()
        except BrokenExecutor:
            console.note("Note: A worker process stopped unexpectedly; carrying on in this one.")
            self._stop_others()
        finally:
            batch.close()
        return batch.finished()

    def _stop_others(self) -> None:
        self._most_others = 0
        while self._others:
            self._others.pop().stop()


class _Batch(Generic[T]):
    """Tasks that each process takes in turn. A thread here takes them for another process."""

    def __init__(self, tasks: Sequence[Callable[[], T]]) -> None:
        self._tasks, self._untaken = tasks, iter(range(len(tasks)))
        self._results: dict[int, T | InputError] = {}
        self._threads = ThreadPoolExecutor(_IN_HAND * _MOST_PROCESSES)
        self._shares: list[Future[None]] = []
        self._closed: Future[Any] = Future()
        self._told = 0

    def share_with(self, others: "Sequence[WorkerProcess]") -> None:
        self._shares += [self._threads.submit(self._hand_to, one) for one in [*others] * _IN_HAND]

    def work_here(self) -> Iterator[int]:
        """After each task, how many other processes the rest would repay and keep busy."""
        for done, at in enumerate(self._untaken):
            left = len(self._tasks) - at - 1
            self._results[at] = attempt(self._tasks[at], tidy=left > 0)
            self._tell_progress()
            if not done:  # the first pays for imports and compiling, so says nothing of the rest
                warm = time.perf_counter()
            else:
                seconds = left * (time.perf_counter() - warm) / done
                yield min(left - 1, int(seconds / _SECONDS_A_WORKER))

    def await_others(self) -> None:
        self.close()
        for share in self._shares:
            share.result()

    def close(self) -> None:
        """Hand out no more, and do not wait for a process that is still starting."""
        if not self._closed.done():
            self._closed.set_result(None)
        self._threads.shutdown(wait=False)

    def finished(self) -> list[T | InputError]:
        """Whatever a lost process left undone is done here."""
        self._threads.shutdown()
        for at, task in enumerate(self._tasks):
            if at not in self._results:
                self._results[at] = attempt(task)
            self._tell_progress()
        return [self._results[at] for at in range(len(self._tasks))]

    def _hand_to(self, other: "WorkerProcess") -> None:
        wait([other.ready, self._closed], return_when=FIRST_COMPLETED)
        while not self._closed.done() and (at := next(self._untaken, None)) is not None:
            self._results[at] = other.do(partial(attempt, self._tasks[at]))

    def _tell_progress(self) -> None:
        while self._told < len(self._results):
            self._told += 1
            console.progress(self._told, len(self._tasks))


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
