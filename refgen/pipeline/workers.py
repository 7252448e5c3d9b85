"""Doing one job for many pages, on several cores where that pays."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from refgen.errors import RefgenError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starting a process costs about as much as the work on this many pages.
_ITEMS_PER_WORKER = 16
# Each worker has its own NumPy, so this bounds the memory of a build.
_MOST_WORKERS = 4

# In a worker. It is handed over once, which where processes fork costs nothing.
_assignment: tuple[Callable[[Any], Any], Sequence[Any]]


@contextmanager
def working_on(
    job: Callable[[Item], Result], items: Sequence[Item], parallel: bool
) -> Iterator[Iterator[Result]]:
    """Yield the results, in order. Workers start at once, so the caller can do other things first."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, len(items) // _ITEMS_PER_WORKER) if parallel else 1
    if workers < 2:
        yield map(job, items)
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(job, items))
    try:
        yield pool.map(_work, range(len(items)), chunksize=4)
    except BrokenProcessPool as error:
        raise RefgenError("a worker process was killed, perhaps for want of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Callable[[Any], Any], items: Sequence[Any]) -> None:
    global _assignment
    _assignment = job, items
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(index: int) -> Any:
    job, items = _assignment
    return job(items[index])


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
