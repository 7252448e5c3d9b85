"""The value of a tree of mathematics, for all samples at once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, takewhile

import numpy as np

from refgen.formulas.claims import Unread
from refgen.formulas.notation import functions
from refgen.formulas.notation.parser import Term
from refgen.formulas.tokens import ELLIPSIS, POWER, SUBSCRIPT
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array

MAX_TERMS = 64  # of a sum, counting those of the sums around it

_COMPONENTS = {letter: index for letters in ("xyzw", "rgba", "stpq") for index, letter in enumerate(letters)}
_RELATIONS = {
    "<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal,
    "==": np.equal, "!=": np.not_equal,
}  # fmt: skip
_LOGIC: dict[str, Callable[..., Array]] = {"&&": np.logical_and, "||": np.logical_or, "!": np.logical_not}
_ARITHMETIC = {"/": np.divide, POWER: np.power}
_MINUS_ONE = np.array([-1.0])


class _OutOfRange(GlslError):
    """A subscript names no component, which also ends a sum with an ellipsis."""


@dataclass(frozen=True)
class Scope:
    values: Mapping[str, Array]
    size: int  # the number of components, called n
    rounded: Callable[[Array], Array]  # is given each result that may have lost digits
    builtin: Callable[[str, list[Array]], Array | None]  # runs a function that is to come from the emulator
    geometric: bool = False  # `·`, `×` and bars take whole vectors, not each component
    first_index: int = 0  # of subscripts; square brackets always count from 0
    terms: int = 1

    def bind(self, name: str, value: float) -> Scope:
        return replace(self, values={**self.values, name: np.array([float(value)])})


def evaluate(term: Term, scope: Scope) -> Array:
    """Raises GlslError where shapes or types do not fit together."""
    try:
        return _value(term, scope)
    except (ValueError, TypeError, IndexError) as error:
        raise GlslError("the shapes or numbers of its operands do not fit") from error


def walk(term: Term) -> Iterator[Term]:
    yield term
    for part in term.parts:
        yield from walk(part)


def _number(term: Term, scope: Scope) -> Array:
    value = _value(term, scope)
    if value.dtype == bool:
        raise GlslError("a boolean is not a number")
    return value


def _truth(term: Term, scope: Scope) -> Array:
    value = _value(term, scope)
    if value.dtype != bool:
        raise GlslError("a number is not a condition")
    return value


def _value(term: Term, scope: Scope) -> Array:
    op, text, parts = term
    match op:
        case "number":
            return np.array(
                [int(text.rstrip("uU"), 16) if "x" in text.lower() else float(text.rstrip("lLfFuU"))], float
            )
        case "name":
            return _name(text, scope)
        case "+" if len(parts) == 1:
            return _value(parts[0], scope)
        case "+":
            return reduce(lambda total, value: scope.rounded(total + value), _addends(parts, scope))
        case "-":
            return -_number(parts[0], scope)
        case "*" | "·" | "×":
            return scope.rounded(_product(op, _number(parts[0], scope), _number(parts[1], scope), scope))
        case "mod":  # in steps, each of which a GPU rounds
            x, y = (_number(part, scope) for part in parts)
            return np.asarray(x - scope.rounded(y * np.floor(scope.rounded(x / y))))
        case "?":
            return np.where(_truth(parts[0], scope), _value(parts[1], scope), _value(parts[2], scope))
        case "[" | "_":
            return _subscript(term, scope)
        case "member" if text and set(text) <= _COMPONENTS.keys():
            whole = _value(parts[0], scope)
            return functions.FUNCTIONS["vec"](*(_component(whole, _COMPONENTS[letter]) for letter in text))
        case "sum":
            return _summation(term, scope)
        case "call":
            return _call(text, parts, scope)
    if op == POWER and (matrix := _matrix_power(term, scope)) is not None:
        return matrix
    if op in _ARITHMETIC:
        return scope.rounded(_ARITHMETIC[op](_number(parts[0], scope), _number(parts[1], scope)))
    if op in _RELATIONS:
        return np.asarray(_RELATIONS[op](_value(parts[0], scope), _value(parts[1], scope)))
    if op in _LOGIC:
        return _LOGIC[op](*(_truth(part, scope) for part in parts))
    raise Unread(f"refgen cannot read the notation at {text or op}")


def _name(name: str, scope: Scope) -> Array:
    if name in scope.values:
        return scope.values[name]
    if name in functions.CONSTANTS or name == "n":
        return np.array([functions.CONSTANTS.get(name, float(scope.size))])
    raise Unread(f"nothing ties {name} to a parameter")


def _product(op: str, a: Array, b: Array, scope: Scope) -> Array:
    if min(a.ndim, b.ndim) > 1 and max(a.ndim, b.ndim) > 2:
        return functions.matrix_product(a, b)
    if scope.geometric and a.ndim == b.ndim == 2 and op != "*":
        return functions.dot(a, b) if op == "·" else functions.cross(a, b)
    return np.multiply(a, b)


def _matrix_power(term: Term, scope: Scope) -> Array | None:
    base, exponent = term.parts
    if exponent == Term("name", "T"):
        return functions.transpose(_number(base, scope))
    if base.op == "name" and (matrix := _name(base.text, scope)).ndim == 3:
        if not np.array_equal(_number(exponent, scope), _MINUS_ONE):
            raise Unread("the only power of a matrix that refgen reads is -1")
        return scope.rounded(functions.inverse(matrix))
    return None


def _call(name: str, parts: tuple[Term, ...], scope: Scope) -> Array:
    arguments = [_value(part, scope) for part in parts]
    if (result := scope.builtin(name, arguments)) is not None:
        return result
    if name == "||":
        name = "norm" if scope.geometric and arguments[0].ndim == 2 else "abs"
    function = functions.FUNCTIONS[name]
    if isinstance(function, np.ufunc) and len(arguments) != function.nin:
        raise GlslError(f"{name} takes one argument")
    return function(*arguments) if name in functions.EXACT else scope.rounded(function(*arguments))


def _whole_number(term: Term, scope: Scope) -> int:
    value = _number(term, replace(scope, rounded=lambda exact: exact))
    if value.size != 1 or not float(value.flat[0]).is_integer():
        raise Unread("a subscript or a limit is not a fixed whole number")
    return int(value.flat[0])


def _subscript(term: Term, scope: Scope) -> Array:
    whole, index = _value(term.parts[0], scope), term.parts[1]
    if term.op != SUBSCRIPT:
        return _component(whole, _whole_number(index, scope))
    if whole.ndim > 2:
        raise Unread("the subscripts of a matrix may put the row or the column first")
    if index.text in ("x", "y", "z", "w"):
        return _component(whole, _COMPONENTS[index.text])
    return _component(whole, _whole_number(index, scope) - scope.first_index)


def _component(whole: Array, index: int) -> Array:
    components = np.atleast_2d(whole)
    if not 0 <= index < len(components):
        raise _OutOfRange(f"there is no component {index} in a value that has {len(components)}")
    return np.asarray(components[index])


def _summation(term: Term, scope: Scope) -> Array:
    body, start, *end = term.parts
    first = _whole_number(start, scope) if end else scope.first_index
    last = _whole_number(end[0], scope) if end else first + scope.size - 1
    inner = replace(scope, terms=scope.terms * max(1, last - first + 1))
    if inner.terms > MAX_TERMS:
        raise Unread(f"a sum has more than {MAX_TERMS} terms")
    values = (_number(body, inner.bind(term.text, index)) for index in range(first, last + 1))
    return reduce(lambda total, value: scope.rounded(total + value), values, np.zeros(1))


def _addends(terms: tuple[Term, ...], scope: Scope) -> list[Array]:
    """An ellipsis repeats the term before it with each subscript one higher, while components last."""
    dots = next(
        (at for at, term in enumerate(terms) if ELLIPSIS in (term.op, *(p.op for p in term.parts[:1]))), None
    )
    if dots is None or not any(part.op in ("[", SUBSCRIPT) for part in walk(terms[dots - 1])):
        return [_number(term, scope) for term in terms]
    if scope.terms > MAX_TERMS:
        raise Unread(f"a sum has more than {MAX_TERMS} terms")
    scope = replace(scope, terms=scope.terms * scope.size)
    last = [_number(term, scope) for term in terms[dots + 1 :]]
    further = (_shifted(terms[dots - 1], step) for step in count(1))
    further = (Term("-", parts=(term,)) if terms[dots].op == "-" else term for term in further)
    printed = [_if_in_range(term, scope) for term in terms[:dots]]
    implied = takewhile(lambda value: value is not None, (_if_in_range(term, scope) for term in further))
    values = [value for value in (*printed, *implied) if value is not None]
    return [np.zeros(1), *values[: len(values) - len(last)], *last]


def _if_in_range(term: Term, scope: Scope) -> Array | None:
    try:
        return _number(term, scope)
    except _OutOfRange:
        return None


def _shifted(term: Term, step: int) -> Term:
    if term.op in ("[", SUBSCRIPT):
        return term._replace(
            parts=(term.parts[0], Term("+", parts=(term.parts[1], Term("number", str(step)))))
        )
    return term._replace(parts=tuple(_shifted(part, step) for part in term.parts))
