"""Function prototypes, against the table of built-ins."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache

from refgen.checks.rule import Finding, page_rule
from refgen.checks.table_names import documented_builtins, intended_name
from refgen.glsl.catalog.entries import Builtin, Overload
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError
from refgen.glsl.table import lookup
from refgen.glsl.transitional import expand, members
from refgen.model import Page, Parameter, Prototype, Severity, Variable

OTHER_QUALIFIERS = (
    "const",
    "precise",
    "coherent",
    "volatile",
    "restrict",
    "readonly",
    "writeonly",
    *PRECISIONS,
)

Signature = tuple[Type, ...]  # the return type, then those of the parameters


@page_rule("prototype/misspelt-name", Severity.ERROR)
def misspelt_name(page: Page) -> Iterator[Finding]:
    """A declaration's name is no built-in, but is close to one that the page documents."""
    builtins = documented_builtins(page)
    declared: list[Prototype | Variable] = [*page.prototypes, *page.variables]
    for each in declared:
        if not lookup(each.name) and (intended := intended_name(each.name, builtins)):
            yield Finding(each.line, f"there is no built-in named {each.name}; did you mean {intended}?")


@page_rule("prototype/other-name", Severity.ERROR)
def other_name(page: Page) -> Iterator[Finding]:
    """A page named for one built-in declares only others, as after copying a page."""
    declared: list[Prototype | Variable] = [*page.prototypes, *page.variables]
    if lookup(page.stem) and all(each.name != page.stem and lookup(each.name) for each in declared):
        for each in declared:
            yield Finding(each.line, f"this declares {each.name}, but the page is about {page.stem}")


@page_rule("prototype/unknown-type", Severity.ERROR)
def unknown_type(page: Page) -> Iterator[Finding]:
    """A built-in's prototype uses a name that is neither a GLSL type nor a generic one."""
    for prototype, _ in _of_builtins(page):
        if faults := _type_faults(prototype):
            yield Finding(prototype.line, f"{_printed(prototype)}: {'; '.join(faults)}")


@page_rule("prototype/no-such-overload", Severity.ERROR)
def no_such_overload(page: Page) -> Iterator[Finding]:
    """No overload of the built-in takes the printed parameter types, with or without the optional ones."""
    for prototype, builtin in _readable(page):
        if not builtin.overloads:
            yield Finding(prototype.line, f"{builtin.name} is a {builtin.kind}, not a function")
        elif missing := [signature for signature, overload in _matches(prototype, builtin) if not overload]:
            nearest = _nearest(builtin, missing[0][1:])
            message = f"{_printed(prototype)}: no overload takes ({', '.join(map(str, missing[0][1:]))})"
            yield Finding(prototype.line, f"{message}; the nearest is {nearest.generic}")


@page_rule("prototype/return-type", Severity.ERROR)
def return_type(page: Page) -> Iterator[Finding]:
    """The overload exists, but returns another type."""
    for prototype, builtin in _readable(page):
        for (returns, *_), overload in _matches(prototype, builtin):
            if overload and overload.returns != returns:
                message = f"{_printed(prototype)} does not return {prototype.returns}"
                yield Finding(prototype.line, f"{message}: it is {overload.generic}")
                break


@page_rule("prototype/qualifier", Severity.ERROR)
def qualifier(page: Page) -> Iterator[Finding]:
    """A parameter is not `in`, `out` or `inout` as the built-in's is, or has an unknown qualifier."""
    for prototype, builtin in _readable(page):
        found = [overload for _, overload in _matches(prototype, builtin) if overload]
        expected = found[-1].parameters if found else ()
        for printed, real in zip(prototype.parameters, expected, strict=False):
            stated = [word for word in printed.qualifiers if word not in OTHER_QUALIFIERS] or ["in"]
            if stated != [real.direction]:
                message = f"{printed.name} is an {real.direction} parameter, not {' '.join(stated)}"
                yield Finding(prototype.line, f"{_printed(prototype)}: {message}")


def printed_overloads(prototype: Prototype) -> list[Overload]:
    """The overloads in the table that a prototype stands for."""
    builtin = lookup(prototype.name)
    if not builtin or _type_faults(prototype):
        return []
    return [overload for _, overload in _matches(prototype, builtin) if overload]


def _of_builtins(page: Page) -> Iterator[tuple[Prototype, Builtin]]:
    return ((prototype, builtin) for prototype in page.prototypes if (builtin := lookup(prototype.name)))


def _readable(page: Page) -> Iterator[tuple[Prototype, Builtin]]:
    return (pair for pair in _of_builtins(page) if not _type_faults(pair[0]))


def _type_faults(prototype: Prototype) -> list[str]:
    faults = []
    for printed in dict.fromkeys([prototype.returns, *(each.type for each in prototype.parameters)]):
        try:
            members(printed)
        except GlslError as error:
            faults.append(error.message)
    return faults


@cache
def _by_parameter_types(builtin: Builtin) -> dict[Signature, Overload]:
    return {tuple(each.type for each in overload.parameters): overload for overload in builtin.overloads}


@lru_cache(maxsize=256)  # each rule asks in turn
def _matches(prototype: Prototype, builtin: Builtin) -> list[tuple[Signature, Overload | None]]:
    """Each concrete signature that the prototype claims, with the overload that has those parameters."""
    by_types = _by_parameter_types(builtin)
    matches = []
    for parameters in _parameter_lists(prototype.parameters):
        signatures = expand([prototype.returns, *(parameter.type for parameter in parameters)])
        found = [(signature, by_types.get(signature[1:])) for signature in signatures]
        # For the image atomics the specification writes gimage, and the data's type picks the prefix.
        if builtin.name.startswith("imageAtomic") and any(overload for _, overload in found):
            found = [(signature, overload) for signature, overload in found if overload]
        matches += found
    return matches


def _parameter_lists(parameters: Sequence[Parameter]) -> list[Sequence[Parameter]]:
    required = [parameter for parameter in parameters if not parameter.optional]
    return [parameters] if len(required) == len(parameters) else [required, parameters]


def _nearest(builtin: Builtin, types: Signature) -> Overload:
    def likeness(overload: Overload) -> tuple[float, ...]:
        real = [parameter.type for parameter in overload.parameters]
        # The first parameter, often a sampler or an image, says most about what was meant.
        first = SequenceMatcher(None, str(real[0]), str(types[0])).ratio() if real and types else 0
        return first, SequenceMatcher(None, real, types).ratio()

    return max(builtin.overloads, key=likeness)


def _printed(prototype: Prototype) -> str:
    types = (f"[{each.type}]" if each.optional else each.type for each in prototype.parameters)
    return f"{prototype.name}({', '.join(types)})"
