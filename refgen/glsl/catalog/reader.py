"""From the rows of one built-in to its entry."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, cast

from refgen.glsl.catalog.entries import (
    Accuracy,
    Builtin,
    Counterpart,
    Declaration,
    Emulation,
    GenericParameter,
    GenericPrototype,
    Overload,
    OverloadParameter,
    Stage,
)
from refgen.glsl.catalog.patterns import Lists, Sections
from refgen.glsl.catalog.rows import Row
from refgen.glsl.catalog.support import SupportReader, Supports, is_core, union_by_language
from refgen.glsl.catalog.type_names import TypeNames
from refgen.glsl.catalog.types import VOID, ArrayOf, Struct, Type
from refgen.glsl.errors import GlslError

OTHER_LANGUAGES = ("HLSL", "WGSL", "Metal", "CUDA")
COMMON = "common"  # the group of stages that a row with no `in` is for

ATTRIBUTES = (
    "in", "undefined", "inherited", "unbounded", "ulps", "ulps_per_unit", "absolute", "essl", "opengl",
    "result_like", "member_of", "needs", "vendor", "vulkan",
)  # fmt: skip
_FUNCTION = re.compile(r"(\S+) (\w+) ?\( ?(.*?)(, ?\.\.\.)? ?\)")
_PARAMETER = re.compile(r"(?:(in|out|inout|const) )?(\S+) (\w+)")
_COMMA = re.compile(r",(?!\d+>)")  # not that of vector<float,8>
_OPTIONAL = re.compile(r"\[(.+?)(?: in ([\w ]+))?\]")
_VARIABLE = re.compile(r"(patch )?(in|out|uniform|const) (\S+) \w+(?: ?= ?(.+))?")


class _Terms(NamedTuple):
    """What a line says after its declaration. Many lines say the same."""

    attributes: Mapping[str, Sequence[str]]
    support: Supports
    stages: tuple[str, ...]
    accuracy: Accuracy


class _Signature(NamedTuple):
    returns: Type
    parameters: tuple[OverloadParameter, ...]
    key: tuple[str, ...]  # the names of the parameters' types


@dataclass(slots=True)
class _Line:
    row: Row
    signature: str
    attributes: Mapping[str, Sequence[str]]
    support: Supports
    stages: tuple[str, ...]
    accuracy: Accuracy
    addition: bool = False

    def words(self, attribute: str) -> str:
        return " ".join(self.attributes.get(attribute, ()))

    @property
    def routes(self) -> set[frozenset[str]]:
        return {frozenset(route.extensions) for each in self.support.values() for route in each.routes}


@dataclass(frozen=True)
class BuiltinReader:
    sections: Sections
    types: TypeNames
    stages: Mapping[str, Stage]
    supports: SupportReader
    lists: Lists
    traits: Mapping[str, frozenset[str]]  # by built-in
    # What was read, by its text
    _terms: dict[tuple[str, ...], _Terms] = field(default_factory=dict)
    _signatures: dict[tuple[str, ...], list[_Signature]] = field(default_factory=dict)

    def read(self, name: str) -> Builtin:
        rows = self.sections["builtins"][name]
        family, traits = rows[0].family, self.traits.get(name, frozenset())
        lines = [self._line(plain) for row in rows for plain in self.lists.expand(row, name)]
        _mark_additions(lines)
        is_function = "(" in lines[0].signature.partition("=")[0]
        overloads: dict[tuple[str, ...], list[Overload]] = {}  # a signature may have several lines
        declarations: list[Declaration] = []
        for line in lines:
            try:
                if is_function:
                    for key, overload in self._overloads(line, family, traits):
                        same = overloads.setdefault(key, [])
                        if same and same[0].returns != overload.returns:
                            raise GlslError(f"{overload} differs from {same[0]} only in its return type")
                        same.append(overload)
                else:
                    declarations.append(self._declaration(name, line))
            except GlslError as error:
                raise line.row.error(error.message) from None
        own = [line for line in lines if not line.addition]
        counterparts = tuple(self._counterparts(name))
        support = union_by_language(line.support for line in own)
        return Builtin(
            name,
            "function" if is_function else _kind_of(declarations[0]),
            tuple(self._joined(same) if len(same) > 1 else same[0] for same in overloads.values()),
            tuple(declarations),
            support,
            self._all_stages(line.stages for line in own),
            next(iter(self._cells("replacements", name)), None),
            {each.language: each.names for each in counterparts if each.language != "CUDA"},
            "opengl" in lines[0].attributes,
            family,
            traits,
            lines[0].words("opengl"),
            counterparts,
            lines[0].words("vendor") or self.supports.vendor_of(support),
        )

    def _counterparts(self, name: str) -> Iterator[Counterpart]:
        rows = self.sections["differences"].get(name, ())
        differences = {language: row.cells[2] for row in rows for language in row.cells[1].split()}
        for language, cell in zip(OTHER_LANGUAGES, self._cells("equivalents", name), strict=False):
            if cell not in ("", "-"):
                yield Counterpart(language, tuple(cell.split(", ")), differences.get(language, ""))

    def variable_type(self, printed: str, within: tuple[str, ...] = ()) -> Type:
        """A type that may be a built-in struct, or an array with a limit's least value as its length."""
        element, bracket, lengths = printed.partition("[")
        if bracket:
            length, _, inner = lengths.partition("]")
            if limit := self.sections["builtins"].get(length):
                length = limit[0].cells[0].partition("=")[2].strip()
            if not re.fullmatch(r"\d{0,9}", length):
                raise GlslError(f"the length in {printed} is neither a number nor a limit")
            return ArrayOf(self.variable_type(element + inner, within), int(length) if length else None)
        if printed in within:
            raise GlslError(f"the struct {printed} holds itself")
        if cells := self._cells("structs", printed):
            fields = (member.strip().rpartition(" ") for member in cells[0].split(","))
            inside = (*within, printed)
            return Struct(
                printed, tuple((name, self.variable_type(type, inside)) for type, _, name in fields)
            )
        only, *others = self.types.members(printed)
        if others or only == VOID:
            raise GlslError(f"a variable cannot have the type {printed}")
        return only

    def _cells(self, section: str, key: str) -> list[str]:
        rows = self.sections[section].get(key)
        return rows[-1].cells[1:] if rows else []

    def _line(self, row: Row) -> _Line:
        signature, glsl, essl, said = row.cells
        if not (terms := self._terms.get((glsl, essl, said))):
            attributes = row.attributes(ATTRIBUTES)
            support = self.supports(
                row, glsl, essl, opengl_only="opengl" in attributes, kept_in_vulkan="vulkan" in attributes
            )
            stages = self.stages_in(row, attributes.get("in", [COMMON]))
            terms = self._terms[glsl, essl, said] = _Terms(
                attributes, support, stages, _accuracy(row, attributes)
            )
        condition = terms.attributes.get("undefined")
        if condition is not None and not (condition[1:] and condition[0] == "if" and "(" in signature):
            raise row.error("write the attribute, on a function, as: undefined if CONDITION")
        return _Line(row, signature, *terms)

    def stages_in(self, row: Row, words: Sequence[str]) -> tuple[str, ...]:
        """The stages that some names of stages and of groups stand for."""
        wanted = {row.require(word, self._stage_words, "stage") for word in words}
        if not wanted:
            raise row.error("write the attribute as: in STAGE...")
        return tuple(name for name, stage in self.stages.items() if name in wanted or stage.groups & wanted)

    @cached_property
    def _stage_words(self) -> set[str]:
        return {word for stage in self.stages.values() for word in (stage.name, *stage.groups)}

    @cached_property
    def emulations(self) -> Mapping[str, Emulation]:
        """By family. A row that restates a family keeps the attributes that it does not give."""
        emulations = {}
        for family, rows in self.sections["families"].items():
            given: dict[str, list[str]] = {}
            for row in rows:
                given |= row.attributes(Emulation._fields)
                steps = " ".join(given.get("steps", ()))
                if "steps" in given and not re.fullmatch(r"[0-9]{1,7}", steps):
                    raise row.error("steps takes a whole number of up to 7 digits")
            modules, needs = tuple(given.get("modules", ())), " ".join(given.get("needs", ()))
            emulations[family] = Emulation(modules, needs, int(steps) if steps else None)
        return emulations

    def _overloads(
        self, line: _Line, family: str, traits: frozenset[str]
    ) -> Iterator[tuple[tuple[str, ...], Overload]]:
        if not (function := _FUNCTION.fullmatch(line.signature)):
            raise GlslError("write a function as: TYPE NAME(TYPE NAME, ...)")
        returns, name, listed, variadic = function.groups("")
        printed = [text.strip() for text in _COMMA.split(listed)] if listed not in ("", "void") else []
        forms = [(printed, line.stages)]
        if printed and (optional := _OPTIONAL.fullmatch(printed[-1])):
            stages = self.stages_in(line.row, optional[2].split()) if optional[2] else line.stages
            forms = [(printed[:-1], line.stages), ([*printed[:-1], optional[1]], stages)]
        undefined = line.words("undefined").removeprefix("if ") or None
        like, needs = line.words("result_like"), line.words("needs")
        emulation = self.emulations.get(family, Emulation())
        for texts, stages in forms:
            generic = GenericPrototype(returns, name, tuple(map(_parameter_words, texts)), bool(variadic))
            signatures, names = self._concrete(returns, *texts), [each.name for each in generic.parameters]
            position = names.index(line.row.require(like, names, "parameter")) if like else None
            for result, parameters, key in signatures:
                support = line.support
                if not self.types.opengl_only.isdisjoint(key):
                    support = self.supports(line.row, *line.row.cells[1:3], opengl_only=True)
                yield key, Overload(
                    name, result, parameters, support, stages, undefined, line.accuracy, {}, generic,
                    family, traits, line.addition, bool(variadic), position,
                    emulation=emulation, needs=needs,
                )  # fmt: skip

    def _concrete(self, *printed: str) -> list[_Signature]:
        """The signatures that a return type and some parameters stand for."""
        if printed not in self._signatures:
            split = list(map(_parameter_words, printed[1:]))
            self._signatures[printed] = [
                _Signature(result, tuple(map(_parameter, types, split)), tuple(map(str, types)))
                for result, *types in self.types.expand([printed[0], *(type for _, type, _ in split)])
            ]
        return self._signatures[printed]

    def _joined(self, same: Sequence[Overload]) -> Overload:
        stages = self._all_stages(overload.stages for overload in same)
        by_stage = {s: tuple(each for each in same if s in each.stages) for s in stages}
        unions = {some: union_by_language(each.support for each in some) for some in {*by_stage.values()}}
        return replace(
            same[0],
            support=union_by_language(overload.support for overload in same),
            stages=stages,
            addition=all(overload.addition for overload in same),
            stage_support={s: unions[own] if own[1:] else own[0].support for s, own in by_stage.items()},
        )

    def _declaration(self, name: str, line: _Line) -> Declaration:
        if line.signature == f"statement {name}":
            return Declaration(name, VOID, "statement", line.support, line.stages, addition=line.addition)
        if not (variable := _VARIABLE.fullmatch(line.signature)):
            raise GlslError("write a variable as: in, out, uniform or const, then TYPE NAME [= VALUE]")
        patch, storage, type, value = variable.groups("")
        block = line.words("member_of")
        return Declaration(
            name,
            self.variable_type(type),
            cast(Any, storage),
            line.support,
            line.stages,
            _numbers(line.row, value),
            _numbers(line.row, line.words("essl")),
            bool(patch),
            line.addition,
            block and line.row.require(block, self.sections["builtins"], "built-in"),
            line.words("needs"),
        )

    def _all_stages(self, groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
        found = {stage for group in groups for stage in group}
        return tuple(stage for stage in self.stages if stage in found)


def _mark_additions(lines: Sequence[_Line]) -> None:
    """Mark the lines that need an extension which the name itself does not."""
    if any(is_core(line.support) for line in lines):
        for line in lines:
            line.addition = not is_core(line.support)
        return
    routes = {route for line in lines for route in line.routes}
    longer = {own for own in routes if any(each < own for each in routes)}
    for line in lines:
        line.addition = bool(own := line.routes) and own <= longer


def _kind_of(declaration: Declaration) -> Literal["variable", "constant", "statement"]:
    if declaration.storage == "statement":
        return "statement"
    return "constant" if declaration.value else "variable"


def _accuracy(row: Row, attributes: Mapping[str, Sequence[str]]) -> Accuracy:
    def number(name: str) -> float:
        if name not in attributes:
            return 0.0
        text = " ".join(attributes[name])
        if not re.fullmatch(r"2\^-?\d\d?|\d+(\.\d+)?(e-\d+)?", text):
            raise row.error(f"{name} needs a number, such as 3 or 2^-11")
        return 2.0 ** int(text[2:]) if text.startswith("2^") else float(text)

    is_stated = "inherited" not in attributes and "unbounded" not in attributes
    return Accuracy(
        number("ulps"), number("absolute"), is_stated, "inherited" in attributes, number("ulps_per_unit")
    )


@lru_cache(maxsize=1024)
def _parameter_words(text: str) -> GenericParameter:
    if not (parameter := _PARAMETER.fullmatch(text)):
        raise GlslError(f"write the parameter '{text}' as: [out, inout or const] TYPE NAME")
    return GenericParameter(*parameter.groups(""))


def _parameter(type: Type, words: GenericParameter) -> OverloadParameter:
    qualifier, _, name = words
    if qualifier == "const":
        return OverloadParameter(type, name, constant=True)
    return OverloadParameter(type, name, cast(Any, qualifier or "in"))


def _numbers(row: Row, text: str) -> tuple[int, ...]:
    """The components of a value: `16`, `0x10`, `128 128 64` or `ivec3(1024, 1024, 64)`."""
    words = re.sub(r"^\w+\((.*)\)$", r"\1", text).replace(",", " ").split()
    if text in ("false", "true"):
        return (int(text == "true"),)
    try:
        return tuple(int(word.rstrip("uU"), 0) for word in words)
    except ValueError:
        raise row.error(f"the value {text} is not made of integers") from None
