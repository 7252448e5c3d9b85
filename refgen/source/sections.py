"""Gives sections ids that are the same in every dialect, unique and safe."""

import re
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


@lru_cache(maxsize=256)
def section_id(given: str, title: str) -> str:
    """A standard id if the source's id or the title names one, or else either of them as a slug."""
    slugs = [re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:60] for text in (given, title)]
    for slug in slugs:
        if standard := _STANDARD.get(slug.replace("-", "")):
            return standard
    slug = slugs[0] or slugs[1]
    return slug if slug[:1].isalpha() else f"section-{slug}".rstrip("-")


def with_unique_ids(sections: Iterable[Section]) -> tuple[Section, ...]:
    found: dict[str, Section] = {}
    counts: dict[str, int] = {}
    for section in sections:
        unique = section.id
        while unique in found:
            counts[section.id] = counts.get(section.id, 1) + 1
            unique = f"{section.id}-{counts[section.id]}"
        found[unique] = section if unique == section.id else replace(section, id=unique)
    return tuple(found.values())
