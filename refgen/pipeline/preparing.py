"""The parts of a build that need no page, done while a core would be idle.

They only fill caches. Helpers that fork later inherit those, and so do not each fill their own.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from refgen.bundled import TEMPLATES
from refgen.pipeline.workers import has_spare_core, share_out

if TYPE_CHECKING:
    from refgen.glsl.catalog import Catalog


def start_up() -> None:
    """Import the pipeline, while a helper compiles the templates."""
    if has_spare_core():
        names = [path.name for path in TEMPLATES.glob("*.html")]
        results = share_out(_compiled, names, 1, partial(import_module, "refgen.pipeline.jobs"))

        from refgen.render.compiling import COMPILED

        COMPILED.update(entry for result in results for entry in result.items())


def _compiled(template: str) -> dict[str, bytes]:
    from refgen.render.compiling import compiled

    return compiled(template)


def prepare(catalog: Catalog, stems: Iterable[str], *, emulates: bool, renders: bool) -> None:
    """For the pages with these stems, which helpers are reading."""
    from refgen.facts.names import shared_facts
    from refgen.glsl.catalog.support import LANGUAGES
    from refgen.pipeline.emulation import prepare_emulator

    for step in ("checking", "rendering") if renders else ("checking",):
        import_module(f"refgen.pipeline.{step}")
    builtins = list(filter(None, map(catalog.lookup, stems)))
    for builtin in builtins if renders else ():
        shared_facts(catalog, LANGUAGES).of_builtin(builtin)
    if emulates and builtins:
        prepare_emulator(builtins)
