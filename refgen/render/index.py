"""The rows of the index, and the data by which `filter.js` hides some."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from refgen.facts.coverage import TargetCoverage
from refgen.facts.guides import guide_targets
from refgen.facts.names import Facts
from refgen.glsl.catalog.availability import Available
from refgen.model import Page
from refgen.render.contents import vendor_of
from refgen.render.links import Link, LinkGraph

# A coverage, and the stages in which a name has it
_Offer = tuple[TargetCoverage, tuple[str, ...]]
LETTERS = {Available.YES: "c", Available.EXTENSION: "e", Available.NO: "-"}


class IndexEntry(NamedTuple):
    link: Link
    offers: int | None  # its place in the filter's data; None for what no filter hides


class Index:
    def __init__(self, pages: Iterable[Page], graph: LinkGraph, facts: Facts) -> None:
        self._facts = facts
        self._offers: dict[tuple[_Offer, ...], int] = {}  # few names differ in theirs
        self.entries = {page.key: self._entries(page, graph) for page in pages}
        self.name_count = len({name for page in pages for name in facts.of(page)})

    def entries_of(self, page: Page, vendor: str) -> list[IndexEntry]:
        """Those that are this vendor's or, with none, no vendor's."""
        vendors = list(map(vendor_of, self._facts.of(page).values())) or [""]
        return [entry for entry, own in zip(self.entries[page.key], vendors, strict=True) if own == vendor]

    def guide_targets(self, page: Page) -> str | None:
        """The targets that a guide is for, unless it is for all."""
        targets = guide_targets(page, self._facts.catalog)
        return None if targets is None else " ".join(sorted(targets))

    def filter_data(self) -> dict[str, object]:
        stages = {
            name: (self._facts.coverages.of([stage.support]), (name,))
            for name, stage in self._facts.catalog.stages.items()
        }
        offers = [*stages.values(), *(offer for listed in self._offers for offer in listed)]
        letters = {coverage: _letters(coverage) for coverage in {coverage for coverage, _ in offers}}
        targets = sorted({target for listed in letters.values() for target in listed})

        def packed(offer: _Offer) -> tuple[str, str]:
            return " ".join(offer[1]), "".join(letters[offer[0]].get(target, "-") for target in targets)

        return {
            "targets": targets,
            "names": [list(map(packed, listed)) for listed in self._offers],
            "stages": {stage: packed(offer) for stage, offer in stages.items()},
        }

    def _entries(self, page: Page, graph: LinkGraph) -> list[IndexEntry]:
        entries = []
        for name, known in self._facts.of(page).items():
            offers = tuple(known.stages.items())
            is_dated = known.coverage.versions or not known.builtin
            place = self._offers.setdefault(offers, len(self._offers)) if is_dated else None
            entries.append(IndexEntry(graph.link(page, name), place))
        return entries or [IndexEntry(graph.link(page), None)]


def _letters(coverage: TargetCoverage) -> Mapping[str, str]:
    releases = {
        f"{language}:{version}": state
        for language, states in coverage.releases.items()
        for version, state in states.items()
    }
    return {target: LETTERS[state.available] for target, state in {**coverage.targets, **releases}.items()}
