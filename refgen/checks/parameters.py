"""Whether the parameters that a page declares, describes and mentions are the same ones."""

import re
from collections.abc import Iterator
from itertools import chain

from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Node, Page, Reference, Severity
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


def check_declared(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    if not page.prototypes:
        return
    declared = _declared(page)
    seen = {*declared, "void"}
    described = ((entry.name, entry.line, "described") for entry in described_parameters(page))
    used = ((name, line, "used") for name, line in _mentions(page, reference, catalog, seen))
    for name, line, how in chain(described, used):
        if name not in seen:
            seen.add(name)
            listed = f"; the prototypes have {', '.join(declared[:12]) or 'none'}"
            advice = did_you_mean(name, declared) or listed
            yield UNDECLARED.at(page.file, line, f"parameter {name} is {how} but not declared{advice}")


def _mentions(
    page: Page, reference: Reference, catalog: Catalog, known: set[str]
) -> Iterator[tuple[str, int]]:
    """Names marked as parameters that are not `known`, and that the page gives no other meaning."""
    if all(node.plain in known for node in page.nodes if node.kind is Kind.PARAMETER):
        return
    code = " ".join(node.plain for node in page.nodes if node.kind is Kind.LISTING)
    in_listings = set(re.findall(r"\w+", code))
    for block in (block for section in page.sections for block in section.body):
        named = {
            n.target or n.plain.strip() for n in block.walk() if n.kind in (Kind.FUNCTION, Kind.REFERENCE)
        }
        neighbours = (reference.pages_by_name[name] for name in named if name in reference.pages_by_name)
        explained = in_listings.union(*map(_declared, neighbours))
        for node in block.walk():
            for name in parameter_names(node.plain) if node.kind is Kind.PARAMETER else ():
                is_call = name in named or (name in catalog and _is_called(name, block))
                if name not in explained and not is_call and not name.startswith(("gl_", "GL_")):
                    yield name, node.line


def _is_called(name: str, block: Node) -> bool:
    return re.search(rf"\b{name}\s*\(", block.plain) is not None


def _declared(page: Page) -> list[str]:
    return list(dict.fromkeys(p.name for found in page.prototypes for p in found.parameters if p.name))
