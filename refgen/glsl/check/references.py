"""Buffer references: types whose values point to a block. They are checked, and cannot be run."""

from collections.abc import Sequence

from refgen.glsl.catalog.types import UINT, Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree


def is_reference(type: Type) -> bool:
    return isinstance(type, Opaque) and type.kind == "reference"


def declare_reference(name: str, context: Context, line: int) -> Opaque:
    """The type, which may be named before its block is declared."""
    type = Opaque(name, "reference")
    if context.find(name) != type:
        context.define(name, type, line)
    return type


def target_of(reference: Type, context: Context, line: int) -> tree.Access:
    """The block that a reference points to."""
    if reference not in context.referents:
        raise GlslError(f"the members of {reference} are not declared yet", line)
    return context.referents[reference]


def operator_type(symbol: str, left: Type, right: Type, context: Context, line: int) -> Type | None:
    """A reference moves by an integer, and two of one type have a distance."""
    if symbol == "+" and is_reference(right):
        left, right = right, left
    if not is_reference(left) or symbol not in ("+", "-"):
        return None
    context.require("arithmetic on a buffer reference", line)
    if isinstance(right, Basic) and right.scalar.is_integer and not right.shape:
        return left
    return context.catalog.types.named("int64_t") if (symbol, right) == ("-", left) else None


def converts_address(type: Type, arguments: Sequence[Type], context: Context, line: int) -> bool:
    """Whether a constructor turns one form of an address into another."""
    if len(arguments) != 1:
        return False
    is_made = isinstance(type, Opaque) and type.kind in ("reference", "acceleration")
    if not is_made and not is_reference(arguments[0]):
        return False
    other = arguments[0] if is_made else type
    if other == UINT.shaped(2) and (is_reference(type) or not is_made):
        context.require("a buffer reference as a uvec2", line)
    is_number = isinstance(other, Basic) and (other.scalar.kind, other.scalar.bits, other.shape) == (
        "uint",
        64,
        (),
    )
    return is_number or other == UINT.shaped(2) or (is_reference(other) and is_reference(type))
