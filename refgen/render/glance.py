"""The top of a page: availability, replacements, and names in other shading languages."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from refgen.facts.coverage import TargetCoverage
from refgen.facts.declarations import Declarations
from refgen.facts.names import Facts, NameFacts
from refgen.facts.restrictions import claims
from refgen.facts.wording import AvailabilityPhrase
from refgen.glsl.catalog.entries import Counterpart
from refgen.render.links import Linker
from refgen.render.mentions import NAME_IN_PROSE
from refgen.source.catalog_facts import stage_list


class Line(NamedTuple):
    claims: tuple[AvailabilityPhrase, ...]
    stages: str
    undeclared: TargetCoverage | None  # where no declaration below says what it needs


class Glance(NamedTuple):
    lines: dict[Line, list[str]]  # the names that each line holds for
    varies: bool  # between the declarations of one name
    replacements: dict[Markup, list[str]]
    counterparts: dict[str, dict[str, Counterpart]]  # by name, then by language


def glance(names: Mapping[str, NameFacts], declared: Declarations, facts: Facts, linker: Linker) -> Glance:
    lines: dict[Line, list[str]] = {}
    replacements: dict[Markup, list[str]] = {}
    counterparts, varies = {}, False
    for name, known in names.items():
        coverages = declared.coverages_of(name)
        varies |= len({coverage for cases in coverages for coverage in cases}) > 1
        if known.coverage.versions:
            lines.setdefault(_line(known, coverages, facts), []).append(name)
        if known.builtin and known.builtin.replacement:
            replacements.setdefault(_replacement(known.builtin.replacement, linker), []).append(name)
        if known.builtin and known.builtin.counterparts:
            counterparts[name] = {each.language: each for each in known.builtin.counterparts}
    return Glance(lines, varies, replacements, counterparts)


def _line(known: NameFacts, coverages: list[list[TargetCoverage]], facts: Facts) -> Line:
    stages = stage_list(known.builtin.stages, facts.catalog) if known.builtin else ""
    return Line(claims(known, facts), stages, None if coverages else known.coverage)


def _replacement(text: str, linker: Linker) -> Markup:
    html = f"<code>{linker.name(text)}</code>" if text.isidentifier() else linker.text(text, NAME_IN_PROSE)
    return Markup(html)
