"""Step three: make every file of the site."""

from collections.abc import Iterable
from typing import NamedTuple

from refgen.pipeline.checking import CheckedPage
from refgen.pipeline.exporting import DataFiles
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Start

Files = dict[str, bytes]  # by the path below the output folder


class _RenderedPage(NamedTuple):
    checked: CheckedPage
    inputs: object  # all else that it was made from
    files: Files


class SiteRenderer:
    """Asked again, it renders only the pages that would come out differently."""

    def __init__(self, base_url: str, emulated: bool) -> None:
        self._base_url = base_url
        self._emulated = emulated
        self._data = DataFiles(base_url)
        self._rendered: dict[str, _RenderedPage] = {}  # by the page's file

    def render(self, sources: Sources, checked: Iterable[CheckedPage], start: Start) -> Files:
        exported = self._data.begin(sources, start)

        from refgen.render import Renderer  # imported while the workers are busy

        renderer = Renderer(
            sources.reference, sources.catalog, self._base_url, self._emulated, sources.config.site
        )
        shared, earlier, self._rendered = renderer.shared_files(), self._rendered, {}
        files: Files = {}
        for each in checked:
            inputs = renderer.page_inputs(each.page), sources.catalog, sources.config.site
            known = earlier.get(each.page.file)
            if not (known and known.checked is each and known.inputs == inputs):
                known = _RenderedPage(each, inputs, renderer.page_files(each.page, each.evidence))
            self._rendered[each.page.file] = known
            files |= known.files
        return files | shared | exported()  # no redirect may take the place of another file
