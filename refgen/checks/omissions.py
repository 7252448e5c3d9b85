"""Overloads that a page leaves out, and built-ins that have no page."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from refgen.checks.declarations import declared_variables
from refgen.checks.history import is_of_library, shading_tables, versions_of
from refgen.checks.names import documented_builtins, intended_names, is_known
from refgen.checks.overloads import claims_of, nearest_overload, printed_types
from refgen.checks.prototype_edits import with_meant_types
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available, Target, availability_of
from refgen.glsl.catalog.entries import Builtin, Form, Overload
from refgen.model import Diagnostic, Page, Prototype, Severity
from refgen.rules import rule

MISSING_OVERLOAD = rule(
    "prototype/missing-overload",
    Severity.WARNING,
    "A page does not declare an overload or variable that is core in a version which its tables cover.",
)
MISSING_PAGE = rule(
    "structure/missing-page",
    Severity.WARNING,
    "With `check --missing TARGET`: a built-in that the target has without an extension has no page."
    " With `--missing library`: a name of the library has none.",
)

_MOST_LISTED = 3


def check_overloads(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    builtins = documented_builtins(page, catalog)
    if not builtins or not (page.prototypes or page.variables):
        return  # structure/incomplete says so
    prototypes = [_as_meant(prototype, builtins, catalog) for prototype in page.prototypes]
    declared = {each.name for each in declared_variables(page)}
    declared.update(
        meant for name in list(declared) if name not in catalog for meant in intended_names(name, builtins)
    )
    for builtin in (catalog[name] for name in builtins if name not in declared):
        own = [prototype for prototype in prototypes if prototype.name == builtin.name]
        absent = _unprinted(builtin, own, catalog) if builtin.overloads else builtin.declarations
        if lacking := _required(absent, page, catalog):
            texts = (each.generic if isinstance(each, Overload) else each.name for each in lacking)
            line = own[0].line if own else page.line
            yield MISSING_OVERLOAD.at(page.file, line, f"the page does not declare {listed(texts)}")


def missing_pages(
    folder: str, documented: Container[str], target: Target, catalog: Catalog
) -> Iterator[Diagnostic]:
    """A finding on `folder` for each built-in of `target` that is not `documented`."""
    for name in catalog.names:
        if name not in documented and _is_core(catalog[name].forms, target):
            yield MISSING_PAGE.at(folder, 1, f"{name} is in {target} but has no page")


def listed(texts: Iterable[str]) -> str:
    """The first few different ones, and how many more there are."""
    distinct = list(dict.fromkeys(texts))
    more = f"; and {len(distinct) - _MOST_LISTED} more" if len(distinct) > _MOST_LISTED else ""
    return "; ".join(distinct[:_MOST_LISTED]) + more


def _as_meant(prototype: Prototype, builtins: Sequence[str], catalog: Catalog) -> Prototype:
    """`prototype` without the misspellings that other rules report."""
    if not is_known(prototype.name, catalog) and (names := intended_names(prototype.name, builtins)):
        prototype = replace(prototype, name=names[0])
    return with_meant_types(prototype, catalog)


def _unprinted(builtin: Builtin, prototypes: Sequence[Prototype], catalog: Catalog) -> list[Overload]:
    """A wrong prototype has its own finding, and stands here for the overloads that it is nearest to."""
    absent = dict.fromkeys(builtin.overloads)
    wrong: list[Sequence[str]] = []
    for prototype in prototypes:
        claims = claims_of(prototype, catalog)
        for claim in claims:
            if claim.overload:
                absent.pop(claim.overload, None)
            else:
                wrong.append(claim.parameters)
        if not claims:
            wrong.append(printed_types(prototype)[1:])
    left = list(absent)
    for types in wrong:
        meant = nearest_overload(left, types).prototype if left else None
        left = [overload for overload in left if overload.prototype != meant]
    return left


def _required(forms: Sequence[Form], page: Page, catalog: Catalog) -> list[Form]:
    """Those of `forms` that are the library's, or core in a version that the page's tables cover."""
    covered = [Target(language, v) for language, table in shading_tables(page) for v in versions_of(table)]
    return [
        form
        for form in forms
        if is_of_library(form) or (form.is_core and any(_is_core([form], target) for target in covered))
    ]


def _is_core(forms: Iterable[Form], target: Target) -> bool:
    return availability_of(forms, target).available is Available.YES
