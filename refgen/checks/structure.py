"""Whether a page has all its parts, and whether they agree with each other."""

from collections.abc import Iterator

from refgen.checks.history import is_of_library
from refgen.checks.names import documented_builtins
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Node, Page, Reference, Severity
from refgen.rules import rule
from refgen.source.problems import excerpt

MISSING_SECTION = rule(
    "structure/missing-section",
    Severity.ERROR,
    "A page has no name or no Description, or has parameters and no Parameters section.",
)
INCOMPLETE = rule(
    "structure/incomplete",
    Severity.WARNING,
    "A page has no summary or See Also, or one for a built-in has no declaration or version table.",
)
DUPLICATE_NAME = rule("structure/duplicate-name", Severity.ERROR, "Two pages document one name.")
ROW_WIDTH = rule(
    "structure/row-width",
    Severity.ERROR,
    "A row of a version table has more or fewer cells than the table has versions.",
)
RAGGED_TABLE = rule(
    "structure/ragged-table",
    Severity.WARNING,
    "A row of an ordinary table has more or fewer cells than the first row.",
)


def check_parts(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    file, line = page.file, page.line
    if not page.summary:
        yield INCOMPLETE.at(file, line, "the page has no one-line summary")
    if page.is_guide:
        return
    if not page.names:
        yield MISSING_SECTION.at(file, line, "the page names nothing: it needs a <refname> in a <refnamediv>")
    description = page.section("description")
    if description is None or not description.body:
        yield MISSING_SECTION.at(file, (description or page).line, "the page has no Description")
    has_parameters = any(parameter.name for p in page.prototypes for parameter in p.parameters)
    if has_parameters and page.section("parameters") is None:
        yield MISSING_SECTION.at(file, line, "the page declares parameters but has no Parameters section")
    is_builtin = any(name.text in catalog for name in page.names)
    is_for_library = is_builtin and _is_for_library(page, catalog)  # which may have just the one page
    if not page.section("seealso") and not is_for_library:
        yield INCOMPLETE.at(file, line, "the page has no See Also section")
    if is_builtin and not (page.prototypes or page.variables or page.synopsis):
        yield INCOMPLETE.at(file, line, "the page has no declaration")
    versions = page.section("versions")
    if versions and not page.version_tables:
        message = "the Version Support section has no table with versions for columns"
        yield INCOMPLETE.at(file, versions.line, message)
    elif is_builtin and not page.version_tables and not is_for_library:
        yield INCOMPLETE.at(file, line, "the page has no Version Support section")


def _is_for_library(page: Page, catalog: Catalog) -> bool:
    return all(any(map(is_of_library, catalog[name].forms)) for name in documented_builtins(page, catalog))


def check_owners(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    for name in page.names:
        owner = reference.pages_by_name.get(name.text, page)
        if owner.key != page.key:
            message = f"{name.text} is documented twice: here and in {owner.file}"
            yield DUPLICATE_NAME.at(page.file, name.line, message)


def check_tables(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for versions in page.version_tables:
        for version_row in versions.rows:
            if len(version_row.cells) != len(versions.columns):
                counts = f"{len(version_row.cells)} cells for {len(versions.columns)} versions"
                yield ROW_WIDTH.at(
                    page.file, version_row.line, f"the row '{excerpt(version_row.label)}' has {counts}"
                )
    for section in page.sections if Kind.TABLE in {node.kind for node in page.nodes} else ():
        for table in (node for node in section.walk() if node.kind is Kind.TABLE):
            widths = list(_widths([row for row in table.children if row.kind is Kind.ROW]))
            for row, width in widths[1:]:
                if width != widths[0][1]:
                    counts = f"{width} cells, the first {widths[0][1]}"
                    message = f"the row '{excerpt(row.plain, 30)}' has {counts}"
                    yield RAGGED_TABLE.at(section.file, row.line, message)


def _widths(rows: list[Node]) -> Iterator[tuple[Node, int]]:
    """Each row, with the columns that it fills or that cells above it span down into."""
    from_above = [0] * len(rows)
    for index, row in enumerate(rows):
        for cell in row.children:
            for below in range(index + 1, min(index + cell.rows, len(rows))):
                from_above[below] += cell.columns
        yield row, from_above[index] + sum(cell.columns for cell in row.children)
