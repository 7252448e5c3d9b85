"""The files of a site: those of each page, and those that all pages share."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from markupsafe import Markup

from refgen.addresses import INDEX, NOT_FOUND
from refgen.facts.names import shared_facts
from refgen.facts.scope import scope_of
from refgen.glsl.catalog import Catalog
from refgen.model import Evidence, Page, Reference
from refgen.render.answers import Answers, target_choices
from refgen.render.branding import Branding
from refgen.render.contents import Contents
from refgen.render.environment import Store, Templates
from refgen.render.frame import Frame, Switch
from refgen.render.links import LinkGraph, Surroundings
from refgen.render.lists import ListPages
from refgen.render.page import page_files
from refgen.render.search_index import SearchIndex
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
        store: Store | None = None,
    ) -> None:
        site = site or SiteSettings()
        scope = scope_of(reference, catalog)
        targets = target_choices(catalog, scope.languages)
        self.title, self.base_url = site.title, site_root(base_url)
        self._reference = reference
        self._frame = Frame(Branding(site), self.base_url, emulate, scope, targets, Templates(site, store))
        self._facts = shared_facts(catalog, scope.languages)
        self._answers = Answers(catalog, targets)
        self._contents = Contents(reference, self._facts)
        self._graph = LinkGraph(reference, catalog, site.also_at)
        self._surroundings: dict[str, Surroundings] = {}
        self._arguments = reference, catalog, base_url, emulate, site, store

    def __reduce__(self) -> tuple[type["Renderer"], tuple[object, ...]]:
        return Renderer, self._arguments  # a helper that is not forked makes its own: templates do not pickle

    def page_files(self, page: Page, evidence: Evidence, switch: Switch | None = None) -> dict[str, bytes]:
        """The page, the files at which its other names answer, and its examples' pictures."""
        surroundings = self.page_inputs(page)[0]
        return page_files(page, surroundings, evidence, self._frame, self._facts, self._answers, switch)

    def page_inputs(self, page: Page) -> tuple[Surroundings, object]:
        """All that `page_files` takes from other pages."""
        if page.key not in self._surroundings:
            self._surroundings[page.key] = self._graph.surroundings(page, self._contents)
        return self._surroundings[page.key], self._frame.scope

    def url_for(self, names: Iterable[str]) -> str:
        """Where the first of `names` that has a page answers. Empty if none has."""
        pages = self._reference.pages_by_name
        return next((self._graph.link(pages[name], name).url for name in names if name in pages), "")

    @cached_property
    def list_files(self) -> frozenset[str]:
        return frozenset(self._lists.files())

    @cached_property
    def _lists(self) -> ListPages:
        return ListPages(self._reference, self._graph, self._contents, self._facts, self._frame)

    def shared_files(
        self,
        switch_of: Callable[[str], Switch | None] = lambda file: None,
        evidence_of: Callable[[Page], Evidence] = lambda page: Evidence(),
    ) -> dict[str, bytes]:
        """The lists come last, since a library's gallery waits for the evidence."""
        assets = self._assets(self._lists.search_index(), self._urls())
        return assets | self._lists.documents(switch_of, evidence_of)

    def top_files(self, editions: Mapping[str, "Renderer"]) -> dict[str, bytes]:
        """For a site with no pages of its own: an index of its editions, and a search of all their names."""
        index, urls, listed = self._lists.search_index(), self._urls(), []
        for name, edition in editions.items():
            listed.append((name, edition.title, len(edition._reference.pages)))
            urls += [f"{name}/{url}" for url in edition._urls()]
            for page in edition._reference.pages:
                index.add_edition_page(page, f"{name}/{edition._graph.link(page).url}", edition.title)
        documents = self._lists.documents(lambda file: None, lambda page: Evidence())
        documents[INDEX] = self._frame.document("editions.html", INDEX, editions=listed)
        return self._assets(index, urls) | documents

    def _urls(self) -> list[str]:
        return [*self._lists.files(), *map(self._graph.addresses.url, self._reference.pages)]

    def _assets(self, index: SearchIndex, urls: list[str]) -> dict[str, bytes]:
        templates = self._frame.templates
        files = {f"assets/{name}": templates.asset(name).encode() for name in templates.assets}
        files |= self._frame.branding.files()
        files["assets/search-index.js"] = index.script()
        return files | self._not_found() | self._for_other_sites(urls)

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

    def _for_other_sites(self, urls: list[str]) -> dict[str, bytes]:
        """The sitemap and the OpenSearch description. Both formats need absolute URLs."""
        if not self._frame.base_url:
            return {}
        return {
            name: self._frame.document(name, name, urls=urls) for name in ("sitemap.xml", "opensearch.xml")
        }
