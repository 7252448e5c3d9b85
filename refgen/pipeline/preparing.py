"""The part of a build that needs no page, done while other processes read them."""

from collections.abc import Iterable
from importlib import import_module

from refgen.glsl.catalog import Catalog

_EMULATOR = (
    "refgen.formulas.reading",
    "refgen.formulas.verdicts",
    "refgen.figures.kinds",
    "refgen.examples.run",
)


def prepare(catalog: Catalog, stems: Iterable[str], *, emulates: bool, renders: bool) -> None:
    """Only fills caches. Helpers that fork later inherit them, and so do not each fill their own."""
    for module in _EMULATOR if emulates else ():
        import_module(module)
    for stem in stems:
        catalog.lookup(stem)
    if renders:
        from refgen.render.environment import Templates

        import_module("refgen.pipeline.rendering")
        Templates().compile()
