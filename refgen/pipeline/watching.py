"""Waiting for the files of a project to change."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from refgen.pipeline.config import FILE_NAME

_MILLISECONDS_PER_LOOK = 20


def changes(folders: Callable[[], set[Path]]) -> Iterator[None]:
    """Yield at once, and again whenever something in one of `folders()` has changed.

    A watch dies with its folder, so each round has a new one. It is running before the yield, so that a save
    during the caller's work is not missed.
    """
    while True:
        watched = folders()
        with suppress(FileNotFoundError):  # a folder went while the watch was starting
            events = _watch(watched)
            next(events)
            yield
            if folders() <= watched:
                next(filter(None, events))


def _watch(folders: set[Path]) -> Iterator[object]:
    """The folders above are watched too, for a `refgen.toml` there and for a folder that is put back."""
    on_the_way = {each for folder in folders for each in (folder, *folder.parents)}

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        is_inside = path.parent in folders and not path.name.startswith(".")
        return is_inside or path.name == FILE_NAME or (path in on_the_way and change is not Change.modified)

    return watch(
        *filter(Path.is_dir, on_the_way),
        watch_filter=matters,
        recursive=False,
        step=10,
        rust_timeout=_MILLISECONDS_PER_LOOK,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
