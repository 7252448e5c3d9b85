"""Waiting for the files of a project to change."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path

from watchfiles import Change, watch

from refgen.inputs import FOLDER, Fingerprints, Inputs

_MILLISECONDS_PER_LOOK = 20


def wait_for_change(fingerprints: Fingerprints) -> None:
    """Return once a file or folder differs from its fingerprint, which may be at once.

    The comparison follows the start of the watch, so a save during the caller's last build is not missed.
    """
    with suppress(FileNotFoundError), closing(_watch(fingerprints)) as events:  # a folder went meanwhile
        next(events)
        while Inputs().match(fingerprints):
            next(filter(None, events))


def _watch(fingerprints: Fingerprints) -> Generator[object, None, None]:
    """The folders above are watched too, for one that is made or put back."""
    paths = {Path(name) for path, (real, _) in fingerprints.items() for name in (path, real)}
    listed = {Path(real) for real, content in fingerprints.values() if content and content.startswith(FOLDER)}
    above = {each for folder in {path.parent for path in paths} for each in (folder, *folder.parents)}

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        return path in paths or path in above or (path.parent in listed and not path.name.startswith("."))

    return watch(
        *filter(Path.is_dir, listed | above),
        watch_filter=matters,
        recursive=False,
        step=10,
        rust_timeout=_MILLISECONDS_PER_LOOK,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
