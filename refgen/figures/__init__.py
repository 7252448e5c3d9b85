"""Draws the `plot` and `figure` fences of a page. The emulator gives the values in them."""

from collections.abc import Iterator, Mapping, Sequence

from refgen.figures.kinds import draw
from refgen.figures.lending import Lender, borrowed_figures
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import FLOAT
from refgen.model import Diagnostic, Figure, Node, Page


def figure_tables(page: Page, catalog: Catalog) -> Mapping[Figure, Node]:
    """The figures that are tables, which a terminal can show too."""
    figures = [figure for figure in page.figures_in_text if figure.words[1:2] == ("accuracy",)]
    names = [name.text for name in page.names]
    return {figure: table for figure in figures if isinstance(table := draw(figure, names, catalog), Node)}


def draw_figures(
    page: Page, catalog: Catalog, lenders: Sequence[Lender] = ()
) -> tuple[Mapping[Figure, str | Node], tuple[Diagnostic, ...]]:
    """A page that has no figure gets those that `lenders` have for its names, or else plots of its own."""
    names = [name.text for name in page.names]
    figures = (*page.opening_figures, *page.figures_in_text) or borrowed_figures(names, lenders)
    results = {figure: draw(figure, names, catalog) for figure in figures}
    for plot in () if figures else _plots(page, catalog):
        if isinstance(drawn := draw(plot, names, catalog), str):  # nobody asked for it, so it may fail
            results[plot] = drawn
    return (
        {figure: result for figure, result in results.items() if not isinstance(result, Diagnostic)},
        tuple(result for result in results.values() if isinstance(result, Diagnostic)),
    )


def _plots(page: Page, catalog: Catalog) -> Iterator[Figure]:
    """One for each `float f(float)` of the library."""
    for name in page.names:
        for overload in catalog.library.functions.get(name.text, ()):
            parameters = [(each.type, each.direction) for each in overload.parameters]
            if overload.returns == FLOAT and parameters == [(FLOAT, "in")]:
                yield Figure(page.file, name.line, ("plot", "x=0..1"), f"{name.text}(x)\n")
