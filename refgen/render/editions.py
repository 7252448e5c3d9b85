"""What joins the sites of several editions: the switch on each page, and the files at the top."""

from collections.abc import Mapping

from refgen.addresses import INDEX, url_of
from refgen.model import Page
from refgen.render.frame import EditionLink, Switch
from refgen.render.renderer import Renderer


class Editions:
    def __init__(self, title: str, renderers: Mapping[str, Renderer]) -> None:
        """`renderers` are by the name of the edition's folder."""
        self._title, self._renderers = title, renderers

    def page_switch(self, current: str, page: Page) -> Switch:
        """Its like has its file's name, or else documents the first of its names that any page does."""
        names = [page.stem, *(name.text for name in page.names)]
        return self._switch(current, {name: each.url_for(names) for name, each in self._renderers.items()})

    def list_switch(self, current: str, file: str) -> Switch:
        """For the index, or another page that refgen makes."""
        urls = {name: url_of(file) for name, each in self._renderers.items() if file in each.list_files}
        return self._switch(current, urls)

    def _switch(self, current: str, urls: Mapping[str, str]) -> Switch:
        links = []
        for name, renderer in self._renderers.items():
            url = f"../{name}/{urls[name]}" if urls.get(name) else ""
            links.append(EditionLink(renderer.title, url, name == current))
        return Switch(EditionLink(self._title, f"../{INDEX}"), tuple(links))
