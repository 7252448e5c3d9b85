"""Overload resolution, for built-in and user functions alike."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import INT, ArrayOf, Basic, Opaque, Scalar, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converts
from refgen.glsl.check.kinds import UNKNOWN, kind_of
from refgen.glsl.errors import GlslError

_NEAREST = 4


class Signature(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> tuple[OverloadParameter, ...]: ...


_S = TypeVar("_S", bound=Signature)
Conversion = tuple[Scalar, Scalar] | None  # the scalar types that an argument goes from and to


def fitting(candidates: Iterable[_S], types: Sequence[Type], context: Context) -> list[_S]:
    """The candidates that take arguments of these types."""
    fits = partial(_fits, context=context)
    return [
        each for each in candidates if _takes(each, len(types)) and all(map(fits, each.parameters, types))
    ]


def best(candidates: Sequence[_S], types: Sequence[Type]) -> list[_S]:
    """Of the candidates that fit, those that no other suits better. More than one makes a call ambiguous."""
    viable = [(each, list(map(_conversion, each.parameters, types))) for each in candidates]
    return [each for each, conversions in viable if not any(conversions)] or [
        each for each, mine in viable if not any(_beats(theirs, mine) for _, theirs in viable)
    ]


def converts_any(candidate: Signature, types: Sequence[Type]) -> bool:
    return any(map(_conversion, candidate.parameters, types))


def ambiguous(tied: Sequence[Signature], types: Sequence[Type], line: int) -> GlslError:
    return GlslError(f"{call_text(tied[0].name, types)} is ambiguous; it suits:{_listed(tied)}", line)


def no_match(
    candidates: Sequence[Signature], types: Sequence[Type], context: Context, line: int
) -> GlslError:
    def distance(candidate: Signature) -> int:
        misfits = sum(_misfit(p, type, context) for p, type in zip(candidate.parameters, types, strict=False))
        return 12 * abs(len(candidate.parameters) - len(types)) + misfits

    nearest = sorted(candidates, key=distance)[:_NEAREST]
    call = call_text(candidates[0].name, types)
    return GlslError(f"no overload matches {call}; the nearest are:{_listed(nearest)}", line)


def call_text(name: str, types: Sequence[Type]) -> str:
    return f"{name}({', '.join(map(str, types))})"


def _takes(candidate: Signature, count: int) -> bool:
    extra = count - len(candidate.parameters)
    return extra == 0 or (extra > 0 and isinstance(candidate, Overload) and candidate.variadic)


def _fits(parameter: OverloadParameter, type: Type, context: Context) -> bool:
    if context.survey and (UNKNOWN in (type, parameter.type) or _are_like_arrays(type, parameter.type)):
        return True
    if kind_of(parameter.type) == "any":
        return isinstance(type, ArrayOf) or not isinstance(parameter.type, ArrayOf)
    if isinstance(parameter.type, ArrayOf) and parameter.type.length is None:
        return _are_like_arrays(type, parameter.type)
    if (
        isinstance(type, Opaque)
        and isinstance(parameter.type, Opaque)
        and type.kind == parameter.type.kind == "acceleration"
    ):
        return True  # it has a name in each of two extensions
    if isinstance(type, Instance) and type.keyword == str(parameter.type):
        return True
    goes_in = parameter.direction == "out" or converts(type, parameter.type, context)
    return goes_in and (parameter.direction == "in" or converts(parameter.type, type, context))


def _are_like_arrays(first: Type, second: Type) -> bool:
    """Whatever their lengths, which a survey may not know."""
    return isinstance(first, ArrayOf) and isinstance(second, ArrayOf) and first.element == second.element


def _conversion(parameter: OverloadParameter, type: Type) -> Conversion:
    if not (isinstance(type, Basic) and isinstance(parameter.type, Basic)) or type == parameter.type:
        return None
    scalars = type.scalar, parameter.type.scalar
    return scalars[::-1] if parameter.direction == "out" else scalars


def _better(first: Conversion, second: Conversion) -> bool:
    if first == second or second is None:
        return False
    if first is None:
        return True
    (source, mine), (_, theirs) = first, second
    # Across kinds, only keeping the kind or promotion to int is better: an int suits uint and float equally.
    is_comparable = first[0] == second[0] and (mine.kind in (source.kind, theirs.kind) or mine == INT.scalar)
    return is_comparable and source.widens.index(mine) < source.widens.index(theirs)


def _beats(first: Sequence[Conversion], second: Sequence[Conversion]) -> bool:
    return any(map(_better, first, second)) and not any(map(_better, second, first))


def _misfit(parameter: OverloadParameter, type: Type, context: Context) -> int:
    if parameter.type == type:
        return 0
    if isinstance(type, Basic) and isinstance(parameter.type, Basic):
        other_scalar = type.scalar != parameter.type.scalar
        return (
            1 if _fits(parameter, type, context) else 3 + other_scalar + (type.shape != parameter.type.shape)
        )
    return 20


def _listed(candidates: Sequence[Signature]) -> str:
    def text(parameter: OverloadParameter) -> str:
        return f"{parameter.direction} {parameter.type} {parameter.name}".removeprefix("in ").rstrip()

    return "".join(f"\n  {each.name}({', '.join(map(text, each.parameters))})" for each in candidates)
