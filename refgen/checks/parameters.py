"""Whether the parameters that a page declares, describes and mentions are the same ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from refgen.checks.names import documented_builtins
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Page, Parameter, Reference, Severity
from refgen.rules import rule
from refgen.source.parameters import described_parameters, parameter_names
from refgen.spelling import did_you_mean

UNDESCRIBED = rule(
    "structure/undescribed-parameter",
    Severity.ERROR,
    "A prototype has a parameter that the Parameters section leaves out.",
)
UNDECLARED = rule(
    "structure/undeclared-parameter",
    Severity.WARNING,
    "The Parameters section or the text has a parameter that no prototype has.",
)
QUALIFIER = rule(
    "structure/parameter-qualifier",
    Severity.WARNING,
    "The Parameters section says `in`, `out` or `inout` of a parameter, and no prototype does.",
)

_DIRECTED = re.compile(r"\b(in|out|inout)\s+(?:\w+\s+)?(\w+)\s*(?:[,\[]|$)")


def check_described(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    section = page.section("parameters")
    if section is None:
        return  # structure/missing-section says so
    entries = list(described_parameters(page))
    described = {entry.name for entry in entries}
    if not entries:  # the section is prose or a table
        described = {word for node in section.walk() for word in re.findall(r"\w+", node.text)}
    for name in _declared(page):
        if name not in described:
            yield UNDESCRIBED.at(page.file, section.line, f"parameter {name} is declared but not described")


def check_qualifiers(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    parameters = [each for prototype in page.prototypes for each in prototype.parameters]
    sections = (section for section in page.sections if section.id.startswith("parameters"))
    for term in (node for section in sections for node in section.walk() if node.kind is Kind.TERM):
        for direction, name in _DIRECTED.findall(term.plain):
            real = {_direction(each) for each in parameters if each.name == name}
            if real and direction not in real:
                declared = " or ".join(sorted(real))
                message = f"parameter {name} is described as {direction}, but declared as {declared}"
                yield QUALIFIER.at(page.file, term.line, message)


def _direction(parameter: Parameter) -> str:
    return next((word for word in parameter.qualifiers if word in ("out", "inout")), "in")


def check_declared(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    if not page.prototypes:
        return
    declared = _declared(page)
    seen = {*declared, "void"}
    entries = list(described_parameters(page))
    # A misspelt term most likely means a parameter that has no term yet.
    undescribed = [name for name in declared if all(entry.name != name for entry in entries)]
    described = ((entry.name, entry.line, "described", undescribed) for entry in entries)
    used = ((name, line, "used", declared) for name, line in _unexplained(page, reference, catalog, seen))
    for name, line, how, likely in chain(described, used):
        if name not in seen:
            seen.add(name)
            listed = f"; the prototypes have {', '.join(declared[:12]) or 'none'}"
            advice = did_you_mean(name, likely) or listed
            yield UNDECLARED.at(page.file, line, f"parameter {name} is {how} but not declared{advice}")


def _unexplained(
    page: Page, reference: Reference, catalog: Catalog, known: set[str]
) -> Iterator[tuple[str, int]]:
    """Names marked as parameters that are not `known`, and that the page gives no other meaning."""
    if all(node.plain in known for node in page.nodes if node.kind is Kind.PARAMETER):
        return
    declared = _declared(page)
    code = re.findall(r"\w+", " ".join(node.plain for node in page.nodes if node.kind is Kind.LISTING))
    blocks = [block for section in page.sections for block in section.body]
    # Built-ins share their parameters' names, so another page's are accepted only beside its name.
    for passage in [[block] for block in blocks] if documented_builtins(page, catalog) else [blocks]:
        nodes = [node for block in passage for node in block.walk()]
        named = {n.target or n.plain.strip() for n in nodes if n.kind in (Kind.FUNCTION, Kind.REFERENCE)}
        named.update(re.findall(r"\b(\w+)\(", " ".join(block.plain for block in passage)))
        neighbours = (reference.pages_by_name[name] for name in named if name in reference.pages_by_name)
        explained = named.union(code, *map(_declared, neighbours))
        for node in nodes:
            for name in parameter_names(node.plain) if node.kind is Kind.PARAMETER else ():
                if not (
                    name in explained or name.startswith(("gl_", "GL_")) or _is_shorthand(name, declared)
                ):
                    yield name, node.line


def _is_shorthand(name: str, declared: Sequence[str]) -> bool:
    """Whether `name` is an index or a component, an element of an array, or several parameters at once."""
    if len(name) == 1:
        return name in "cijkmn" or all(len(each) > 1 for each in declared)
    return f"{name}s" in declared or any(each != name and each.lower().endswith(name) for each in declared)


def _declared(page: Page) -> list[str]:
    return list(dict.fromkeys(p.name for found in page.prototypes for p in found.parameters if p.name))
