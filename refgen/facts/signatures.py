"""Between a prototype as it is printed and the concrete signatures that it stands for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.type_names import TypeNames
from refgen.model import Parameter, Prototype, Variable

Signature = tuple[str, ...]  # the return type, then each parameter's

_MOST_OPTIONAL = 8


class Generics(NamedTuple):
    meanings: dict[str, tuple[str, ...]]  # the concrete types of `genType`, `mat` and the like
    prefixed: list[str]  # `gvec4`, `gsampler2D`: one rule explains them all


def signatures(prototype: Prototype, types: TypeNames) -> Iterator[tuple[Signature, Sequence[Parameter]]]:
    """Each signature that a prototype stands for: for every generic type, without and with its options."""
    optional = [index for index, parameter in enumerate(prototype.parameters) if parameter.optional]
    for first_left_out in (*optional[:_MOST_OPTIONAL], len(prototype.parameters)):
        parameters = [p for i, p in enumerate(prototype.parameters) if i < first_left_out or not p.optional]
        printed = [prototype.returns, *(p.type for p in parameters)]
        if all(map(types.knows, printed)):
            yield from ((tuple(map(str, found)), parameters) for found in types.expand(printed))
        else:  # C, or a misspelling
            yield (prototype.returns, *map(_with_const, parameters)), parameters


@lru_cache(maxsize=4096)  # each prototype of a page is held against every overload
def signature_of(overload: Overload) -> Signature:
    return str(overload.returns), *[str(parameter.type) for parameter in overload.parameters]


def as_declared(form: Form) -> Prototype | Variable:
    """A line of the catalog, with its generic types, as a page would declare it."""
    if not isinstance(form, Overload):
        qualifiers = ("patch", form.storage) if form.patch else (form.storage,)
        return Variable(form.name, str(form.type), 0, qualifiers)
    head, _, inside = form.generic.removesuffix(")").partition("(")
    parameters = [
        Parameter("".join(words[-2:-1]), words[-1], 0, tuple(words[:-2]))
        for words in map(str.split, inside.split(","))
        if words
    ]
    return Prototype(form.name, head.split()[0], tuple(parameters), 0)


def generics(declared: Iterable[Prototype | Variable], types: TypeNames) -> Generics:
    """What the generic types of some declarations stand for."""
    printed = (
        word
        for prototype in declared
        if isinstance(prototype, Prototype)
        for text in (prototype.returns, *(parameter.type for parameter in prototype.parameters))
        for word in text.partition("[")[0].split()
    )
    members = {name: types.members(name) for name in dict.fromkeys(printed) if name in types.generic_names}
    prefixed = [name for name in members if name.startswith("g") and types.named(name[1:])]
    meanings = {
        name: tuple(map(str, each)) for name, each in members.items() if each[1:] and name not in prefixed
    }
    return Generics(meanings, prefixed)


def _with_const(parameter: Parameter) -> str:
    return f"const {parameter.type}" if "const" in parameter.qualifiers else parameter.type
