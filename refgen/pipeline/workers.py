"""Jobs on the sources of one build, done in other processes where that pays."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Protocol, TypeVar

from refgen.errors import RefgenError
from refgen.pipeline.sources import Sources

Result = TypeVar("Result")

# Starting a process costs about as much as the work on this many pages.
_PAGES_PER_WORKER = 16
# Each worker has its own NumPy, so this bounds the memory of a build.
_MOST_WORKERS = 4

# In a worker. They are handed over once, which where processes fork costs nothing.
_sources: Sources


class Start(Protocol):
    """Starts a job, and gives a function that waits for its result."""

    def __call__(self, job: Callable[[Sources], Result], /) -> Callable[[], Result]: ...


def useful_workers(pages: int, emulated: bool) -> int:
    """Without emulation, one worker is done before the parent has rendered the pages."""
    cores = os.cpu_count() or 1
    wanted = min(cores, _MOST_WORKERS, pages // _PAGES_PER_WORKER)
    return 0 if wanted < 2 else wanted if emulated else 1


@contextmanager
def workers_on(sources: Sources, count: int) -> Iterator[Start]:
    """With no workers, a job is done in this process when its result is first asked for."""
    if not count:
        yield lambda job: cache(partial(job, sources))
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_begin, initargs=(sources,))
    try:
        yield lambda job: pool.submit(_work, job).result
    except BrokenProcessPool as error:
        raise RefgenError("a worker process was killed, perhaps for want of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(sources: Sources) -> None:
    global _sources
    _sources = sources
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(job: Callable[[Sources], Result]) -> Result:
    return job(_sources)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
