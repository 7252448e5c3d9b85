"""The files of a site that are for other programs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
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
        waiting = start(partial(_parts, {file: shares[file] for file in shares if file not in kept}))

        def files() -> dict[str, bytes]:
            self._exported = kept | {
                page.file: _ExportedPage(page, (shares[page.file], catalog), waiting()[page.file])
                for page in reference.pages
                if page.file not in kept
            }
            return {
                "builtins.json": export.joined([each.part for each in self._exported.values()]),
                "builtins.schema.json": export.schema(catalog).encode(),
                "objects.inv": export.inventory(reference, catalog, sources.config.site.title),
            }

        return files


def _parts(shares: Mapping[str, Share], sources: Sources) -> dict[str, PagePart]:
    from refgen.export import page_part

    pages = (page for page in sources.reference.pages if page.file in shares)
    return {page.file: page_part(page, shares[page.file], sources.catalog) for page in pages}
