"""The files of a site: those of each page, and those that all pages share."""

from collections.abc import Hashable
from urllib.parse import quote

from markupsafe import Markup

from refgen.addresses import INDEX, NOT_FOUND, site_root
from refgen.glsl.catalog import Catalog
from refgen.glsl.transitional import WEBGL
from refgen.model import Evidence, Page, Reference
from refgen.render.availability import LANGUAGE_NAMES, STAGE_NAMES, WEBGL_NAMES
from refgen.render.environment import ASSETS, asset
from refgen.render.families import family, family_anchor
from refgen.render.frame import Frame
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
        self._frame = Frame(site_root(base_url), emulate)
        self._graph = LinkGraph(reference)

    def page_files(self, page: Page, evidence: Evidence) -> dict[str, bytes]:
        """The page, the files at which its other names answer, and its examples' pictures."""
        return page_files(page, self._surroundings(page), evidence, self._frame)

    def page_inputs(self, page: Page) -> Hashable:
        """All that `page_files` takes from other pages."""
        return self._surroundings(page)

    def shared_files(self) -> dict[str, bytes]:
        files = {f"assets/{name}": asset(name).encode() for name in ASSETS}
        files["assets/search-index.js"] = search_script(self._reference, self._graph)
        lists = self._lists()
        return files | lists | self._not_found() | self._for_other_sites(list(lists))

    def _surroundings(self, page: Page) -> Surroundings:
        title = family(page)
        return self._graph.surroundings(page, Link(f"{INDEX}#{quote(family_anchor(title))}", title))

    def _lists(self) -> dict[str, bytes]:
        history = releases(self._reference, self._graph)
        shared = {"history": history, "languages": LANGUAGE_NAMES}
        files = {
            INDEX: self._frame.document(
                "index.html",
                INDEX,
                index=index(self._reference, self._graph),
                webgl=WEBGL_NAMES,
                stages=STAGE_NAMES,
                **shared,
            )
        }
        webgl = {("essl", version): WEBGL_NAMES[target] for target, version in WEBGL.items()}
        for release in (release for listed in history.values() for release in listed):
            files[release.file] = self._frame.document(
                "release.html",
                release.file,
                release=release,
                webgl=webgl.get((release.language, release.version)),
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
            style=Markup(asset("site.css")),
            script=Markup(asset("site.js")),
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
