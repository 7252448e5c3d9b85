"""Function prototypes, against the catalog."""

from collections.abc import Iterator, Sequence

from refgen.checks.names import documented_builtins, intended_name
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin, Overload
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError
from refgen.model import Diagnostic, Page, Prototype, Severity, Variable
from refgen.rules import rule
from refgen.spelling import likeness

MISSPELT_NAME = rule(
    "prototype/misspelt-name",
    Severity.ERROR,
    "A declaration's name is no built-in, but is close to one that the page documents.",
)
OTHER_NAME = rule(
    "prototype/other-name",
    Severity.ERROR,
    "A page named for one built-in declares only others, as after copying a page.",
)
UNKNOWN_TYPE = rule(
    "prototype/unknown-type",
    Severity.ERROR,
    "A built-in's prototype uses a name that is neither a GLSL type nor a generic one.",
)
NO_SUCH_OVERLOAD = rule(
    "prototype/no-such-overload",
    Severity.ERROR,
    "No overload of the built-in takes the printed parameter types, with or without the optional ones.",
)
RETURN_TYPE = rule("prototype/return-type", Severity.ERROR, "The overload exists, but returns another type.")
QUALIFIER = rule(
    "prototype/qualifier",
    Severity.ERROR,
    "A parameter is not `in`, `out` or `inout` as the built-in's is, or has an unknown qualifier.",
)

_NO_DIRECTION = ("const", "precise", "coherent", "volatile", "restrict", "readonly", "writeonly", *PRECISIONS)

Signature = tuple[Type, ...]  # the return type, then those of the parameters


def check_names(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    builtins = documented_builtins(page, catalog)
    declared: list[Prototype | Variable] = [*page.prototypes, *page.variables]
    is_copy = page.stem in catalog and all(d.name != page.stem and d.name in catalog for d in declared)
    for each in declared:
        if is_copy:
            message = f"this declares {each.name}, but the page is about {page.stem}"
            yield OTHER_NAME.at(page.file, each.line, message)
        elif each.name not in catalog and (meant := intended_name(each.name, builtins)):
            message = f"there is no built-in named {each.name}; did you mean {meant}?"
            yield MISSPELT_NAME.at(page.file, each.line, message)


def check_prototypes(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for prototype in page.prototypes:
        if not (builtin := catalog.lookup(prototype.name)):
            continue
        if faults := _type_faults(prototype, catalog):
            yield UNKNOWN_TYPE.at(page.file, prototype.line, f"{_printed(prototype)}: {'; '.join(faults)}")
        elif not builtin.overloads:
            message = f"{builtin.name} is a {builtin.kind}, not a function"
            yield NO_SUCH_OVERLOAD.at(page.file, prototype.line, message)
        else:
            yield from _against_overloads(page.file, prototype, builtin, catalog)


def printed_overloads(prototype: Prototype, catalog: Catalog) -> list[Overload]:
    """The overloads in the catalog that a prototype stands for."""
    if prototype.name not in catalog or _type_faults(prototype, catalog):
        return []
    return [overload for _, overload in _matches(prototype, catalog) if overload]


def _against_overloads(
    file: str, prototype: Prototype, builtin: Builtin, catalog: Catalog
) -> Iterator[Diagnostic]:
    line, printed, matches = prototype.line, _printed(prototype), _matches(prototype, catalog)
    if missing := [signature[1:] for signature, overload in matches if not overload]:
        message = f"{printed}: no overload takes ({', '.join(map(str, missing[0]))})"
        yield NO_SUCH_OVERLOAD.at(file, line, f"{message}; the nearest is {_nearest(builtin, missing[0])}")
    found = [(signature[0], overload) for signature, overload in matches if overload]
    if other := next((overload for returns, overload in found if overload.returns != returns), None):
        message = f"{printed} does not return {prototype.returns}: it is {other.generic}"
        yield RETURN_TYPE.at(file, line, message)
    for parameter, real in zip(prototype.parameters, found[-1][1].parameters if found else (), strict=False):
        stated = [word for word in parameter.qualifiers if word not in _NO_DIRECTION] or ["in"]
        if stated != [real.direction]:
            message = f"{parameter.name} is an {real.direction} parameter, not {' '.join(stated)}"
            yield QUALIFIER.at(file, line, f"{printed}: {message}")


def _type_faults(prototype: Prototype, catalog: Catalog) -> list[str]:
    faults = []
    for printed in dict.fromkeys([prototype.returns, *(each.type for each in prototype.parameters)]):
        try:
            catalog.types.members(printed)
        except GlslError as error:
            faults.append(error.message)
    return faults


def _matches(prototype: Prototype, catalog: Catalog) -> list[tuple[Signature, Overload | None]]:
    """Each concrete signature that the prototype claims, with the overload that has those parameters."""
    builtin = catalog[prototype.name]
    by_types = {tuple(each.type for each in overload.parameters): overload for overload in builtin.overloads}
    required = tuple(parameter for parameter in prototype.parameters if not parameter.optional)
    matches = []
    for parameters in dict.fromkeys([required, prototype.parameters]):
        signatures = catalog.types.expand([prototype.returns, *(each.type for each in parameters)])
        found = [(signature, by_types.get(signature[1:])) for signature in signatures]
        if "data_picks_image" in builtin.traits:
            found = [(signature, overload) for signature, overload in found if overload] or found
        matches += found
    return matches


def _nearest(builtin: Builtin, types: Sequence[Type]) -> str:
    def closeness(overload: Overload) -> tuple[float, float]:
        real, printed = [str(each.type) for each in overload.parameters], list(map(str, types))
        # The first parameter, often a sampler or an image, says most about what was meant.
        return likeness("".join(real[:1]), "".join(printed[:1])), likeness(real, printed)

    return max(builtin.overloads, key=closeness).generic


def _printed(prototype: Prototype) -> str:
    types = (f"[{each.type}]" if each.optional else each.type for each in prototype.parameters)
    return f"{prototype.name}({', '.join(types)})"
