"""Jobs on the pages of one reference, done in other processes where that pays."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol, TypeVar

from refgen.errors import RefgenError
from refgen.model import Reference

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starting a process costs about as much as the work on this many pages.
_PAGES_PER_WORKER = 16
# Each worker has its own NumPy, so this bounds the memory of a build.
_MOST_WORKERS = 4

# In a worker. It is handed over once, which where processes fork costs nothing.
_reference: Reference


class Spread(Protocol):
    """Like `map`. Workers start on the items at once, so the caller can do other things first."""

    def __call__(
        self, job: Callable[[Reference, Item], Result], items: Iterable[Item], /
    ) -> Iterator[Result]: ...


def useful_workers(pages: int, emulated: bool) -> int:
    """Without emulation, one worker is done before the parent has rendered the pages."""
    cores = os.cpu_count() or 1
    wanted = min(cores, _MOST_WORKERS, pages // _PAGES_PER_WORKER)
    return 0 if wanted < 2 else wanted if emulated else 1


@contextmanager
def workers_on(reference: Reference, count: int) -> Iterator[Spread]:
    if not count:
        yield lambda job, items: (job(reference, item) for item in items)
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_start, initargs=(reference,))
    try:
        yield lambda job, items: pool.map(partial(_work, job), items, chunksize=4)
    except BrokenProcessPool as error:
        raise RefgenError("a worker process was killed, perhaps for want of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(reference: Reference) -> None:
    global _reference
    _reference = reference
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(job: Callable[[Reference, Item], Result], item: Item) -> Result:
    return job(_reference, item)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
