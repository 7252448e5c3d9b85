"""The lists of all the pages: the index's rows, and the search index."""

import json
from typing import NamedTuple

from refgen.glsl.table import lookup
from refgen.model import Page, Reference
from refgen.render.availability import Offer, availabilities, stage_offers
from refgen.render.families import family, family_anchor, family_order
from refgen.render.links import Link, LinkGraph
from refgen.render.memo import per_page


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


def index(reference: Reference, graph: LinkGraph) -> Index:
    offers: dict[tuple[Offer, ...], int] = {}
    rows: dict[str, list[Row]] = {}
    for page in sorted(reference.pages, key=lambda page: page.title.casefold()):
        entries = [
            Entry(graph.link(page, name), offers.setdefault(availability.offers, len(offers)))
            for name, availability in availabilities(page).items()
        ]
        rows.setdefault(family(page), []).append(
            Row(entries or [Entry(graph.link(page), None)], page.summary)
        )
    return Index(
        families=[
            Family(title, family_anchor(title), rows[title]) for title in sorted(rows, key=family_order)
        ],
        filter_data=_filter_data(list(offers)),
        names=len({name for page in reference.pages for name in availabilities(page)}),
    )


def _filter_data(of_names: list[tuple[Offer, ...]]) -> dict[str, object]:
    """For `filter.js`. Few names differ in their offers, so each set of them is listed once."""
    of_stages = stage_offers()
    offers = [*of_stages.values(), *(offer for listed in of_names for offer in listed)]
    targets = sorted({target for offer in offers for target in offer.core + offer.by_extension})

    def packed(offer: Offer) -> tuple[str, str]:
        letters = dict.fromkeys(offer.core, "c") | dict.fromkeys(offer.by_extension, "e")
        return " ".join(offer.stages), "".join(letters.get(target, "-") for target in targets)

    return {
        "targets": targets,
        "names": [list(map(packed, listed)) for listed in of_names],
        "stages": {stage: packed(offer) for stage, offer in of_stages.items()},
    }


def search_script(reference: Reference, graph: LinkGraph) -> bytes:
    """A classic script, since `fetch` and modules fail from `file://`. `ranking.js` reads its rows."""
    rows = [
        [name, graph.link(page, name).url, page.summary, *extras]
        for page in reference.pages
        for name, extras in _searchable(page).items()
    ]
    data = json.dumps(rows, separators=(",", ":")).replace("<", r"\u003c")
    return f"window.refgenSearchIndex={data};\n".encode()


@per_page
def _searchable(page: Page) -> dict[str, list[object]]:
    """For each name: its names in other languages, and whether it is a legacy name."""
    found: dict[str, list[object]] = {}
    for name in [page.title] if page.is_guide else [*(name.text for name in page.names), page.stem]:
        builtin = lookup(name)
        equivalents = builtin.equivalents if builtin else {}
        foreign = [[language, other] for language, others in equivalents.items() for other in others]
        found[name] = [foreign, int(bool(builtin and builtin.replacement))]
    return found
