"""The JSON entry of one name: facts from the catalog where it has them, words from the page."""

import re
from collections.abc import Iterator, Mapping, Sequence

from refgen.export.layout import plain_text
from refgen.export.names import kind_of, see_also
from refgen.export.outline import variable_text
from refgen.facts.coverage import AnySupports
from refgen.facts.names import Facts
from refgen.glsl.catalog.entries import Builtin, Declaration, Overload
from refgen.glsl.catalog.support import NOWHERE
from refgen.glsl.catalog.type_names import TypeNames
from refgen.model import Page, Parameter, Prototype, Variable
from refgen.source.parameters import described_parameters

Json = dict[str, object]
_Signature = tuple[str, ...]  # the return type, then each parameter's

_WORD = re.compile(r"(?<![\w.])\w+")
_DIRECTIONS = ("in", "out", "inout")
_STORAGE = ("const", "in", "out", "uniform")


class PageEntries:
    """Makes the entries of one page's names."""

    def __init__(self, page: Page, url: str, facts: Facts) -> None:
        self._page, self._url, self._facts = page, url, facts
        self._texts = _parameter_texts(page)
        self._see_also = see_also(page)

    def entry(self, name: str) -> Json:
        page, catalog, known = self._page, self._facts.catalog, self._facts.of(self._page)[name]
        printed = [found for p in page.prototypes if p.name == name for found in _concrete(p, catalog.types)]
        if known.builtin:
            facts = _from_table(known.builtin, printed, self._texts)
        else:
            facts = _from_page(
                name, page, {**NOWHERE, **known.coverage.alternatives[0]}, printed, self._texts
            )
        return {
            "kind": kind_of(name, page, catalog),
            "page": page.stem,
            "url": self._url,
            "summary": page.summary,
            **facts,
            "see_also": self._see_also,
        }


def _from_table(
    builtin: Builtin, printed: list[tuple[_Signature, Sequence[Parameter]]], texts: Mapping[str, str]
) -> Json:
    names = {signature: [p.name for p in parameters] for signature, parameters in printed}
    extensions = (name for support in builtin.support.values() for name in support.extensions)
    return {
        "facts_from": "table",
        "support": _supports(builtin.support),
        "extensions": list(dict.fromkeys(extensions)),
        "stages": builtin.stages,
        "type": str(builtin.declarations[0].type) if builtin.declarations else None,
        "overloads": [_overload(overload, names, texts) for overload in builtin.overloads],
        "declarations": [_declaration(declaration) for declaration in builtin.declarations],
        "replacement": builtin.replacement,
        "equivalents": dict(builtin.equivalents),
        "opengl_only": builtin.opengl_only,
    }


def _from_page(
    name: str,
    page: Page,
    stated: AnySupports,
    printed: list[tuple[_Signature, Sequence[Parameter]]],
    texts: Mapping[str, str],
) -> Json:
    where: Json = {"support": _supports(stated), "stages": []}
    variables = [variable for variable in page.variables if variable.name == name]
    overloads = []
    for (returns, *types), parameters in dict(printed).items():
        described = [
            _parameter(
                p.name, type_name, next((q for q in p.qualifiers if q in _DIRECTIONS), "in"), False, texts
            )
            for type_name, p in zip(types, parameters, strict=True)
        ]
        overloads.append(_function(name, returns, described) | where | {"undefined": None})
    return {
        "facts_from": "page",
        **where,
        "extensions": [],
        "type": variables[0].type if variables else None,
        "overloads": overloads,
        "declarations": [_variable(variable) | where for variable in variables],
        "replacement": None,
        "equivalents": {},
        "opengl_only": False,
    }


def _concrete(prototype: Prototype, types: TypeNames) -> Iterator[tuple[_Signature, Sequence[Parameter]]]:
    """Each signature that a prototype stands for: for every generic type, without and with its options."""
    optional = [index for index, parameter in enumerate(prototype.parameters) if parameter.optional]
    for first_left_out in (*optional[:8], len(prototype.parameters)):
        parameters = [p for i, p in enumerate(prototype.parameters) if i < first_left_out or not p.optional]
        printed = [prototype.returns, *(p.type for p in parameters)]
        if all(map(types.knows, printed)):
            signatures = [tuple(map(str, found)) for found in types.expand(printed)]
        else:  # C, or a misspelling
            signatures = [(prototype.returns, *map(_with_const, parameters))]
        yield from ((signature, parameters) for signature in signatures)


def _with_const(parameter: Parameter) -> str:
    return f"const {parameter.type}" if "const" in parameter.qualifiers else parameter.type


def _parameter_texts(page: Page) -> dict[str, str]:
    items = {described.name: described.text for described in reversed(list(described_parameters(page)))}
    return {name: plain_text(item.children) for name, item in items.items()}


def _overload(overload: Overload, names: Mapping[_Signature, list[str]], texts: Mapping[str, str]) -> Json:
    """The page's names for the parameters come first, because its texts use them."""
    signature = (str(overload.returns), *(str(parameter.type) for parameter in overload.parameters))
    printed = names.get(signature) or [""] * len(overload.parameters)
    renamed = {p.name: name or p.name for p, name in zip(overload.parameters, printed, strict=True)}
    parameters = [
        _parameter(renamed[p.name], type_name, p.direction, p.constant, texts)
        for p, type_name in zip(overload.parameters, signature[1:], strict=True)
    ]
    undefined = overload.undefined and _WORD.sub(
        lambda word: renamed.get(word[0], word[0]), overload.undefined
    )
    return _function(overload.name, signature[0], parameters) | {
        "support": _supports(overload.support),
        "stages": overload.stages,
        "undefined": undefined,
    }


def _function(name: str, returns: str, parameters: list[Json]) -> Json:
    listed = (
        f"{'' if p['direction'] == 'in' else p['direction']} {p['type']} {p['name']}".strip()
        for p in parameters
    )
    return {
        "signature": f"{returns} {name}({', '.join(listed)})",
        "returns": returns,
        "parameters": parameters,
    }


def _parameter(name: str, type_name: str, direction: str, constant: bool, texts: Mapping[str, str]) -> Json:
    return {
        "name": name,
        "type": type_name,
        "direction": direction,
        "constant": constant,
        "description": texts.get(name, ""),
    }


def _declaration(declaration: Declaration) -> Json:
    values = ", ".join(map(str, declaration.value))
    return {
        "declaration": str(declaration),
        "type": str(declaration.type),
        "storage": declaration.storage,
        "value": f"{declaration.type}({values})" if len(declaration.value) > 1 else values or None,
        "support": _supports(declaration.support),
        "stages": declaration.stages,
    }


def _variable(variable: Variable) -> Json:
    return {
        "declaration": variable_text(variable),
        "type": variable.type,
        "storage": next((word for word in variable.qualifiers if word in _STORAGE), None),
        "value": variable.value or None,
    }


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
