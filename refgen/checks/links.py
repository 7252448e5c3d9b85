"""Whether a page's links lead somewhere, and somewhere new."""

import re
from collections.abc import Iterator
from functools import cache

from refgen import bundled
from refgen.checks.rule import Finding, cross_rule, page_rule
from refgen.glsl import table
from refgen.model import Kind, Node, Page, Reference, Severity
from refgen.source.problems import did_you_mean, excerpt, nearest

_API_NAME = re.compile(r"(?:gl|glu|glX|egl|wgl|vk)[A-Z]\w*")
_MOST_SUGGESTIONS = 50  # on one page; each compares with every name


@cross_rule("link/broken", Severity.ERROR)
def broken(page: Page, reference: Reference) -> Iterator[Finding]:
    """A link names something that is neither a page nor a built-in, or a section that the page lacks."""
    for count, (file, node) in enumerate(_unresolved(page, reference)):
        if not _belongs_elsewhere(node.target, reference):
            known = (*reference.pages_by_name, *table.names())
            meant = nearest(node.target[:200], known) if count < _MOST_SUGGESTIONS else None
            yield Finding(node.line, f"no page documents '{excerpt(node.target)}'{did_you_mean(meant)}", file)
    ids = [section.id for section in page.sections]
    for file, node in _links(page, Kind.LINK):
        if node.target.startswith("#") and node.target[1:] not in ids:
            meant = nearest(node.target[1:], ids[:100])
            message = f"the page has no section {excerpt(node.target)}{did_you_mean(meant and f'#{meant}')}"
            yield Finding(node.line, message, file)


@cross_rule("link/no-page", Severity.WARNING)
def no_page(page: Page, reference: Reference) -> Iterator[Finding]:
    """A link names a built-in, or a page of refgen's own, that this source lacks. It is printed as text."""
    if not reference.is_partial:
        for file, node in _leading_elsewhere(page, reference):
            yield Finding(node.line, f"{node.target} has no page in this source", file)


@cross_rule("link/unchecked", Severity.NOTE)
def unchecked(page: Page, reference: Reference) -> Iterator[Finding]:
    """One file was checked, and it links to a known name whose page may be in another folder."""
    if reference.is_partial and (links := list(_leading_elsewhere(page, reference))):
        names = ", ".join(dict.fromkeys(node.target for _, node in links))
        message = f"not in this folder: {names}; check the whole source to follow these links"
        yield Finding(links[0][1].line, message, links[0][0])


@page_rule("link/self", Severity.WARNING)
def self_link(page: Page) -> Iterator[Finding]:
    """See Also names the page that it is on."""
    own = {page.stem, *(name.text for name in page.names)}
    for node in page.see_also:
        if node.target in own:
            yield Finding(
                node.line, f"See Also names {node.target}, which is this page; name another or remove it"
            )


@page_rule("link/repeated", Severity.WARNING)
def repeated(page: Page) -> Iterator[Finding]:
    """See Also has one name twice."""
    seen = set()
    for node in page.see_also:
        link = (node.target, node.plain.strip())
        if link in seen:
            yield Finding(node.line, f"See Also already names {excerpt(node.target)}; remove the repeat")
        seen.add(link)


def _links(page: Page, kind: Kind) -> Iterator[tuple[str, Node]]:
    for block in page.synopsis:
        yield from ((page.file, node) for node in block.walk() if node.kind is kind)
    if any(node.kind is kind for node in page.nodes):
        for section in page.sections:
            yield from ((section.file, node) for node in section.walk() if node.kind is kind)


def _unresolved(page: Page, reference: Reference) -> Iterator[tuple[str, Node]]:
    """Links to no page. A page that cannot be read has its own error, so links to it are let be."""
    known = reference.pages_by_name
    if all(node.target in known for node in page.nodes if node.kind is Kind.REFERENCE) and not page.synopsis:
        return
    unreadable = {file.rpartition("/")[2].rpartition(".")[0] for file in reference.unreadable}
    for file, node in _links(page, Kind.REFERENCE):
        if node.target not in known and node.target not in unreadable:
            yield file, node


def _leading_elsewhere(page: Page, reference: Reference) -> Iterator[tuple[str, Node]]:
    return ((file, node) for file, node in _unresolved(page, reference) if _is_known(node.target))


def _belongs_elsewhere(name: str, reference: Reference) -> bool:
    """Whether `name` is right as far as can be told, although this source has no page for it."""
    if _API_NAME.fullmatch(name):
        return not any(_API_NAME.fullmatch(page.stem) for page in reference.pages)
    return _is_known(name)


def _is_known(name: str) -> bool:
    return table.lookup(name) is not None or name in _bundled_stems()


@cache
def _bundled_stems() -> frozenset[str]:
    return frozenset(path.stem for path in bundled.PAGES.rglob("*.*"))
