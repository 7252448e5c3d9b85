"""The files of a site that are for other programs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.model import Page
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Start

if TYPE_CHECKING:
    from refgen.export.document import PagePart, Share


class _ExportedPage(NamedTuple):
    page: Page
    inputs: tuple[Share, Catalog]  # all else that it was made from
    part: PagePart


class DataFiles:
    """Asked again, it exports only the pages that would come out differently."""

    def __init__(self, base_url: str) -> None:
        self._base_url = base_url
        self._exported: dict[str, _ExportedPage] = {}  # by the page's file

    def begin(self, sources: Sources, start: Start) -> Callable[[], dict[str, bytes]]:
        """Start on the changed pages now, and give a function that waits for the files."""
        from refgen import export  # `check` starts without it

        reference, catalog = sources.reference, sources.catalog
        shares = export.shares_of(reference, catalog, self._base_url)
        kept = {
            page.file: known
            for page in reference.pages
            if (known := self._exported.get(page.file))
            and known.page is page
            and known.inputs == (shares[page.file], catalog)
        }
        waiting = [
            (page, start(partial(_part, position, shares[page.file])))
            for position, page in enumerate(reference.pages)
            if page.file not in kept
        ]

        def files() -> dict[str, bytes]:
            self._exported = kept | {
                page.file: _ExportedPage(page, (shares[page.file], catalog), part()) for page, part in waiting
            }
            return {
                "builtins.json": export.joined([each.part for each in self._exported.values()]),
                "builtins.schema.json": export.schema(catalog).encode(),
                "objects.inv": export.inventory(reference, catalog, sources.config.site.title),
            }

        return files


def _part(position: int, share: Share, sources: Sources) -> PagePart:
    from refgen.export import page_part

    return page_part(sources.reference.pages[position], share, sources.catalog)
