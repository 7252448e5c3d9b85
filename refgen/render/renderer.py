"""The files of a site: those of each page, and those that all pages share."""

from urllib.parse import quote

from markupsafe import Markup

from refgen.addresses import INDEX, NOT_FOUND, site_root
from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.facts.names import Facts
from refgen.glsl.catalog import Catalog
from refgen.model import Evidence, Page, Reference
from refgen.render.environment import ASSETS, Templates
from refgen.render.families import family, family_anchor
from refgen.render.frame import Frame
from refgen.render.glance import webgl_targets
from refgen.render.links import Link, LinkGraph, Surroundings
from refgen.render.listing import index, search_script
from refgen.render.page import page_files
from refgen.render.releases import releases


class Renderer:
    """Gives the bytes of each file by its path below the output folder, with `/` between folders."""

    def __init__(
        self, reference: Reference, catalog: Catalog, base_url: str = "", emulate: bool = True
    ) -> None:
        self._reference = reference
        self._frame = Frame(site_root(base_url), emulate, Templates())
        self._facts = Facts(catalog)
        self._graph = LinkGraph(reference, catalog)
        self._surroundings: dict[str, Surroundings] = {}

    def page_files(self, page: Page, evidence: Evidence) -> dict[str, bytes]:
        """The page, the files at which its other names answer, and its examples' pictures."""
        return page_files(page, self.page_inputs(page), evidence, self._frame, self._facts)

    def page_inputs(self, page: Page) -> Surroundings:
        """All that `page_files` takes from other pages."""
        if page.file not in self._surroundings:
            title = family(page, self._facts.catalog)
            link = Link(f"{INDEX}#{quote(family_anchor(title))}", title)
            self._surroundings[page.file] = self._graph.surroundings(page, link)
        return self._surroundings[page.file]

    def shared_files(self) -> dict[str, bytes]:
        files = {f"assets/{name}": self._frame.templates.asset(name).encode() for name in ASSETS}
        files["assets/search-index.js"] = search_script(self._reference, self._graph, self._facts.catalog)
        lists = self._lists()
        return files | lists | self._not_found() | self._for_other_sites(list(lists))

    def _lists(self) -> dict[str, bytes]:
        history = releases(self._reference, self._graph, self._facts)
        webgl = webgl_targets(self._facts.catalog)
        shared = {"history": history, "languages": LANGUAGE_NAMES}
        files = {
            INDEX: self._frame.document(
                "index.html",
                INDEX,
                index=index(self._reference, self._graph, self._facts),
                webgl=webgl,
                stages={name: stage.title for name, stage in self._facts.catalog.stages.items()},
                **shared,
            )
        }
        for release in (release for listed in history.values() for release in listed):
            files[release.file] = self._frame.document(
                "release.html",
                release.file,
                release=release,
                webgl=next((target for target in webgl.values() if target.release == release.title), None),
                **shared,
            )
        return files

    def _not_found(self) -> dict[str, bytes]:
        """A server sends it for a path at any depth, so it carries its own style and script."""
        html = self._frame.document(
            "404.html",
            NOT_FOUND,
            root=self._frame.base_url,
            canonical="",
            style=Markup(self._frame.templates.asset("site.css")),
            script=Markup(self._frame.templates.asset("site.js")),
        )
        return {NOT_FOUND: html}

    def _for_other_sites(self, lists: list[str]) -> dict[str, bytes]:
        """The sitemap and the OpenSearch description. Both formats need absolute URLs."""
        if not self._frame.base_url:
            return {}
        urls = [*lists, *map(self._graph.addresses.url, self._reference.pages)]
        return {
            name: self._frame.document(name, name, urls=urls) for name in ("sitemap.xml", "opensearch.xml")
        }
