"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Yield a function to call with what is being done, how much of it is done, and the total."""
    if not sys.stderr.isatty():
        yield lambda activity, done, total: None
        return

    from rich.console import Console
    from rich.progress import Progress

    # Refreshed by hand, since a process with a thread cannot fork safely.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda activity, done, total: bar.update(
            task, description=activity, completed=done, total=total, refresh=True
        )
