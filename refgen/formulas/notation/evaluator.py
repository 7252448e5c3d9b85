"""The value of a tree of mathematics, for all samples at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import reduce
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from refgen.formulas.errors import Unread
from refgen.formulas.notation import functions
from refgen.formulas.notation.parser import SUM
from refgen.formulas.notation.tokens import ELLIPSIS, POWER, SUBSCRIPT
from refgen.formulas.notation.trees import name_of, number, rewritten, subscripted
from refgen.glsl import syntax
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array
from refgen.glsl.syntax import Binary, Call, Expression, Subscript, Unary

MAX_TERMS = 64  # of a sum, counting those of the sums around it

_COMPONENTS = {letter: index for letters in ("xyzw", "rgba", "stpq") for index, letter in enumerate(letters)}
_RELATIONS = {
    "<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal,
    "==": np.equal, "!=": np.not_equal,
}  # fmt: skip
_LOGIC = {"&&": np.logical_and, "||": np.logical_or}


class _OutOfRange(GlslError):
    """A subscript names no component, which also ends a sum with an ellipsis."""


class MathScope(NamedTuple):
    values: Mapping[str, Array]
    size: int  # the number of components, called n
    rounded: Callable[[Array], Array]  # is given each result that may have lost digits
    builtin: Callable[[str, list[Array]], Array | None]  # runs a function that is to come from the emulator
    geometric: bool = False  # `·`, `×` and bars take whole vectors, not each component
    first_index: int = 0  # of subscripts; square brackets always count from 0
    indices: tuple[str, ...] = ()  # that run over the result, and leave a scalar as it is
    terms: int = 1

    def bind(self, name: str, value: float) -> MathScope:
        return self._replace(values={**self.values, name: np.array([float(value)])})


def evaluate(term: Expression, scope: MathScope) -> Array:
    """Raises GlslError where shapes or types do not fit together."""
    try:
        return _value(term, scope)
    except (ValueError, TypeError, IndexError) as error:
        raise GlslError("the shapes or numbers of its operands do not fit") from error


def _number(term: Expression, scope: MathScope) -> Array:
    value = _value(term, scope)
    if value.dtype == bool:
        raise GlslError("a boolean is not a number")
    return value


def _truth(term: Expression, scope: MathScope) -> Array:
    value = _value(term, scope)
    if value.dtype != bool:
        raise GlslError("a number is not a condition")
    return value


def _value(term: Expression, scope: MathScope) -> Array:
    if parts := subscripted(term):
        return _subscript(*parts, scope, is_bracketed=isinstance(term, Subscript))
    match term:
        case syntax.Literal():
            return np.array([term.value], float)
        case syntax.Identifier():
            return _name(term.name, scope)
        case Unary(operator="+"):
            return _value(term.operand, scope)
        case Unary():
            return -_number(term.operand, scope) if term.operator == "-" else ~_truth(term.operand, scope)
        case Binary():
            return _binary(term, scope)
        case syntax.Conditional():
            chosen, other = _value(term.if_true, scope), _value(term.if_false, scope)
            return np.where(_truth(term.condition, scope), chosen, other)
        case Call():
            return _summation(term, scope) if term.name == SUM else _call(term, scope)
        case syntax.Field() if term.name and set(term.name) <= _COMPONENTS.keys():
            whole = _value(term.base, scope)
            return functions.stack(*(_component(whole, _COMPONENTS[letter]) for letter in term.name))
    raise Unread(f"refgen cannot read the notation at {term[-1] or '.'}")


def _binary(term: Binary, scope: MathScope) -> Array:
    op = term.operator
    if op in ("+", "-"):
        return reduce(lambda total, value: scope.rounded(total + value), _addends(_terms(term), scope))
    if op in _RELATIONS:
        return np.asarray(_RELATIONS[op](_value(term.left, scope), _value(term.right, scope)))
    if op in _LOGIC:
        return np.asarray(_LOGIC[op](_truth(term.left, scope), _truth(term.right, scope)))
    a, b = _number(term.left, scope), _number(term.right, scope)
    if op == "mod":  # in steps, each of which a GPU rounds
        return np.asarray(a - scope.rounded(b * np.floor(scope.rounded(a / b))))
    return scope.rounded(a / b if op == "/" else _power(a, b) if op == POWER else _product(op, a, b, scope))


def _name(name: str, scope: MathScope) -> Array:
    if name in scope.values:
        return scope.values[name]
    if name in functions.CONSTANTS or name == "n":
        return np.array([functions.CONSTANTS.get(name, float(scope.size))])
    if name == ELLIPSIS:
        raise Unread(f"refgen cannot read the notation at {name}")
    raise Unread(f"nothing ties {name} to a parameter")


def _product(op: str, a: Array, b: Array, scope: MathScope) -> Array:
    if min(a.ndim, b.ndim) > 1 and max(a.ndim, b.ndim) > 2:
        return functions.matrix_product(a, b)
    if scope.geometric and a.ndim == b.ndim == 2 and op != "*":
        return functions.dot(a, b) if op == "·" else functions.cross(a, b)
    return np.multiply(a, b)


def _power(base: Array, exponent: Array) -> Array:
    if base.ndim < 3:
        return np.power(base, exponent)
    if not np.array_equal(exponent, [-1]):
        raise Unread("the only power of a matrix that refgen reads is -1")
    return functions.inverse(base)


def _call(call: Call, scope: MathScope) -> Array:
    name, arguments = call.name, [_value(part, scope) for part in call.arguments]
    if (result := scope.builtin(name, arguments)) is not None:
        return result
    if name == "|":
        name = "norm" if scope.geometric and arguments[0].ndim == 2 else "abs"
    if not (function := functions.FUNCTIONS.get(name)):
        raise Unread(f"refgen cannot read the notation at {name}")
    if isinstance(function, np.ufunc) and len(arguments) != function.nin:
        raise GlslError(f"{name} takes one argument")
    return function(*arguments) if name in functions.EXACT else scope.rounded(function(*arguments))


def _whole_number(term: Expression, scope: MathScope) -> int:
    value = _number(term, scope._replace(rounded=lambda exact: exact))
    if value.size != 1 or not float(value.flat[0]).is_integer():
        raise Unread("a subscript or a limit is not a fixed whole number")
    return int(value.flat[0])


def _subscript(base: Expression, index: Expression, scope: MathScope, *, is_bracketed: bool) -> Array:
    whole = _value(base, scope)
    if whole.ndim == 1 and name_of(index) in scope.indices:
        return whole
    if whole.ndim > 2 and not is_bracketed:
        raise Unread("the subscripts of a matrix may put the row or the column first")
    return _component(whole, _whole_number(index, scope) - (0 if is_bracketed else scope.first_index))


def _component(whole: Array, index: int) -> Array:
    components = np.atleast_2d(whole)
    if not 0 <= index < len(components):
        raise _OutOfRange(f"there is no component {index} in a value that has {len(components)}")
    return np.asarray(components[index])


def _summation(call: Call, scope: MathScope) -> Array:
    index, body, start, *end = call.arguments
    first = _whole_number(start, scope) if end else scope.first_index
    last = _whole_number(end[0], scope) if end else first + scope.size - 1
    inner = scope._replace(terms=scope.terms * max(1, last - first + 1))
    if inner.terms > MAX_TERMS:
        raise Unread(f"a sum has more than {MAX_TERMS} terms")
    values = (_number(body, inner.bind(name_of(index), each)) for each in range(first, last + 1))
    return reduce(lambda total, value: scope.rounded(total + value), values, np.zeros(1))


def _terms(term: Expression) -> list[Unary]:
    """The terms of a sum, each with its sign."""
    found = []
    while isinstance(term, Binary) and term.operator in ("+", "-"):
        found.append(Unary(0, term.operator, term.right))
        term = term.left
    return [Unary(0, "+", term), *reversed(found)]


def _addends(terms: list[Unary], scope: MathScope) -> list[Array]:
    """An ellipsis repeats the term before it with each subscript one higher, while components last."""
    dots = next((at for at, term in enumerate(terms) if name_of(term.operand) == ELLIPSIS), None)
    if dots is None or not any(map(subscripted, syntax.walk(terms[dots - 1]))):
        return [_number(term, scope) for term in terms]
    if scope.terms > MAX_TERMS:
        raise Unread(f"a sum has more than {MAX_TERMS} terms")
    scope = scope._replace(terms=scope.terms * scope.size)
    last = [_number(term, scope) for term in terms[dots + 1 :]]
    further = (terms[dots]._replace(operand=_shifted(terms[dots - 1], step)) for step in count(1))
    printed = [_if_in_range(term, scope) for term in terms[:dots]]
    implied = takewhile(lambda value: value is not None, (_if_in_range(term, scope) for term in further))
    values = [value for value in (*printed, *implied) if value is not None]
    return [np.zeros(1), *values[: len(values) - len(last)], *last]


def _if_in_range(term: Expression, scope: MathScope) -> Array | None:
    try:
        return _number(term, scope)
    except _OutOfRange:
        return None


def _shifted(term: Expression, step: int) -> Expression:
    def shift(node: Expression) -> Expression:
        if not (parts := subscripted(node)):
            return node
        index = Binary(0, "+", parts[1], number(float(step)))
        return (
            Subscript(0, parts[0], index)
            if isinstance(node, Subscript)
            else Binary(0, SUBSCRIPT, parts[0], index)
        )

    return rewritten(term, shift)
