"""Runs or type-checks the examples of a page, and fills in their results."""

from collections.abc import Mapping

from refgen.examples.uncompared import uncompared
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Example, ExampleResult, Page


def run_examples(
    page: Page, catalog: Catalog
) -> tuple[Mapping[Example, ExampleResult], tuple[Diagnostic, ...]]:
    results: dict[Example, ExampleResult] = {}
    diagnostics = list(uncompared(page, catalog))
    for example in page.examples:
        from refgen.examples.run import run_example  # brings in NumPy, which most pages of others do not need

        results[example], found = run_example(example, catalog)
        diagnostics += found
    return results, tuple(diagnostics)
