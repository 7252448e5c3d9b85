"""Typed values from a TOML file, with a file, a line and a cause for each mistake."""

import os
import re
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from refgen.bundled import MAX_TOML_BYTES
from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.paths import is_inside, real_path
from refgen.pipeline.globbing import LinkLoop, matches
from refgen.source.limits import MAX_FILE_BYTES
from refgen.spelling import did_you_mean
from refgen.text import harmless, text_of

# What would make tomllib fail without a line, or run for minutes.
_PAST_A_LIMIT = {
    r"(?:^|[=\[,])\s*+[+-]?[0-9][xob]?[0-9a-fA-F_]{400}": "a number has more than 400 digits",
    r"(?:(?:\[|\{\s*+[\w-]++\s*+=)\s*+){65}": "brackets nest more than 64 deep",
    r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){64}""": "a key has more than 64 parts",
}


class TomlTable(NamedTuple):
    file: Path
    lines: list[str]
    name: str
    values: Mapping[str, Any]
    inputs: Inputs  # gains each file before it is read, and each folder before it is searched
    start: int = 0  # the index of its heading in `lines`

    @classmethod
    def read(cls, file: Path, inputs: Inputs) -> "TomlTable":
        if file.stat().st_size > MAX_TOML_BYTES:
            raise RefgenError(f"{file}:1: the file is larger than {MAX_TOML_BYTES >> 20} MiB")
        text = text_of(file.read_bytes())
        for pattern, cause in _PAST_A_LIMIT.items():
            if found := re.search(pattern, text):
                line = text.count("\n", 0, found.end()) + 1
                raise RefgenError(f"{file}:{line}: {cause}")
        try:
            return cls(file, text.split("\n"), "", tomllib.loads(text), inputs)
        except ValueError as error:
            stated = re.search(r"\(at line (\d+),", str(error))  # else it says "at end of document"
            line = int(stated[1]) if stated else text.rstrip().count("\n") + 1
            raise RefgenError(f"{file}:{line}: not valid TOML: {error}") from error
        except RecursionError as error:
            raise RefgenError(f"{file}: brackets nest too deeply") from error

    def refusal(self, key: str, cause: str) -> RefgenError:
        return RefgenError(harmless(f"{self.file}:{self._index(key) + 1}: {cause}"))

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
        return TomlTable(self.file, self.lines, name, values, self.inputs, self._index(key))

    def text(self, key: str, limit: int = 4096) -> str:
        if not isinstance(value := self.values.get(key, ""), str):
            raise self.refusal(key, f"{key} must be a string, in quotes")
        if len(value) > limit:
            raise self.refusal(key, f"{key} is longer than {limit:,} characters")
        return value

    def texts(self, key: str) -> list[str]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise self.refusal(key, f'{key} must be a list of strings, such as ["one", "two"]')
        return values

    def path(self, key: str, written: str | Path) -> Path:
        """A file or folder that is there, and is inside the TOML file's folder even after links."""
        path = self.file.parent / written
        if not self._record(path):
            raise self.refusal(key, f"{key}: {written} is outside the project's folder")
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a long name)
            raise self.refusal(key, f"{key}: there is no {written}")
        return path

    def file_at(self, key: str, written: str | Path) -> Path:
        if not (path := self.path(key, written)).is_file():
            raise self.refusal(key, f"{key}: {written} is not a file")
        return path

    def content_of(self, key: str, written: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
        path = self.file_at(key, written)
        if path.stat().st_size > limit:
            raise self.refusal(key, f"{key}: {written} is larger than {limit >> 20} MiB")
        try:
            return path.read_bytes()
        except OSError as error:
            raise self.refusal(key, f"{key}: cannot read {written}: {error.strerror}") from error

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
            try:
                paths = matches(self.file.parent, pattern, self._record)
            except LinkLoop as loop:
                cause = f"{pattern} never ends: the link {loop} leads back to a folder that holds it"
                raise self.refusal(key, f"{key}: {cause}") from loop
            files = [self.path(key, path.relative_to(self.file.parent)) for path in paths]
            if not any(path.is_file() for path in files):
                raise self.refusal(key, f"{key}: no file matches {pattern}")
            found += filter(Path.is_file, files)
        return tuple(dict.fromkeys(found))

    def _record(self, path: Path) -> bool:
        """Add `path` to the inputs, and say whether it is inside the project's folder."""
        may_read = is_inside(path, real_path(self.file.parent))
        self.inputs.add(path, may_read=may_read)
        return may_read

    def _index(self, key: str) -> int:
        """tomllib keeps no positions, so this is the first line from the heading on that sets `key`."""
        setting = re.compile(rf"""(^|[\[.{{,])\s*["']?{re.escape(key)}["']?\s*[=.\]]""")
        lines = enumerate(self.lines[self.start :], self.start)
        return next((index for index, line in lines if setting.search(line.partition("#")[0])), self.start)
