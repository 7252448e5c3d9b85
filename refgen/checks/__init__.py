"""The checks that need no emulator. Importing this package also registers every other package's rules."""

from collections.abc import Iterator

import refgen.examples.rules
import refgen.figures.rules
import refgen.formulas.rules
import refgen.source.rules  # noqa: F401
from refgen.checks import (  # noqa: F401
    baseline,
    declarations,
    figures,
    links,
    names,
    omissions,
    parameters,
    prototypes,
    structure,
    unwritten,
    versions,
    wording,
)
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Page, Reference
from refgen.rules import RULES

__all__ = ["RULES", "check_alone", "check_among_others"]

_ALONE = (
    structure.check_parts,
    structure.check_tables,
    parameters.check_described,
    parameters.check_qualifiers,
    links.check_see_also,
    links.check_needs,
    names.check_heading,
    names.check_declared,
    prototypes.check_prototypes,
    declarations.check_variables,
    omissions.check_overloads,
    versions.check_tables,
    wording.check_subject,
    wording.check_extensions,
    figures.check_figures,
    unwritten.check_written,
)
_AMONG_OTHERS = (
    structure.check_owners,
    parameters.check_declared,
    links.check_targets,
    links.check_anchors,
    wording.check_spelling,
    wording.check_summary,
)
# The others compare a page's declarations with the catalog, or ask for what a comment may leave out.
_ALONE_IF_GENERATED = (structure.check_tables,)
_AMONG_OTHERS_IF_GENERATED = (links.check_targets, links.check_anchors)


def check_alone(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    """What depends on this page only, and so holds until the page changes."""
    return (
        found
        for check in (_ALONE_IF_GENERATED if page.is_generated else _ALONE)
        for found in check(page, catalog)
    )


def check_among_others(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    """What also depends on the other pages."""
    return (
        found
        for check in (_AMONG_OTHERS_IF_GENERATED if page.is_generated else _AMONG_OTHERS)
        for found in check(page, reference, catalog)
    )
