"""Results by a digest of all that they depend on, in memory and in the user's cache folder."""

import dataclasses
import hashlib
import json
import os
import pickle
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath
from types import SimpleNamespace
from typing import Any

import platformdirs

from refgen import bundled
from refgen.inputs import content_hash

MAX_BYTES = 2**30
_LEAST_ENTRY_BYTES = 16 * 2**10  # what an entry counts for, which bounds their number too
_ENTRY = re.compile(r"[0-9a-f]{64}\.entry")


def digest(*parts: object) -> str:
    """The same in every process for equal values."""
    return content_hash(json.dumps(parts, default=_as_json).encode())


def _as_json(value: object) -> object:
    if isinstance(value, bytes):
        return content_hash(value)
    if isinstance(value, PurePath):
        return str(value)
    if isinstance(value, frozenset | set):
        return sorted(value)
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name) for field in dataclasses.fields(value)]
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")


def folder_digest(folder: Path) -> str:
    """Of the names and bytes of one of refgen's own folders."""
    found = hashlib.sha256()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__", bundled.FOLDER})
        for name in sorted(names):
            path = f"{parent}/{name}"
            with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
                found.update(os.fsencode(path) + b"\0" + file.readall() + b"\0")
    return found.hexdigest()


@cache
def _program_digest() -> str:
    """Of refgen's code and catalog, and of the versions of Python and of every installed package."""
    packages = [path.name for folder in sys.path if folder for path in Path(folder).glob("*-info")]
    return digest(folder_digest(bundled.PACKAGE), sys.version, sorted(packages))


class DiskCache:
    """A file for each entry: a pickle, then a checksum of it and of its key.

    An entry that is damaged, or that another build is still writing, fails its checksum and is a miss.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._program = _program_digest()
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def get(self, key: str) -> Any | None:
        path = self._path(key)
        try:
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                data = memoryview(file.readall())
        except OSError:
            return None
        checksum = hashlib.sha256(self._versioned(key))
        checksum.update(data[: -checksum.digest_size])
        if checksum.digest() != data[-checksum.digest_size :]:
            return None
        with suppress(OSError):
            os.utime(path)  # for `trim`
        return pickle.loads(data)

    def put(self, key: str, value: object) -> None:
        checksum = hashlib.sha256(self._versioned(key))
        with suppress(OSError), open(self._path(key), "wb") as file:  # noqa: PTH123

            def write(data: bytes) -> None:
                checksum.update(data)
                file.write(data)

            # Piece by piece, since a whole site would otherwise be in memory twice.
            pickle.dump(value, SimpleNamespace(write=write), pickle.HIGHEST_PROTOCOL)
            file.write(checksum.digest())

    def trim(self) -> None:
        """Remove the least recently used entries until the rest fit. Other files in the folder stay."""
        total = 0
        with suppress(OSError):
            for _, size, path in sorted(self._entries(), reverse=True):
                total += max(size, _LEAST_ENTRY_BYTES)
                if total > MAX_BYTES:
                    Path(path).unlink(missing_ok=True)

    def _entries(self) -> Iterator[tuple[float, int, str]]:
        with os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):  # another build removed it
                    if _ENTRY.fullmatch(entry.name):
                        yield entry.stat().st_mtime, entry.stat().st_size, entry.path

    def _path(self, key: str) -> str:
        return f"{self._folder}/{content_hash(self._versioned(key))}.entry"

    def _versioned(self, key: str) -> bytes:
        return f"{self._program}{key}".encode()


class Cache:
    """What this process has made or loaded, in front of the entries on disk if there are any."""

    def __init__(self, disk: DiskCache | None = None) -> None:
        self.disk = disk
        self._used: dict[str, Any] = {}
        self._unused: dict[str, Any] = {}

    def get(self, key: str) -> Any | None:
        value = self._used.get(key, self._unused.get(key))
        if value is None and self.disk:
            value = self.disk.get(key)
        if value is not None:
            self.keep(key, value)
        return value

    def keep(self, key: str, value: object) -> None:
        """In memory only."""
        self._used[key] = value

    def forget_unused(self) -> None:
        """Free what was not used since the last call."""
        self._used, self._unused = {}, self._used


def user_cache(on_disk: bool = True) -> Cache:
    """Never in a project, whose files are not trusted to hold pickles."""
    if not on_disk:
        return Cache()
    folder = Path(os.environ.get("REFGEN_CACHE") or platformdirs.user_cache_dir("refgen", appauthor=False))
    return Cache(DiskCache(folder.absolute()))
