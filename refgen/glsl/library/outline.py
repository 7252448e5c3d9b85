"""What a file declares, as it is written: in every branch of an `#if`, and whether or not it compiles."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from refgen.glsl.errors import GlslError
from refgen.glsl.library.chunks import (
    Kind,
    Splitter,
    WrittenParameter,
    declarators,
    head_of,
    outside_brackets,
    parameters_after,
    spelling,
    split,
)
from refgen.glsl.syntax.macros import read_definition
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.glsl.syntax.tokens import Token, logical_lines
from refgen.inputs import content_hash


class Member(NamedTuple):
    name: str
    type: str
    line: int


class Written(NamedTuple):
    """One name that a file declares."""

    name: str
    kind: Kind
    line: int  # of the name
    first: int  # the lines of the whole declaration
    last: int
    code: str  # a hash of its tokens
    type: str = ""  # with its qualifiers; for a function, of its result
    parameters: tuple[WrittenParameter, ...] | None = None  # of a function, or a macro that takes some
    value: str = ""
    members: tuple[Member, ...] = ()  # of a struct or a block
    condition: str = ""  # of the nearest `#if` around it that is not a guard
    is_default: bool = False  # a macro that is defined only if the user has not defined it

    @property
    def signature(self) -> tuple[str, ...] | None:
        """Two declarations of a name cannot stand together unless both have one, and they differ."""
        if self.kind not in ("function", "prototype"):
            return None
        return tuple(parameter.type for parameter in self.parameters or ())


class Outline(NamedTuple):
    declared: tuple[Written, ...]
    switches: tuple[str, ...]  # the macros that it tests and does not define
    code_lines: frozenset[int]  # with tokens, apart from conditions and guards
    export: str  # the name in `#pragma glslify: export(NAME)`


def outline_of(text: str) -> Outline:
    scanner = _Scanner()
    with suppress(GlslError):  # compiling reports it
        for tokens in logical_lines(text):
            scanner.read(tokens)
    return scanner.finish()


def glslify_pragma(tokens: Sequence[Token]) -> str:
    """What follows `#pragma glslify:`, with no spaces, or nothing for another pragma."""
    text = "".join(token.text for token in tokens)
    return text.removeprefix("glslify:") if text.startswith("glslify:") else ""


@dataclass
class _Conditional:
    text: str
    unset: set[str]  # the macros that must be undefined for its present branch
    is_skipped: bool  # its present branch
    is_partial: bool  # it stands within a declaration, so only one branch can be read
    guard: Written | None = None  # a first `#define` of a macro in `unset`
    declared: list[Written] = field(default_factory=list)  # within it


class _Scanner:
    def __init__(self) -> None:
        self._splitter = Splitter()
        self._open = [_Conditional("", set(), False, False)]
        self._tested: dict[str, None] = {}
        self._defined: set[str] = set()
        self._code_lines: set[int] = set()
        self._export = ""

    def read(self, tokens: list[Token]) -> None:
        if tokens[0].text == "#":
            if tokens[1:]:
                self._directive(tokens[1].text, tokens[2:], tokens[0].line)
        elif not any(each.is_skipped for each in self._open):
            self._code_lines.update(range(tokens[0].line, tokens[-1].line + 1))
            if self._splitter.pending and self._starts_anew(tokens):
                self._add(self._splitter.flush())
            self._add(list(self._splitter.feed(tokens)))

    def finish(self) -> Outline:
        self._add(self._splitter.flush())
        while self._open[1:]:
            self._close()
        switches = (name for name in self._tested if name not in self._defined)
        declared = sorted(self._open[0].declared, key=lambda each: each.line)
        return Outline(tuple(declared), tuple(switches), frozenset(self._code_lines), self._export)

    def _starts_anew(self, tokens: list[Token]) -> bool:
        """Whether a function starts here, although the declaration before it lacks its end."""
        starts = [token.kind for token in tokens[:2]] == ["name", "name"] and tokens[0].text not in KEYWORDS
        if not (starts and tokens[2:] and tokens[2].text == "(" and not tokens[0].spaced):
            return False
        return self._splitter.pending[-1].kind != "name" or self._splitter.depth > 0

    def _directive(self, word: str, rest: list[Token], line: int) -> None:
        current = self._open[-1]
        if word in ("if", "ifdef", "ifndef", "elif"):
            names = (token.text for token in rest if token.kind == "name" and token.text != "defined")
            self._tested |= dict.fromkeys(name for name in names if not name.startswith(("GL_", "__")))
        text = f"#{word} {spelling(rest)}".strip()
        is_never = [token.text for token in rest] == ["0"]
        if word in ("if", "ifdef", "ifndef"):
            self._open.append(_Conditional(text, _unset(word, rest), is_never, bool(self._splitter.pending)))
        elif word in ("elif", "else") and self._open[1:]:
            self._close()
            is_partial = current.is_partial or bool(self._splitter.pending)
            is_skipped = is_never or (is_partial and current.text != "#if 0")
            unset = {current.text.removeprefix("#ifdef ")} if word == "else" else _unset(word, rest)
            self._open.append(_Conditional(f"{current.text} … {text}", unset, is_skipped, is_partial))
        elif word == "endif" and self._open[1:]:
            self._close()
        elif word == "define" and rest and not any(each.is_skipped for each in self._open):
            self._define(rest[0], rest[1:], line)
        elif word == "undef" and rest and not self._open[1:]:
            current.declared = [each for each in current.declared if each.name != rest[0].text]
        elif word == "pragma" and (pragma := glslify_pragma(rest)).startswith("export("):
            self._export = pragma.removeprefix("export(").partition(")")[0]
        if word in ("include", "version", "extension", "pragma"):
            self._code_lines.add(line)

    def _define(self, name: Token, rest: list[Token], line: int) -> None:
        self._defined.add(name.text)
        try:
            macro = read_definition(name, rest)
        except GlslError:
            return
        current, last = self._open[-1], rest[-1].line if rest else line
        written = Written(
            name.text, "macro", name.line, line, last, _hash(rest), value=spelling(macro.body),
            is_default=any(name.text in each.unset for each in self._open),
        )  # fmt: skip
        if macro.parameters is not None:
            written = written._replace(
                parameters=tuple(WrittenParameter((), "", p) for p in macro.parameters)
            )
        if name.text in current.unset and not (current.guard or current.declared or macro.parameters):
            current.guard = written
        elif not self._splitter.depth:
            current.declared.append(written)
            self._code_lines.add(line)

    def _close(self) -> None:
        """A guard has no value, or has 1 and more beside it."""
        closed = self._open.pop()
        declared, guard = closed.declared, closed.guard
        is_guard = guard is not None and (not guard.value or (guard.value == "1" and bool(declared)))
        if guard and not is_guard:
            declared.append(guard)
            self._code_lines.add(guard.line)
        for each in declared:
            is_plain = is_guard or each.condition or each.name in closed.unset
            self._open[-1].declared.append(each if is_plain else each._replace(condition=closed.text))

    def _add(self, declarations: list[list[Token]]) -> None:
        for tokens in declarations:
            self._open[-1].declared += _written(tokens)


def _unset(word: str, condition: list[Token]) -> set[str]:
    texts = [token.text for token in condition if token.text not in "()"]
    if word == "ifndef":
        return set(texts[:1])
    return {name for at, name in enumerate(texts) if at > 1 and texts[at - 2 : at] == ["!", "defined"]}


def _written(tokens: list[Token]) -> Iterator[Written]:
    kind, places = head_of(tokens)
    whole = Written("", kind, 0, tokens[0].line, tokens[-1].line, _hash(tokens))
    if kind in ("function", "prototype"):
        name, parameters = tokens[places[0]], parameters_after(tokens, places[0])
        type = spelling(tokens[: places[0]])
        yield whole._replace(name=name.text, line=name.line, type=type, parameters=parameters)
        return
    outer = list(outside_brackets(tokens))
    opening = next((at for at in outer if tokens[at].text in ("{", "=")), 0)
    if not (opening and tokens[opening].text == "{"):
        for member, value in _variables(tokens, places):
            yield whole._replace(name=member.name, line=member.line, type=member.type, value=value)
        return
    inside = [each for each in split(tokens[opening + 1 :]) if each[-1].text == ";"]
    members = tuple(member for each in inside for member, _ in _variables(each, declarators(each)))
    for at in places:
        own = whole._replace(name=tokens[at].text, line=tokens[at].line)
        if at < opening:
            yield own._replace(members=members)
        else:  # a block's members and instance, or a struct's
            yield own._replace(kind="variable")


def _variables(tokens: list[Token], places: Sequence[int]) -> Iterator[tuple[Member, str]]:
    """Each with its initial value."""
    for at, end in zip(places, [*places[1:], len(tokens)], strict=False):
        rest = tokens[at + 1 : end - 1]
        equals = next((n for n, token in enumerate(rest) if token.text == "="), len(rest))
        type = spelling(tokens[: places[0]]) + spelling(rest[:equals])
        yield Member(tokens[at].text, type, tokens[at].line), spelling(rest[equals + 1 :])


def _hash(tokens: Sequence[Token]) -> str:
    return content_hash(ascii([token.text for token in tokens]).encode())[:16]
