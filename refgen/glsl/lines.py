"""From the lines that the checker counts, which run on through included files, to those of each file."""

from bisect import bisect_right
from typing import NamedTuple

from refgen.glsl.errors import GlslError

PRELUDE = -1  # the `shader_line` of a file that is read before the shader


class Place(NamedTuple):
    file: str | None  # None for the shader itself
    line: int
    shader_line: int  # the same, or that of the shader's `#include` which leads there

    @classmethod
    def of(cls, error: GlslError) -> "Place":
        return cls(error.file, error.line, error.shader_line or error.line)

    def message(self, shader: str, severity: str, text: str) -> str:
        """As a compiler prints it: `a.frag:3: error: ...`."""
        first, newline, rest = text.partition("\n")
        via = f" (included from {shader}:{self.shader_line})" if self.file and self.shader_line > 0 else ""
        line = f":{self.line}" if self.line else ""
        return f"{self.file or shader}{line}: {severity}: {first}{via}{newline}{rest}"


class LineMap:
    """With no `#include`, each counted line is the shader's own."""

    def __init__(self) -> None:
        self._starts = [0]
        self._places = [Place(None, 0, 0)]

    def mark(self, counted: int, place: Place) -> None:
        """Note that the lines from `counted` on are those from `place` on."""
        self._starts.append(counted)
        self._places.append(place)

    def place(self, counted: int) -> Place:
        run = bisect_right(self._starts, counted) - 1
        file, first, shader_line = self._places[run]
        line = first + counted - self._starts[run]
        return Place(file, line, shader_line if file else line)

    def position(self, shader_line: int) -> int:
        """The counted line for one of the shader's own."""
        runs = zip(self._starts, self._places, strict=True)
        shifts = [start - place.line for start, place in runs if not place.file and place.line <= shader_line]
        return shader_line + max(shifts, default=0)

    def located(self, error: GlslError) -> GlslError:
        """`error`, with its counted line turned into a file and a line of that file."""
        if not error.shader_line:
            error.file, error.line, error.shader_line = self.place(error.line)
        return error
