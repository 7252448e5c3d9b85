"""The names of types: keywords such as `vec3`, and generic names such as `genType` and `gsampler2D`."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from refgen.glsl.catalog.rows import Row
from refgen.glsl.catalog.types import SCALAR_ATTRIBUTES, VOID, ArrayOf, Basic, Opaque, Scalar, Struct, Type
from refgen.glsl.errors import GlslError
from refgen.spelling import did_you_mean

PRECISIONS = ("lowp", "mediump", "highp")
MAX_TYPE_NAME_LENGTH = 80

# A generic name varies along one axis, and all the names of a prototype move along it together.
_Axis = str
_Choices = Mapping[object, Type]

_SIZES = (2, 3, 4)
_TEXEL_PREFIXES = {"": "float", "i": "int", "u": "uint"}  # what the `g` of `gsampler2D` stands for
_OPAQUE_FLAGS = ("arrayed", "cube", "shadow", "rectangle", "multisampled", "buffer", "external", "resource")
_ARRAY = re.compile(r"(.*?)\s*\[\s*(\d{0,9})\s*\]")
_LONG_VECTOR = re.compile(r"vector<(\w+), ?([1-9]\d{0,3})>")


class Template(NamedTuple):
    """A type that takes arguments, such as `coopmat`."""

    keyword: Opaque
    parameters: Mapping[str, int | None]  # each with its default. Only one named TYPE takes a type


class TypeNames:
    def __init__(
        self, scalar_rows: Iterable[Row], opaque_rows: Iterable[Row], struct_rows: Iterable[Row]
    ) -> None:
        self.scalars: dict[str, Scalar] = {}
        self.keywords: dict[str, Basic | Opaque] = {"void": VOID}
        self.rows: dict[str, Row] = {}  # that declared each keyword
        self.templates: dict[str, Template] = {}  # the types that take arguments in angle brackets
        self.opengl_only: set[str] = set()  # the keywords that Vulkan lacks
        self._generics: dict[str, tuple[_Axis, _Choices]] = {}
        self._found: dict[str, tuple[_Axis, _Choices]] = {}  # by printed name
        self._signatures: dict[tuple[str, ...], list[tuple[Type, ...]]] = {}
        for row in scalar_rows:
            self._add_scalar(row)
        for name, scalar in self.scalars.items():
            for wider in scalar.widens:
                self.rows[name].require(wider, self.scalars, "scalar")
        for row in opaque_rows:
            self._add_opaque(row)
        self.structs = dict(self._plain_structs(struct_rows))  # the built-in ones that a shader can name
        self._generics |= {name: ("", {None: struct}) for name, struct in self.structs.items()}

    def with_names(self, structs: Iterable[Struct], macros: Mapping[str, str]) -> "TypeNames":
        """With a library's structs, and those of its macros that stand for a type. They are no keywords."""
        extended = copy(self)
        extended._generics = self._generics | {struct.name: ("", {None: struct}) for struct in structs}
        extended._found, extended._signatures = {}, {}
        for name, text in macros.items():
            for _ in macros:  # a macro may name another
                if text not in macros:
                    break
                text = macros[text]
            if (found := extended._find(_without_precision(text))) and len(found[1]) == 1:
                extended._generics[name] = found
        return extended if len(extended._generics) > len(self._generics) else self

    def named(self, name: str) -> Basic | Opaque | None:
        """The type that a keyword such as `vec3` or `isampler2D` names."""
        return self.keywords.get(name)

    @property
    def generic_names(self) -> Iterable[str]:
        return self._generics.keys()

    def knows(self, printed: str) -> bool:
        """Whether a printed name is a type, concrete or generic."""
        return printed in self._found or self._find(_without_precision(printed)) is not None

    def members(self, printed: str) -> tuple[Type, ...]:
        """Every type that one printed name stands for. Raises GlslError if it is unknown."""
        return tuple(self._choices(printed)[1].values())

    def bindings(self, types: Sequence[str]) -> list[dict[str, Type]]:
        """Each consistent way to make the printed names concrete. Raises GlslError for an unknown one."""
        return [dict(zip(types, signature, strict=True)) for signature in self.expand(types)]

    def expand(self, types: Sequence[str]) -> list[tuple[Type, ...]]:
        """The concrete signatures of printed type names."""
        key = tuple(types)
        if key not in self._signatures:  # the reader, the rules and the export all ask about the same few
            choices = list(map(self._choices, key))
            axes: dict[_Axis, list[object]] = {}
            for axis, options in choices:
                axes[axis] = [each for each in axes.get(axis, options) if each in options]
            places = [(list(axes).index(axis), options) for axis, options in choices]
            self._signatures[key] = [
                tuple([options[point[place]] for place, options in places])
                for point in itertools.product(*axes.values())
            ]
        return list(self._signatures[key])

    def _choices(self, printed: str) -> tuple[_Axis, _Choices]:
        if found := self._found.get(printed):
            return found
        name = _without_precision(printed)
        if found := self._find(name):
            return self._found.setdefault(printed, found)
        if len(name) > MAX_TYPE_NAME_LENGTH:
            raise GlslError(f"unknown type {name[:MAX_TYPE_NAME_LENGTH]}...")
        name = re.sub(r"\s*\[\s*\d{0,9}\s*\]", "", name)
        hint = did_you_mean(name, [*self._generics, *self.keywords])
        raise GlslError(f"unknown type {name}{hint}" if name else "the type is missing")

    def _find(self, name: str) -> tuple[_Axis, _Choices] | None:
        if concrete := self.named(name):
            return "", {None: concrete}
        if name in self._generics:
            return self._generics[name]
        array = _ARRAY.fullmatch(name) if len(name) <= MAX_TYPE_NAME_LENGTH else None
        if array and (found := self._find(array[1])):
            length = int(array[2]) if array[2] else None
            return found[0], {key: ArrayOf(element, length) for key, element in found[1].items()}
        if (vector := _LONG_VECTOR.fullmatch(name)) and vector[1] in self.scalars:
            return "", {None: Basic(self.scalars[vector[1]], (int(vector[2]),))}
        # Pages print `gsampler2DShadow`. A shadow sampler has no integer forms, so the `g` adds nothing.
        if name[:1] == "g" and isinstance(plain := self.named(name[1:]), Opaque) and "shadow" in plain.flags:
            return "prefix", {"": plain}
        return None

    def _plain_structs(self, rows: Iterable[Row]) -> Iterator[tuple[str, Struct]]:
        """Those with no array or struct in them, less the blocks, whose members are built-ins."""
        for row in rows:
            fields = [field.strip().rpartition(" ") for field in row.cells[1].split(",")]
            if all(type in self.keywords and not name.startswith("gl_") for type, _, name in fields):
                yield row.key, Struct(row.key, tuple((name, self.keywords[type]) for type, _, name in fields))

    def _add_scalar(self, row: Row) -> None:
        """A row whose second cell is a scalar gives that scalar further names, as `int32_t` does."""
        name, kind, *_ = row.cells
        attributes = row.attributes(SCALAR_ATTRIBUTES)
        scalar = self.scalars.get(kind) or self.scalars.setdefault(name, Scalar.read(row))
        prefix = "".join(attributes.get("prefix", ()))
        if f"{prefix}vec" in self._generics:
            raise row.error(f"{name} needs a prefix of its own: {prefix}vec2 is another scalar's")
        vectors = {size: Basic(scalar, (size,)) for size in _SIZES}
        names = {name: Basic(scalar)} | {f"{prefix}vec{size}": type for size, type in vectors.items()}
        self._generics[f"{prefix}vec"] = "size", dict(vectors.items())
        for generic in attributes.get("generic", ()):
            self._generics[generic] = "size", {1: Basic(scalar), **dict(vectors.items())}
        if scalar.kind == "float" and not scalar.encoding:
            matrices = {shape: Basic(scalar, shape) for shape in itertools.product(_SIZES, _SIZES)}
            self._generics[f"{prefix}mat"] = "shape", dict(matrices.items())
            names |= {f"{prefix}mat{columns}x{rows}": type for (columns, rows), type in matrices.items()}
            names |= {f"{prefix}mat{size}": matrices[size, size] for size in _SIZES}
        self.keywords |= names
        self.rows |= dict.fromkeys(names, row)
        if name == "uint":  # the last of the three that a texel can be made of
            for size in _SIZES:
                self._add_prefixed(f"vec{size}")

    def _add_opaque(self, row: Row) -> None:
        name, kind, *_ = row.cells
        attributes = row.attributes(
            ("dimensions", "of", "prefixed", "placeholder", "opengl", "takes", *_OPAQUE_FLAGS)
        )
        dimensions = row.require("".join(attributes.get("dimensions", "0")), list("0123"), "dimensions")
        texel = row.require("".join(attributes.get("of", ["float"])), self.scalars, "scalar")
        flags = frozenset(attributes).intersection(_OPAQUE_FLAGS)
        if "takes" in attributes:
            keyword = Opaque(name, kind, self.scalars[texel], flags=flags)
            self.templates[name] = Template(keyword, _template_parameters(row, attributes["takes"]))
            self.rows[name] = row
        if "placeholder" in attributes:  # it stands in prototypes, and is no keyword of a shader
            self._generics[name] = "", {None: Opaque(name, kind)}
            return
        is_prefixed = "prefixed" in attributes
        plain = name.removeprefix("g") if is_prefixed else name
        for prefix, scalar in (_TEXEL_PREFIXES if is_prefixed else {"": texel}).items():
            own = prefix + plain
            self.keywords[own] = Opaque(own, kind, self.scalars[scalar], int(dimensions), flags)
            self.rows[own] = row
            if "opengl" in attributes:
                self.opengl_only.add(own)
        if is_prefixed:
            self._add_prefixed(plain)

    def _add_prefixed(self, plain: str) -> None:
        choices: _Choices = {prefix: self.keywords[prefix + plain] for prefix in _TEXEL_PREFIXES}
        self._generics[f"g{plain}"] = "prefix", choices


def _template_parameters(row: Row, words: Sequence[str]) -> dict[str, int | None]:
    if not re.fullmatch(r"(\w+ )+(\w+=\d{1,9} )*", " ".join(words) + " "):
        raise row.error("write the attribute as: takes NAME... NAME=DEFAULT...")
    split = (word.partition("=") for word in words)
    return {name: int(default) if default else None for name, _, default in split}


def _without_precision(printed: str) -> str:
    return " ".join(word for word in printed.split() if word not in PRECISIONS)
