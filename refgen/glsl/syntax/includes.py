"""The files that `#include` names."""

import os
from pathlib import Path

from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_SOURCE_CHARACTERS
from refgen.glsl.syntax.files import read_shader


class Includes:
    """Reads each file once, and none outside the shader's folder."""

    def __init__(self, shader: Path) -> None:
        self.folder = _real(shader.parent)
        self.unread: list[tuple[int, str]] = []  # the line and name of each that is not there
        self.named_on: dict[int, str] = {}  # those that were read, by the shader's line that brings them in
        self._seen = {_real(shader)}
        self._characters = 0

    def read(self, name: str, beside: Path | None, line: int) -> tuple[str, Path | None]:
        """The text and folder of a file. It is sought in `beside`, then in the shader's folder."""
        paths = (_real(folder / name.lstrip("/")) for folder in (beside, self.folder) if folder)
        path = next((path for path in paths if path.is_relative_to(self.folder) and path.is_file()), None)
        if path is None:
            self.unread.append((line, name))
        if path is None or path in self._seen:
            return "", None
        self._seen.add(path)
        self.named_on.setdefault(line, name)
        text = read_shader(path)
        self._characters += len(text)
        if self._characters > MAX_SOURCE_CHARACTERS:
            raise LimitExceeded(f"the included files pass the limit of {MAX_SOURCE_CHARACTERS:,} characters")
        return text, path.parent


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises RuntimeError on a loop of links
