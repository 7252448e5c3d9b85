"""The lists of all the pages: the index's rows, and the search index."""

import json
from typing import NamedTuple

from refgen.facts.coverage import Coverage
from refgen.facts.names import Facts
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available
from refgen.model import Page, Reference
from refgen.render.families import family, family_anchor, family_order
from refgen.render.links import Link, LinkGraph

# A coverage, and the stages in which a name has it
_Offer = tuple[Coverage, tuple[str, ...]]
_LETTERS = {Available.YES: "c", Available.EXTENSION: "e", Available.NO: "-"}


class Entry(NamedTuple):
    link: Link
    offers: int | None  # its place in the filter's data; None for what no filter hides


class Row(NamedTuple):
    entries: list[Entry]
    summary: str


class Family(NamedTuple):
    title: str
    anchor: str
    rows: list[Row]


class Index(NamedTuple):
    families: list[Family]
    filter_data: dict[str, object]
    names: int


def index(reference: Reference, graph: LinkGraph, facts: Facts) -> Index:
    offers: dict[tuple[_Offer, ...], int] = {}
    rows: dict[str, list[Row]] = {}
    for page in sorted(reference.pages, key=lambda page: page.title.casefold()):
        entries = [
            Entry(graph.link(page, name), offers.setdefault(tuple(known.stages.items()), len(offers)))
            for name, known in facts.of(page).items()
        ]
        rows.setdefault(family(page, facts.catalog), []).append(
            Row(entries or [Entry(graph.link(page), None)], page.summary)
        )
    return Index(
        families=[
            Family(title, family_anchor(title), rows[title])
            for title in sorted(rows, key=lambda title: family_order(title, facts.catalog))
        ],
        filter_data=_filter_data(list(offers), facts),
        names=len({name for page in reference.pages for name in facts.of(page)}),
    )


def _filter_data(of_names: list[tuple[_Offer, ...]], facts: Facts) -> dict[str, object]:
    """For `filter.js`. Few names differ in their offers, so each set of them is listed once."""
    of_stages = {
        name: (facts.coverages.of([stage.support]), (name,)) for name, stage in facts.catalog.stages.items()
    }
    offers = [*of_stages.values(), *(offer for listed in of_names for offer in listed)]
    letters = {coverage: _letters(coverage) for coverage, _ in offers}
    targets = sorted({target for listed in letters.values() for target in listed})

    def packed(offer: _Offer) -> tuple[str, str]:
        return " ".join(offer[1]), "".join(letters[offer[0]].get(target, "-") for target in targets)

    return {
        "targets": targets,
        "names": [list(map(packed, listed)) for listed in of_names],
        "stages": {stage: packed(offer) for stage, offer in of_stages.items()},
    }


def _letters(coverage: Coverage) -> dict[str, str]:
    columns = {
        f"{language}:{v}": state
        for language, row in coverage.timelines.items()
        for v, state in row.states.items()
    }
    return {target: _LETTERS[state.available] for target, state in {**coverage.targets, **columns}.items()}


def search_script(reference: Reference, graph: LinkGraph, catalog: Catalog) -> bytes:
    """A classic script, since `fetch` and modules fail from `file://`. `ranking.js` reads its rows."""
    rows = [
        [name, graph.link(page, name).url, page.summary, *extras]
        for page in reference.pages
        for name, extras in _searchable(page, catalog).items()
    ]
    data = json.dumps(rows, separators=(",", ":")).replace("<", r"\u003c")
    return f"window.refgenSearchIndex={data};\n".encode()


def _searchable(page: Page, catalog: Catalog) -> dict[str, list[object]]:
    """For each name: its names in other languages, and whether it is a legacy name."""
    found: dict[str, list[object]] = {}
    for name in [page.title] if page.is_guide else [*(name.text for name in page.names), page.stem]:
        builtin = catalog.lookup(name)
        equivalents = builtin.equivalents if builtin else {}
        foreign = [[language, other] for language, others in equivalents.items() for other in others]
        found[name] = [foreign, int(bool(builtin and builtin.replacement))]
    return found
