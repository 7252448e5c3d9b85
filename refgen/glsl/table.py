"""The table of built-ins. An entry is parsed from the files in `data/` when it is first asked for."""

from functools import cache

from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.reader import read_builtin
from refgen.glsl.catalog.rows import builtin_rows


def lookup(name: str) -> Builtin | None:
    return _entry(name) if name in builtin_rows() else None


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(builtin_rows()))


def everything() -> tuple[Builtin, ...]:
    return tuple(map(_entry, names()))


@cache
def _entry(name: str) -> Builtin:
    return read_builtin(name, builtin_rows()[name])
