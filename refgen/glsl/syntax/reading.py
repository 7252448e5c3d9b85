"""The lines of a shader, with those of each included file in the place of its `#include`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.lines import PRELUDE, LineMap, Place
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.tokens import Token, logical_lines
from refgen.paths import real_path


class UnreadInclude(NamedTuple):
    line: int
    name: str
    cause: str


@dataclass
class _OpenFile:
    path: Path | None  # None for the shader
    lines: Iterator[list[Token]]
    shift: int  # from its own lines to the counted ones
    length: int  # in lines
    included_at: int = 0  # the counted line of the directive


def included_name(tokens: Sequence[Token], line: int) -> tuple[str, bool]:
    """The file that follows `#include`, and whether it is in quotes."""
    text = "".join(" " * token.spaced + token.text for token in tokens).strip()
    written = re.fullmatch(r'"(.+)"|<(.+)>', text)
    if not written or "\0" in text:
        raise GlslError('write #include "FILE" or #include <FILE>', line)
    return written[1] or written[2], bool(written[1])


class SourceReader:
    def __init__(self, includes: Includes | None, *, tolerant: bool) -> None:
        self.lines = LineMap()
        self.unread: list[UnreadInclude] = []
        self._includes = includes
        self._tolerant = tolerant
        self._open: list[_OpenFile] = []
        self._once: set[Path] = set()
        self._last = 0  # the counted line on which the line last given ends

    def read(self, source: str) -> Iterator[list[Token]]:
        """The tokens of each line. After a call of `include`, those of that file come next."""
        self._open.append(_OpenFile(None, logical_lines(source), 0, 0))
        prelude = self._includes and self._includes.prelude
        while self._open:
            file = self._open[-1]
            try:
                tokens = next(file.lines, None)
            except GlslError as error:
                error.line = max(error.line, 1) + file.shift if file.path else error.line + file.shift
                raise
            if tokens is None:
                self._close()
                continue
            if self._includes and prelude and not self._is_heading(tokens):
                file.lines, self._last = chain([tokens], file.lines), tokens[0].line - 1
                self._push(prelude, self._includes, PRELUDE)
                self._once.add(real_path(prelude))  # the shader may include it too
                prelude = None
                continue
            self._last = tokens[-1].line + file.shift
            yield [token._replace(line=token.line + file.shift) for token in tokens] if file.shift else tokens

    def include(self, tokens: Sequence[Token], line: int) -> None:
        if not self._includes:
            raise NotEmulated("#include needs a shader that is read from a file", line)
        name, is_quoted = included_name(tokens, line)
        including = self._open[-1].path or self._includes.shader
        try:
            path = self._includes.find(name, including.parent if is_quoted else None)
        except GlslError as error:
            if not self._tolerant:
                raise GlslError(f"{name} was not read: {error.message}", line) from None
            self.unread.append(UnreadInclude(line, name, error.message))
            return
        if real_path(path) in self._once:
            return
        # Files with guards may include one another, but they stop the second time round.
        if sum(file.path == path for file in self._open) < 2:
            self._push(path, self._includes, self.lines.place(line).shader_line)
        elif not self._tolerant:
            raise GlslError(f"{name} includes itself without end; give it an #ifndef guard", line)

    def read_only_once(self) -> None:
        if path := self._open[-1].path:
            self._once.add(real_path(path))

    def _is_heading(self, tokens: Sequence[Token]) -> bool:
        """Whether it is the #version, or an #extension after that. They must come before all code."""
        return [token.text for token in tokens[:2]] == ["#", "extension" if self._last else "version"]

    def _push(self, path: Path, includes: Includes, shader_line: int) -> None:
        start = self._last
        self.lines.mark(start + 1, Place(str(path), 1, shader_line))
        try:
            text = includes.read(path)
        except GlslError as error:
            error.line = start + max(error.line, 1)
            raise
        self._open.append(_OpenFile(path, logical_lines(text), start, len(text.splitlines()) + 1, start))

    def _close(self) -> None:
        file = self._open.pop()
        if self._open:
            following, parent = file.shift + file.length + 1, self._open[-1]
            name, line, shader_line = self.lines.place(file.included_at)
            self.lines.mark(following, Place(name, line + 1, shader_line))
            parent.shift = following - line - 1
