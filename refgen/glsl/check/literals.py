"""Numbers, truth values and strings."""

import re

from refgen.glsl import syntax
from refgen.glsl.catalog.types import BOOL, FLOAT, INT, Basic, Opaque
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import constant
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree

_STRING = Opaque("string", "string")
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]+)|([0-7]{1,3})|(.))")
_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_UNSUFFIXED = {"bool": BOOL, "int": INT, "float": FLOAT}


def literal(node: syntax.Literal, context: Context) -> tree.Expression:
    if node.kind == "string":
        return tree.Text(_STRING, _ESCAPE.sub(_unescaped, node.text))
    type = _UNSUFFIXED[node.kind]
    if node.suffix:
        scalars = context.catalog.types.scalars.values()
        scalar = next((each for each in scalars if each.suffix == node.suffix), None)
        if scalar is None or scalar.is_integer != type.scalar.is_integer:
            raise GlslError(f"{node.value}{node.suffix[:40]} is not a number", node.line)
        type = Basic(scalar)
        context.require("a suffix on a number", node.line)
        context.require_support(scalar, context.catalog.type_support(scalar), node.line)
        context.require_arithmetic(type, node.line)
    if type.scalar.is_integer and node.value >= 2**type.scalar.bits:
        raise GlslError(f"the integer {node.value} does not fit in {type.scalar.bits} bits", node.line)
    return constant(type, node.value)


def _unescaped(escape: re.Match[str]) -> str:
    hexadecimal, octal, letter = escape.groups()
    if letter:
        return _ESCAPES.get(letter, letter)
    return chr((int(hexadecimal, 16) if hexadecimal else int(octal, 8)) % 128)  # undefined past 127
