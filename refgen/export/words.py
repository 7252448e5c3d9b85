"""The JSON entries of the words of the language that a reference explains."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from refgen.addresses import Addresses, extension_file, url_of
from refgen.export.entries import Json, target_answers
from refgen.facts.scope import scope_of
from refgen.facts.topics import topic_of
from refgen.facts.words import language_words
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Availability, Available, Target
from refgen.model import Page, Reference


class WordEntry(NamedTuple):
    members: Json
    guide: Page | None  # that explains it


def word_entries(
    reference: Reference, catalog: Catalog, root: str, target: str | None
) -> dict[str, WordEntry]:
    """By name: those that `target` has, or else those that any target has."""
    targets = {target: catalog.targets[target]} if target else catalog.targets
    entries: dict[str, WordEntry] = {}
    for name, kind, summary, url, guide, states in _explained(reference, catalog, targets):
        if name not in entries and any(state.available is not Available.NO for state in states.values()):
            members: Json = {"kind": kind, "summary": summary, "url": root + url}
            entries[name] = WordEntry(members | {"targets": target_answers(states)}, guide)
    return entries


def _explained(
    reference: Reference, catalog: Catalog, targets: Mapping[str, Target]
) -> Iterator[tuple[str, str, str, str, Page | None, dict[str, Availability]]]:
    addresses = Addresses(reference)
    for word in language_words(catalog) if reference.topics else ():
        found = topic_of(word.name, reference, catalog.types)
        if word.kind == "layout":
            found = found or reference.topics.get("layout")
        if found:
            guide, topic = found
            url = f"{addresses.url(guide)}#{topic.anchor}".rstrip("#")
            states = {name: word.in_target(target) for name, target in targets.items()}
            yield word.name, word.kind, word.summary or topic.heading or guide.title, url, guide, states
    if not scope_of(reference, catalog).covers_extensions:  # then the site has a page for only some of them
        return
    offered = {name: catalog.extensions_in(target) for name, target in targets.items()}
    for extension in catalog.extensions.keys() - {VULKAN}:
        summary = f"Defined as 1 where the driver has the extension {extension}"
        states = {
            name: Availability(Available.YES if extension in offered[name] else Available.NO)
            for name in targets
        }
        yield extension, "macro", summary, url_of(extension_file(extension)), None, states
