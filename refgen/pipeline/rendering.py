"""Step three: make every file of the site, for readers and for other programs."""

from collections.abc import Sequence
from typing import NamedTuple

from refgen.export.document import PagePart, joined, page_part, shares_of
from refgen.export.json_schema import schema
from refgen.export.sphinx import inventory
from refgen.model import Evidence, Page
from refgen.pipeline.sources import Sources
from refgen.render.renderer import Renderer

Files = dict[str, bytes]  # by the path below the output folder


class PageInputs(NamedTuple):
    """All that a page's output is made from, besides the page and its evidence."""

    of_files: object
    of_part: object


class PageOutput(NamedTuple):
    files: Files
    part: PagePart  # of builtins.json


class SiteMaker:
    def __init__(self, sources: Sources, base_url: str, emulated: bool) -> None:
        reference, catalog = sources.reference, sources.catalog
        self._sources, self._base_url, self._emulated = sources, base_url, emulated
        self._renderer = Renderer(reference, catalog, base_url, emulated, sources.config.site)
        self._shares = shares_of(reference, catalog, base_url)

    def __reduce__(self) -> tuple[type["SiteMaker"], tuple[Sources, str, bool]]:
        return SiteMaker, (self._sources, self._base_url, self._emulated)  # templates cannot be pickled

    def page_inputs(self, page: Page) -> PageInputs:
        catalog, site = self._sources.catalog, self._sources.config.site
        return PageInputs(
            of_files=(self._renderer.page_inputs(page), catalog, site),
            of_part=(self._shares[page.key], catalog),
        )

    def page_output(self, page: Page, evidence: Evidence, kept_part: PagePart | None) -> PageOutput:
        part = kept_part or page_part(page, self._shares[page.key], self._sources.catalog)
        return PageOutput(self._renderer.page_files(page, evidence), part)

    def shared_files(self) -> Files:
        """Those that need no page's output."""
        sources = self._sources
        return self._renderer.shared_files() | {
            "builtins.schema.json": schema(sources.catalog).encode(),
            "objects.inv": inventory(sources.reference, sources.catalog, sources.config.site.title),
        }


def whole_site(outputs: Sequence[PageOutput], shared: Files) -> Files:
    """The pages' files come first, since no redirect may take the place of another file."""
    files = {path: content for output in outputs for path, content in output.files.items()}
    return files | shared | {"builtins.json": joined([output.part for output in outputs])}
