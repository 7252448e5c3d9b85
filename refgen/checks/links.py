"""Whether a page's links lead somewhere, and somewhere new."""

import os
from collections.abc import Iterator
from functools import cache

from refgen import bundled
from refgen.checks.names import is_api_name, is_known
from refgen.checks.saved import at_link
from refgen.facts.anchors import html_id, page_anchors
from refgen.facts.guides import targets_with
from refgen.facts.memo import per_page
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Node, Page, Reference, Section, Severity
from refgen.rules import rule
from refgen.source.problems import excerpt
from refgen.source.rules import DIRECTIVE
from refgen.spelling import did_you_mean

BROKEN = rule(
    "link/broken",
    Severity.ERROR,
    "A link names something that is neither a page nor a built-in, or a section that the page lacks.",
)
NO_PAGE = rule(
    "link/no-page",
    Severity.WARNING,
    "A link names a built-in, or a page of refgen's own, that this source lacks. It is printed as text.",
)
UNCHECKED = rule(
    "link/unchecked",
    Severity.NOTE,
    "One file was checked, and it links to a known name whose page may be in another folder.",
)
SELF = rule("link/self", Severity.WARNING, "See Also names the page that it is on.")
REPEATED = rule("link/repeated", Severity.WARNING, "See Also has one name twice.")

_MOST_SUGGESTIONS = 50  # and columns, on one page: each searches every name or link


def check_targets(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    elsewhere = []
    for count, (file, link) in enumerate(_unresolved(page, reference)):
        if (
            is_known(link.target, catalog)
            or link.target in _bundled_stems()
            or catalog.library.declares(link.target)
        ):
            elsewhere += [] if page.is_generated else [(file, link)]
        elif not _is_of_another_manual(link.target, reference):
            known = (*reference.pages_by_name, *catalog.names) if count < _MOST_SUGGESTIONS else ()
            hint = did_you_mean(link.target, known)
            finding = BROKEN.at(file, link.line, f"no page documents '{excerpt(link.target)}'{hint}")
            in_file = (each for where, each in _links(page, Kind.REFERENCE) if where == file)
            yield at_link(finding, page, link, in_file) if hint else finding
    if not reference.is_partial:
        for file, link in elsewhere:
            yield NO_PAGE.at(file, link.line, f"{link.target} has no page in this source")
    elif elsewhere:
        names = ", ".join(dict.fromkeys(link.target for _, link in elsewhere))
        message = f"not in this folder: {names}; check the whole source to follow these links"
        yield UNCHECKED.at(elsewhere[0][0], elsewhere[0][1].line, message)


def check_needs(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    for need in page.needs:
        if targets_with(need.text, catalog) is None:
            hint = did_you_mean(need.text, (*catalog.targets, *catalog.names))
            message = f"'{excerpt(need.text)}' is neither a built-in nor a target{hint}"
            yield DIRECTIVE.at(page.file, need.line, message)


def check_anchors(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    anchors_of = cache(lambda name: page_anchors(reference.pages_by_name[name] if name else page).ids)
    links = [
        (file, link, "", link.target[1:]) for file, link in _links(page, Kind.LINK) if link.target[:1] == "#"
    ]
    links += [
        (file, link, link.target, link.fragment)
        for file, link in _links(page, Kind.REFERENCE)
        if link.fragment not in ("", link.target) and link.target in reference.pages_by_name
    ]
    broken = (found for found in links if html_id(found[3]) not in anchors_of(found[2]))
    for count, (file, link, name, fragment) in enumerate(broken):
        known = sorted(f"#{anchor}" for anchor in anchors_of(name)) if count < _MOST_SUGGESTIONS else []
        wanted, hint = excerpt(f"#{fragment}"), did_you_mean(f"#{fragment}", known)
        if link.role != "linkend":
            yield BROKEN.at(file, link.line, f"{name or 'the page'} has no section {wanted}{hint}")
        elif reference.is_partial and not hint:
            message = f"not in this folder: {wanted}; check the whole source to follow this link"
            yield UNCHECKED.at(file, link.line, message)
        else:
            message = f"the id {wanted} is neither on this page nor on exactly one other{hint}"
            yield BROKEN.at(file, link.line, message)


def check_see_also(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    own = {page.stem, *(name.text for name in page.names)}
    seen = set()
    links = (link for link in page.see_also if not link.fragment and link.role != "other-manual")
    for count, link in enumerate(links):
        faults = []
        if link.target in own:
            message = f"See Also names {link.target}, which is this page; name another or remove it"
            faults.append(SELF.at(page.file, link.line, message))
        if (link.target, link.plain.strip()) in seen:
            message = f"See Also already names {excerpt(link.target)}; remove the repeat"
            faults.append(REPEATED.at(page.file, link.line, message))
        for finding in faults:
            yield at_link(finding, page, link, page.see_also) if count < _MOST_SUGGESTIONS else finding
        seen.add((link.target, link.plain.strip()))


def _links(page: Page, kind: Kind) -> Iterator[tuple[str, Node]]:
    return ((file, node) for file, node in _all_links(page) if node.kind is kind)


@per_page
def _all_links(page: Page) -> list[tuple[str, Node]]:
    parts: list[tuple[str, Node | Section]] = [(page.file, block) for block in page.synopsis]
    parts += [(section.file, section) for section in page.sections]
    kinds = (Kind.LINK, Kind.REFERENCE)
    return [(file, node) for file, part in parts for node in part.walk() if node.kind in kinds]


def _unresolved(page: Page, reference: Reference) -> Iterator[tuple[str, Node]]:
    """Links to no page. A page that cannot be read has its own error, so links to it are not reported."""
    unreadable = {file.rpartition("/")[2].rpartition(".")[0] for file in reference.unreadable}
    for file, link in _links(page, Kind.REFERENCE):
        has_page = link.target in reference.pages_by_name or link.target in reference.elsewhere
        if not has_page and link.target not in unreadable and link.role != "other-manual":
            yield file, link


def _is_of_another_manual(name: str, reference: Reference) -> bool:
    """Whether `name` is a function of a graphics API, and this source documents none."""
    return is_api_name(name) and not any(is_api_name(p.stem) for p in reference.pages)


@cache
def _bundled_stems() -> frozenset[str]:
    return frozenset(name.rpartition(".")[0] for _, _, names in os.walk(bundled.PAGES) for name in names)
