"""Values that a user gives from outside a shader. A plain number takes the declared type, or is refused."""

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.types import INT, Basic, Struct, Type
from refgen.glsl.check.access import element_of
from refgen.glsl.check.constructors import construct
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import constant
from refgen.glsl.check.expressions import check_initializer
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.encodings import largest
from refgen.glsl.run.values import dtype_of

_EXACT_IN_DOUBLE = 2**53


def check_given(node: syntax.Expression, type: Type, context: Context) -> tree.Expression:
    """As an initializer of `type`, except for the plain numbers that stand alone or in braces."""
    if isinstance(node, syntax.InitializerList) and node.items:
        element, length = element_of(type)
        slots = [element] * (length or len(node.items)) if element else []
        if isinstance(type, Struct):
            slots = [member for _, member in type.fields]
        if len(slots) == len(node.items):
            items = [check_given(item, slot, context) for item, slot in zip(node.items, slots, strict=True)]
            return construct(type, items, context, node.line)
    return plain_number(node, type) or check_initializer(node, type, context, "the value")


def plain_number(node: syntax.Expression, type: Type) -> tree.Constant | None:
    """A number with no suffix, as a scalar of `type`. None for any other expression or type."""
    sign = 1
    if isinstance(node, syntax.Unary) and node.operator in ("+", "-"):
        sign, node = -1 if node.operator == "-" else 1, node.operand
    if not isinstance(node, syntax.Literal) or node.suffix or node.kind not in ("int", "float"):
        return None
    if not isinstance(type, Basic) or type.shape or type.scalar.kind == "bool":
        return None
    number, dtype = sign * node.value, np.dtype(dtype_of(type.scalar))
    if type.scalar.encoding:
        if not abs(number) <= largest(type.scalar):
            raise GlslError(f"{type} cannot hold {number}: it is too large", node.line)
        return constant(type, number)
    if not type.scalar.is_integer:
        with np.errstate(all="ignore"):
            data = np.array([float(number)]).astype(dtype)
        if not np.isfinite(data[0]) or (number and not data[0]):
            size = "large" if data[0] else "small"
            raise GlslError(f"{type} cannot hold {number}: it is too {size}", node.line)
        return tree.Constant(type, data)
    limits = np.iinfo(dtype.name)
    if node.is_hexadecimal and type.scalar.bits >= INT.scalar.bits and limits.max < number < 2**limits.bits:
        number -= 2**limits.bits  # as in GLSL, 0xFFFFFFFF gives the bits of a signed integer
    is_whole = isinstance(number, int) or (number.is_integer() and abs(number) < _EXACT_IN_DOUBLE)
    if not is_whole or not limits.min <= number <= limits.max:
        holds = f"whole numbers from {limits.min} to {limits.max}"
        raise GlslError(f"{type} cannot hold {number}, only {holds}", node.line)
    return tree.Constant(type, np.array([int(number)], dtype))
