"""Gives sections ids that are the same in every dialect, unique and safe."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from refgen.model import Section

_STANDARD = {
    "parameters": "parameters", "parameter": "parameters", "arguments": "parameters",
    "description": "description",
    "examples": "examples", "example": "examples",
    "versions": "versions", "versionsupport": "versions", "apiversionsupport": "versions",
    "seealso": "seealso",
    "copyright": "copyright",
}  # fmt: skip


def slug(text: str) -> str:
    """`text` as GitHub makes a heading's anchor of it: letters, marks, digits, `_` and `-`."""
    joined = "-".join(text.lower().split())
    return re.sub(r"[^\w-]", lambda sign: sign[0] if unicodedata.category(sign[0])[0] == "M" else "", joined)


def heading_aliases(text: str) -> tuple[str, ...]:
    """A heading's anchor without its combining marks, if it has some. Stored links have that form."""
    bare = re.sub(r"[^\w-]", "", slug(text))
    return (bare,) if bare and bare != slug(text) else ()


@lru_cache(maxsize=256)
def section_id(given: str, title: str) -> str:
    """A standard id if the source's id or the title names one, or else either of them as an ASCII slug."""
    slugs = [re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:60] for text in (given, title)]
    for each in slugs:
        if standard := _STANDARD.get(each.replace("-", "")):
            return standard
    found = slugs[0] or slugs[1]
    return found if found[:1].isalpha() else f"section-{found}".rstrip("-")


def with_unique_ids(sections: Iterable[Section], *, is_markdown: bool = False) -> tuple[Section, ...]:
    """Numbers repeated ids, and gives back the letters that `section_id` dropped from a title.

    The ASCII id still leads to the section. In Markdown, so does the anchor that GitHub gives its heading.
    """
    found: dict[str, Section] = {}
    counts: dict[str, int] = {}
    for section in sections:
        unique = section.id
        while unique in found:
            counts[section.id] = counts.get(section.id, 1) + 1
            unique = f"{section.id}-{counts[section.id]}"
        found[unique] = section
    result, taken, repeats = [], set(found), Counter[str]()
    for unique, section in found.items():
        name = slug(section.title)
        anchor = f"{name}-{repeats[name]}" if repeats[name] else name
        repeats[name] += 1
        is_from_title = section.id == section_id("", section.title) and section.id not in _STANDARD
        aliases = [anchor] if is_markdown and name and anchor != unique else []
        if is_from_title and not name.isascii() and anchor not in taken:
            taken.add(anchor)
            unique, aliases = anchor, [unique]
        result.append(replace(section, id=unique, ids=(*section.ids, *aliases)))
    return tuple(result)
