"""The source folder: the only place from which files are read."""

import hashlib
import os
import stat
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from refgen.paths import is_inside, real_path
from refgen.source import rules
from refgen.source.limits import MAX_FILE_BYTES
from refgen.source.problems import Unreadable

# By the path of each file that something was made from: a hash of its bytes, or why it could not be read.
Fingerprints = dict[str, str]


class Folder:
    """One look at the folder, during which files are taken not to change."""

    def __init__(self, root: Path, drafts: Mapping[Path, bytes]) -> None:
        self._drafts = drafts
        self.root = real_path(root)
        self._seen: Fingerprints = {}

    def holds(self, path: Path) -> bool:
        return is_inside(path, self.root)

    def read(self, path: Path, inputs: Fingerprints) -> bytes:
        """The bytes of a file, whose fingerprint is added to `inputs` even if it cannot be read."""
        try:
            data = self._read(path)
        except Unreadable as error:
            inputs[str(path)] = self._seen[str(path)] = error.message
            raise
        inputs[str(path)] = self._seen[str(path)] = hashlib.sha256(data).hexdigest()
        return data

    def unchanged(self, inputs: Fingerprints) -> bool:
        return all(self._fingerprint(path) == fingerprint for path, fingerprint in inputs.items())

    def _fingerprint(self, path: str) -> str:
        if path not in self._seen:
            try:
                self.read(Path(path), {})
            except Unreadable as error:
                return error.message
        return self._seen[path]

    def _read(self, path: Path) -> bytes:
        if not self.holds(path):
            raise Unreadable(rules.OUTSIDE, "the file is outside the source folder, so it is not read")
        if self._drafts and (draft := self._drafts.get(real_path(path))) is not None:
            return draft
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
                raise Unreadable(rules.UNREADABLE, "not a regular file")
            if status.st_size > MAX_FILE_BYTES:
                raise Unreadable(rules.LIMIT, f"the file is larger than {MAX_FILE_BYTES >> 20} MiB")
            return path.read_bytes()
        except OSError as error:
            raise Unreadable(rules.UNREADABLE, f"cannot read the file: {error.strerror}") from error


@lru_cache(maxsize=256)
def resolve(address: str, base: str = "") -> Path:
    """The file that an address names, starting at the URL `base`. Raises Unreadable if it is not local."""
    try:
        parts = urlsplit(urljoin(base, address))
    except ValueError:
        parts = None
    if parts is None or parts.scheme not in ("file", "") or parts.netloc:
        raise Unreadable(rules.OUTSIDE, "it is outside the source folder, and refgen uses no network")
    path = unquote(parts.path, errors="surrogateescape")
    return Path(os.path.normpath(path.lstrip("/") if os.name == "nt" else path))
