"""What the label of a row in a version table is about.

A label lists names, each with optional types or stages in brackets: `abs (genIType)`,
`texture (gsampler2DRect{Shadow})`, `gl_Layer (fragment stage)`, `dFdxFine, dFdyFine`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.facts.signatures import signature_of
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin, Form, Overload, OverloadParameter
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.errors import GlslError
from refgen.model import VersionRow, VersionTable

MAX_LABEL_LENGTH = 2000

_ITEM = re.compile(
    r"\s*(\w+(?:\{[\w, ]*\}\w*)?)\s*(?:\[\w*\]\s*)?(?:\(([^()]*)\)\s*)?(?:,\s*and\b|[,/;]|and\b|$)"
)
_SEPARATOR = re.compile(r",(?![^{]*\})|/|\band\b|\bor\b")

# Some overloads or declarations, each with the stages in which it is meant.
Uses = Mapping[Form, tuple[str, ...]]


class RowSubject(NamedTuple):
    """One thing that a row is about. It has no reading if it could not be read or does not exist."""

    text: str
    name: str = ""
    readings: tuple[Uses, ...] = ()  # the row is right if it is right for one; likeliest first
    unread: str = ""  # why
    is_bare: bool = False


Labels = list[tuple[VersionRow, RowSubject]]


@lru_cache(maxsize=8)  # a page is rendered right after it is checked
def read_labels(table: VersionTable, catalog: Catalog) -> Labels:
    """Every subject of every row. A bare name is left with what no other row names."""
    pairs = [(row, subject) for row in table.rows for subject in _subjects(row.label, catalog)]
    named: dict[Form, set[str]] = {}
    for uses in (each.readings[0] for _, each in pairs if each.readings and not each.is_bare):
        for form, stages in uses.items():
            named.setdefault(form, set()).update(stages)
    return [(row, _without(subject, named) if subject.is_bare else subject) for row, subject in pairs]


def _all_uses(forms: Sequence[Form]) -> Uses:
    return {form: form.stages for form in forms}


def _without(subject: RowSubject, named: Mapping[Form, set[str]]) -> RowSubject:
    everything = subject.readings[0]
    rest = {form: stages for form, stages in everything.items() if form not in named}
    for form in everything.keys() & named.keys():
        if others := tuple(stage for stage in form.stages if stage not in named[form]):
            rest[form] = others
    # What extensions add needs no row, so a name that is left with only that may still mean the whole.
    readings = (rest,) if any(not form.addition for form in rest) else (everything, rest)
    return RowSubject(subject.text, subject.name, tuple(filter(None, readings)), is_bare=True)


def _subjects(label: str, catalog: Catalog) -> Iterator[RowSubject]:
    label = " ".join(label.split())
    items, position = [], 0
    while position < len(label) <= MAX_LABEL_LENGTH and (item := _ITEM.match(label, position)):
        items.append(item)
        position = item.end()
    if not items or position < len(label):
        yield RowSubject(label, unread="it is not a list of names, each with types or stages in brackets")
        return
    for item in items:
        for name in _alternatives(item[1]):
            builtin, details = catalog.lookup(name), (item[2] or "").strip()
            if not builtin:
                yield RowSubject(name, name)
            elif details in ("", "void"):
                yield RowSubject(name, name, (_all_uses(builtin.forms),), is_bare=True)
            elif stages := _stages(details, catalog):
                for stage in stages:
                    uses = {form: (stage,) for form in builtin.forms if stage in form.stages}
                    yield RowSubject(f"{name} ({stage})", name, (uses,) if uses else ())
            elif builtin.overloads:
                yield from _by_types(builtin, details, catalog)
            else:
                yield RowSubject(f"{name} ({details})", name, unread="a variable's brackets hold stages")


def _alternatives(text: str) -> list[str]:
    """`a{b}` is `a` and `ab`; `a{b,c}` is `ab` and `ac`."""
    braces = re.fullmatch(r"([^{]*)\{([^}]*)\}(.*)", text)
    if not braces:
        return [text]
    options = braces[2].split(",") if "," in braces[2] else ["", braces[2]]
    return [braces[1] + option.strip() + braces[3] for option in options]


def _stages(details: str, catalog: Catalog) -> list[str]:
    """The stages that some words name. "Tessellation" is two stages, unless another word picks one."""
    text = re.sub(r"\beval\b", "evaluation", re.sub("[^a-z]+", " ", details.lower()))
    titles = {name: stage.title.lower().replace("-", " ") for name, stage in catalog.stages.items()}
    named = [
        {name for name in titles if word in titles[name].split()} for word in re.findall(r"\w{4,}", text)
    ]
    named += [{name} for name in titles if f" {titles[name]} " in f" {text} "]
    narrowest = [stages for stages in named if not any(other and other < stages for other in named)]
    return [name for name in titles if any(name in stages for stages in narrowest)]


class _Detail(NamedTuple):
    """A type in a label, with the parameter's name if that is given too."""

    text: str
    members: tuple[Type, ...]
    types: frozenset[str]  # their names
    parameter: str

    def describes(self, parameter: OverloadParameter) -> bool:
        return str(parameter.type) in self.types and self.parameter in ("", parameter.name)


def _by_types(builtin: Builtin, listed: str, catalog: Catalog) -> Iterator[RowSubject]:
    name = builtin.name
    parameter_names = {each.name for overload in builtin.overloads for each in overload.parameters}
    details = []
    for text in (each for part in _SEPARATOR.split(listed) for each in _alternatives(part.strip()) if each):
        words = [word for word in text.split() if word not in ("in", "out", "inout", *PRECISIONS)]
        parameter = words.pop() if len(words) > 1 and words[-1] in parameter_names else ""
        try:
            members = catalog.types.members(" ".join(words))
            details.append(_Detail(text, members, frozenset(map(str, members)), parameter))
        except GlslError as error:
            yield RowSubject(f"{name}({text})", name, unread=error.message)
    # Types that some overload takes in that order are its signature. Otherwise each is a subject of its own.
    if len(details) > 1 and (whole := [each for each in builtin.overloads if _takes_in_order(each, details)]):
        yield RowSubject(f"{name}({listed})", name, (_all_uses(whole),))
        return
    for detail in details:
        yield RowSubject(f"{name}({detail.text})", name, _readings(builtin.overloads, detail))


def _takes_in_order(overload: Overload, details: Sequence[_Detail]) -> bool:
    if any(detail.types.isdisjoint(signature_of(overload)[1:]) for detail in details):
        return False
    remaining = iter(overload.parameters)
    return all(any(map(detail.describes, remaining)) for detail in details)


def _readings(overloads: Sequence[Overload], detail: _Detail) -> tuple[Uses, ...]:
    """`mix(genBType)` may mean the overloads that blend booleans, or all those that select by them."""
    suspects = [each for each in overloads if not detail.types.isdisjoint(signature_of(each)[1:])]
    first = [each for each in suspects if detail.describes(each.parameters[0])]
    later = [each for each in suspects if any(map(detail.describes, each.parameters[1:]))]
    if not first and not later:
        # `determinant(double)` and `matrixCompMult(genDType)` name only the type of a component.
        scalars = {type.scalar for type in detail.members if isinstance(type, Basic) and not type.shape}
        first = [each for each in overloads if _component(each) in scalars]
    return tuple(_all_uses(group) for group in (first, first + later) if group)


def _component(overload: Overload) -> str | None:
    first = overload.parameters[0].type if overload.parameters else None
    return first.scalar if isinstance(first, Basic) else None
