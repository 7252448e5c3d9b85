"""GLSL's types. Free of NumPy, so that checking pages against the table does not import it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

VECTOR_PREFIXES = {"float": "", "double": "d", "int": "i", "uint": "u", "bool": "b"}


@dataclass(frozen=True, slots=True)
class Basic:
    """A scalar, vector or matrix. `shape` is (), (components,) or (columns, rows)."""

    scalar: str
    shape: tuple[int, ...] = ()

    def __str__(self) -> str:
        prefix = VECTOR_PREFIXES[self.scalar]
        match self.shape:
            case (size,):
                return f"{prefix}vec{size}"
            case (columns, rows):
                return f"{prefix}mat{columns}" + ("" if columns == rows else f"x{rows}")
        return self.scalar


@dataclass(frozen=True, slots=True)
class Opaque:
    """`void`, a sampler, an image, a subpass input or `atomic_uint`."""

    name: str

    def __str__(self) -> str:
        return self.name

    @property
    def scalar(self) -> str:
        """What the texels of a sampler or image are made of."""
        return "uint" if self.name[0] == "u" else "int" if self.name.startswith(("ii", "is")) else "float"


@dataclass(frozen=True, slots=True)
class ArrayOf:
    element: Type
    length: int | None  # None where it is not declared

    def __str__(self) -> str:
        inner, bracket, sizes = str(self.element).partition("[")
        return f"{inner}[{'' if self.length is None else self.length}]{bracket}{sizes}"


@dataclass(frozen=True, slots=True)
class Struct:
    name: str
    fields: tuple[tuple[str, Type], ...]

    def __str__(self) -> str:
        return self.name


Type = Basic | Opaque | ArrayOf | Struct

VOID = Opaque("void")
FLOAT, DOUBLE, INT, UINT, BOOL = map(Basic, VECTOR_PREFIXES)

_BASIC = {scalar: Basic(scalar) for scalar in VECTOR_PREFIXES}
for _scalar, _prefix in VECTOR_PREFIXES.items():
    for _size in (2, 3, 4):
        _BASIC[f"{_prefix}vec{_size}"] = Basic(_scalar, (_size,))
        if _scalar in ("float", "double"):
            _BASIC[f"{_prefix}mat{_size}"] = Basic(_scalar, (_size, _size))
            for _rows in (2, 3, 4):
                _BASIC[f"{_prefix}mat{_size}x{_rows}"] = Basic(_scalar, (_size, _rows))

_OPAQUE = re.compile(
    r"void|atomic_uint|[iu]?subpassInput(MS)?"
    r"|[iu]?(sampler|image)((1D|2D|Cube|2DMS)(Array)?|3D|2DRect|Buffer)"
    r"|sampler((1D|2D|Cube)(Array)?|2DRect)Shadow"
)


@cache
def named(name: str) -> Basic | Opaque | None:
    """The type that a keyword such as `vec3` or `isampler2D` names."""
    return _BASIC.get(name) or (Opaque(name) if _OPAQUE.fullmatch(name) else None)
