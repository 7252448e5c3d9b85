"""The files and folders that a result was made from, by which the cache and `serve` see a change."""

import hashlib
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

FOLDER = "folder:"
_MOST_BYTES_HASHED = 64 * 2**20


class Fingerprint(NamedTuple):
    real: str  # where the path led
    content: str | None  # a hash, or why there is none. None if refgen may not read there


Fingerprints = dict[str, Fingerprint]  # by absolute path


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Inputs:
    """One look at the disk, during which files are taken not to change. File times are never used."""

    def __init__(self, drafts: Mapping[Path, bytes] | None = None) -> None:
        """`drafts` are read in place of the files at those real paths."""
        self.drafts = drafts or {}
        self.used: Fingerprints = {}
        self._contents: dict[str, str] = {}
        self._real_folders: dict[str, str] = {}

    def add(self, path: Path, *, may_read: bool = True) -> Fingerprint:
        """Record a file's bytes, a folder's names, or that nothing is there. Call it before reading."""
        real = self.real(name := str(path.absolute()))
        fingerprint = Fingerprint(real, self._content(real) if may_read else None)
        self.update({name: fingerprint})
        return fingerprint

    def update(self, fingerprints: Mapping[str, Fingerprint]) -> None:
        for name, new in fingerprints.items():
            old = self.used.setdefault(name, new)
            if old.content is None and old.real == new.real:
                self.used[name] = new
            elif old.real != new.real or new.content not in (None, old.content):
                self.used[name] = Fingerprint(new.real, "changed while it was read")

    def match(self, fingerprints: Mapping[str, Fingerprint]) -> bool:
        """Whether each is still so. A path that now leads elsewhere is not followed."""
        return all(
            self.real(name) == real and (content is None or self._content(real) == content)
            for name, (real, content) in fingerprints.items()
        )

    def real(self, path: str) -> str:
        """`os.path.realpath`, which resolves each folder only once."""
        folder, name = os.path.split(path)
        if "\0" in path:
            return path
        if name in ("", ".", "..") or os.path.islink(path):  # noqa: PTH114
            return os.path.realpath(path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(folder)
        return os.path.join(self._real_folders[folder], name)  # noqa: PTH118

    def _content(self, real: str) -> str:
        if real not in self._contents:
            draft = self.drafts.get(Path(real)) if self.drafts else None
            self._contents[real] = _on_disk(real) if draft is None else content_hash(draft)
        return self._contents[real]


def _on_disk(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116
        if stat.S_ISDIR(status.st_mode):
            with os.scandir(path) as entries:
                return FOLDER + content_hash(ascii(sorted(map(_listed, entries))).encode())
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            return "special file"
        if status.st_size > _MOST_BYTES_HASHED:
            return os.urandom(16).hex()  # matches nothing later
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return content_hash(file.readall())
    except (OSError, ValueError) as error:
        return type(error).__name__


def _listed(entry: os.DirEntry[str]) -> tuple[str, bool, str]:
    if entry.is_symlink():
        return entry.name, os.path.isdir(entry), os.path.realpath(entry)  # noqa: PTH112
    return entry.name, entry.is_dir(), ""
