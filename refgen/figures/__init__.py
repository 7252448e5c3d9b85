"""Draws the `plot` and `figure` fences of a page. The emulator gives the values in them."""

from collections.abc import Mapping, Sequence

from refgen.figures.kinds import draw
from refgen.figures.lending import Lender, borrowed_figures
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Figure, Node, Page


def figure_tables(page: Page, catalog: Catalog) -> Mapping[Figure, Node]:
    """The figures that are tables, which a terminal can show too."""
    figures = [figure for figure in page.figures_in_text if figure.words[1:2] == ("accuracy",)]
    names = [name.text for name in page.names]
    return {figure: table for figure in figures if isinstance(table := draw(figure, names, catalog), Node)}


def draw_figures(
    page: Page, catalog: Catalog, lenders: Sequence[Lender] = ()
) -> tuple[Mapping[Figure, str | Node], tuple[Diagnostic, ...]]:
    """A page that has no figure gets those that `lenders` have for its names."""
    names = [name.text for name in page.names]
    figures = (*page.opening_figures, *page.figures_in_text) or borrowed_figures(names, lenders)
    results = {figure: draw(figure, names, catalog) for figure in figures}
    return (
        {figure: result for figure, result in results.items() if not isinstance(result, Diagnostic)},
        tuple(result for result in results.values() if isinstance(result, Diagnostic)),
    )
