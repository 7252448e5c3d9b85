"""Turns Markdown into a guide, or into the examples and figures of the page beside it."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from refgen.model import Kind, Name, Node, Page, Section, Topic
from refgen.source import rules
from refgen.source.docbook import Companion, Identity
from refgen.source.images import ImageReader
from refgen.source.markdown import Directive, read_markdown
from refgen.source.problems import Log, Unreadable
from refgen.source.sections import section_id, with_unique_ids
from refgen.source.tree import one_line


def read_companion(text: str, pictures: ImageReader, log: Log) -> Companion:
    """The figures that open the file stand apart, and the rest is the page's examples."""
    blocks, directives, _ = read_markdown(text, pictures, log)
    for directive in directives:
        if directive.name != "keywords":
            log.report(rules.DIRECTIVE, directive.line, f"'{directive.name}:' has no effect outside a guide")
    figures = tuple(filter(None, takewhile(bool, (block.figure for block in blocks))))
    blocks = blocks[len(figures) :]
    if not blocks:
        return Companion(None, figures, _keywords(directives))
    if blocks and blocks[0].kind is Kind.HEADING and section_id("", blocks[0].plain) == "examples":
        blocks = blocks[1:]  # the section has that title already
    return Companion(
        Section("examples", "Examples", tuple(blocks), log.file, 1), figures, _keywords(directives)
    )


def read_guide(text: str, identity: Identity, pictures: ImageReader, log: Log) -> Page:
    """A title from the front matter or the first heading, a summary under it, and a section for each `##`."""
    blocks, directives, title = read_markdown(text, pictures, log)
    has_heading = blocks and blocks[0].kind is Kind.HEADING and (not title or blocks[0].role == "1")
    if not title and not has_heading:
        raise Unreadable(rules.NOT_A_PAGE, "a guide starts with its title: '# Title'")
    heading = blocks.pop(0) if has_heading else None
    summary = one_line(blocks.pop(0).plain) if blocks and _can_be_summary(blocks[0]) else ""
    if heading and title and title != one_line(heading.plain):
        blocks.insert(0, heading)  # it says something else, so it is kept as the first section's
    elif heading:
        title = one_line(heading.plain)
    explained = _terms_by_heading(blocks, directives)
    parts: list[tuple[Node, list[Node]]] = []
    for block in blocks:
        if block.kind is Kind.HEADING:
            terms = (_anchor(term) for term, _ in explained.get(block.line, ()))
            block = replace(block, ids=(*block.ids, *terms))
        if block.kind is Kind.HEADING and block.role in ("1", "2"):
            parts.append((block, []))
        else:
            parts = parts or [(Node(Kind.HEADING, block.line, text="Overview"), [])]
            parts[-1][1].append(block)
    written = (
        Section(section_id("", head.plain), one_line(head.plain), tuple(body), log.file, head.line, head.ids)
        for head, body in parts
    )
    sections = with_unique_ids(written, is_markdown=True)
    return Page(
        stem=identity.stem,
        file=log.file,
        line=heading.line if heading else 1,
        title=title or identity.stem,
        summary=summary,
        names=(),
        sections=sections,
        family=identity.family,
        is_guide=True,
        keywords=_keywords(directives),
        topics=tuple(_topics(sections, explained)),
        order=_order(directives, log),
        needs=tuple(
            Name(need, line) for name, needs, line in directives if name == "needs" for need in needs
        ),
    )


def _can_be_summary(block: Node) -> bool:
    return block.kind is Kind.PARAGRAPH and not any(node.image for node in block.walk())


_Terms = dict[int, list[tuple[str, int]]]  # each with its line, by the line of its heading, or 0 for none


def _terms_by_heading(blocks: list[Node], directives: list[Directive]) -> _Terms:
    lines = [0, *(block.line for block in blocks if block.kind is Kind.HEADING)]
    found: _Terms = {}
    for name, terms, line in directives:
        if name == "explains":
            found.setdefault(lines[bisect(lines, line) - 1], []).extend((term, line) for term in terms)
    return found


def _topics(sections: tuple[Section, ...], explained: _Terms) -> Iterator[Topic]:
    yield from (Topic(term, line, "", "", "") for term, line in explained.get(0, ()))
    for section in sections:
        headings = {section.line: section.title}
        headings |= {node.line: one_line(node.plain) for node in section.body if node.kind is Kind.HEADING}
        for start, heading in headings.items():
            for term, line in explained.get(start, ()):
                yield Topic(term, line, section.id, heading, _anchor(term))


def _anchor(term: str) -> str:
    return re.sub(r"\W+", "-", term).strip("-_") or "-".join(str(ord(sign)) for sign in term)


def _order(directives: list[Directive], log: Log) -> int | None:
    order = None
    for name, values, line in directives:
        if name != "order":
            continue
        if order is None and re.fullmatch(r"[0-9]{1,9}", ",".join(values)):
            order = int(values[0])
        else:
            log.report(rules.DIRECTIVE, line, "a guide has one 'order:', with one whole number")
    return order


def _keywords(directives: list[Directive]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word for name, words, _ in directives if name == "keywords" for word in words))
