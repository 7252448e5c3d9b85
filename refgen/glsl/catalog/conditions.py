"""The overloads and stages that a line of `[spirv]` or `[needs]` is about."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.patterns import spelt_out
from refgen.glsl.catalog.rows import Row
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Type

_KINDS = {"float": "floating-point", "int": "signed", "uint": "unsigned", "bool": "boolean"}
_SHAPES = ("scalar", "vector", "matrix")


class ParameterTest(NamedTuple):
    properties: tuple[str, ...]  # its type has one of these
    parameter: str


class Condition(NamedTuple):
    """Every part must hold. With no parts, it holds for all overloads in all stages."""

    tests: tuple[ParameterTest, ...] = ()
    present: tuple[str, ...] = ()  # parameters that the overload has
    absent: tuple[str, ...] = ()
    inside: tuple[str, ...] = ()  # stages
    outside: tuple[str, ...] = ()

    @classmethod
    def read(cls, row: Row, stages_in: Callable[[Row, Sequence[str]], tuple[str, ...]]) -> "Condition":
        attributes = row.attributes(("for", "with", "without", "in", "outside"))
        words = attributes.get("for", [])
        if len(words) % 2 or not all(attributes.values()):
            raise row.error("write a condition as: for PROPERTY PARAMETER..., with PARAMETER, or in STAGE")
        pairs = zip(words[::2], words[1::2], strict=True)
        return cls(
            tuple(ParameterTest(tuple(spelt_out(properties)), name) for properties, name in pairs),
            tuple(attributes.get("with", ())),
            tuple(attributes.get("without", ())),
            stages_in(row, attributes["in"]) if "in" in attributes else (),
            stages_in(row, attributes["outside"]) if "outside" in attributes else (),
        )

    def holds_in(self, stage: str) -> bool:
        return stage not in self.outside and (not self.inside or stage in self.inside)

    def holds_for(self, form: Form, stage: str) -> bool:
        if not self.holds_in(stage):
            return False
        if not (self.tests or self.present or self.absent):
            return True
        types = {each.name: each.type for each in form.parameters} if isinstance(form, Overload) else {}
        for properties, name in self.tests:
            if name not in types or set(properties).isdisjoint(properties_of(types[name])):
                return False
        return types.keys() >= set(self.present) and types.keys().isdisjoint(self.absent)


ALWAYS = Condition()


@lru_cache(maxsize=1024)
def properties_of(type: Type) -> tuple[str, ...]:
    """The words by which a condition can pick out a type, the most general first."""
    match type:
        case Basic(scalar, shape):
            return _KINDS[scalar.kind], _SHAPES[len(shape)], f"{scalar.bits}-bit", scalar, str(type)
        case Opaque(name, _, scalar, _, flags):
            return *sorted(flags), _KINDS[scalar.kind], f"{scalar.bits}-bit", scalar, name
        case ArrayOf():
            return "array", str(type)
    return (str(type),)
