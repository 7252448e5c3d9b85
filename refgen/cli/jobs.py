"""The options with which a command checks or builds."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from refgen.cli.progress import progress_bar
from refgen.pipeline.cache import user_cache
from refgen.pipeline.options import JobOptions


@contextmanager
def job_options(no_cache: bool = False) -> Iterator[JobOptions]:
    """Use the cache and every core, and show a progress bar on a terminal."""
    # Modules and pages live until the end, so looking for garbage among them only takes time.
    gc.set_threshold(200_000)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=gc.freeze)
    with progress_bar() as progress:
        yield JobOptions(cache=user_cache(not no_cache), parallel=True, progress=progress)
