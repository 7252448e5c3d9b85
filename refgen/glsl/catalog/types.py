"""GLSL's types. Free of NumPy, so that checking pages against the catalog does not import it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from refgen.glsl.catalog.rows import Row, bundled_rows

SCALAR_ATTRIBUTES = ("prefix", "generic", "suffix", "widens", "encoding", "decode_only", "no_matrices")
_WIDTHS: dict[str, tuple[int, ...]] = {
    "float": (16, 32, 64),
    "int": (8, 16, 32, 64),
    "uint": (8, 16, 32, 64),
    "bool": (32,),
}
MXINT8 = "mxint8"
# The floats that are not IEEE 754's, with their bits. All but the last are named as in ml_dtypes.
_ENCODINGS = {
    "bfloat16": 16, "float8_e5m2": 8, "float8_e4m3fn": 8, "float8_e8m0fnu": 8,
    "float6_e2m3fn": 6, "float6_e3m2fn": 6, "float4_e2m1fn": 4, MXINT8: 8,
}  # fmt: skip
LONGEST_SHORT_VECTOR = 4


class Scalar(str):
    """A scalar type. It is equal to its name, which is how the public interface gives it."""

    kind: str  # "float", "int", "uint" or "bool"
    bits: int  # in a buffer
    prefix: str  # of the names of its vectors and matrices
    suffix: str  # of its literals, in lower case
    widens: tuple[str, ...]  # the scalars that it converts to implicitly, the best first
    encoding: str  # of a float that is not IEEE 754's. Such a type has no operators and no matrices
    decode_only: bool  # only a constant converts to it

    @classmethod
    def read(cls, row: Row) -> Scalar:
        name, kind_and_bits, *_ = row.cells
        kind, _, bits = kind_and_bits.partition(" ")
        widths = _WIDTHS[row.require(kind, _WIDTHS, "kind of scalar")]
        attributes = row.attributes(SCALAR_ATTRIBUTES)
        if encoding := " ".join(attributes.get("encoding", ())):
            widths = (_ENCODINGS[row.require(encoding, _ENCODINGS if kind == "float" else (), "encoding")],)
        if bits not in map(str, widths):
            raise row.error(f"a scalar of the kind {kind} has {' or '.join(map(str, widths))} bits")
        scalar = cls(name)
        scalar.encoding, scalar.decode_only = encoding, "decode_only" in attributes
        scalar.kind, scalar.bits = kind, int(bits)
        scalar.prefix = "".join(attributes.get("prefix", ()))
        scalar.suffix = "".join(attributes.get("suffix", ()))
        scalar.widens = tuple(attributes.get("widens", ()))
        return scalar

    @property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")


@dataclass(frozen=True, slots=True)
class Basic:
    """A scalar, vector or matrix. `shape` is (), (components,) or (columns, rows)."""

    scalar: Scalar
    shape: tuple[int, ...] = ()

    def shaped(self, *shape: int) -> Basic:
        """The type with the same scalar and another shape."""
        return Basic(self.scalar, shape)

    @property
    def is_long_vector(self) -> bool:
        """Whether only `vector<T, N>` names it."""
        return len(self.shape) == 1 and not 1 < self.shape[0] <= LONGEST_SHORT_VECTOR

    def __str__(self) -> str:
        if not self.shape:
            return str(self.scalar)
        if self.is_long_vector:
            return f"vector<{self.scalar},{self.shape[0]}>"
        if len(self.shape) == 1:
            return f"{self.scalar.prefix}vec{self.shape[0]}"
        columns, rows = self.shape
        return f"{self.scalar.prefix}mat{columns}" + ("" if columns == rows else f"x{rows}")


# Every catalog has these: they are the types of the core language's literals.
_CORE = {row.key: Basic(Scalar.read(row)) for row in bundled_rows("core-scalars.def")}
FLOAT, DOUBLE, INT, UINT, BOOL = (_CORE[name] for name in ("float", "double", "int", "uint", "bool"))


@dataclass(frozen=True, slots=True)
class Opaque:
    """`void`, or a handle to something outside the shader, such as a sampler or an image."""

    name: str
    kind: str = field(default="void", compare=False)  # "sampler", "image", "subpass", "counter", ...
    scalar: Scalar = field(default=FLOAT.scalar, compare=False)  # of its texels
    dimensions: int = field(default=0, compare=False)  # of one layer or face
    # Any of "arrayed", "cube", "shadow", "rectangle", "multisampled", "buffer", "external" and "resource"
    flags: frozenset[str] = field(default=frozenset(), compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class ArrayOf:
    element: Type
    length: int | None  # None where it is not declared

    def __str__(self) -> str:
        inner, bracket, sizes = str(self.element).partition("[")
        return f"{inner}[{'' if self.length is None else self.length}]{bracket}{sizes}"


class Precision(NamedTuple):
    """What `mediump` or `lowp` promises to hold."""

    word: str
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Struct:
    name: str
    fields: tuple[tuple[str, Type], ...]
    precisions: tuple[Precision | None, ...] = field(default=(), compare=False)  # of the fields, if known

    def __str__(self) -> str:
        return self.name


Type = Basic | Opaque | ArrayOf | Struct

VOID = Opaque("void")
