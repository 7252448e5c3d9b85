"""Draws the `plot` and `figure` fences of a page. The emulator gives the values in them."""

from collections.abc import Mapping

from refgen.figures.lending import borrowed_figures
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Figure, Node, Page


def draw_figures(page: Page, catalog: Catalog) -> tuple[Mapping[Figure, str | Node], tuple[Diagnostic, ...]]:
    """A page that has no figure gets those of the bundled pages for its names."""
    figures = (*page.opening_figures, *page.figures_in_text)
    names = [name.text for name in page.names]
    if not figures:
        figures = borrowed_figures(names)
    if not figures:
        return {}, ()
    from refgen.figures.kinds import draw  # brings in NumPy, which a page with no figure does not need

    results = {figure: draw(figure, names, catalog) for figure in figures}
    return (
        {figure: result for figure, result in results.items() if not isinstance(result, Diagnostic)},
        tuple(result for result in results.values() if isinstance(result, Diagnostic)),
    )
