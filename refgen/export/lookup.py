"""What `show` answers to a name that has no page: a guide, a successor, an extension or a suggestion."""

from dataclasses import replace
from typing import NamedTuple

from refgen.export.synopsis import explanations
from refgen.facts.devices import needs_named, spirv_names, terms_of
from refgen.facts.extensions import Additions, extension_additions
from refgen.facts.names import Facts
from refgen.facts.scope import Scope
from refgen.facts.setup import vulkan_terms
from refgen.facts.signatures import generics
from refgen.facts.topics import topic_of
from refgen.facts.wording import listed
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import LANGUAGES, full_name
from refgen.model import Page, Prototype, Reference
from refgen.source.problems import excerpt
from refgen.spelling import nearest

_MOST = 6


class Lead(NamedTuple):
    remark: str  # how the name leads there
    shown: Page | Additions | None


def follow(name: str, reference: Reference, catalog: Catalog) -> Lead | None:
    """Where a keyword, a type, an extension or a recognised name leads."""
    if recognised := catalog.recognised.get(name):
        remark = f"{name} is from {recognised.extension}, and has no page."
        if recognised.successor:
            remark += f" Across vendors, use {recognised.successor}."
        page = reference.pages_by_name.get(recognised.successor or "")
        return Lead(remark, page or _additions(recognised.extension, catalog))
    if full_name(name) in catalog.extensions:
        return Lead("", _additions(full_name(name), catalog))
    meanings = list(explanations(generics([Prototype("", name, (), 0)], catalog.types)))
    if name not in catalog and (found := topic_of(name, reference, catalog.types)):
        guide, topic = found
        section = guide.section(topic.section) if topic.section else None
        meanings.append(f"{name} is explained in the guide {guide.stem}.")
        return Lead(" ".join(meanings), replace(guide, sections=(section,)) if section else guide)
    return Lead(" ".join(meanings), None) if meanings else _follow_vulkan_term(name, reference, catalog)


def _follow_vulkan_term(term: str, reference: Reference, catalog: Catalog) -> Lead | None:
    """Where an instruction, a capability, a feature or a device extension leads."""
    facts = Facts(catalog)
    documented = [catalog[name] for name in reference.pages_by_name if name in catalog]
    builtins = [each for each in documented if term in spirv_names(each.forms, catalog)]
    if builtins:
        names = [each.name for each in builtins]
        return Lead(f"{term} is SPIR-V for {_some(names)}.", reference.pages_by_name[names[0]])
    needing = []  # an extension that has no other way comes first
    for name in catalog.extensions:
        for need in needs_named(catalog.usage.needs_of("extensions", name), catalog):
            if term in terms_of([need]):
                needing.append((len(need.ways), name))
    if needing:
        _, name = min(needing)
        return Lead(f"Vulkan needs {term} for {name}.", _additions(name, catalog))
    names = [each.name for each in documented if term in vulkan_terms(facts.of_builtin(each), catalog)]
    if names:
        return Lead(f"Vulkan needs {term} for {_some(names)}.", reference.pages_by_name[names[0]])
    return None


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST else [*names[: _MOST - 1], "others"])


def explain_missing(name: str, reference: Reference, catalog: Catalog) -> str:
    missing = f"No page for '{excerpt(name)}'."
    if name in catalog:
        return f"{missing} It is a GLSL built-in that these pages do not document."
    wanted = name.casefold()
    if same := [known for known in reference.pages_by_name if known.casefold() == wanted]:
        return f"{missing} Did you mean {same[0]}?"
    equivalents = [
        (language, builtin.name)
        for builtin in catalog.everything()
        for language, names, _ in builtin.counterparts
        if any(f"::{each.casefold()}".endswith(f"::{wanted}") for each in names)  # namespaces are optional
    ]
    if equivalents:
        languages, meant = (list(dict.fromkeys(column)) for column in zip(*equivalents, strict=True))
        return f"{missing} That is its name in {' and '.join(languages)}. Did you mean {_either(meant)}?"
    near = nearest(name, [*reference.pages_by_name, *reference.topics])
    keyed = [page.stem for page in reference.pages if wanted in map(str.casefold, page.keywords)]
    parts = sorted((known for known in reference.pages_by_name if wanted in known.casefold()), key=len)
    meant = list(dict.fromkeys(filter(None, [*keyed, near, *parts]))) if wanted else []
    return f"{missing} Did you mean {_either(meant)}?" if meant else missing


def _either(names: list[str]) -> str:
    return listed(names[:_MOST], "or")


def _additions(extension: str, catalog: Catalog) -> Additions:
    return extension_additions((), Scope(LANGUAGES, is_about_glsl=True, covers_extensions=True), catalog)[
        extension
    ]
