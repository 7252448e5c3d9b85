"""What a page itself says about a name."""

import re
from collections.abc import Iterator

from refgen.glsl import table
from refgen.glsl.catalog.support import Route, Support
from refgen.model import Cell, Kind, Language, Page, Reference, VersionRow, VersionTable
from refgen.source.names import declared_names

_NAMING = (Kind.REFERENCE, Kind.FUNCTION, Kind.VARIABLE)


def exported_names(reference: Reference) -> dict[str, Page]:
    """Each name that a shader or program can use. `noise`, which only heads noise1 to noise4, is not one."""
    found: dict[str, Page] = {}
    for page in reference.pages:
        declared = declared_names(page).keys()
        for name in (name.text for name in page.names):
            is_usable = name in declared or not declared or table.lookup(name)
            if is_usable and (name not in found or name == page.stem):
                found[name] = page
    return found


def kind_of(name: str, page: Page) -> str:
    if builtin := table.lookup(name):
        return builtin.kind
    variables = [variable for variable in page.variables if variable.name == name]
    if any("const" in variable.qualifiers for variable in variables):
        return "constant"
    return "variable" if variables or name.startswith("gl_") else "function"


def see_also(page: Page) -> list[str]:
    section = page.section("seealso")
    nodes = (node for node in section.walk() if node.kind in _NAMING) if section else ()
    own = {page.stem, *(name.text for name in page.names), ""}
    return [name for name in dict.fromkeys(n.target or n.plain.strip() for n in nodes) if name not in own]


def stated_support(name: str, page: Page) -> dict[Language, Support]:
    """When the page's tables say that each language has `name`."""
    states: dict[Language, dict[str, set[Cell]]] = {"glsl": {}, "essl": {}}
    for versions in page.version_tables:
        by_version = states.setdefault(versions.language, {})
        for row in _rows_about(name, versions, page):
            for version, cell in zip(versions.columns, row.cells, strict=False):
                by_version.setdefault(version, set()).add(cell)
    return {language: _support(by_version) for language, by_version in states.items()}


def _rows_about(name: str, versions: VersionTable, page: Page) -> Iterator[VersionRow]:
    """The rows that name it or, failing that, those that name none of the page's other names."""
    others = declared_names(page).keys()
    labelled = [(row, set(re.findall(r"\w+", row.label))) for row in versions.rows]
    is_named = any(name in words for _, words in labelled)
    return (row for row, words in labelled if (name in words if is_named else not words & others))


def _support(cells: dict[str, set[Cell]]) -> Support:
    versions = sorted(cells)
    core = [version for version in versions if Cell.YES in cells[version]]
    extended = [version for version in versions if Cell.EXTENSION in cells[version]]
    last = max(core + extended, default=None)
    return Support(
        added=core[0] if core else None,
        removed=next((version for version in versions if last and version > last), None),
        routes=tuple(Route((), version) for version in extended[:1]),
    )
