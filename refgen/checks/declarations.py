"""Declarations of variables and constants, against the table of built-ins."""

import re
from collections.abc import Iterator

from refgen.checks.rule import Finding, page_rule
from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import ArrayOf, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.table import lookup
from refgen.glsl.transitional import variable_type
from refgen.model import Kind, Page, Severity, Variable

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
_LISTED = re.compile(r"^[ \t]*((?:\w+[ \t]+){0,5})(\w+)[ \t]+(gl_\w+)(\[[^]\n]*\])?[ \t]*;", re.MULTILINE)


@page_rule("prototype/variable-type", Severity.ERROR)
def wrong_type(page: Page) -> Iterator[Finding]:
    """A built-in variable is declared with another type or array length than it has."""
    for variable, builtin in _of_builtins(page):
        if not builtin.declarations:
            yield Finding(variable.line, f"{builtin.name} is a function, not a variable")
        elif not any(_is_type(variable.type, each.type) for each in builtin.declarations):
            real = builtin.declarations[0].type
            yield Finding(variable.line, f"{builtin.name} has the type {real}, not {variable.type}")


@page_rule("prototype/variable-qualifier", Severity.ERROR)
def wrong_qualifier(page: Page) -> Iterator[Finding]:
    """A built-in variable is declared `in`, `out`, `uniform`, `const` or `patch`, and is so in no stage."""
    for variable, builtin in _of_builtins(page):
        storage = {each.storage for each in builtin.declarations}
        if storage == {"out"} and "tess_control" in builtin.stages and "vertex" in builtin.stages:
            storage.add("in")  # as a member of gl_in
        allowed = [word for word, meanings in STORAGE.items() if meanings & storage]
        allowed += ["patch" for each in builtin.declarations if each.patch]
        wrong = [word for word in variable.qualifiers if word not in (*allowed, *_NEUTRAL)]
        if wrong and builtin.declarations:
            real = " or ".join(dict.fromkeys(map(str, builtin.declarations)))
            yield Finding(variable.line, f"{builtin.name} is not {' '.join(wrong)}: it is {real}")


@page_rule("prototype/limit-value", Severity.WARNING)
def limit_value(page: Page) -> Iterator[Finding]:
    """A limit's value is the minimum of neither GLSL nor ESSL. Older versions did allow less."""
    for variable, builtin in _of_builtins(page):
        if builtin.kind == "constant" and variable.value:
            limit = builtin.declarations[0]
            numbers = re.findall(r"-?\b\d+", variable.value.replace("−", "-"))
            minimums = [list(map(str, value)) for value in (limit.value, limit.essl_value) if value]
            if numbers not in minimums:
                real = " or, in ESSL, ".join(", ".join(minimum) for minimum in minimums)
                yield Finding(variable.line, f"{builtin.name} is at least {real}, not {variable.value}")


def _of_builtins(page: Page) -> Iterator[tuple[Variable, Builtin]]:
    for variable in (*page.variables, *_in_listings(page)):
        if builtin := lookup(variable.name):
            yield variable, builtin


def _in_listings(page: Page) -> Iterator[Variable]:
    """What a synopsis declares in a listing, such as the members of gl_PerVertex."""
    for listing in (node for block in page.synopsis for node in block.walk() if node.kind is Kind.LISTING):
        for offset, text in enumerate(listing.plain.split("\n")):
            if match := _LISTED.match(text):
                qualifiers, type, name, size = match.groups("")
                yield Variable(name, type + size, listing.line + offset, tuple(qualifiers.split()))


def _is_type(printed: str, real: Type) -> bool:
    element, bracket, length = (part.strip() for part in printed.strip().removesuffix("]").partition("["))
    if bracket:
        if not isinstance(real, ArrayOf):
            return False
        limit = lookup(length)
        stated = str(limit.declarations[0].value[0]) if limit and limit.kind == "constant" else length
        is_other_length = stated.isdigit() and real.length is not None and stated != str(real.length)
        return not is_other_length and _is_type(element, real.element)
    try:
        return variable_type(element) == real
    except GlslError:
        return False
