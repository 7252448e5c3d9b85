"""What `refgen new` left for the author."""

from collections.abc import Iterator

from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Page, Severity
from refgen.rules import rule

UNWRITTEN = "TO WRITE:"
LEFT = rule("structure/unwritten", Severity.WARNING, f"`{UNWRITTEN}` from `refgen new` is still in a page.")


def check_written(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    if page.summary.startswith(UNWRITTEN):
        yield LEFT.at(page.file, page.names[0].line if page.names else page.line, _left(page.summary))
    for section in page.sections if any(UNWRITTEN in node.text for node in page.nodes) else ():
        for node in section.walk():
            if node.kind is Kind.TEXT and node.text.lstrip().startswith(UNWRITTEN):
                yield LEFT.at(section.file, node.line, _left(node.text))


def _left(text: str) -> str:
    return "still to write: " + " ".join(text.replace(UNWRITTEN, "").split()).rstrip(".")
