"""The JSON entry of one name: facts from the table of built-ins where it has them, words from the page."""

import re
from collections.abc import Iterator, Mapping, Sequence

from refgen.export.facts import kind_of, see_also, stated_support
from refgen.export.layout import plain_text
from refgen.export.outline import variable_text
from refgen.glsl import table
from refgen.glsl.catalog.entries import Builtin, Declaration, Overload
from refgen.glsl.catalog.support import Support, Supports
from refgen.glsl.errors import GlslError
from refgen.glsl.transitional import expand
from refgen.model import Language, Page, Parameter, Prototype, Variable
from refgen.source.parameters import described_parameters

Json = dict[str, object]
_Signature = tuple[str, ...]  # the return type, then each parameter's

_WORD = re.compile(r"(?<![\w.])\w+")
_DIRECTIONS = ("in", "out", "inout")
_STORAGE = ("const", "in", "out", "uniform")


def entry(name: str, page: Page, url: str) -> Json:
    builtin = table.lookup(name)
    texts = _parameter_texts(page)
    printed = [found for p in page.prototypes if p.name == name for found in _concrete(p)]
    facts = _from_table(builtin, printed, texts) if builtin else _from_page(name, page, printed, texts)
    return {
        "kind": kind_of(name, page),
        "page": page.stem,
        "url": url,
        "summary": page.summary,
        **facts,
        "see_also": see_also(page),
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
    name: str, page: Page, printed: list[tuple[_Signature, Sequence[Parameter]]], texts: Mapping[str, str]
) -> Json:
    support = _supports(stated_support(name, page))
    where: Json = {"support": support, "stages": []}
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


def _concrete(prototype: Prototype) -> Iterator[tuple[_Signature, Sequence[Parameter]]]:
    """Each signature that a prototype stands for: for every generic type, without and with its options."""
    optional = [index for index, parameter in enumerate(prototype.parameters) if parameter.optional]
    for first_left_out in (*optional[:8], len(prototype.parameters)):
        parameters = [p for i, p in enumerate(prototype.parameters) if i < first_left_out or not p.optional]
        as_printed = (prototype.returns, *(_with_const(parameter) for parameter in parameters))
        try:
            signatures = [
                tuple(map(str, found)) for found in expand([prototype.returns, *(p.type for p in parameters)])
            ]
        except GlslError:  # C, or a type that only an extension has
            signatures = [as_printed]
        yield from ((signature, parameters) for signature in signatures)


def _with_const(parameter: Parameter) -> str:
    return f"const {parameter.type}" if "const" in parameter.qualifiers else parameter.type


def _parameter_texts(page: Page) -> dict[str, str]:
    texts: dict[str, str] = {}
    for described in described_parameters(page):
        texts.setdefault(described.name, plain_text(described.text.children))
    return texts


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


def _supports(supports: Supports | Mapping[Language, Support]) -> Json:
    return {
        language: {
            "added": support.added,
            "removed": support.removed,
            "extensions": support.extensions,
            "extension_since": support.extension_since,
        }
        for language, support in supports.items()
    }
