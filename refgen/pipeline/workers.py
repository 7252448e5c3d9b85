"""One job on many items, shared between this process and helper processes."""

from __future__ import annotations

import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from ctypes import c_int
from typing import TYPE_CHECKING, Generic, TypeVar

from refgen.errors import RefgenError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starting a process costs about as much as the work on this many pages.
_PAGES_PER_PROCESS = 16
# Each has its own NumPy, so this bounds the memory of a build.
_MOST_PROCESSES = 4


def has_spare_core() -> bool:
    return _cores() > 1


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def useful_helpers(pages: int) -> int:
    return max(min(_cores(), _MOST_PROCESSES, pages // _PAGES_PER_PROCESS) - 1, 0)


def share_out(
    job: Callable[[Item], Result],
    items: Sequence[Item],
    helpers: int,
    first: Callable[[], object],
    progress: Callable[[int, int], None] = lambda taken, total: None,
) -> list[Result]:
    """The result for each item. The helpers start at once, and this process joins them after `first`.

    `progress` is called with how many items were taken, and how many there are.
    """
    work = _Work(job, items)
    results: dict[int, Result] = {}
    with ExitStack() as stack:
        shares = []
        with suppress(OSError):  # where the system allows no more processes, this one does the work
            if helpers:
                work.share()
            for _ in range(helpers):
                shares.append(stack.enter_context(_helper(work)))
        first()
        for position, result in work.turns():
            results[position] = result
            progress(position + 1, len(items))
        for share in shares:
            results.update(share)
    # A helper stops at an item that raises. Done here, it raises for the caller.
    return [results[at] if at in results else job(item) for at, item in enumerate(items)]


class _Work(Generic[Item, Result]):
    """Each process takes the next item when it is free, so they all finish together."""

    def __init__(self, job: Callable[[Item], Result], items: Sequence[Item]) -> None:
        self._job, self._items, self._taken = job, items, c_int()

    def share(self) -> None:
        from multiprocessing.sharedctypes import RawValue

        # It has no lock, which a killed process could keep. At worst, two processes do the same item.
        self._taken = RawValue(c_int)

    def turns(self) -> Iterator[tuple[int, Result]]:
        while (position := self._taken.value) < len(self._items):
            self._taken.value = position + 1
            yield position, self._job(self._items[position])


@contextmanager
def _helper(work: _Work[Item, Result]) -> Iterator[Iterator[tuple[int, Result]]]:
    """Starts a process, and gives its results once it is done. Where processes fork, no work is copied."""
    import multiprocessing

    context = multiprocessing.get_context()
    ours, theirs = context.Pipe()
    process = context.Process(target=_help, args=(work, theirs), daemon=True)

    def results() -> Iterator[tuple[int, Result]]:
        try:
            yield from map(pickle.loads, iter(ours.recv_bytes, b""))
        except (EOFError, OSError) as error:
            raise RefgenError("a helper process was killed, perhaps for want of memory") from error

    with ours:
        with theirs:
            process.start()
        try:
            yield results()
        finally:
            process.kill()  # multiprocessing reaps it later, so nothing waits while its memory is freed


def _help(work: _Work[Item, Result], parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    done = []  # kept until the end, since sending waits for the parent to listen
    with suppress(Exception):
        for turn in work.turns():
            done.append(pickle.dumps(turn))
    for message in (*done, b""):
        parent.send_bytes(message)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
