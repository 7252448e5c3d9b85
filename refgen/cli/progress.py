"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(*, ticks: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """Yield a function to call with what is being done, how much of it is done, and the total.

    One that `ticks` has a clock, which a thread runs, so the process must not fork meanwhile.
    """
    if not sys.stderr.isatty():
        yield lambda activity, done, total: None
        return

    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    with Progress(
        *Progress.get_default_columns(),
        *([TimeElapsedColumn()] if ticks else []),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=ticks,
        refresh_per_second=2,
        redirect_stdout=sys.stdout.isatty(),  # what goes to a file or a pipe must stay there
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda activity, done, total: bar.update(
            task, description=activity, completed=done, total=total, refresh=True
        )
