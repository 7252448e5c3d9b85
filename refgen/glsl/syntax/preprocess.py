"""The preprocessor: directives and conditional text, on tokens."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.support import VULKAN_API, ShadingLanguage
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_NESTING, room_to_nest
from refgen.glsl.syntax.conditions import condition_value
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.macros import Macros, read_definition
from refgen.glsl.syntax.tokens import Token, logical_lines, tokenize

NO_DEFINES: Mapping[str, str] = MappingProxyType({})
_BEHAVIOURS = ("require", "enable", "warn", "disable")


class ExtensionDirective(NamedTuple):
    name: str
    behaviour: str  # "require", "enable", "warn" or "disable"
    line: int


class Preprocessed(NamedTuple):
    """Lines are those of the text as given: `#line` changes only `__LINE__`."""

    tokens: list[Token]
    target: Target  # as #version says
    version_line: int  # 0 where the source has no #version
    extensions: tuple[ExtensionDirective, ...]

    @property
    def language(self) -> ShadingLanguage:
        return self.target.language

    @property
    def version(self) -> str:
        return self.target.version


def preprocess(
    source: str,
    catalog: Catalog,
    defines: Mapping[str, str] = NO_DEFINES,
    *,
    default_version: str = "1.10",
    includes: Includes | None = None,
    api: str | None = None,
) -> Preprocessed:
    """`default_version` holds where there is no #version. "1.00", "3.00", "3.10" and "3.20" are ESSL."""
    with room_to_nest():
        return _Preprocessor(catalog, defines, default_version, includes, api).run(source)


class _Conditional:
    def __init__(self, line: int, *, skipped: bool) -> None:
        self.line = line
        self.settled = skipped  # no later branch can be taken
        self.taking = False
        self.had_else = False


class _Preprocessor:
    def __init__(
        self,
        catalog: Catalog,
        defines: Mapping[str, str],
        version: str,
        includes: Includes | None,
        api: str | None,
    ) -> None:
        self.api = api
        self.catalog = catalog
        self.set_version(version, "")
        self.includes = includes
        self.output: list[Token] = []
        self.version_line = 0
        self.extensions: list[ExtensionDirective] = []
        self.conditionals: list[_Conditional] = []
        self.line_shift = 0
        self.file_number = 0
        self.macros = Macros(self.predefined)
        for name, value in defines.items():
            try:
                self.define([token._replace(line=0) for token in tokenize(f"{name} {value}")], 0)
            except GlslError as error:
                raise GlslError(f"in the definition of {name}: {error.message}") from None

    def set_version(self, version: str, profile: str) -> None:
        language: ShadingLanguage = "essl" if version in self.catalog.versions["essl"] else "glsl"
        self.target = Target(language, version, self.api, profile == "compatibility")

    def run(self, source: str) -> Preprocessed:
        self.read(logical_lines(source), None)
        if self.conditionals:
            raise GlslError("this #if has no #endif", self.conditionals[-1].line)
        return Preprocessed(self.output, self.target, self.version_line, tuple(self.extensions))

    def read(self, lines: Iterable[list[Token]], folder: Path | None) -> None:
        """`folder` is that of an included file."""
        text: list[Token] = []
        for number, tokens in enumerate(lines):
            if tokens[0].text != "#":
                if self.taking:
                    text += tokens
            elif len(tokens) > 1:
                self.output += self.macros.expand(text)
                text = []
                self.directive(tokens[1], tokens[2:], folder, is_first=number == 0 and not self.output)
        self.output += self.macros.expand(text)

    def include(self, tokens: list[Token], folder: Path | None, line: int) -> None:
        """The included tokens all take the directive's line."""
        if not self.includes:
            raise NotEmulated("#include is not emulated: join the files first", line)
        name = re.fullmatch(r'"(.+)"|<(.+)>', "".join(token.text for token in tokens))
        if not name:
            raise GlslError('write #include "FILE" or #include <FILE>', line)
        try:
            source, folder = self.includes.read(name[1] or name[2], folder, line)
            lines = [[token._replace(line=line) for token in each] for each in logical_lines(source)]
        except GlslError as error:
            raise type(error)(error.message, line) from None
        self.read(lines, folder)

    @property
    def taking(self) -> bool:
        return not self.conditionals or self.conditionals[-1].taking

    def directive(self, word: Token, rest: list[Token], folder: Path | None, *, is_first: bool) -> None:
        line = word.line
        match word.text:
            case "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif":
                self.conditional(word, rest)
            case _ if not self.taking:
                pass
            case "define":
                self.define(rest, line)
            case "undef":
                self.macros.defined.pop(self.own_macro_name(rest, line).text, None)
            case "version":
                if not is_first:
                    raise GlslError("#version must come before everything but comments", line)
                self.read_version(rest, line)
            case "extension":
                self.read_extension(rest, line)
            case "line":
                self.renumber(rest, line)
            case "error":
                raise GlslError("#error" + "".join(" " * token.spaced + token.text for token in rest), line)
            case "include":
                self.include(rest, folder, line)
            case "pragma":
                pass
            case other:
                hint = "; directives are in lower case" if other != other.lower() else ""
                raise GlslError(f"#{other} is not a directive{hint}", line)

    def conditional(self, word: Token, rest: list[Token]) -> None:
        if word.text.startswith("if"):
            if len(self.conditionals) >= MAX_NESTING:
                raise LimitExceeded(f"#if nests past the limit of {MAX_NESTING} levels", word.line)
            self.conditionals.append(_Conditional(word.line, skipped=not self.taking))
        elif not self.conditionals:
            raise GlslError(f"#{word.text} has no #if before it", word.line)
        current = self.conditionals[-1]
        if word.text == "endif":
            self.conditionals.pop()
            return
        if current.had_else:
            raise GlslError(f"#{word.text} comes after #else", word.line)
        current.had_else = word.text == "else"
        current.taking = not current.settled and (current.had_else or self.holds(word, rest))
        current.settled |= current.taking

    def holds(self, word: Token, rest: list[Token]) -> bool:
        if word.text in ("ifdef", "ifndef"):
            return self.is_defined(_macro_name(rest, word.line)) == (word.text == "ifdef")
        tokens = self.macros.expand(self.answer_defined(rest, word.line))
        return bool(
            condition_value(tokens, self.catalog, word.line, names_are_zero=self.target.language == "glsl")
        )

    def answer_defined(self, tokens: list[Token], line: int) -> list[Token]:
        answered = []
        at = 0
        while at < len(tokens):
            token = tokens[at]
            at += 1
            if token.text == "defined":
                bracketed = [each.text for each in tokens[at : at + 3 : 2]] == ["(", ")"]
                name = _macro_name(tokens[at + bracketed : at + 2], line)
                token = Token("number", str(int(self.is_defined(name))), line)
                at += 3 if bracketed else 1
            answered.append(token)
        return answered

    def is_defined(self, name: Token) -> bool:
        return name.text in self.macros.defined or self.predefined(name) is not None

    def predefined(self, name: Token) -> int | None:
        if name.text == "VULKAN" and self.api == VULKAN_API:
            return 100
        if not name.text.startswith(("GL_", "__")):
            return None
        is_es = self.target.language == "essl"
        values = {
            "__LINE__": max(name.line + self.line_shift, 0),
            "__FILE__": self.file_number,
            "__VERSION__": int(self.target.version.replace(".", "")),
            "GL_ES": 1 if is_es else None,
            "GL_es_profile": 1 if is_es else None,
            "GL_FRAGMENT_PRECISION_HIGH": 1 if is_es or self.target.version >= "1.30" else None,
            "GL_core_profile": 1 if not is_es and self.target.version >= "1.50" else None,
            "GL_compatibility_profile": 1 if self.target.compatibility else None,
        }
        if name.text in values:
            return values[name.text]
        offered = self.catalog.extensions_in(self.target)
        return 1 if name.text in offered and name.text != VULKAN else None

    def own_macro_name(self, tokens: Sequence[Token], line: int) -> Token:
        name = _macro_name(tokens, line)
        if name.text.startswith("GL_") or name.text in ("defined", "__LINE__", "__FILE__", "__VERSION__"):
            raise GlslError(f"the macro name {name.text} is reserved", line)
        return name

    def define(self, tokens: list[Token], line: int) -> None:
        name = self.own_macro_name(tokens, line)
        macro = read_definition(name, tokens[1:])
        if self.macros.defined.setdefault(name.text, macro).spelling() != macro.spelling():
            message = f"the macro {name.text} is already defined differently; put a default inside #ifndef"
            raise GlslError(message, line)

    def read_version(self, tokens: list[Token], line: int) -> None:
        text = " ".join(token.text for token in tokens)
        match = re.fullmatch(r"(\d)(\d\d)(?: (core|compatibility|es))?", text)
        version, profile = (f"{match[1]}.{match[2]}", match[3] or "") if match else ("", "")
        if version in self.catalog.versions["essl"]:
            is_known = profile == ("" if version == "1.00" else "es")
        else:
            is_known = (
                version in self.catalog.versions["glsl"]
                and profile != "es"
                and (not profile or version >= "1.50")
            )
        if not is_known:
            raise GlslError(f"'#version {text}' names no version; write one such as 450, 300 es or 100", line)
        self.set_version(version, profile)
        self.version_line = line

    def read_extension(self, tokens: list[Token], line: int) -> None:
        match [token.text for token in tokens]:
            case ["all", ":", "require" | "enable"]:
                raise GlslError("'#extension all' takes only warn or disable", line)
            case [name, ":", behaviour] if behaviour in _BEHAVIOURS:
                self.extensions.append(ExtensionDirective(name, behaviour, line))
            case _:
                raise GlslError(f"write '#extension NAME : ' and one of {', '.join(_BEHAVIOURS)}", line)

    def renumber(self, tokens: list[Token], line: int) -> None:
        tokens = [token for token in self.macros.expand(tokens) if token.kind != "string"]
        if (
            len(tokens) > 1
            and tokens[-1].kind == "number"
            and (tokens[-2].kind == "number" or tokens[-2].text == ")")
        ):
            self.file_number = condition_value([tokens.pop()], self.catalog, line, names_are_zero=False)
        # Before GLSL 3.30 the number is that of the directive's own line.
        counts_next_line = self.target.language == "essl" or self.target.version >= "3.30"
        self.line_shift = (
            condition_value(tokens, self.catalog, line, names_are_zero=False) - line - counts_next_line
        )


def _macro_name(tokens: Sequence[Token], line: int) -> Token:
    if not tokens or tokens[0].kind != "name":
        raise GlslError("this directive needs a macro name", line)
    return tokens[0]
