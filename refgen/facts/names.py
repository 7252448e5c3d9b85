"""Where each name of a page can be used: from the catalog, or else from the page's own tables."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from refgen.facts.coverage import LANGUAGE_NAMES, Coverages, TargetCoverage
from refgen.facts.memo import per_page
from refgen.facts.stated import Cells, stated_rows, stated_support
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import supports_of
from refgen.glsl.catalog.entries import Builtin, Form
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage
from refgen.model import Language, Page


class NameFacts(NamedTuple):
    builtin: Builtin | None
    coverage: TargetCoverage
    parts: tuple[TargetCoverage, ...]  # of its overloads, its declarations or its rows of a version table
    stages: Mapping[TargetCoverage, tuple[str, ...]]  # those in which it has each coverage; none if unknown


class Facts:
    """The facts about the names of pages, by one catalog."""

    def __init__(self, catalog: Catalog, languages: Iterable[ShadingLanguage] = LANGUAGES) -> None:
        self.catalog = catalog
        self.coverages = Coverages(catalog, languages)
        self._of = per_page(self._about_names)
        self.of_builtin = cache(self._from_catalog)

    def of(self, page: Page) -> Mapping[str, NameFacts]:
        """By name."""
        return self._of(page)

    def by_stage(self, forms: Sequence[Form]) -> dict[TargetCoverage, tuple[str, ...]]:
        """The stages in which some forms have each of their coverages."""
        stages: dict[TargetCoverage, tuple[str, ...]] = {}
        for stage in self.catalog.stages:
            if supports := supports_of(forms, stage):
                coverage = self.coverages.of(supports)
                stages[coverage] = (*stages.get(coverage, ()), stage)
        return stages

    def _about_names(self, page: Page) -> Mapping[str, NameFacts]:
        return {} if page.is_guide else {name.text: self._about(name.text, page) for name in page.names}

    def _about(self, name: str, page: Page) -> NameFacts:
        catalog = self.catalog.within(page.key)
        if (
            name in catalog.library.functions and not page.version_tables
        ):  # apart from a built-in of that name
            return self._from_catalog(catalog.library.builtin(name, None))
        builtin = None if page.is_generated else catalog.lookup(name)
        return self.of_builtin(builtin) if builtin else self._from_rows(stated_rows(name, page))

    def _from_catalog(self, builtin: Builtin) -> NameFacts:
        # The overloads of one line of the catalog share their support, so one can stand for them all.
        distinct = {(id(form.support), form.stages): form for form in builtin.forms}.values()
        forms = sorted(distinct, key=lambda form: form.addition)  # the first route is the one to advise
        parts = dict.fromkeys(self.coverages.of([form.support]) for form in forms)
        return NameFacts(builtin, self.coverages.of(supports_of(forms)), tuple(parts), self.by_stage(forms))

    def _from_rows(self, rows: Mapping[Language, list[Cells]]) -> NameFacts:
        whole = self._stated({language: rows[language] for language in LANGUAGE_NAMES if language in rows})
        parts = dict.fromkeys(self._stated({language: [row]}) for language in rows for row in rows[language])
        return NameFacts(None, whole, tuple(parts), {whole: ()})

    def _stated(self, rows: Mapping[Language, list[Cells]]) -> TargetCoverage:
        versions = {language: tuple(sorted(set().union(*listed))) for language, listed in rows.items()}
        return self.coverages.stated(
            [{language: stated_support(rows[language]) for language in rows}], versions
        )


@lru_cache(maxsize=2)
def shared_facts(catalog: Catalog, languages: tuple[ShadingLanguage, ...]) -> Facts:
    """The same for the site and its JSON, and from one rebuild to the next."""
    return Facts(catalog, languages)
