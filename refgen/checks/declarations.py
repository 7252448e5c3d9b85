"""Declarations of variables and constants, against the catalog."""

import re
from collections.abc import Iterator

from refgen.checks.names import documented_builtins, only, written
from refgen.checks.saved import in_words
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import ArrayOf, Type
from refgen.glsl.errors import GlslError
from refgen.model import Diagnostic, Kind, Page, Severity, Variable
from refgen.rules import rule

TYPE = rule(
    "prototype/variable-type",
    Severity.ERROR,
    "A built-in variable is declared with another type or array length than it has.",
)
QUALIFIER = rule(
    "prototype/variable-qualifier",
    Severity.ERROR,
    "A built-in variable is declared `in`, `out`, `uniform`, `const` or `patch`, which it is in no stage.",
)
LIMIT_VALUE = rule(
    "prototype/limit-value",
    Severity.WARNING,
    "A constant has another value, or a limit another minimum in the newest GLSL and ESSL.",
)

# What each storage qualifier, old or new, may stand for.
STORAGE = {
    "in": {"in"},
    "out": {"out"},
    "uniform": {"uniform"},
    "const": {"const"},
    "attribute": {"in"},
    "varying": {"in", "out"},
}
_NEUTRAL = (*PRECISIONS, "flat", "smooth", "invariant")
_INTEGER = re.compile(r"-?\b(?:0[xX][\da-fA-F]{1,20}|\d{1,20})")
_LISTED = re.compile(r"^[ \t]*((?:\w+[ \t]+){0,5})(\w+)[ \t]+(gl_\w+)(\[[^]\n]*\])?[ \t]*;", re.MULTILINE)


def check_variables(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for variable in declared_variables(page):
        if not (builtin := catalog.lookup(variable.name)):
            continue
        name, line = variable.name, variable.line
        if not builtin.declarations:
            yield TYPE.at(page.file, line, f"{name} is a {builtin.kind}, not a variable")
            continue
        first = builtin.declarations[0]
        if not any(_is_type(variable.type, each.type, catalog) for each in builtin.declarations):
            finding = TYPE.at(page.file, line, f"{name} has the type {first.type}, not {variable.type}")
            real = only(list({str(each.type) for each in builtin.declarations}))
            is_certain = real and real.isidentifier() and not _may_be_misnamed(page, variable, catalog)
            yield in_words(finding, page, written(variable), variable.type, real if is_certain else None)
        if wrong := [word for word in variable.qualifiers if word not in _qualifiers(builtin)]:
            forms = " or ".join(dict.fromkeys(map(str, builtin.declarations)))
            yield QUALIFIER.at(page.file, line, f"{name} is not {' '.join(wrong)}: it is {forms}")
        values = [value for value in (first.value, first.essl_value) if value]
        if variable.value and values and _integers(variable.value) not in values:
            real = " or, in ESSL, ".join(", ".join(map(str, value)) for value in values)
            bound = "at least " if builtin.is_limit else ""
            yield LIMIT_VALUE.at(page.file, line, f"{name} is {bound}{real}, not {variable.value}")


def _integers(initializer: str) -> tuple[int, ...]:
    text = initializer.replace("−", "-").replace("false", "0").replace("true", "1")
    return tuple(int(each, 16 if "x" in each.lower() else 10) for each in _INTEGER.findall(text))


def _may_be_misnamed(page: Page, variable: Variable, catalog: Catalog) -> bool:
    """Whether the page fails to declare one of its variables, and that one has the stated type."""
    declared = {each.name for each in declared_variables(page)}
    missing = (catalog[name] for name in documented_builtins(page, catalog) if name not in declared)
    types = (each.type for builtin in missing for each in builtin.declarations)
    return any(_is_type(variable.type, type, catalog) for type in types)


def _qualifiers(builtin: Builtin) -> list[str]:
    """The qualifiers that a page may give the variable."""
    storage: set[str] = {each.storage for each in builtin.declarations}
    if "per_vertex" in builtin.traits:
        storage.add("in")
    allowed = [word for word, meanings in STORAGE.items() if meanings & storage]
    return [*allowed, *_NEUTRAL, *("patch" for each in builtin.declarations if each.patch)]


def declared_variables(page: Page) -> Iterator[Variable]:
    """With those that a synopsis declares in a listing, such as the members of gl_PerVertex."""
    yield from page.variables
    for listing in (node for block in page.synopsis for node in block.walk() if node.kind is Kind.LISTING):
        for offset, text in enumerate(listing.plain.split("\n")):
            if match := _LISTED.match(text):
                qualifiers, type, name, size = match.groups("")
                yield Variable(name, type + size, listing.line + offset, tuple(qualifiers.split()))


def _is_type(printed: str, real: Type, catalog: Catalog) -> bool:
    element, bracket, lengths = (part.strip() for part in printed.partition("["))
    if bracket:
        length, _, inner = (part.strip() for part in lengths.partition("]"))
        if not isinstance(real, ArrayOf):
            return False
        limit = catalog.lookup(length)
        stated = str(limit.declarations[0].value[0]) if limit and limit.kind == "constant" else length
        is_other_length = stated.isdigit() and real.length is not None and stated != str(real.length)
        return not is_other_length and _is_type(element + inner, real.element, catalog)
    try:
        return catalog.variable_type(element) == real
    except GlslError:
        return False
