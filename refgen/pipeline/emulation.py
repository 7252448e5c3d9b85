"""Running the formulas and examples of many pages, on several cores where that pays."""

import os
import signal
import threading
from collections.abc import Iterator, Sequence

from refgen.errors import RefgenError
from refgen.model import Evidence, Page

# Starting a process costs about as much as emulating this many pages.
_PAGES_PER_WORKER = 16
# Each worker has its own NumPy, so this bounds the memory of a build.
_MOST_WORKERS = 4


def emulate(page: Page) -> Evidence:
    from refgen.examples import run_examples
    from refgen.formulas import verify_page

    verdicts, formula_diagnostics = verify_page(page)
    results, example_diagnostics = run_examples(page)
    return Evidence(verdicts, results, formula_diagnostics + example_diagnostics)


def emulate_all(pages: Sequence[Page], parallel: bool) -> Iterator[Evidence]:
    """The evidence for each page, in order."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, len(pages) // _PAGES_PER_WORKER) if parallel else 1
    if workers < 2:
        yield from map(emulate, pages)
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    try:
        yield from pool.map(emulate, pages, chunksize=2)
    except BrokenProcessPool as error:
        raise RefgenError("a worker process was killed, perhaps for want of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that is killed."""
    import multiprocessing

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
