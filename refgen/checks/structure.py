"""Whether a page has all its parts, and whether they agree with each other."""

from collections.abc import Iterator
from itertools import islice

from refgen.checks.rule import Finding, cross_rule, page_rule
from refgen.glsl import table
from refgen.model import Kind, Node, Page, Reference, Severity
from refgen.source.names import declared_names
from refgen.source.problems import did_you_mean, excerpt, nearest


@page_rule("structure/missing-section", Severity.ERROR)
def missing_section(page: Page) -> Iterator[Finding]:
    """A page has no name or no Description, or has parameters and no Parameters section."""
    if page.is_guide:
        return
    if not page.names:
        yield Finding(page.line, "the page names nothing: it needs a <refname> in a <refnamediv>")
    description = page.section("description")
    if description is None or not description.body:
        yield Finding(description.line if description else page.line, "the page has no Description")
    has_parameters = any(parameter.name for p in page.prototypes for parameter in p.parameters)
    if has_parameters and page.section("parameters") is None:
        yield Finding(page.line, "the page declares parameters but has no Parameters section")


@page_rule("structure/incomplete", Severity.WARNING)
def incomplete(page: Page) -> Iterator[Finding]:
    """A page has no summary or See Also, or one for a built-in has no declaration or version table."""
    if not page.summary:
        yield Finding(page.line, "the page has no one-line summary")
    if page.is_guide:
        return
    if not page.section("seealso"):
        yield Finding(page.line, "the page has no See Also section")
    is_builtin = any(table.lookup(name.text) for name in page.names)
    if is_builtin and not (page.prototypes or page.variables or page.synopsis):
        yield Finding(page.line, "the page has no declaration")
    versions = page.section("versions")
    if versions and not page.version_tables:
        yield Finding(versions.line, "the Version Support section has no table with versions for columns")
    elif is_builtin and not page.version_tables:
        yield Finding(page.line, "the page has no Version Support section")


@cross_rule("structure/duplicate-name", Severity.ERROR)
def duplicate_name(page: Page, reference: Reference) -> Iterator[Finding]:
    """Two pages document one name."""
    for name in page.names:
        owner = reference.pages_by_name.get(name.text, page)
        if owner.file != page.file:
            yield Finding(name.line, f"{name.text} is documented twice: here and in {owner.file}")


@page_rule("structure/undeclared-name", Severity.WARNING)
def undeclared_name(page: Page) -> Iterator[Finding]:
    """A name at the head of a page is not declared, and looks like a slip for one that is."""
    declared = declared_names(page)
    for name in (name for name in page.names if name.text not in declared):
        # `noise` heads noise1 to noise4, and is no slip.
        if table.lookup(name.text) or any(other.startswith(name.text) for other in declared):
            continue
        if meant := nearest(name.text, islice(declared, 100), cutoff=0.85):
            yield Finding(
                name.line, f"the page is named {name.text} but does not declare it{did_you_mean(meant)}"
            )


@page_rule("structure/row-width", Severity.ERROR)
def row_width(page: Page) -> Iterator[Finding]:
    """A row of a version table has more or fewer cells than the table has versions."""
    for versions in page.version_tables:
        for row in versions.rows:
            if len(row.cells) != len(versions.columns):
                counts = f"{len(row.cells)} cells for {len(versions.columns)} versions"
                yield Finding(row.line, f"the row '{excerpt(row.label)}' has {counts}")


@page_rule("structure/ragged-table", Severity.WARNING)
def ragged_table(page: Page) -> Iterator[Finding]:
    """A row of any other table is wider or narrower than the first."""
    for section in page.sections:
        for found in section.walk():
            if found.kind is Kind.TABLE:
                widths = list(_widths([row for row in found.children if row.kind is Kind.ROW]))
                for row, width in widths[1:]:
                    if width != widths[0][1]:
                        message = (
                            f"the row '{excerpt(row.plain, 30)}' has {width} cells, the first {widths[0][1]}"
                        )
                        yield Finding(row.line, message, section.file)


def _widths(rows: list[Node]) -> Iterator[tuple[Node, int]]:
    """Each row, with the columns that it fills or that cells above it span down into."""
    from_above = [0] * len(rows)
    for index, row in enumerate(rows):
        for cell in row.children:
            for below in range(index + 1, min(index + cell.rows, len(rows))):
                from_above[below] += cell.columns
        yield row, from_above[index] + sum(cell.columns for cell in row.children)
