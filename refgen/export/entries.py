"""The JSON entry of one name: facts from the catalog where it has them, words from the page."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import TypeVar

import orjson

from refgen.export.layout import code_block, plain_text
from refgen.export.markdown import markdown
from refgen.export.names import kind_of, see_also
from refgen.export.synopsis import prototype_line, variable_text
from refgen.facts.coverage import AnySupports, TargetCoverage
from refgen.facts.devices import device_needs, spirv_names
from refgen.facts.names import Facts, NameFacts
from refgen.facts.setup import vulkan_forms
from refgen.facts.signatures import Signature, overloads_of, signature_of, signatures
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Availability, Available
from refgen.glsl.catalog.entries import Builtin, Declaration, Form, Overload
from refgen.glsl.catalog.support import NOWHERE, VULKAN_API
from refgen.glsl.catalog.types import ArrayOf, Struct, Type
from refgen.glsl.errors import GlslError
from refgen.model import Kind, Page, Parameter, Variable
from refgen.source.parameters import described_parameters

Json = dict[str, object]
_Form = TypeVar("_Form", Overload, Declaration)
_Printed = Mapping[Signature, Sequence[Parameter]]

_WORD = re.compile(r"(?<![\w.])\w+")
_DIRECTIONS = ("in", "out", "inout")
_STORAGE = ("const", "in", "out", "uniform")


class PageEntries:
    """Makes the entries of one page's names."""

    def __init__(self, page: Page, url: str, facts: Facts, target: str | None = None) -> None:
        """With the name of a `target`, an entry has only what that has."""
        self._page, self._url, self._facts, self._target = page, url, facts, target
        self._texts = _parameter_texts(page)
        self._parameter = cache(self._described)  # its overloads repeat a few
        description, traps = page.section("description"), page.section("traps")
        self._words = {
            "see_also": see_also(page),
            "description": markdown(description.body) if description else "",
            "traps": markdown(traps.body) if traps else "",
            "examples": list(_examples(page)),
        }

    def entry(self, name: str) -> Json:
        page, catalog, known = self._page, self._facts.catalog, self._facts.of(self._page)[name]
        printed = dict(
            found for p in page.prototypes if p.name == name for found in signatures(p, catalog.types)
        )
        return {
            "kind": kind_of(name, page, catalog),
            "page": page.stem,
            "url": self._url,
            "summary": page.summary,
            **(
                self._from_catalog(known.builtin, printed, bool(known.coverage.versions))
                if known.builtin
                else self._from_page(name, known, printed)
            ),
            "generic_signatures": self._generic_signatures(name, known),
            "members": self._members(name, known),
            "targets": _targets(known.coverage, self._target),
            "spirv": spirv_names(vulkan_forms(known, catalog), catalog),
            "vulkan": _device_needs(known, catalog),
            **self._words,
        }

    def _in_target(self, forms: Iterable[_Form], is_dated: bool) -> list[_Form]:
        if not (self._target and is_dated):
            return list(forms)
        return [
            form for form in forms if is_in_target(self._facts.coverages.of([form.support]), self._target)
        ]

    def _generic_signatures(self, name: str, known: NameFacts) -> list[str]:
        """The page's prototypes. Where it prints none that applies, the lines of the catalog."""
        prototypes = [each for each in self._page.prototypes if each.name == name]
        if not (builtin := known.builtin):
            return list(map(prototype_line, prototypes))
        kept = self._in_target(builtin.overloads, bool(known.coverage.versions))
        if len(kept) < len(builtin.overloads):
            types = self._facts.catalog.types
            prototypes = [each for each in prototypes if {*overloads_of(each, builtin, types)} & {*kept}]
        return list(dict.fromkeys([*map(prototype_line, prototypes)] or [each.generic for each in kept]))

    def _members(self, name: str, known: NameFacts) -> list[Json]:
        """Those of a variable's struct or block, or of each element if it is an array."""
        catalog = self._facts.catalog.within(self._page.key)
        types: list[Type] = []
        if known.builtin:
            types = [each.type for each in self._in_target(known.builtin.declarations, True)]
        for variable in () if known.builtin else self._page.variables:
            if variable.name == name:
                element = variable.type.partition("[")[0]
                with suppress(GlslError):  # the catalog lacks the type
                    types.append(catalog.library.structs.get(element) or catalog.variable_type(element))
        fields: dict[str, Type] = {}
        for type in types:
            while isinstance(type, ArrayOf):
                type = type.element
            fields |= type.fields if isinstance(type, Struct) else ()
        return [
            {"name": field, "type": str(type)} for field, type in fields.items() if self._has_member(field)
        ]

    def _has_member(self, field: str) -> bool:
        """The members of a built-in block are built-ins, each with versions of its own."""
        builtin = self._facts.catalog.lookup(field)
        if not (self._target and builtin and builtin.declarations):
            return True
        return is_in_target(self._facts.of_builtin(builtin).coverage, self._target)

    def _from_catalog(self, builtin: Builtin, printed: _Printed, is_dated: bool) -> Json:
        extensions = (name for support in builtin.support.values() for name in support.extensions)
        usual = {
            own.name: other.name
            for overload in reversed(builtin.overloads)
            for own, other in zip(overload.parameters, printed.get(signature_of(overload), ()), strict=False)
        }
        declarations = self._in_target(builtin.declarations, is_dated)
        is_typed = builtin.kind in ("variable", "constant")
        return {
            "facts_from": "table",
            "support": _supports(builtin.support),
            "extensions": list(dict.fromkeys(extensions)),
            "stages": builtin.stages,
            "type": str((declarations or builtin.declarations)[0].type) if is_typed else None,
            "overloads": [
                self._overload(each, printed, usual) | self._where(each, is_dated)
                for each in self._in_target(builtin.overloads, is_dated)
            ],
            "declarations": [_declaration(each) | self._where(each, is_dated) for each in declarations],
            "replacement": builtin.replacement,
            "equivalents": dict(builtin.equivalents),
            "counterparts": [each._asdict() for each in builtin.counterparts],
            "opengl_only": builtin.opengl_only,
        }

    def _from_page(self, name: str, known: NameFacts, printed: _Printed) -> Json:
        support = _supports({**NOWHERE, **known.coverage.alternatives[0]})
        where: Json = {"support": support, "stages": [], "targets": _targets(known.coverage, self._target)}
        variables = [variable for variable in self._page.variables if variable.name == name]
        overloads = []
        for (returns, *types), parameters in printed.items():
            described = [
                self._parameter(p.name, type_name, next((q for q in p.qualifiers if q in _DIRECTIONS), "in"))
                for type_name, p in zip(types, parameters, strict=True)
            ]
            overloads.append(_function(name, returns, described) | {"undefined": None} | where)
        return {
            "facts_from": "page",
            **where,
            "extensions": [],
            "type": variables[0].type if variables else None,
            "overloads": overloads,
            "declarations": [_variable(variable) | where for variable in variables],
            "replacement": None,
            "equivalents": {},
            "counterparts": [],
            "opengl_only": False,
        }

    def _where(self, form: Form, is_dated: bool) -> Json:
        coverage, catalog = self._facts.coverages.of([form.support]), self._facts.catalog
        state = coverage.targets.get(VULKAN_API)
        in_vulkan = [form] if is_dated and state and state.available is not Available.NO else []
        return _shared_where(coverage, form.stages, is_dated, self._target) | {
            "spirv": spirv_names(in_vulkan, catalog)
        }

    def _overload(self, overload: Overload, printed: _Printed, usual: Mapping[str, str]) -> Json:
        """The page's names for the parameters come first, because its texts use them.

        `usual` has its name for each parameter of the catalog, for an overload that it does not print.
        """
        signature = signature_of(overload)
        names = [p.name for p in printed.get(signature, ())] or [
            usual.get(p.name, "") for p in overload.parameters
        ]
        renamed = {p.name: name or p.name for p, name in zip(overload.parameters, names, strict=True)}
        parameters = [
            self._parameter(renamed[p.name], type_name, p.direction, p.constant)
            for p, type_name in zip(overload.parameters, signature[1:], strict=True)
        ]
        undefined = overload.undefined and _WORD.sub(
            lambda word: renamed.get(word[0], word[0]), overload.undefined
        )
        return _function(overload.name, signature[0], parameters, overload.variadic) | {
            "undefined": undefined
        }

    def _described(self, name: str, type_name: str, direction: str, constant: bool = False) -> Json:
        return {
            "name": name,
            "type": type_name,
            "direction": direction,
            "constant": constant,
            "description": self._texts.get(name, ""),
        }


def is_in_target(coverage: TargetCoverage, target: str) -> bool:
    """With or without an extension. A name of which no versions are known is kept for every target."""
    state = coverage.targets.get(target)
    return state.available is not Available.NO if state else not coverage.versions


def target_answers(states: Mapping[str, Availability]) -> Json:
    return {
        name: {"available": each.available, "extensions": each.extensions} for name, each in states.items()
    }


def _device_needs(known: NameFacts, catalog: Catalog) -> list[Json]:
    forms = vulkan_forms(known, catalog)
    return [
        {"when": need.when, "capabilities": need.capabilities, "ways": [way._asdict() for way in need.ways]}
        for need in (device_needs(forms, catalog) if forms else ())
    ]


def _parameter_texts(page: Page) -> dict[str, str]:
    first = {described.name: described.text for described in reversed(list(described_parameters(page)))}
    return {name: plain_text(item.children) for name, item in first.items()}


def _examples(page: Page) -> Iterator[Json]:
    for section in page.sections:
        title = ""
        for node in section.walk() if section.id.startswith("example") or page.examples else ():
            if node.kind is Kind.HEADING:
                title = " ".join(node.plain.split())
            elif node.example:
                yield {"title": title, "code": node.example.code, "options": node.example.options}
            elif node.kind is Kind.LISTING and section.id.startswith("example"):
                yield {"title": title, "code": code_block(node.plain).text, "options": ()}


def _function(name: str, returns: str, parameters: list[Json], variadic: bool = False) -> Json:
    listed = [
        f"{'' if p['direction'] == 'in' else p['direction']} {p['type']} {p['name']}".strip()
        for p in parameters
    ]
    return {
        "signature": f"{returns} {name}({', '.join(listed + ['...'] * variadic)})",
        "returns": returns,
        "parameters": parameters,
        "variadic": variadic,
    }


def _declaration(declaration: Declaration) -> Json:
    return {
        "declaration": str(declaration),
        "type": str(declaration.type),
        "storage": declaration.storage,
        "value": declaration.initializer or None,
    }


def _variable(variable: Variable) -> Json:
    return {
        "declaration": variable_text(variable),
        "type": variable.type,
        "storage": next((word for word in variable.qualifiers if word in _STORAGE), None),
        "value": variable.value or None,
    }


@lru_cache(maxsize=1024)
def _shared_where(
    coverage: TargetCoverage, stages: tuple[str, ...], is_dated: bool, target: str | None
) -> Json:
    return {
        "support": _encoded(_supports(coverage.alternatives[0])),
        "stages": _encoded(stages),
        "targets": _targets(coverage, target) if is_dated else {},
    }


@lru_cache(maxsize=1024)
def _targets(coverage: TargetCoverage, only: str | None) -> orjson.Fragment:
    states = {name: each for name, each in coverage.targets.items() if only in (None, name)}
    return _encoded(target_answers(states))


def _encoded(value: object) -> orjson.Fragment:
    """For what thousands of overloads share."""
    return orjson.Fragment(orjson.dumps(value).decode())


def _supports(supports: AnySupports) -> Json:
    return {
        language: {
            "added": support.added,
            "removed": support.removed,
            "extensions": support.extensions,
            "extension_since": support.extension_since,
        }
        for language, support in supports.items()
    }
