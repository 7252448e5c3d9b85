"""Tasks whose results are cached. Those that the cache lacks are shared between helper processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from refgen.errors import RefgenError
from refgen.pipeline.cache import DiskCache
from refgen.pipeline.options import JobOptions

Result = TypeVar("Result")
_Results = dict[str, Any]  # by key

# Starting a process costs about as much as this many tasks.
_TASKS_PER_PROCESS = 16
# Each has its own NumPy, so this bounds the memory of a build.
_MOST_PROCESSES = 4
# Enough for the helpers to finish together, and few enough that none waits for its next.
_BATCHES_PER_PROCESS = 32


class Task(NamedTuple, Generic[Result]):
    key: str  # a digest of all that the result depends on
    work: Callable[[], Result]  # it can be pickled, and so can its result
    size: int = 0  # the largest are started first


class Work(ExitStack):
    """Entering it starts the helpers. This process joins them when it is first asked for a result."""

    def __init__(
        self,
        activity: str,
        tasks: Iterable[Task[Any]],
        options: JobOptions,
        is_current: Callable[[Any], bool] = lambda result: True,
    ) -> None:
        """`is_current` judges a cached result, where a key cannot be known in full before the work."""
        super().__init__()
        self._activity, self._options = activity, options
        self._results: _Results = {}
        self._pending: list[Task[Any]] = []
        for task in sorted(tasks, key=lambda task: -task.size):
            if (cached := options.cache.get(task.key)) is not None and is_current(cached):
                self._results[task.key] = cached
            else:
                self._pending.append(task)
        self._batches: Iterator[_Results] = (_do([task], options.cache.disk) for task in self._pending)

    def __enter__(self) -> Self:
        helpers = min(_cores(), _MOST_PROCESSES, len(self._pending) // _TASKS_PER_PROCESS) - 1
        if self._options.parallel and helpers > 0:
            others = set(multiprocessing.active_children())
            try:
                self._batches = self._start(helpers)
            except (OSError, NotImplementedError):  # the system allows no more processes, or no semaphores
                for idle in set(multiprocessing.active_children()) - others:
                    idle.kill()
                    idle.join()
        return self

    def result(self, task: Task[Result]) -> Result:
        """Waits for every task, and raises what any of them raised."""
        done = 0
        try:
            for batch in self._batches:
                self._results.update(batch)
                for key, value in batch.items():
                    self._options.cache.keep(key, value)
                done += len(batch)
                self._options.progress(self._activity, done, len(self._pending))
        except BrokenProcessPool as error:
            raise RefgenError("a helper process was killed, perhaps for want of memory") from error
        return cast(Result, self._results[task.key])

    def _start(self, helpers: int) -> Iterator[_Results]:
        """A helper gets the tasks once, as it starts. Where processes fork, nothing is copied."""
        pool = ProcessPoolExecutor(
            helpers, initializer=_become_helper, initargs=(self._pending, self._options.cache.disk)
        )
        self.callback(pool.shutdown, cancel_futures=True)
        count = min((helpers + 1) * _BATCHES_PER_PROCESS, len(self._pending))
        shares = [slice(first, None, count) for first in range(count)]
        return self._join([(share, pool.submit(_do_share, share)) for share in shares])

    def _join(self, batches: list[tuple[slice, Future[_Results]]]) -> Iterator[_Results]:
        """The helpers work from the first batch on, and this process from the last one back."""
        while batches:  # the first is always left to a helper
            if batches[0][1].done() or len(batches) == 1 or not batches[-1][1].cancel():
                yield batches.pop(0)[1].result()
            else:
                yield _do(self._pending[batches.pop()[0]], self._options.cache.disk)
        self.close()  # the next step may fork, which is unsafe while the pool's threads run


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _do(tasks: Iterable[Task[Any]], disk: DiskCache | None) -> _Results:
    results = {}
    for task in tasks:
        results[task.key] = task.work()
        if disk:
            disk.put(task.key, results[task.key])
    return results


_assignment: tuple[Sequence[Task[Any]], DiskCache | None]  # set only in a helper


def _become_helper(tasks: Sequence[Task[Any]], disk: DiskCache | None) -> None:
    global _assignment
    _assignment = tasks, disk
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _do_share(share: slice) -> _Results:
    tasks, disk = _assignment
    return _do(tasks[share], disk)


def _end_with_parent() -> None:
    """A pool's helpers would wait for ever once their parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
