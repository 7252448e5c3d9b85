"""The checker's tolerant mode, which lists what a shader uses and reads on past mistakes."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from refgen.glsl.catalog.entries import Recognised
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.uses import Use
from refgen.glsl.run.tree import StoredVariable

_T = TypeVar("_T")


class UnknownName(NamedTuple):
    """A name or an overload that is neither the shader's nor the catalog's: an extension's, or a typo."""

    line: int
    name: str


class Survey:
    def __init__(self) -> None:
        self.uses: list[tuple[int, Use | FeatureUse]] = []  # each with its line
        self.unknown: set[UnknownName] = set()
        self.recognised: dict[Recognised, int] = {}  # the names known only by extension, with a line
        self.loop_indices: list[StoredVariable | None] = []  # of the loops around here
        self.assigned: list[StoredVariable] = []  # by each assignment and `out` argument so far
        self.mistakes = 0
        self.keeps_to_version = True  # a call converts its arguments rather than mean a later overload
        self.has_converted = False  # for that reason

    def likelier_reading(self, check: Callable[[], _T]) -> _T:
        """Check a statement as its own version reads it, or with later overloads if they fit better.

        GLSL 1.20 has no integer `abs`, so `float f = abs(i);` converts `i`, but `int n = abs(i);` needs 1.30.
        """
        start, before = len(self.uses), self.mistakes
        self.has_converted = False
        result = check()
        own_mistakes, end = self.mistakes - before, len(self.uses)
        if own_mistakes and self.has_converted:
            self.keeps_to_version, before = False, self.mistakes
            check()
            self.keeps_to_version = True
            del self.uses[slice(start, end) if self.mistakes - before < own_mistakes else slice(end, None)]
        return result
