"""Overload resolution, for built-in and user functions alike."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol, TypeVar

from refgen.glsl.catalog.entries import Parameter
from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converts
from refgen.glsl.errors import GlslError

_NEAREST = 4


class Signature(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> tuple[Parameter, ...]: ...


_S = TypeVar("_S", bound=Signature)
Conversion = tuple[str, str] | None  # the scalar types that an argument goes from and to


def resolve(candidates: Sequence[_S], types: Sequence[Type], context: Context, line: int) -> _S | None:
    """The candidate that suits the arguments better than all others, or None if none suits them."""
    fits = partial(_fits, context=context)
    viable = []
    for candidate in candidates:
        if len(candidate.parameters) == len(types) and all(map(fits, candidate.parameters, types)):
            conversions = list(map(_conversion, candidate.parameters, types))
            if not any(conversions):
                return candidate
            viable.append((candidate, conversions))
    for candidate, conversions in viable:
        if all(other is candidate or _beats(conversions, theirs) for other, theirs in viable):
            return candidate
    if viable:
        tied = [
            candidate for candidate, mine in viable if not any(_beats(theirs, mine) for _, theirs in viable)
        ]
        raise GlslError(f"{call_text(tied[0].name, types)} is ambiguous; it suits:{_listed(tied)}", line)
    return None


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


def _fits(parameter: Parameter, type: Type, context: Context) -> bool:
    goes_in = parameter.direction == "out" or converts(type, parameter.type, context)
    return goes_in and (parameter.direction == "in" or converts(parameter.type, type, context))


def _conversion(parameter: Parameter, type: Type) -> Conversion:
    if not (isinstance(type, Basic) and isinstance(parameter.type, Basic)) or type == parameter.type:
        return None
    scalars = type.scalar, parameter.type.scalar
    return scalars[::-1] if parameter.direction == "out" else scalars


def _better(first: Conversion, second: Conversion) -> bool:
    if first == second or second is None:
        return False
    if first is None or first == ("float", "double"):
        return True
    return first[1] == "float" and second[1] == "double" and second[0] != "float"


def _beats(first: Sequence[Conversion], second: Sequence[Conversion]) -> bool:
    return any(map(_better, first, second)) and not any(map(_better, second, first))


def _misfit(parameter: Parameter, type: Type, context: Context) -> int:
    if parameter.type == type:
        return 0
    if isinstance(type, Basic) and isinstance(parameter.type, Basic):
        other_scalar = type.scalar != parameter.type.scalar
        return (
            1 if _fits(parameter, type, context) else 3 + other_scalar + (type.shape != parameter.type.shape)
        )
    return 20


def _listed(candidates: Sequence[Signature]) -> str:
    def text(parameter: Parameter) -> str:
        return f"{parameter.direction} {parameter.type} {parameter.name}".removeprefix("in ").rstrip()

    return "".join(f"\n  {each.name}({', '.join(map(text, each.parameters))})" for each in candidates)
