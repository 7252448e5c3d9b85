"""The types of expressions, as far as they can be told. None is an unknown type, and is never an error."""

from collections.abc import Sequence

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import BOOL, ArrayOf, Basic, Struct, Type

Guess = Type | None

_WIDENING = ("int", "uint", "float", "double")
_BOOLEAN_OPERATORS = ("==", "!=", "<", ">", "<=", ">=", "&&", "||", "^^")


def conversion_cost(arguments: Sequence[Guess], parameters: Sequence[Guess]) -> int | None:
    """0 for an exact match, more for each step of implicit conversion, None for no match."""
    if len(arguments) != len(parameters):
        return None
    cost = 0
    for given, wanted in zip(arguments, parameters, strict=True):
        if isinstance(given, ArrayOf) and isinstance(wanted, ArrayOf):
            given, wanted = given.element, wanted.element
        if given is None or wanted is None or given == wanted:
            continue
        if not (isinstance(given, Basic) and isinstance(wanted, Basic) and given.shape == wanted.shape):
            return None
        if "bool" in (given.scalar, wanted.scalar) or _width(given) > _width(wanted):
            return None
        cost += _width(wanted) - _width(given)
    return cost


def matching(overloads: Sequence[Overload], arguments: Sequence[Guess]) -> dict[int, list[Overload]]:
    """The overloads that the arguments fit, by the cost of converting them."""
    found: dict[int, list[Overload]] = {}
    for overload in overloads:
        cost = conversion_cost(arguments, [parameter.type for parameter in overload.parameters])
        if cost is not None:
            found.setdefault(cost, []).append(overload)
    return found


def agreed(types: Sequence[Guess]) -> Guess:
    return types[0] if len(set(types)) == 1 else None


def of_binary(operator: str, left: Guess, right: Guess) -> Guess:
    if operator in _BOOLEAN_OPERATORS:
        return BOOL
    if operator in (",", "<<", ">>"):
        return right if operator == "," else left
    if not isinstance(left, Basic) or not isinstance(right, Basic):
        return None
    if "bool" in (left.scalar, right.scalar):
        return agreed([left, right])
    shape = left.shape or right.shape
    if operator == "*" and left.shape and right.shape and len(left.shape + right.shape) > 2:
        shape = right.shape[:-1] + left.shape[1:]  # the columns of the right side, the rows of the left
    return Basic(max(left, right, key=_width).scalar, shape)


def of_element(base: Guess) -> Guess:
    if isinstance(base, Basic):
        return Basic(base.scalar, base.shape[1:])
    return base.element if isinstance(base, ArrayOf) else None


def of_field(base: Guess, name: str) -> Guess:
    if isinstance(base, Basic):
        return Basic(base.scalar, (len(name),) if len(name) > 1 else ())
    return dict(base.fields).get(name) if isinstance(base, Struct) else None


def _width(type: Basic) -> int:
    return _WIDENING.index(type.scalar)
