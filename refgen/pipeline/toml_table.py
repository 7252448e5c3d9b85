"""Typed values from a TOML file, with a file, a line and a cause for each mistake."""

import glob
import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from refgen.errors import RefgenError
from refgen.paths import is_inside, real_path
from refgen.spelling import did_you_mean
from refgen.text import text_of


class TomlTable(NamedTuple):
    file: Path
    lines: list[str]
    name: str
    values: Mapping[str, Any]
    named: set[Path]  # every path that has been asked for
    start: int = 0  # the index of its heading in `lines`

    @classmethod
    def read(cls, file: Path, named: set[Path]) -> "TomlTable":
        text = text_of(file.read_bytes())
        try:
            return cls(file, text.splitlines(), "", tomllib.loads(text), named)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise RefgenError(f"{file}: not valid TOML: {error}") from error

    def refusal(self, key: str, cause: str) -> RefgenError:
        return RefgenError(f"{self.file}:{self._index(key) + 1}: {cause}")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                place = f"[{self.name}]" if self.name else "the file"
                advice = did_you_mean(key, keys) or f": {place} takes {', '.join(keys)}"
                raise self.refusal(key, f"unknown setting {key!r}{advice}")

    def table(self, key: str) -> "TomlTable":
        name = f"{self.name}.{key}".removeprefix(".")
        if not isinstance(values := self.values.get(key, {}), dict):
            raise self.refusal(key, f"{key} must be a table: write [{name}]")
        return TomlTable(self.file, self.lines, name, values, self.named, self._index(key))

    def text(self, key: str, default: str = "") -> str:
        if not isinstance(value := self.values.get(key, default), str):
            raise self.refusal(key, f"{key} must be a string, in quotes")
        return value

    def texts(self, key: str) -> list[str]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise self.refusal(key, f'{key} must be a list of strings, such as ["one", "two"]')
        return values

    def path(self, key: str, written: str | Path) -> Path:
        """A file or folder that is there, and is inside the TOML file's folder even after links."""
        path = self.file.parent / written
        if not is_inside(path, real_path(self.file.parent)):
            raise self.refusal(key, f"{key}: {written} is outside the project's folder")
        self.named.add(path)
        if not path.exists():
            raise self.refusal(key, f"{key}: there is no {written}")
        return path

    def file_at(self, key: str, written: str | Path) -> Path:
        if not (path := self.path(key, written)).is_file():
            raise self.refusal(key, f"{key}: {written} is not a file")
        return path

    def folder_at(self, key: str, written: str) -> Path:
        if not (path := self.path(key, written)).is_dir():
            raise self.refusal(key, f"{key}: {written} is not a folder")
        return path

    def files_matching(self, key: str) -> tuple[Path, ...]:
        """The files of a list of glob patterns, in its order. Each pattern must match one."""
        found: list[Path] = []
        for pattern in self.texts(key):
            if PurePath(pattern).anchor or ".." in PurePath(pattern).parts or "\0" in pattern:
                raise self.refusal(key, f"{key}: {pattern} is outside the project's folder")
            matches = sorted(glob.glob(pattern, root_dir=self.file.parent, recursive=True))  # noqa: PTH207
            files = [self.path(key, match) for match in matches]
            if not any(path.is_file() for path in files):
                raise self.refusal(key, f"{key}: no file matches {pattern}")
            found += filter(Path.is_file, files)
        return tuple(dict.fromkeys(found))

    def _index(self, key: str) -> int:
        """tomllib keeps no positions, so this is the first line from the heading on that sets `key`."""
        setting = re.compile(rf"""(^|[\[.{{,])\s*["']?{re.escape(key)}["']?\s*[=.\]]""")
        lines = enumerate(self.lines[self.start :], self.start)
        return next((index for index, line in lines if setting.search(line.partition("#")[0])), self.start)
