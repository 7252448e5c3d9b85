"""Between a prototype as it is printed and the concrete signatures that it stands for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.glsl.catalog.entries import Builtin, Form, Overload
from refgen.glsl.catalog.type_names import TypeNames
from refgen.model import Parameter, Prototype, Variable

Signature = tuple[str, ...]  # the return type, then each parameter's

_MOST_OPTIONAL = 8


class Generics(NamedTuple):
    meanings: dict[str, tuple[str, ...]]  # the concrete types of `genType`, `mat` and the like
    prefixed: list[str]  # `gvec4`, `gsampler2D`: one rule explains them all


class PrototypeClaim(NamedTuple):
    """One concrete signature of a prototype, and the overload that has those parameters."""

    returns: str
    parameters: tuple[str, ...]
    overload: Overload | None

    @property
    def holds(self) -> bool:
        return self.overload is not None and signature_of(self.overload)[0] == self.returns


def signatures(prototype: Prototype, types: TypeNames) -> Iterator[tuple[Signature, Sequence[Parameter]]]:
    """Each signature that a prototype stands for: for every generic type, without and with its options."""
    optional = [index for index, parameter in enumerate(prototype.parameters) if parameter.optional]
    for first_left_out in (*optional[:_MOST_OPTIONAL], len(prototype.parameters)):
        parameters = [p for i, p in enumerate(prototype.parameters) if i < first_left_out or not p.optional]
        concrete = _concrete(types, prototype.returns, *[p.type for p in parameters])
        if concrete is None:
            yield (prototype.returns, *map(_with_const, parameters)), parameters
        else:
            yield from ((signature, parameters) for signature in concrete)


@lru_cache(maxsize=1024)
def _concrete(types: TypeNames, *printed: str) -> list[Signature] | None:
    """None for C, or for a misspelling."""
    if not all(map(types.knows, printed)):
        return None
    return [tuple(map(str, each)) for each in types.expand(printed)]


def match_overloads(prototype: Prototype, builtin: Builtin, types: TypeNames) -> list[PrototypeClaim]:
    """Each signature of a prototype, with the built-in's overload for it."""
    by_types = _by_parameter_types(builtin)
    return [
        PrototypeClaim(signature[0], signature[1:], by_types.get(signature[1:]))
        for signature, _ in signatures(prototype, types)
    ]


def overloads_of(prototype: Prototype, builtin: Builtin, types: TypeNames) -> list[Overload]:
    """The overloads that take the prototype's parameters, in the catalog's order."""
    found = {claim.overload for claim in match_overloads(prototype, builtin, types)}
    return [overload for overload in builtin.overloads if overload in found]


@lru_cache(maxsize=16)
def _by_parameter_types(builtin: Builtin) -> dict[Signature, Overload]:
    return {signature_of(overload)[1:]: overload for overload in builtin.overloads}


@lru_cache(maxsize=4096)  # the rules, the page and the export all ask
def signature_of(overload: Overload) -> Signature:
    return str(overload.returns), *[str(parameter.type) for parameter in overload.parameters]


def as_declared(form: Form) -> Prototype | Variable:
    """A line of the catalog, with its generic types, as a page would declare it."""
    if not isinstance(form, Overload):
        qualifiers = ("patch", form.storage) if form.patch else (form.storage,)
        return Variable(form.name, str(form.type), 0, qualifiers)
    written = form.prototype
    parameters = [
        Parameter(each.type, each.name, 0, (each.qualifier,) if each.qualifier else ())
        for each in written.parameters
    ]
    if written.variadic:
        parameters.append(Parameter("", "...", 0))
    return Prototype(form.name, written.returns, tuple(parameters), 0)


def generics(declared: Iterable[Prototype | Variable], types: TypeNames) -> Generics:
    """What the generic types of some declarations stand for."""
    texts = [
        text
        for prototype in declared
        if isinstance(prototype, Prototype)
        for text in (prototype.returns, *[parameter.type for parameter in prototype.parameters])
    ]
    printed = (word for text in dict.fromkeys(texts) for word in text.partition("[")[0].split())
    members = {name: types.members(name) for name in dict.fromkeys(printed) if name in types.generic_names}
    prefixed = [name for name in members if name.startswith("g") and types.named(name[1:])]
    meanings = {
        name: tuple(map(str, each)) for name, each in members.items() if each[1:] and name not in prefixed
    }
    return Generics(meanings, prefixed)


def _with_const(parameter: Parameter) -> str:
    return f"const {parameter.type}" if "const" in parameter.qualifiers else parameter.type
