"""The files of a site: those of each page, and those that all pages share."""

from markupsafe import Markup

from refgen.addresses import NOT_FOUND
from refgen.facts.names import shared_facts
from refgen.facts.scope import scope_of
from refgen.glsl.catalog import Catalog
from refgen.model import Evidence, Page, Reference
from refgen.render.answers import Answers, target_choices
from refgen.render.branding import Branding
from refgen.render.contents import Contents
from refgen.render.environment import Templates
from refgen.render.frame import Frame
from refgen.render.links import LinkGraph, Surroundings
from refgen.render.lists import ListPages
from refgen.render.page import page_files
from refgen.settings import SiteSettings
from refgen.web import site_root


class Renderer:
    """Gives the bytes of each file by its path below the output folder, with `/` between folders."""

    def __init__(
        self,
        reference: Reference,
        catalog: Catalog,
        base_url: str = "",
        emulate: bool = True,
        site: SiteSettings | None = None,
    ) -> None:
        site = site or SiteSettings()
        scope = scope_of(reference, catalog)
        targets = target_choices(catalog, scope.languages)
        self._reference = reference
        self._frame = Frame(Branding(site), site_root(base_url), emulate, scope, targets, Templates(site))
        self._facts = shared_facts(catalog, scope.languages)
        self._answers = Answers(catalog, targets)
        self._contents = Contents(reference, self._facts)
        self._graph = LinkGraph(reference, catalog, site.also_at)
        self._surroundings: dict[str, Surroundings] = {}
        self._arguments = reference, catalog, base_url, emulate, site

    def __reduce__(self) -> tuple[type["Renderer"], tuple[object, ...]]:
        return Renderer, self._arguments  # a helper that is not forked makes its own: templates do not pickle

    def page_files(self, page: Page, evidence: Evidence) -> dict[str, bytes]:
        """The page, the files at which its other names answer, and its examples' pictures."""
        return page_files(page, self.page_inputs(page)[0], evidence, self._frame, self._facts, self._answers)

    def page_inputs(self, page: Page) -> tuple[Surroundings, object]:
        """All that `page_files` takes from other pages."""
        if page.key not in self._surroundings:
            self._surroundings[page.key] = self._graph.surroundings(page, self._contents)
        return self._surroundings[page.key], self._frame.scope

    def shared_files(self) -> dict[str, bytes]:
        templates = self._frame.templates
        lists = ListPages(self._reference, self._graph, self._contents, self._facts, self._frame)
        documents = lists.documents()
        files = {f"assets/{name}": templates.asset(name).encode() for name in templates.assets}
        files |= self._frame.branding.files()
        files["assets/search-index.js"] = lists.search_index().script()
        return files | documents | self._not_found() | self._for_other_sites(list(documents))

    def _not_found(self) -> dict[str, bytes]:
        """A server sends it for a path at any depth, so it carries its own style and script."""
        templates = self._frame.templates
        html = self._frame.document(
            "404.html",
            NOT_FOUND,
            root=self._frame.base_url,
            canonical="",
            style=Markup(templates.asset("site.css")),
            script=Markup(templates.asset("site.js") + templates.source("js/lost.js")),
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
