"""Figures that can be drawn, and would mislead."""

import re
from collections.abc import Iterator

from refgen.figures.written import bit_fields, fence_of, figure_code
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Figure, Page, Severity
from refgen.rules import rule

OTHER_SUBJECT = rule(
    "figure/other-subject",
    Severity.WARNING,
    "A figure that opens a function's page, or the page's only plot, never calls that function.",
)
OVERLAP = rule("figure/overlap", Severity.WARNING, "Two fields of one word in a `bits` figure share a bit.")

_CALLING_KINDS = ("plot", "vectors", "bits", "texels", "lanes", "quad")  # they draw what a call gives
_CALLED = re.compile(r"\b(\w+)\s*\(")


def check_figures(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    figures = (*page.opening_figures, *page.figures_in_text)
    plots = [figure for figure in figures if (fence := fence_of(figure)) and fence.kind == "plot"]
    for figure in figures:
        yield from _overlaps(figure)
        # A further figure in the text may well show something else, for comparison.
        if figure in page.opening_figures or plots == [figure]:
            yield from _other_subject(figure, page)


def _other_subject(figure: Figure, page: Page) -> Iterator[Diagnostic]:
    fence = fence_of(figure)
    if not fence or fence.kind not in _CALLING_KINDS or not fence.lines:
        return
    functions = list(dict.fromkeys(prototype.name for prototype in page.prototypes))
    if named := fence.option("for"):
        functions = [name for name in named.split(",") if name in functions]
    code = " ".join(figure_code(figure))
    variables = {variable.name for variable in page.variables}.intersection(re.findall(r"\w+", code))
    if functions and not variables and set(functions).isdisjoint(_CALLED.findall(code)):
        message = f"the figure never calls {' or '.join(functions[:4])}, which the page is about"
        yield OTHER_SUBJECT.at(figure.file, figure.line, message)


def _overlaps(figure: Figure) -> Iterator[Diagnostic]:
    for fields in bit_fields(figure):
        taken: set[int] = set()
        for line, bits in fields:
            if shared := taken.intersection(bits):
                yield OVERLAP.at(figure.file, line, f"bit {min(shared)} is in an earlier field too")
            taken.update(bits)
