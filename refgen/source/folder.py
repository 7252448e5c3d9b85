"""The source folder: the only place from which files are read."""

import os
import stat
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from refgen.inputs import Fingerprint, Fingerprints, Inputs, content_hash
from refgen.paths import is_inside, real_path
from refgen.source import rules
from refgen.source.limits import MAX_FILE_BYTES
from refgen.source.problems import Unreadable


class Folder:
    def __init__(self, root: Path, inputs: Inputs) -> None:
        self.root = real_path(root)
        self._inputs = inputs

    def holds(self, path: Path) -> bool:
        return is_inside(path, self.root)

    def read(self, path: Path, inputs: Fingerprints) -> bytes:
        """The bytes of a file, whose fingerprint is added to `inputs` even if it cannot be read."""
        if not self.holds(path):
            inputs[str(path)] = self._inputs.add(path, may_read=False)
            raise Unreadable(rules.OUTSIDE, "the file is outside the source folder, so it is not read")
        real = self._inputs.real(str(path))
        try:
            data = self._read(Path(real))
        except Unreadable:
            inputs[str(path)] = self._inputs.add(path)
            raise
        inputs[str(path)] = Fingerprint(real, content_hash(data))
        return data

    def _read(self, path: Path) -> bytes:
        if (draft := self._inputs.drafts.get(path)) is not None:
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
