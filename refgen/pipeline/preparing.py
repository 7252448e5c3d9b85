"""The parts of a build that need no page, done while a core would be idle.

They only fill caches. Helpers that fork later inherit those, and so do not each fill their own.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from refgen.bundled import TEMPLATES
from refgen.pipeline.workers import has_spare_core, share_out

if TYPE_CHECKING:
    from refgen.glsl.catalog import Catalog
    from refgen.glsl.catalog.entries import Builtin


def start_up() -> None:
    """Import the pipeline, while a helper compiles the templates."""
    if has_spare_core():
        names = [path.name for path in TEMPLATES.glob("*.html")]
        results = share_out(_compiled, names, 1, _import_pipeline)

        from refgen.render.compiling import COMPILED

        COMPILED.update(entry for result in results for entry in result.items())


def _import_pipeline() -> None:
    for module in ("refgen.pipeline.jobs", "bs4.dammit"):  # every process that reads a page needs the second
        import_module(module)


def _compiled(template: str) -> dict[str, bytes]:
    from refgen.render.compiling import compiled

    return compiled(template)


def prepare(catalog: Catalog, stems: Iterable[str], *, emulates: bool, renders: bool) -> None:
    """For the pages with these stems, which helpers are reading."""
    import_module("refgen.pipeline.checking")
    import_module("rapidfuzz")
    builtins = list(filter(None, map(catalog.lookup, stems)))
    if renders:
        _prepare_rendering(catalog, builtins)
    if emulates and builtins:
        _prepare_emulator(builtins)


def _prepare_rendering(catalog: Catalog, builtins: Iterable[Builtin]) -> None:
    from refgen.facts.names import shared_facts
    from refgen.glsl.catalog.support import LANGUAGES

    import_module("refgen.pipeline.rendering")
    for known in map(shared_facts(catalog, LANGUAGES).of_builtin, builtins):
        for coverage in (known.coverage, *known.parts):
            _ = coverage.releases


def _prepare_emulator(builtins: Sequence[Builtin]) -> None:
    """Import it, and draw the samples that most formulas use."""
    from refgen.figures.lending import borrowed_figures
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
