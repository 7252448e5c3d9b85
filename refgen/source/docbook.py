"""Reads a `refentry` into a page."""

import re
from dataclasses import replace
from typing import NamedTuple

from refgen.model import Figure, Name, Page, Section
from refgen.source import rules
from refgen.source.declarations import Synopsis
from refgen.source.limits import MAX_NAMES
from refgen.source.names import is_safe_name
from refgen.source.placeholders import EXAMPLES_TAG
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.prose import ProseReader
from refgen.source.sections import section_id, with_unique_ids
from refgen.source.tree import (
    INFO,
    SECTIONS,
    Content,
    SourceElement,
    SourceText,
    first_word_line,
    is_blank,
    without,
)

_METADATA = (*INFO, "refmeta", "refentryinfo", "refmetainfo")
_NAME_PARTS = ("refname", "refdescriptor", "refpurpose", "refclass")


class Identity(NamedTuple):
    """What a page's place in the folder says about it."""

    stem: str
    family: str


class Companion(NamedTuple):
    """What the Markdown beside a page adds to it."""

    examples: Section | None = None
    figures: tuple[Figure, ...] = ()
    keywords: tuple[str, ...] = ()


def read_refentry(root: SourceElement, identity: Identity, companion: Companion, prose: ProseReader) -> Page:
    """The page, with the names of its `refname`s; those that it only declares depend on other pages."""
    log = prose.log
    synopsis = Synopsis(prose)
    sections: list[Section] = []
    examples_at = None
    strays: list[Content] = []

    def keep_strays() -> None:
        if not all(map(is_blank, strays)):
            if sections:
                sections[-1] = replace(sections[-1], body=sections[-1].body + prose.blocks(strays))
            else:
                synopsis.nodes += prose.blocks(strays)
        strays.clear()

    for item in without(root.children, *_METADATA):
        if isinstance(item, SourceText) or item.tag not in (
            *SECTIONS,
            "refnamediv",
            "refsynopsisdiv",
            EXAMPLES_TAG,
        ):
            strays.append(item)
            continue
        keep_strays()
        if item.tag == "refnamediv":
            strays += without(item.children, *_NAME_PARTS)
        elif item.tag == "refsynopsisdiv":
            synopsis.read(without(item.children, "title"))
        elif item.tag in SECTIONS:
            sections.append(_section(item, prose))
        if examples_at is None and (item.tag == EXAMPLES_TAG or item.elements(EXAMPLES_TAG)):
            examples_at = len(sections)
    keep_strays()

    heads = root.elements("refnamediv")
    refnames = [refname for head in heads for refname in head.elements("refname")]
    listed = [name for refname in refnames for name in _listed_names(refname)]
    names = _safe_names(listed, log)
    titles = [
        t
        for part in (*heads, *root.elements("refmeta"))
        for t in part.below("refdescriptor", "refentrytitle")
    ]
    title = titles[0].words if titles and len(names) == len(listed) else ", ".join(r.words for r in refnames)
    metadata = [data for part in (root, *root.elements(*SECTIONS)) for data in part.elements(*_METADATA)]
    keywords = [
        *(keyword.words for data in metadata for keyword in data.below("keyword")),
        *companion.keywords,
    ]
    return Page(
        stem=identity.stem,
        file=log.file,
        line=root.line,
        title=title or identity.stem,
        summary="; ".join(purpose.words for head in heads for purpose in head.elements("refpurpose")),
        names=names,
        sections=with_unique_ids(_with_examples(sections, companion.examples, examples_at)),
        family=identity.family,
        prototypes=tuple(synopsis.prototypes),
        variables=tuple(synopsis.variables),
        synopsis=tuple(synopsis.nodes),
        copyright=_copyright(root),
        ids=tuple(filter(None, [root.get("id"), *prose.take_ids(root)])),
        opening_figures=companion.figures,
        keywords=tuple(dict.fromkeys(filter(None, keywords))),
    )


def _section(element: SourceElement, prose: ProseReader) -> Section:
    heading = element.title
    for holder in (element, *element.elements(*INFO)):
        holder.children = [item for item in holder.children if item is not heading]
    title = heading.words if heading else ""
    found_id = section_id(element.get("id"), title)
    title = title or ("See Also" if found_id == "seealso" else found_id.replace("-", " ").capitalize())
    body = prose.blocks(element.children)
    ids = tuple(filter(None, [element.get("id"), *prose.take_ids(element, *filter(None, [heading]))]))
    return Section(found_id, title, body, prose.log.file, element.line, ids)


def _with_examples(sections: list[Section], examples: Section | None, place: int | None) -> list[Section]:
    if examples is None:
        return sections
    if place is None:
        closing = ("versions", "seealso", "copyright")
        place = next((i for i, section in enumerate(sections) if section.id in closing), len(sections))
    # A section that only holds the placeholder gives way to the examples.
    holders = [section for section in sections[:place] if not section.body and section.id == "examples"]
    examples = replace(examples, ids=tuple(name for holder in holders for name in holder.ids))
    return [*(section for section in sections[:place] if section not in holders), examples, *sections[place:]]


def _listed_names(refname: SourceElement) -> list[Name]:
    text, line, names = refname.text, refname.line, []
    for part in text.split(","):
        if part.strip():
            names.append(
                Name(re.sub(r"(\[\w*\]|\(\))$", "", part.strip()), first_word_line(SourceText(part, line)))
            )
        line += part.count("\n")
    return names


def _safe_names(listed: list[Name], log: Log) -> tuple[Name, ...]:
    if len(listed) > MAX_NAMES:
        raise Unreadable(rules.LIMIT, f"the page has more than {MAX_NAMES:,} names", listed[0].line)
    for name in listed:
        if not is_safe_name(name.text):
            message = f"the name '{excerpt(name.text)}' cannot be a file of the site, so nothing links to it"
            log.report(rules.UNSAFE_NAME, name.line, message)
    return tuple(name for name in listed if is_safe_name(name.text))


def _copyright(root: SourceElement) -> str:
    notices = []
    for part in (
        found for data in root.elements(*_METADATA) for found in data.below("copyright", "legalnotice")
    ):
        years, holders = (
            ", ".join(found.words for found in part.elements(tag)) for tag in ("year", "holder")
        )
        notices.append(f"Copyright © {years} {holders}".strip() if years or holders else part.words)
    return " ".join(notice if notice.endswith(".") else f"{notice}." for notice in notices if notice)
