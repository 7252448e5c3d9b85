"""The SPIR-V that a name becomes and what a Vulkan device needs for it, each with the overloads it is for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.facts.wording import listed
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.conditions import ALWAYS, Condition
from refgen.glsl.catalog.entries import Declaration, Form
from refgen.glsl.catalog.usage import Enabler, Rule, type_names

_MOST_TYPES_NAMED = 4


class Instruction(NamedTuple):
    names: tuple[str, ...]
    kind: str  # "BuiltIn", "extended instruction", or empty for a plain instruction
    when: str  # "for signed x"; empty for the usual case


class DeviceNeed(NamedTuple):
    ways: tuple[Enabler, ...]  # one will do
    capabilities: tuple[str, ...]  # by which a module shows it, if it does
    when: str  # empty if every use needs it


def instructions(forms: Sequence[Form], catalog: Catalog) -> tuple[Instruction, ...]:
    """For some forms of one name. A later case overrules an earlier one."""
    is_variable = isinstance(forms[0], Declaration) and forms[0].storage != "statement"
    cases: dict[tuple[str, ...], list[Condition]] = {}
    for rule in _rules_used(forms, catalog):
        if rule.words:
            cases.setdefault(rule.words, []).append(rule.condition)
    found = []
    for words, conditions in cases.items():
        kind = "BuiltIn" if is_variable else "" if words[0].startswith("Op") else "extended instruction"
        when = "" if ALWAYS in conditions else ", or ".join(_in_words(each, catalog) for each in conditions)
        found.append(Instruction(words, kind, when))
    return tuple(found)


def spirv_names(forms: Sequence[Form], catalog: Catalog) -> list[str]:
    """All that some forms of one name become, in any stage."""
    rules = _rules_used(forms, catalog) if forms else ()
    return list(dict.fromkeys([name for rule in rules for name in rule.words]))


def _rules_used(forms: Sequence[Form], catalog: Catalog) -> Sequence[Rule]:
    rules = catalog.usage.instruction_rules.get(forms[0].name, ())
    if len(rules) == 1 and rules[0].condition == ALWAYS:
        return rules
    used = [catalog.usage.instruction_rule(*use) for use in _uses(forms, rules)]
    return [rule for rule in rules if rule in used]


@lru_cache(maxsize=2048)  # the search index, the page and the export all ask
def device_needs(forms: tuple[Form, ...], catalog: Catalog) -> Sequence[DeviceNeed]:
    """For some forms of one name: what all of them need, and then what only some do."""
    usage = catalog.usage
    cases: dict[str, list[str]] = {}  # by need. An empty case is every use
    for need, case in (*_stage_cases(forms, catalog), *_type_cases(forms, catalog)):
        cases.setdefault(need, []).append(case)
    for rule in usage.need_rules(forms[0].name):
        holds = [rule.condition.holds_for(*use) for use in _uses(forms, [rule])]
        for need in rule.words if any(holds) else ():
            cases.setdefault(need, []).append("" if all(holds) else _in_words(rule.condition, catalog))
    by_case: dict[str, list[str]] = {"": []}
    for need, own in cases.items():
        by_case.setdefault("" if "" in own else ", or ".join(own), []).append(need)
    return [each for when, needs in by_case.items() for each in needs_named(needs, catalog, when)]


def needs_named(needs: Iterable[str], catalog: Catalog, when: str = "") -> list[DeviceNeed]:
    """Needs that are met in the same way become one, as does an extension with a feature of its own."""
    by_ways: dict[tuple[Enabler, ...], list[str]] = {}
    for need in dict.fromkeys(needs):
        by_ways.setdefault(tuple(catalog.usage.enablers[need]), []).append(need)
    with_feature = {ways[0].extension: ways for ways in by_ways if ways[0].member and not ways[1:]}
    for ways in list(by_ways):
        if not (ways[0].member or ways[1:]) and ways[0].extension in with_feature:
            by_ways[with_feature[ways[0].extension]] += by_ways.pop(ways)
    return [
        DeviceNeed(ways, tuple(name for name in names if name[0].isupper()), when)
        for ways, names in by_ways.items()
    ]


def terms_of(needs: Iterable[DeviceNeed]) -> list[str]:
    """The words by which a validation message may speak of some needs."""
    terms: list[str] = []
    for need in needs:
        terms += need.capabilities
        terms += (term for way in need.ways for term in (way.value or way.member, way.extension) if term)
    return list(dict.fromkeys(terms))


def _uses(forms: Sequence[Form], rules: Sequence[Rule]) -> list[tuple[Form, str]]:
    """Each form in as many of its stages as can make a difference to `rules`."""
    conditions = tuple([rule.condition for rule in rules if rule.condition.inside or rule.condition.outside])
    return [(form, stage) for form in forms for stage in _distinct_stages(form.stages, conditions)]


@lru_cache(maxsize=256)
def _distinct_stages(stages: tuple[str, ...], conditions: tuple[Condition, ...]) -> tuple[str, ...]:
    """One of each group that the conditions do not tell apart."""
    return tuple({tuple(each.holds_in(stage) for each in conditions): stage for stage in stages}.values())


def _stage_cases(forms: Sequence[Form], catalog: Catalog) -> Iterator[tuple[str, str]]:
    """What its stages need. That says nothing about a name that every stage has."""
    usage = catalog.usage
    form_in = {stage: form for form in reversed(forms) for stage in form.stages}
    if len(form_in) == len(catalog.stages):
        return
    needs = {}
    for stage in filter(form_in.__contains__, catalog.stages):
        needs[stage] = usage.stage_needs(stage, usage.extensions(form_in[stage], stage))
    for need in dict.fromkeys(need for own in needs.values() for need in own):
        stages = [stage for stage, own in needs.items() if need in own]
        yield need, "" if len(stages) == len(needs) else f"in {_stages(stages, catalog)}"


def _type_cases(forms: Sequence[Form], catalog: Catalog) -> Iterator[tuple[str, str]]:
    names_by_form = [type_names(form) for form in forms]
    types: dict[str, list[str]] = {}
    for name in dict.fromkeys(name for names in names_by_form for name in names):
        for need in catalog.usage.needs_of("types", name):
            types.setdefault(need, []).append(name)
    for need, own in types.items():
        if all(any(name in own for name in names) for names in names_by_form):
            yield need, ""
        else:
            shown = own if len(own) <= _MOST_TYPES_NAMED else [*own[: _MOST_TYPES_NAMED - 1], "the like"]
            yield need, f"with {listed(shown, 'or')}"


def _in_words(condition: Condition, catalog: Catalog) -> str:
    parts = []
    if condition.tests:
        parts.append("for " + listed([f"{listed(words, 'or')} {name}" for words, name in condition.tests]))
    if condition.present:
        parts.append(f"with {listed(condition.present)}")
    if condition.absent:
        parts.append(f"without {listed(condition.absent, 'or')}")
    if condition.inside:
        parts.append(f"in {_stages(condition.inside, catalog)}")
    if condition.outside:
        parts.append(f"outside {_stages(condition.outside, catalog)}")
    return ", ".join(parts)


def _stages(stages: Sequence[str], catalog: Catalog) -> str:
    return f"{listed([catalog.stages[stage].title for stage in stages])} shaders"
