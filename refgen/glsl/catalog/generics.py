"""Generic type names, such as `genType` and `gsampler2D`, and the concrete types that they stand for."""

import itertools
import re
from collections.abc import Mapping, Sequence
from functools import cache

from refgen.glsl.catalog.types import VECTOR_PREFIXES, ArrayOf, Basic, Type, named
from refgen.glsl.errors import GlslError

PRECISIONS = ("lowp", "mediump", "highp")
MAX_TYPE_NAME_LENGTH = 80

# A generic name varies along one axis, and all the names of a prototype move along it together.
_Axis = str
_Choices = Mapping[object, Type]

_GEN_SCALARS = {"": "float", "F": "float", "D": "double", "I": "int", "U": "uint", "B": "bool"}
_SIZES = (2, 3, 4)
_ARRAY = re.compile(r"(.*?)\s*\[\s*(\d{0,9})\s*\]")


def _generics() -> dict[str, tuple[_Axis, _Choices]]:
    found: dict[str, tuple[_Axis, _Choices]] = {}
    for letter, scalar in _GEN_SCALARS.items():
        vectors: _Choices = {size: Basic(scalar, (size,)) for size in _SIZES}
        found[f"gen{letter}Type"] = "size", {1: Basic(scalar), **vectors}
        found[f"{VECTOR_PREFIXES[scalar]}vec"] = "size", vectors
    for scalar in ("float", "double"):
        shapes = itertools.product(_SIZES, _SIZES)
        found[f"{VECTOR_PREFIXES[scalar]}mat"] = "shape", {shape: Basic(scalar, shape) for shape in shapes}
    return found


_GENERICS = _generics()


@cache
def _choices(printed: str) -> tuple[_Axis, _Choices]:
    name = " ".join(word for word in printed.split() if word not in PRECISIONS)
    if len(name) > MAX_TYPE_NAME_LENGTH:
        raise GlslError(f"unknown type {name[:MAX_TYPE_NAME_LENGTH]}...")
    if array := _ARRAY.fullmatch(name):
        axis, elements = _choices(array[1])
        length = int(array[2]) if array[2] else None
        return axis, {key: ArrayOf(element, length) for key, element in elements.items()}
    if concrete := named(name):
        return "", {None: concrete}
    if name in _GENERICS:
        return _GENERICS[name]
    if re.match("g(vec|sampler|image|subpass)", name):
        # A shadow sampler has no integer forms, so there the `g` stands for nothing.
        prefixed: _Choices = {p: found for p in ("", "i", "u") if (found := named(p + name[1:]))}
        if prefixed:
            return "prefix", prefixed
    raise GlslError(f"unknown type {name}{_suggestion(name)}" if name else "the type is missing")


@cache
def _suggestion(unknown: str) -> str:
    from difflib import get_close_matches

    kinds = ("1D", "2D", "3D", "Cube", "2DRect", "2DMS", "Buffer")
    parts = itertools.product(("sampler", "image"), kinds, ("", "Array"), ("", "Shadow"))
    opaque = [name for name in map("".join, parts) if named(name)]
    prefixed = [f"g{name}" for name in opaque if not name.endswith("Shadow")]
    basic = [str(type) for _, choices in _GENERICS.values() for type in choices.values()]
    known = [*_GENERICS, "gvec4", *opaque, *prefixed, *basic]
    # The same letters in another order or case, as in gbufferImage, are the best hint of all.
    same_letters = [name for name in known if sorted(name.lower()) == sorted(unknown.lower())]
    close = same_letters or get_close_matches(unknown, known, 1, 0.82)
    return f"; did you mean {close[0]}?" if close else ""


def members(printed: str) -> tuple[Type, ...]:
    """Every type that one printed name stands for. Raises GlslError if it is unknown."""
    return tuple(_choices(printed)[1].values())


def bindings(types: Sequence[str]) -> list[dict[str, Type]]:
    """Each consistent way to make the printed names concrete. Raises GlslError for an unknown one."""
    choices = {printed: _choices(printed) for printed in types}
    axes: dict[_Axis, list[object]] = {}
    for axis, options in choices.values():
        axes[axis] = [key for key in axes.get(axis, options) if key in options]
    points = (dict(zip(axes, keys, strict=True)) for keys in itertools.product(*axes.values()))
    return [{name: options[point[axis]] for name, (axis, options) in choices.items()} for point in points]


def expand(types: Sequence[str]) -> list[tuple[Type, ...]]:
    """The concrete signatures of printed type names."""
    return list(_signatures(tuple(types)))


@cache  # the table, the rules and the export all ask about the same few hundred
def _signatures(types: tuple[str, ...]) -> tuple[tuple[Type, ...], ...]:
    return tuple(tuple(binding[name] for name in types) for binding in bindings(types))
