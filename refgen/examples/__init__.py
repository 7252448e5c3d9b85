"""Runs or type-checks the examples of a page, and fills in their results."""

from collections.abc import Mapping

from refgen.examples.pipelines import run_pipelines
from refgen.examples.run import run_example
from refgen.examples.uncompared import uncompared
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Example, ExampleResult, Page


def run_examples(
    page: Page, catalog: Catalog
) -> tuple[Mapping[Example, ExampleResult], tuple[Diagnostic, ...]]:
    results: dict[Example, ExampleResult] = {}
    diagnostics = list(uncompared(page, catalog))
    parts = run_pipelines(page, catalog)
    for example in page.examples:
        results[example], found = run_example(example, catalog, parts.get(example))
        diagnostics += found
    return results, tuple(diagnostics)
