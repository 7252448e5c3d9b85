"""Finds the files below a source folder that may be pages, examples or guides."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from refgen.addresses import MANIFEST
from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.rules import Rule
from refgen.source import rules
from refgen.source.folder import Folder
from refgen.source.problems import Log

SUFFIXES = (".xml", ".xhtml", ".html", ".htm", ".md")


class SourceFile(NamedTuple):
    path: Path  # absolute
    shown: str  # as the user would type it
    family: str

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


class Discovery:
    def __init__(
        self, source: Path, inputs: Inputs, suffixes: tuple[str, ...] = SUFFIXES, *, any_file: bool = False
    ) -> None:
        """Unless `any_file`, a `source` that is a file must have one of the suffixes."""
        self._inputs, self._suffixes = inputs, suffixes
        inputs.add(source)
        if not os.path.lexists(source):
            raise RefgenError(f"{source}: no such file or folder")
        self._named_file = None if source.is_dir() else source.name
        if self._named_file and not any_file and source.suffix.lower() not in suffixes:
            raise RefgenError(f"{source}: not a page; refgen reads {', '.join(suffixes)} and .glsl files")
        self._typed = source.parent if self._named_file else source
        self.folder = Folder(self._typed, inputs)
        self.logs: list[Log] = []
        self.unreadable: list[str] = []

    def files(self) -> Iterator[SourceFile]:
        """In an order that is the same on every system."""
        pending = [PurePosixPath()]
        while pending:
            below = pending.pop()
            entries = self._entries(below)
            folders = []
            for entry in entries:
                is_hidden = entry.name.startswith(".") or entry.name == "node_modules"
                if is_hidden and entry.name != self._named_file:
                    continue
                if not os.path.isdir(entry):  # noqa: PTH112, as it does not raise on a loop of links
                    if entry.name.lower().endswith(self._suffixes):
                        family = _printable("/".join(below.parts))
                        yield SourceFile(Path(entry.path), self._shown(below / entry.name), family)
                elif not self._named_file and self._may_enter(entry, below):
                    folders.append(below / entry.name)
            pending += reversed(folders)

    def _entries(self, below: PurePosixPath) -> list[os.DirEntry[str]]:
        self._inputs.add(self.folder.root / below)
        try:
            with os.scandir(self.folder.root / below) as found:
                entries = sorted(found, key=lambda entry: entry.name)
        except OSError as error:
            if not below.parts:
                raise RefgenError(f"{self._typed}: {error.strerror}") from error
            self._report(below, rules.UNREADABLE, f"cannot read the folder: {error.strerror}")
            self.unreadable.append(self._shown(below))
            return []
        is_output = below.parts and any(entry.name == MANIFEST for entry in entries)
        # Output is HTML alone, so other files that someone keeps there are still read.
        return [entry for entry in entries if not (is_output and entry.name.endswith(".html"))]

    def _may_enter(self, entry: os.DirEntry[str], below: PurePosixPath) -> bool:
        if not self.folder.holds(Path(entry.path)):
            message = "the link leads outside the source folder, so its pages are not read"
            self._report(below / entry.name, rules.SKIPPED_FOLDER, message)
            return False
        return not entry.is_symlink()  # its target is read under its own name

    def _report(self, path: PurePosixPath, rule: Rule, message: str) -> None:
        self.logs.append(Log(self._shown(path)))
        self.logs[-1].report(rule, 1, message)

    def _shown(self, path: PurePosixPath) -> str:
        return _printable((self._typed / path).as_posix())


def _printable(name: str) -> str:
    """A file name may hold bytes that are not text."""
    return name.encode(errors="backslashreplace").decode()
