"""The part of a build that needs no page, done while other processes read them."""

from collections.abc import Iterable
from importlib import import_module

from refgen.glsl.catalog import Catalog


def prepare(catalog: Catalog, stems: Iterable[str], *, emulates: bool, renders: bool) -> None:
    """Only fills caches. Helpers that fork later inherit them, and so do not each fill their own."""
    import_module("refgen.pipeline.checking")
    builtins = list(filter(None, map(catalog.lookup, stems)))
    if emulates and builtins:
        from refgen.pipeline.emulation import prepare_emulator

        prepare_emulator(builtins)
    if renders:
        from refgen.pipeline.rendering import prepare_rendering

        prepare_rendering(builtins, catalog)
