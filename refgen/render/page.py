"""The files of one page."""

from functools import lru_cache, partial
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from refgen.addresses import url_of
from refgen.facts.declarations import Group, declarations
from refgen.facts.names import Facts
from refgen.facts.setup import page_setup
from refgen.facts.signatures import generics
from refgen.model import Evidence, Kind, Page
from refgen.render.anchors import anchors
from refgen.render.answers import Answers
from refgen.render.blocks import Blocks
from refgen.render.declarations import DeclarationPrinter
from refgen.render.examples import Examples
from refgen.render.frame import Frame, Switch
from refgen.render.glance import glance
from refgen.render.id_grid import id_grid
from refgen.render.links import MAX_REFERRERS, Link, Linker, Surroundings
from refgen.render.version_tables import version_table

_CURRENT = ' aria-current="page"'
_AFTER_SETUP = ("versions", "seealso")  # what it takes to use a name stands before the first of these


class PrintedSection(NamedTuple):
    id: str
    title: str
    html: Markup
    unchecked: bool  # it may print formulas, and the build ran none


def page_files(
    page: Page,
    surroundings: Surroundings,
    evidence: Evidence,
    frame: Frame,
    facts: Facts,
    answers: Answers,
    switch: Switch | None,
) -> dict[str, bytes]:
    linker = Linker(surroundings.targets)
    examples = Examples(evidence.examples, surroundings.file, linker, frame.templates, facts.catalog)
    blocks = Blocks(
        page,
        surroundings,
        evidence,
        examples.html,
        partial(version_table, frame.templates, facts),
        facts.catalog,
    )
    declared = declarations(page, facts)
    synopsis = [item if isinstance(item, Group) else Markup(blocks.flow(item)) for item in declared.printed]
    groups = [*declared.groups, *declared.additions]
    at_a_glance = glance(facts.of(page), declared, facts, linker)
    coverages = [case.coverage for group in groups for case in group.cases]
    coverages += filter(None, (line.undeclared for line in at_a_glance.lines))
    answered = list(dict.fromkeys(coverage for coverage in coverages if coverage.targets))
    sections = _sections(page, blocks, emulate=frame.emulate)
    all_referrers = f"referrers/{surroundings.file}" if len(surroundings.referrers) > MAX_REFERRERS else None
    html = frame.document(
        "page.html",
        surroundings.file,
        page=page,
        switch=switch,
        own=Link("", page.title, page.is_guide),
        family=surroundings.family,
        neighbours=_neighbours(surroundings),
        glance=at_a_glance,
        synopsis=synopsis,
        additions=declared.additions,
        addition_count=sum(len(group.declared) for group in declared.additions),
        is_uniform=len({group.cases for group in declared.groups}) == 1,
        printer=DeclarationPrinter(anchors(page).names, dict(surroundings.guides)),
        generics=generics(page.prototypes, facts.catalog.types),
        added_generics=generics(
            (each for group in declared.additions for each in group.declared), facts.catalog.types
        ),
        picker=answered and frame.picker,
        answered=answered,
        answers=answers.for_page(answered),
        figures=[blocks.figure(each) for each in evidence.figures if each not in page.figures_in_text],
        grid=id_grid(page),
        sections=[section for section in sections if section.id != "copyright"],
        copyright=next((section for section in sections if section.id == "copyright"), None),
        own_anchors=Markup(blocks.inline.anchors(page.ids)),
        setup=page_setup(page, facts),
        after_setup=next((each.id for each in sections if each.id in _AFTER_SETUP and each.title), None),
        footnotes=blocks.footnotes(),
        unplaced_verdicts=blocks.verdicts.remaining(),
        any_live=examples.any_live,
        referrers=surroundings.referrers[:MAX_REFERRERS],
        referrer_count=len(surroundings.referrers),
        all_referrers=all_referrers and url_of(all_referrers),
    )
    files = {surroundings.file: html, **examples.pictures, **blocks.inline.images}
    url = url_of(surroundings.file)
    for name, file in surroundings.aliases:
        anchor = anchors(page).names.get(name)
        files[file] = frame.document("alias.html", file, name=name, page=page, page_url=url, anchor=anchor)
    if all_referrers:
        files[all_referrers] = frame.document(
            "referrers.html",
            all_referrers,
            page=page,
            page_url=url,
            referrers=surroundings.referrers,
            switch=switch,
        )
    return files


def _neighbours(surroundings: Surroundings) -> Markup:
    """The items of the family's list, or nothing for a page that is alone in it."""
    own = url_of(surroundings.file)
    items = [_neighbour(link, link.url == own) for link in surroundings.neighbours]
    return Markup("\n".join(items) if items[1:] else "")


@lru_cache(maxsize=1024)
def _neighbour(link: Link, is_current: bool) -> str:
    return f'<li><a href="{escape(link.url)}"{_CURRENT if is_current else ""}>{escape(link.text)}</a></li>'


def _sections(page: Page, blocks: Blocks, *, emulate: bool) -> list[PrintedSection]:
    printed = []
    for anchor, section in zip(anchors(page).sections, page.sections, strict=True):
        unchecked = (
            not emulate
            and section.id == "description"
            and any(node.kind in (Kind.MATH, Kind.LISTING) for node in section.walk())
        )
        printed.append(PrintedSection(anchor, section.title, blocks.section(section), unchecked))
    return printed
