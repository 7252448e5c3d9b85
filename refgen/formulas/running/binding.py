"""Ties the names in a formula to the parameters of one overload."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from refgen.formulas.claims import RESULT, Formula, Glossary, Unread
from refgen.formulas.running.overloads import Subject
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.tokens import SUBSCRIPT, Tokens, closing, text_at
from refgen.glsl.catalog.entries import Parameter
from refgen.glsl.catalog.types import FLOAT, UINT, Basic, Type
from refgen.glsl.run.values import Array

_PACKING = re.compile(r"(un)?pack([SU])norm([24])x\d+")


class Packing(NamedTuple):
    """How a `uint` holds the fixed-point components of a vector."""

    size: int
    is_signed: bool
    unpacks: bool

    def fields(self, packed: Array) -> Array:
        pieces = np.ascontiguousarray(packed, "<u4").view(
            f"<{'i' if self.is_signed else 'u'}{4 // self.size}"
        )
        return np.ascontiguousarray(pieces.reshape(-1, self.size).T, np.float32)


@dataclass(frozen=True)
class Bound:
    """What one name stands for: a parameter, the fields of a packed one, or the result."""

    type: Type
    parameter: Parameter | None = None
    packing: Packing | None = None

    @property
    def key(self) -> str:
        return self.parameter.name if self.parameter else RESULT

    @property
    def is_output(self) -> bool:
        return self.parameter is None or self.parameter.direction == "out"

    def value(self, batch: Batch) -> Array:
        return self.packing.fields(batch.values[self.key]) if self.packing else batch.values[self.key]


@dataclass(frozen=True)
class Binding:
    subject: Subject
    names: dict[str, Bound]
    gives: Bound  # what the formula is the value of
    indices: tuple[str, ...]  # the names that run over its components


def bind(formula: Formula, subject: Subject, glossary: Glossary, free: Iterable[str]) -> Binding:
    """`free` are the names that the formula uses and its notation does not explain. Raises Unread."""
    overload = subject.overload
    names = {name: Bound(p.type, p) for name, p in zip(subject.names, overload.parameters, strict=True)}
    gives = names.get(formula.target) or Bound(overload.returns)
    untied = [name for name in free if name not in names and name not in formula.indices]
    indices = formula.indices or _free_indices(formula.body, untied, subject, gives.type)
    match = _PACKING.fullmatch(overload.name)
    packing = Packing(int(match[3]), match[2] == "S", bool(match[1])) if match else None
    untied = [name for name in untied if name not in indices]
    for name in untied:
        meaning = RESULT if name == formula.target else glossary.meaning(name)
        if packing and len(untied) == 1 and meaning != RESULT and name in glossary.introduced:
            (parameter,) = overload.parameters
            names[name] = Bound(FLOAT.shaped(packing.size), parameter, packing if packing.unpacks else None)
        elif meaning == RESULT:
            names[name] = Bound(overload.returns)
        elif meaning in subject.names:
            names[name] = names[meaning]
        else:
            raise Unread(f"nothing ties {name} to a parameter of {overload.name}")
    if packing and overload.returns == UINT and (indices or (untied and not formula.left)):
        gives = Bound(FLOAT.shaped(packing.size), None, packing)
    return Binding(subject, names, gives, indices)


def _free_indices(body: Tokens, untied: list[str], subject: Subject, result: Type) -> tuple[str, ...]:
    subscripts = {t.text for at, t in enumerate(body) if text_at(body, at - 1) in ("[", SUBSCRIPT)}
    indices = tuple(sorted(name for name in untied if name in subscripts and len(name) == 1))
    rank = len(result.shape) if isinstance(result, Basic) else 0
    return (
        indices
        if len(indices) <= max(rank, subject.size == 1 or bool(_PACKING.match(subject.overload.name)))
        else ()
    )


def without_subscripts(tokens: Tokens, is_dropped: Callable[[str, str], bool]) -> Tokens:
    """`tokens` without each `[i]` or `_i` for which `is_dropped(name, i)`."""
    kept = []
    position = 0
    while position < len(tokens):
        token = tokens[position]
        kept.append(token)
        position += 1
        opener = text_at(tokens, position)
        length = (
            2
            if opener == SUBSCRIPT
            else 3
            if opener == "[" and closing(tokens, position) == position + 2
            else 0
        )
        if length and is_dropped(token.text, text_at(tokens, position + 1)):
            position += length
    return tuple(kept)
