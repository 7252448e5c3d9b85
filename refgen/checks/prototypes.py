"""Function prototypes, against the catalog."""

from collections.abc import Iterator

from refgen.checks.names import documented_builtins
from refgen.checks.overloads import claims_of, nearest_overload, printed_overloads, printed_types, type_faults
from refgen.checks.prototype_edits import at_name, at_type, safe_return_type, safe_type
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin, Overload
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.model import Diagnostic, Page, Prototype, Severity
from refgen.rules import rule

UNKNOWN_TYPE = rule(
    "prototype/unknown-type",
    Severity.ERROR,
    "A built-in's prototype uses a name that is neither a GLSL type nor a generic one.",
)
GENERIC_SHADOW = rule(
    "prototype/generic-shadow",
    Severity.WARNING,
    "A shadow sampler has the prefix `g`, as in `gsampler2DShadow`, although it has no integer forms.",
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
MISSING_CONST = rule(
    "prototype/missing-const",
    Severity.WARNING,
    "A parameter of an extension's function takes only a constant expression, and is not marked `const`.",
)
PARAMETER_ORDER = rule(
    "prototype/parameter-order",
    Severity.WARNING,
    "A prototype has the specification's names for its parameters, in another order.",
)

_NO_DIRECTION = ("const", "precise", "coherent", "volatile", "restrict", "readonly", "writeonly", *PRECISIONS)


def check_prototypes(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for prototype in page.prototypes:
        if not (builtin := catalog.lookup(prototype.name)):
            continue
        if faults := type_faults(prototype, catalog):
            message, first = f"{_printed(prototype)}: {'; '.join(faults.values())}", next(iter(faults))
            finding = UNKNOWN_TYPE.at(page.file, prototype.line, message)
            yield at_type(finding, page, prototype, first, safe_type(page, prototype, first, catalog))
        elif not builtin.overloads:
            message = f"{builtin.name} is a {builtin.kind}, not a function"
            yield NO_SUCH_OVERLOAD.at(page.file, prototype.line, message)
        else:
            yield from _generic_shadows(page, prototype, catalog)
            yield from _against_overloads(page, prototype, builtin, catalog)


def _generic_shadows(page: Page, prototype: Prototype, catalog: Catalog) -> Iterator[Diagnostic]:
    types = catalog.types
    for printed in dict.fromkeys(printed_types(prototype)):
        # The only names that are read although they are neither keywords nor generic
        if (
            types.named(plain := printed[1:])
            and not types.named(printed)
            and printed not in types.generic_names
        ):
            message = f"{_printed(prototype)}: there is no {printed}; write {plain}"
            finding = GENERIC_SHADOW.at(page.file, prototype.line, message)
            # If no overload fits, the mistake may be `Shadow`, not `g`.
            new = plain if printed_overloads(prototype, catalog) else None
            yield at_type(finding, page, prototype, printed, new)


def _against_overloads(
    page: Page, prototype: Prototype, builtin: Builtin, catalog: Catalog
) -> Iterator[Diagnostic]:
    printed, claims = _printed(prototype), claims_of(prototype, catalog)
    if missing := next((claim for claim in claims if not claim.overload), None):
        message = f"{printed}: no overload takes ({', '.join(missing.parameters)})"
        message += f"; the nearest is {nearest_overload(builtin.overloads, missing.parameters).generic}"
        yield at_name(NO_SUCH_OVERLOAD.at(page.file, prototype.line, message), page, prototype)
    if other := next((claim.overload for claim in claims if claim.overload and not claim.holds), None):
        message = f"{printed} does not return {prototype.returns}: it is {other.generic}"
        finding = RETURN_TYPE.at(page.file, prototype.line, message)
        new = safe_return_type(page, prototype, documented_builtins(page, catalog), catalog)
        yield at_type(finding, page, prototype, prototype.returns, new)
    if longest := next((claim.overload for claim in reversed(claims) if claim.overload), None):
        yield from _against_parameters(page.file, prototype, longest)


def _against_parameters(file: str, prototype: Prototype, overload: Overload) -> Iterator[Diagnostic]:
    for parameter, real in zip(prototype.parameters, overload.parameters, strict=False):
        stated = [word for word in parameter.qualifiers if word not in _NO_DIRECTION] or ["in"]
        if stated != [real.direction]:
            message = f"{parameter.name} is an {real.direction} parameter, not {' '.join(stated)}"
            yield QUALIFIER.at(file, prototype.line, f"{_printed(prototype)}: {message}")
        # The specification of the core prints no such `const`, and pages follow it.
        elif real.constant and not overload.is_core and "const" not in parameter.qualifiers:
            message = f"{parameter.name} must be a constant expression; write const before its type"
            yield MISSING_CONST.at(file, prototype.line, f"{_printed(prototype)}: {message}")
    names, real_names = ([each.name for each in one.parameters] for one in (prototype, overload))
    shared = [name for name in dict.fromkeys(names) if name in real_names]
    if shared != sorted(shared, key=real_names.index):
        printed = f"{prototype.name}({', '.join(names)})"
        message = f"{printed} has its parameters in another order than {overload.generic}"
        yield PARAMETER_ORDER.at(file, prototype.line, message)


def _printed(prototype: Prototype) -> str:
    types = (f"[{each.type}]" if each.optional else each.type for each in prototype.parameters)
    return f"{prototype.name}({', '.join(types)})"
