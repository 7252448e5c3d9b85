"""From the rows of one built-in to its entry."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from refgen.glsl.catalog.entries import (
    Accuracy,
    Builtin,
    Declaration,
    Overload,
    Parameter,
    Supports,
    union_by_language,
)
from refgen.glsl.catalog.generics import expand, members
from refgen.glsl.catalog.rows import Row, builtin_rows, keyed_rows
from refgen.glsl.catalog.support import read_supports
from refgen.glsl.catalog.types import ArrayOf, Struct, Type
from refgen.glsl.catalog.versions import STAGES

OTHER_LANGUAGES = ("HLSL", "WGSL", "Metal")


@dataclass(slots=True)
class _Line:
    signature: str
    support: Supports
    stages: tuple[str, ...] = STAGES
    undefined: str | None = None
    accuracy: Accuracy = Accuracy()  # noqa: RUF009 (frozen)
    essl_value: tuple[int, ...] = ()
    opengl_only: bool = False


def read_builtin(name: str, rows: Sequence[Row]) -> Builtin:
    lines = [_read_line(*row) for row in rows]
    is_function = lines[0].signature.endswith(")")
    overloads = _merged(o for line in lines for o in _overloads(name, line)) if is_function else ()
    declarations = () if is_function else tuple(_declaration(name, line) for line in lines)
    support = union_by_language(line.support for line in lines)
    core = [line for line in lines if any(support.added for support in line.support.values())]
    equivalents = zip(OTHER_LANGUAGES, keyed_rows("equivalents").get(name, ()), strict=False)
    return Builtin(
        name,
        "function" if is_function else "constant" if declarations[0].value else "variable",
        overloads,
        declarations,
        support,
        _all_stages(line.stages for line in core or lines),
        next(iter(keyed_rows("replacements").get(name, ())), None),
        {language: tuple(cell.split(", ")) for language, cell in equivalents if cell != "-"},
        lines[0].opengl_only,
    )


def _read_line(signature: str, glsl: str, essl: str, attributes: str = "") -> _Line:
    line = _Line(signature, read_supports(glsl, essl))
    for attribute in filter(None, attributes.split("; ")):
        match attribute.split():
            case ["in", *stages]:
                line.stages = tuple(stages)
            case ["except", *stages]:
                line.stages = tuple(stage for stage in STAGES if stage not in stages)
            case ["undefined", "if", *condition]:
                line.undefined = " ".join(condition)
            case ["inherited" | "unbounded" as word]:
                line.accuracy = Accuracy(stated=False, inherited=word == "inherited")
            case ["ulps", count]:
                line.accuracy = replace(line.accuracy, ulps=float(count))
            case ["ulps_per_unit", count]:
                line.accuracy = replace(line.accuracy, ulps_per_unit=float(count))
            case ["absolute", power]:
                line.accuracy = replace(line.accuracy, absolute=2.0 ** int(power.removeprefix("2^")))
            case ["essl", *_]:
                line.essl_value = _numbers(attribute)
            case ["opengl"]:
                line.opengl_only = True
            case _:
                raise ValueError(f"{signature}: unknown attribute {attribute}")
    return line


def _overloads(name: str, line: _Line) -> Iterator[Overload]:
    returns, _, listed = line.signature.removesuffix(")").partition(f" {name}(")
    printed = listed.split(", ") if listed else []
    forms = [(printed, line.stages)]
    if optional := re.search(r"\[(\w+ \w+) in (\w+)\]$", listed):
        forms = [(printed[:-1], line.stages), ([*printed[:-1], optional[1]], (optional[2],))]
    for texts, stages in forms:
        generic = f"{returns} {name}({', '.join(texts)})"
        split = [text.split() for text in texts]
        for result, *types in expand([returns, *(words[-2] for words in split)]):
            parameters = tuple(map(_parameter, types, split))
            yield Overload(
                name, result, parameters, line.support, stages, line.undefined, line.accuracy, {}, generic
            )


def _parameter(type: Type, words: Sequence[str]) -> Parameter:
    if words[0] == "out":
        return Parameter(type, words[-1], "out")
    return Parameter(type, words[-1], "inout" if words[0] == "inout" else "in", words[0] == "const")


def _merged(overloads: Iterable[Overload]) -> tuple[Overload, ...]:
    """One overload for each signature, though its stages may have had a line each."""
    by_signature: dict[tuple[Parameter, ...], list[Overload]] = {}
    for overload in overloads:
        by_signature.setdefault(overload.parameters, []).append(overload)
    return tuple(
        replace(
            same[0],
            support=union_by_language(overload.support for overload in same),
            stages=_all_stages(overload.stages for overload in same),
            stage_support={stage: overload.support for overload in same for stage in overload.stages},
        )
        if len(same) > 1
        else same[0]
        for same in by_signature.values()
    )


def _declaration(name: str, line: _Line) -> Declaration:
    declared, _, value = line.signature.partition(" = ")
    *patch, storage, type, _ = declared.split()
    return Declaration(
        name,
        variable_type(type),
        cast(Any, storage),
        line.support,
        line.stages,
        _numbers(value),
        line.essl_value,
        bool(patch),
    )


def variable_type(printed: str) -> Type:
    """A type that may be a built-in struct, or an array with a limit's least value as its length."""
    element, bracket, length = printed.removesuffix("]").partition("[")
    if bracket:
        if length in builtin_rows():
            length = builtin_rows()[length][0][0].partition(" = ")[2]
        return ArrayOf(variable_type(element), int(length) if length else None)
    if printed in keyed_rows("structs"):
        fields = map(str.split, keyed_rows("structs")[printed][0].split(", "))
        return Struct(printed, tuple((name, variable_type(type)) for type, name in fields))
    return members(printed)[0]


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"-?\d+", text)))


def _all_stages(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    found = {stage for group in groups for stage in group}
    return tuple(stage for stage in STAGES if stage in found)
