"""A page's declarations, grouped by where they can be used, and those that extensions add to them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from refgen.facts.coverage import TargetCoverage
from refgen.facts.names import Facts
from refgen.facts.signatures import as_declared, overloads_of
from refgen.facts.wording import listed
from refgen.glsl.catalog.entries import Builtin, Declaration, Form, GenericPrototype, Overload
from refgen.model import Node, Page, Prototype, Variable

Declared = Prototype | Variable


class StageCoverage(NamedTuple):
    """A part of a declaration. It has several where its types or its stages differ in coverage."""

    label: str  # "for mat2 and mat3", "in geometry shaders"; empty if it is the only one
    coverage: TargetCoverage


class Group(NamedTuple):
    declared: list[Declared]
    cases: tuple[StageCoverage, ...]  # of each of them; none if nothing is known


class Declarations(NamedTuple):
    printed: list[Group | list[Node]]  # in the source's order, with the prose between them
    additions: list[Group]  # from the catalog: what extensions add, and the page does not print

    @property
    def groups(self) -> list[Group]:
        return [item for item in self.printed if isinstance(item, Group)]

    def coverages_of(self, name: str) -> list[list[TargetCoverage]]:
        """For each printed declaration of `name`, those of its cases."""
        return [
            [case.coverage for case in group.cases]
            for group in self.groups
            for declared in group.declared
            if declared.name == name and group.cases
        ]


def declarations(page: Page, facts: Facts) -> Declarations:
    known = facts.of(page)
    shown: set[Form] = set()

    def cases(item: Declared | Node) -> tuple[StageCoverage, ...] | None:
        if isinstance(item, Node):
            return None
        if item.name not in known or not known[item.name].coverage.versions:
            return ()
        if not (builtin := known[item.name].builtin):
            return (StageCoverage("", known[item.name].coverage),)
        forms = _forms_of(item, builtin, facts)
        shown.update(forms)
        return _cases(forms, facts)

    items: list[Declared | Node] = [*page.prototypes, *page.variables, *page.synopsis]
    printed: list[Group | list[Node]] = []
    for shared, run in groupby(sorted(items, key=lambda item: item.line), cases):
        if shared is None:
            printed.append([item for item in run if isinstance(item, Node)])
        else:
            printed.append(Group([item for item in run if not isinstance(item, Node)], shared))
    forms = (form for name in known.values() if name.builtin for form in name.builtin.forms)
    return Declarations(printed, _additions((f for f in forms if f.addition and f not in shown), facts))


def _forms_of(declared: Declared, builtin: Builtin, facts: Facts) -> Sequence[Form]:
    if isinstance(declared, Prototype):
        return overloads_of(declared, builtin, facts.catalog.types)
    own = [each for each in builtin.declarations if not each.addition]
    return [each for each in own if each.storage in declared.qualifiers] or own


def _additions(forms: Iterable[Form], facts: Facts) -> list[Group]:
    by_line: dict[GenericPrototype | str, list[Form]] = {}
    for form in forms:
        by_line.setdefault(form.prototype if isinstance(form, Overload) else str(form), []).append(form)
    groups: dict[tuple[StageCoverage, ...], list[Declared]] = {}
    for same in by_line.values():
        cases = _cases(same, facts, name_stages=isinstance(same[0], Declaration))
        if any(case.coverage.is_anywhere for case in cases):
            groups.setdefault(cases, []).append(as_declared(same[0]))
    return [Group(declared, cases) for cases, declared in groups.items()]


def _cases(forms: Sequence[Form], facts: Facts, *, name_stages: bool = False) -> tuple[StageCoverage, ...]:
    overloads = [form for form in forms if isinstance(form, Overload)]
    if not overloads:
        by_stage = facts.by_stage(forms)
        is_labelled = name_stages or len(by_stage) > 1
        return tuple(
            StageCoverage(_in(stages, facts) if is_labelled else "", each)
            for each, stages in by_stage.items()
        )
    if all(each.support is overloads[0].support and not each.stage_support for each in overloads):
        return (StageCoverage("", facts.coverages.of([overloads[0].support])),)
    parts: dict[tuple[TargetCoverage, tuple[str, ...]], list[Overload]] = {}
    for overload in overloads:
        for part in _parts(overload, facts):
            parts.setdefault(part, []).append(overload)
    return tuple(
        StageCoverage(" ".join(filter(None, (_which(some, overloads), _in(stages, facts)))), coverage)
        for (coverage, stages), some in parts.items()
    )


def _parts(overload: Overload, facts: Facts) -> Iterator[tuple[TargetCoverage, tuple[str, ...]]]:
    """Its coverages, with the stages of each if they differ."""
    if overload.stage_support and len(by_stage := facts.by_stage([overload])) > 1:
        yield from by_stage.items()
    else:
        yield facts.coverages.of([overload.support]), ()


def _in(stages: Sequence[str], facts: Facts) -> str:
    return f"in {listed([facts.catalog.stages[stage].title for stage in stages])} shaders" if stages else ""


def _which(some: Sequence[Overload], among: Sequence[Overload]) -> str:
    """Some of a prototype's overloads, by the first type that tells them apart and by optional parameters."""
    if len(some) == len(among):
        return ""
    columns = zip(*(each.parameter_types for each in among), strict=False)
    varying = next((index for index, column in enumerate(columns) if len(set(column)) > 1), None)
    longest = max((each.parameters for each in among), key=len)
    lengths = {len(each.parameters) for each in among}
    by_types: dict[str, list[int]] = {}
    for length in sorted({len(each.parameters) for each in some}):
        alike = [each for each in some if len(each.parameters) == length]
        is_all = varying is None or len(alike) == sum(len(each.parameters) == length for each in among)
        types = [] if is_all else [str(each.parameter_types[varying or 0]) for each in alike]
        by_types.setdefault(f"for {listed(types)}" if types else "", []).append(length)
    labels = []
    for types_label, own in by_types.items():
        if len(own) == len(lengths):
            labels.append(types_label)
        elif own[0] == min(lengths):
            labels.append(f"{types_label} without {longest[own[-1]].name}".strip())
        else:
            labels.append(f"{types_label} with {longest[own[0] - 1].name}".strip())
    return ", and ".join(labels)
