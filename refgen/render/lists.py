"""The pages that the site makes for itself: the index, the versions, the extensions, and what was checked."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from refgen.addresses import CHECKED, EXTENSIONS, GALLERY, INDEX, extension_file, url_of
from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.facts.extensions import Additions, extension_additions
from refgen.facts.names import Facts
from refgen.facts.wording import directives, listed, target_list
from refgen.glsl.catalog.support import LANGUAGES, NATIVE_APIS, OPENGL_API
from refgen.model import Evidence, Page, Reference
from refgen.render.contents import Contents
from refgen.render.frame import Frame, Switch
from refgen.render.index import Index
from refgen.render.links import Link, LinkGraph
from refgen.render.releases import Release, releases
from refgen.render.search_index import SearchIndex


class ListPages:
    def __init__(
        self, reference: Reference, graph: LinkGraph, contents: Contents, facts: Facts, frame: Frame
    ) -> None:
        self._reference, self._graph, self._contents = reference, graph, contents
        self._facts, self._frame = facts, frame
        self._history = releases(reference, graph, facts)
        self._releases = [release for each in self._history.values() for release in each]
        self._extensions = extension_additions(reference.pages_by_name, frame.scope, facts.catalog)
        self._has_targets = any(language in self._history for language in LANGUAGES)

    def files(self) -> list[str]:
        extensions = [EXTENSIONS, *map(extension_file, self._extensions)] if self._extensions else []
        return [INDEX, CHECKED, *(release.file for release in self._releases), *extensions]

    def documents(
        self, switch_of: Callable[[str], Switch | None], evidence_of: Callable[[Page], Evidence]
    ) -> dict[str, bytes]:
        plots = self._plots(evidence_of)
        pages = [*self._pages(), (GALLERY, "gallery.html", {})] if plots else self._pages()
        shared = {
            "plots": plots,
            "gallery_file": GALLERY,
            "history": self._history,
            "languages": LANGUAGE_NAMES,
            "extensions": self._extensions,
            "has_targets": self._has_targets,
        }
        return {
            file: self._frame.document(template, file, switch=switch_of(file), **shared, **context)
            for file, template, context in pages
        }

    def search_index(self) -> SearchIndex:
        index = SearchIndex(self._reference, self._graph, self._facts)
        for release in self._releases:
            index.add_release(release, self._speakers(release))
        for added in self._extensions.values():
            index.add_extension(added)
        return index

    def _plots(self, evidence_of: Callable[[Page], Evidence]) -> dict[str, list[tuple[Link, Markup]]]:
        """The first plot of each page of a library, by the title of its family. One alone is no gallery."""
        plots: dict[str, list[tuple[Link, Markup]]] = {}
        for family in (family for part in self._contents.parts.values() for family in part):
            for page in family.pages:
                figures = evidence_of(page).figures if page.is_generated else {}
                drawn = [svg for figure, svg in figures.items() if figure.words[0] == "plot"]
                if drawn:
                    plots.setdefault(family.title, []).append((self._graph.link(page), Markup(drawn[0])))
        return plots if sum(map(len, plots.values())) > 1 else {}

    def _pages(self) -> Iterator[tuple[str, str, dict[str, object]]]:
        """The file, the template and the context of each."""
        yield INDEX, "index.html", self._index()
        yield CHECKED, "checked.html", {}
        for release in self._releases:
            yield (
                release.file,
                "release.html",
                {"release": release, "speakers": listed(self._speakers(release))},
            )
        if self._extensions:
            yield EXTENSIONS, "extensions.html", {}
        for name, added in self._extensions.items():
            yield extension_file(name), "extension.html", self._extension(added)

    def _index(self) -> dict[str, object]:
        catalog = self._facts.catalog
        api_versions = {
            LANGUAGE_NAMES[language]: {f"{language}:{release.version}": release.title for release in each}
            for language, each in self._history.items()
            if language not in LANGUAGES
        }
        staged = (known for page in self._reference.pages for known in self._facts.of(page).values())
        has_stages = any(stages for known in staged for stages in known.stages.values())
        return {
            "parts": self._contents.parts,
            "index": Index(self._reference.pages, self._graph, self._facts),
            "targets": {**self._frame.targets, **api_versions},
            "stages": {name: stage.title for name, stage in catalog.stages.items() if has_stages},
            "stage_suffixes": {name: stage.suffixes for name, stage in catalog.stages.items()},
        }

    def _extension(self, added: Additions) -> dict[str, object]:
        catalog, extension = self._facts.catalog, added.extension
        pages = self._reference.pages_by_name
        named = [name for names in added.builtins().values() for name in names]
        links: dict[str, tuple[Link, str]] = {
            name: (self._graph.link(pages[name], name), pages[name].summary)
            for name in named
            if name in pages
        }
        return {
            "added": added,
            "directive": "".join(directives((extension.name,))),
            "takers": target_list(added.targets, catalog),
            "is_in_webgl": any(target.api not in NATIVE_APIS for target in added.targets),
            "links": links,
            "description": added.description.split("`"),
            "word_url": self._word_url,
        }

    def _word_url(self, word: str) -> str:
        """The page of a built-in or an extension, or the guide to a type or a qualifier."""
        if page := self._reference.pages_by_name.get(word):
            return self._graph.link(page, word).url
        return url_of(extension_file(word)) if word in self._extensions else self._graph.guide_url(word)

    def _speakers(self, release: Release) -> list[str]:
        """The targets with names of their own whose language it is."""
        targets = self._facts.catalog.targets.values()
        return [str(each) for each in targets if each.release == release.title and each.api != OPENGL_API]
