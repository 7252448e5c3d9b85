"""Ties the names in a formula to the parameters of one overload."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from refgen.formulas.claims import PACKS, RESULT
from refgen.formulas.errors import UndefinedName
from refgen.formulas.notation.trees import name_of, subscripted
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.overloads import Subject
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.topic import Glossary
from refgen.glsl.catalog.entries import OverloadParameter
from refgen.glsl.catalog.types import FLOAT, Basic, Type
from refgen.glsl.run.values import Array

LEFT, RIGHT = "the left side", "the right side"  # of an identity, among its results


class Packing(NamedTuple):
    """How an integer holds the fixed-point components of a vector."""

    size: int
    is_signed: bool

    def fields(self, packed: Array) -> Array:
        kind = f"<{'i' if self.is_signed else 'u'}{packed.itemsize // self.size}"
        pieces = np.ascontiguousarray(packed, f"<u{packed.itemsize}").view(kind)
        return np.ascontiguousarray(pieces.reshape(-1, self.size).T, np.float32)


class Bound(NamedTuple):
    """What one name stands for: a parameter, the fields of a packed one, or the result."""

    type: Type
    parameter: OverloadParameter | None = None
    packing: Packing | None = None

    @property
    def key(self) -> str:
        return self.parameter.name if self.parameter else RESULT

    @property
    def is_output(self) -> bool:
        return self.parameter is None or self.parameter.direction == "out"

    def value(self, batch: Batch) -> Array:
        return self.packing.fields(batch.values[self.key]) if self.packing else batch.argument(self.key)


class Binding(NamedTuple):
    subject: Subject
    names: dict[str, Bound]
    gives: Bound  # what the formula is the value of
    indices: tuple[str, ...]  # the names that run over its components


def shape_of(type: Type) -> tuple[int, ...]:
    return type.shape if isinstance(type, Basic) else ()


def bind(parsed: Parsed, subject: Subject, glossary: Glossary, free: Iterable[str]) -> Binding:
    """`free` are the names that the formula uses and its notation does not explain. Raises Unread."""
    formula, overload = parsed.formula, subject.overload
    names = {name: Bound(p.type, p) for name, p in zip(subject.names, overload.parameters, strict=True)}
    gives = names.get(formula.target) or Bound(overload.returns)
    packing = Packing(subject.size, "snorm" in overload.traits) if PACKS & overload.traits else None
    packs = bool(packing) and not shape_of(overload.returns)
    untied = [name for name in dict.fromkeys(free) if name not in names and name not in formula.indices]
    rank = max(len(shape_of(gives.type)), subject.size == 1 or packs)
    indices = formula.indices or _free_indices(parsed, untied, rank)
    untied = [name for name in untied if name not in indices]
    for name in untied:
        meaning = RESULT if name == formula.target else glossary.meaning(name)
        if packing and len(untied) == 1 and meaning != RESULT and name in glossary.introduced:
            names[name] = Bound(
                FLOAT.shaped(packing.size), overload.parameters[0], None if packs else packing
            )
        elif meaning == RESULT:
            names[name] = Bound(overload.returns)
        elif meaning in subject.names:
            names[name] = names[meaning]
        else:
            raise UndefinedName(f"nothing ties {name} to a parameter of {overload.name}", name)
    if packing and packs and (indices or (untied and not formula.left)):
        gives = Bound(FLOAT.shaped(packing.size), None, packing)
    return Binding(subject, names, gives, indices)


def _free_indices(parsed: Parsed, untied: list[str], rank: int) -> tuple[str, ...]:
    """The letters that stand as subscripts, if the result has as many."""
    subscripts = {name_of(parts[1]) for parts in map(subscripted, parsed.nodes if untied else ()) if parts}
    indices = tuple(sorted(name for name in untied if name in subscripts and len(name) == 1))
    return indices if len(indices) <= rank else ()
