"""Running the formulas and examples of a page, and drawing its figures."""

from refgen.examples import run_examples
from refgen.figures import draw_figures
from refgen.formulas import verify_page
from refgen.glsl.catalog import Catalog
from refgen.model import Evidence, Page


def emulate(page: Page, catalog: Catalog) -> Evidence:
    verdicts, formula_diagnostics = verify_page(page, catalog)
    results, example_diagnostics = run_examples(page, catalog)
    figures, figure_diagnostics = draw_figures(page, catalog)
    return Evidence(
        verdicts, results, formula_diagnostics + example_diagnostics + figure_diagnostics, figures
    )
