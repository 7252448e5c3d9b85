"""The file system's means to change things in one step: scratch folders, swaps and locks."""

import ctypes
import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_SCRATCH = ".refgen-partial-"


@contextmanager
def scratch_in(parent: Path, label: str) -> Iterator[Path]:
    """A temporary folder. Any that a killed run left under the same label is removed with it."""
    with tempfile.TemporaryDirectory(prefix=_prefix(label), dir=parent, ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        # Moving it first makes a run that is still alive fail, not lose files.
        for leftover in set(parent.glob(_prefix(label) + "*")) - {scratch}:
            with suppress(FileNotFoundError):
                leftover.rename(scratch / leftover.name)
        yield scratch


def remove_scratch(parent: Path, label: str) -> None:
    if any(parent.glob(_prefix(label) + "*")):
        with suppress(PermissionError), scratch_in(parent, label):
            pass


def _prefix(label: str) -> str:
    return f"{_SCRATCH}{hashlib.sha256(os.fsencode(label)).hexdigest()[:8]}-"


def exchange(first: Path, second: Path) -> bool:
    """Swap two paths in one step, and say whether that worked. The standard library lacks this Linux call."""
    at_current_folder, rename_exchange = -100, 2
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    arguments = (at_current_folder, os.fsencode(first), at_current_folder, os.fsencode(second))
    return renameat2 is not None and renameat2(*arguments, rename_exchange) == 0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Create `folder` if need be, and wait until no other refgen writes in it. A kill frees the lock."""
    while True:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":  # it cannot lock a folder: of two runs, `scratch_in` makes one fail
            yield
            return
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # nor can NFS
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            # The run that we waited for may have swapped in a new folder.
            if folder.exists() and os.path.samestat(os.fstat(descriptor), folder.stat()):
                yield
                return
        finally:
            os.close(descriptor)
