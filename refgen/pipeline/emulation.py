"""Running the formulas and examples of a page, and drawing its figures."""

import gc
from collections.abc import Sequence
from importlib import import_module

from refgen.examples import run_examples
from refgen.figures import draw_figures
from refgen.figures.lending import borrowed_figures
from refgen.formulas import verify_page
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin
from refgen.model import Evidence, Page


def emulate(page: Page, catalog: Catalog) -> Evidence:
    verdicts, formula_diagnostics = verify_page(page, catalog)
    results, example_diagnostics = run_examples(page, catalog)
    figures, figure_diagnostics = draw_figures(page, catalog)
    gc.collect(0)  # the cycles that a run leaves are too few to start a collection, but hold large arrays
    return Evidence(
        verdicts, results, formula_diagnostics + example_diagnostics + figure_diagnostics, figures
    )


def prepare_emulator(builtins: Sequence[Builtin]) -> None:
    """Import it, and draw the samples that most formulas use."""
    from refgen.formulas.sampling import draw_common_samples
    from refgen.glsl.run.builtins import refusal
    from refgen.glsl.run.heap import reserve_heap

    reserve_heap()
    for module in ("formulas.reading", "formulas.verdicts", "figures.kinds", "examples.run"):
        import_module(f"refgen.{module}")
    for builtin in builtins:
        for overload in builtin.overloads[:1]:
            refusal(overload)  # imports its family
    borrowed_figures([builtin.name for builtin in builtins])
    draw_common_samples()
