"""Tasks whose results are cached. Those that the cache lacks are shared between helper processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from ctypes import c_long
from functools import partial
from itertools import islice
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
# A helper waits while a busy parent receives its results, so it sends few batches. This bounds their memory.
_CHAINS_PER_BATCH = 512


class Task(NamedTuple, Generic[Result]):
    key: str  # a digest of all that the result depends on
    work: Callable[..., Result]  # it can be pickled, and so can its result
    size: int = 0  # the largest are started first
    needs: str = ""  # the key of an earlier task, whose result is the argument of `work`


class _Queue(NamedTuple):
    """What is left to do. Each process takes the next when it is free, so they all finish together."""

    chains: Sequence[Sequence[Task[Any]]]  # each is a task, then those that need it
    position: c_long  # of the next, in memory that the processes share
    disk: DiskCache | None

    def take(self) -> Iterator[int]:
        """A killed helper would keep a lock for ever. Without one, at worst some are done twice."""
        while (index := self.position.value) < len(self.chains):
            self.position.value = index + 1
            yield index

    def do(self, indices: Iterable[int]) -> _Results:
        results: _Results = {}
        for task in (task for index in indices for task in self.chains[index]):
            results[task.key] = task.work(results[task.needs]) if task.needs else task.work()
            if self.disk:
                self.disk.put(task.key, results[task.key])
        return results

    def abandon(self) -> None:
        self.position.value = len(self.chains)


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
        chains: dict[str, list[Task[Any]]] = {}
        for task in tasks:
            if (cached := options.cache.get(task.key)) is not None and is_current(cached):
                self._results[task.key] = cached
            elif task.needs in self._results:
                chains[task.key] = [Task(task.key, partial(task.work, self._results[task.needs]), task.size)]
            else:
                chains.setdefault(task.needs or task.key, []).append(task)
        largest_first = sorted(chains.values(), key=lambda chain: -chain[0].size)
        self._queue = _Queue(largest_first, c_long(0), options.cache.disk)
        self._batches: list[Future[_Results]] = []

    def __enter__(self) -> Self:
        helpers = min(_cores(), _MOST_PROCESSES, len(self._queue.chains) // _TASKS_PER_PROCESS) - 1
        if self._options.parallel and helpers > 0:
            others = set(multiprocessing.active_children())
            try:
                self._start(helpers)
            except (OSError, NotImplementedError):  # the system allows no more processes, or no semaphores
                for idle in set(multiprocessing.active_children()) - others:
                    idle.kill()
                    idle.join()
        return self

    def result(self, task: Task[Result]) -> Result:
        """Waits for every task, and raises what any of them raised."""
        for index in self._queue.take():
            self._keep(self._queue.do([index]))
            self._options.progress(self._activity, index + 1, len(self._queue.chains))
        try:
            while self._batches:
                self._keep(self._batches.pop().result())
        except BrokenProcessPool as error:
            raise RefgenError("a helper process was killed, perhaps for want of memory") from error
        self.close()  # the next step may fork, which is unsafe while the pool's threads run
        return cast(Result, self._results[task.key])

    def _keep(self, results: _Results) -> None:
        self._results |= results
        for key, value in results.items():
            self._options.cache.keep(key, value)

    def _start(self, helpers: int) -> None:
        """A helper gets the queue once, as it starts. Where processes fork, nothing is copied."""
        queue = self._queue._replace(position=multiprocessing.RawValue(c_long, helpers))
        pool = ProcessPoolExecutor(helpers, initializer=_become_helper, initargs=(queue,))
        self.callback(pool.shutdown, cancel_futures=True)
        self.callback(queue.abandon)
        # A chain is kept for each helper, so that every run shows whether helpers work.
        firsts = [[index] for index in range(helpers)] + [[]] * (len(queue.chains) // _CHAINS_PER_BATCH)
        self._queue, self._batches = queue, [pool.submit(_do_batch, first) for first in firsts]
        for batch in self._batches:
            batch.add_done_callback(self._stop_if_failed)

    def _stop_if_failed(self, batch: Future[_Results]) -> None:
        if not batch.cancelled() and batch.exception():
            self._queue.abandon()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_helpers_queue: _Queue  # set only in a helper


def _become_helper(queue: _Queue) -> None:
    global _helpers_queue
    _helpers_queue = queue
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _do_batch(first: Sequence[int]) -> _Results:
    return _helpers_queue.do(first) | _helpers_queue.do(islice(_helpers_queue.take(), _CHAINS_PER_BATCH))


def _end_with_parent() -> None:
    """A pool's helpers would wait for ever once their parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
