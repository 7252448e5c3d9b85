"""The format of `debugPrintfEXT`, as Vulkan's validation layers read it: C's, with `%v3f` for a vector."""

import re
from collections.abc import Sequence

from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.run.values import Array, unsigned

_SPECIFIER = re.compile(
    r"%(?P<style>[-+ #0]*\d{0,3}(?:\.\d{0,3})?)(?:v(?P<size>[234]))?(?P<long>l?)(?P<letter>.?)", re.DOTALL
)
_FLOAT_LETTERS, _INTEGER_LETTERS = set("aAeEfFgG"), set("diouxX")


def mistake_in(format: str, types: Sequence[Type]) -> str | None:
    """Why a format does not fit its arguments. Any that are left over are ignored."""
    specifiers = [each for each in _SPECIFIER.finditer(format) if each[0] != "%%"]
    for specifier, type in zip(specifiers, types, strict=False):
        if specifier["letter"] not in _FLOAT_LETTERS | _INTEGER_LETTERS:
            return f"{specifier[0]!r} is no specifier"
        if not (isinstance(type, Basic) and _fits(specifier, type)):
            return f"{specifier[0]} does not take {type}"
    return f"{specifiers[len(types)][0]!r} has no argument" if len(specifiers) > len(types) else None


def formatted(format: str, values: Sequence[Array]) -> str:
    """`values` are those of one lane, and fit the format."""
    pending = iter(values)

    def text(specifier: re.Match[str]) -> str:
        if specifier[0] == "%%":
            return "%"
        value, letter = next(pending).reshape(-1), specifier["letter"]
        if letter in "aA":
            digits = ", ".join(re.sub(r"\.?0*p", "p", float(each).hex()) for each in value)
            return digits.upper() if letter == "A" else digits
        if value.dtype.kind != "f":
            value = value.view(f"i{value.itemsize}") if letter in "di" else unsigned(value)
        return ", ".join(f"%{specifier['style']}{letter}" % each for each in value.tolist())

    return _SPECIFIER.sub(text, format)


def _fits(specifier: re.Match[str], type: Basic) -> bool:
    if type.shape != ((int(specifier["size"]),) if specifier["size"] else ()):
        return False
    if type.scalar.kind == "float":
        return specifier["letter"] in _FLOAT_LETTERS
    return specifier["letter"] in _INTEGER_LETTERS and bool(specifier["long"]) == (type.scalar.bits == 64)
