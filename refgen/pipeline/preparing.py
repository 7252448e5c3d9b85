"""The parts of a build that need no page, done while a core would be idle.

They only fill caches. Helpers that fork later inherit those, and so do not each fill their own.
"""

from __future__ import annotations

from collections.abc import Iterable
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
    from refgen.pipeline.emulation import prepare_emulator

    import_module("refgen.pipeline.checking")
    import_module("rapidfuzz")
    builtins = list(filter(None, map(catalog.lookup, stems)))
    if renders:
        _prepare_rendering(catalog, builtins)
    if emulates and builtins:
        prepare_emulator(builtins)


def _prepare_rendering(catalog: Catalog, builtins: Iterable[Builtin]) -> None:
    from refgen.facts.names import shared_facts
    from refgen.glsl.catalog.support import LANGUAGES

    import_module("refgen.pipeline.rendering")
    for known in map(shared_facts(catalog, LANGUAGES).of_builtin, builtins):
        for coverage in (known.coverage, *known.parts):
            _ = coverage.releases
