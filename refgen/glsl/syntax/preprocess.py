"""The preprocessor: directives and conditional text, on tokens."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target, availability
from refgen.glsl.catalog.support import VULKAN_API, ShadingLanguage
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_NESTING, room_to_nest
from refgen.glsl.lines import LineMap
from refgen.glsl.syntax.conditions import directive_values
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.macros import Macro, Macros, read_definition
from refgen.glsl.syntax.reading import SourceReader, UnreadInclude
from refgen.glsl.syntax.tokens import Token, tokenize

NO_DEFINES: Mapping[str, str] = MappingProxyType({})
_BEHAVIOURS = ("require", "enable", "warn", "disable")


class ExtensionDirective(NamedTuple):
    name: str
    behaviour: str  # "require", "enable", "warn" or "disable"
    line: int


class Preprocessed(NamedTuple):
    """Lines count on through included files, as `lines` tells. `#line` changes only `__LINE__`."""

    tokens: list[Token]
    target: Target  # as #version says
    version_line: int  # 0 where the source has no #version
    extensions: tuple[ExtensionDirective, ...]
    lines: LineMap
    unread: tuple[UnreadInclude, ...]
    macros: Mapping[str, Macro]  # as they stand at the end
    stage_pragmas: tuple[Token, ...] = ()  # the NAME of each `#pragma shader_stage(NAME)`
    features: tuple[tuple[str, int], ...] = ()  # those of features.def that it uses, each with a line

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
    tolerant: bool = False,
) -> Preprocessed:
    """`default_version` holds where there is no #version. "1.00", "3.00", "3.10" and "3.20" are ESSL.

    If `tolerant`, an included file that cannot be found is listed in `unread`, and is no error.
    """
    reader = SourceReader(includes, tolerant=tolerant)
    try:
        with room_to_nest():
            return Preprocessor(catalog, defines, default_version, reader, api).run(source)
    except GlslError as error:
        raise reader.lines.located(error) from None


class _Conditional:
    def __init__(self, line: int, *, skipped: bool) -> None:
        self.line = line
        self.settled = skipped  # no later branch can be taken
        self.taking = False
        self.had_else = False


class Preprocessor:
    def __init__(
        self,
        catalog: Catalog,
        defines: Mapping[str, str],
        version: str,
        reader: SourceReader,
        api: str | None,
    ) -> None:
        self.api = api
        self.catalog = catalog
        self.set_version(version, "")
        self.reader = reader
        self.output: list[Token] = []
        self.version_line = 0
        self.extensions: list[ExtensionDirective] = []
        self.stage_pragmas: list[Token] = []
        self.features: list[tuple[str, int]] = []
        self.conditionals: list[_Conditional] = []
        self.renumbered: dict[str | None, tuple[int, int]] = {}  # what #line adds, and its number, by file
        self.macros = Macros(self.predefined, catalog.library.macros)
        for name, value in defines.items():
            try:
                self.define([token._replace(line=0) for token in tokenize(f"{name} {value}")], 0)
            except GlslError as error:
                raise GlslError(f"in the definition of {name}: {error.message}") from None

    def set_version(self, version: str, profile: str) -> None:
        language: ShadingLanguage = "essl" if version in self.catalog.versions["essl"] else "glsl"
        self.target = Target(language, version, self.api, profile == "compatibility")

    def run(self, source: str) -> Preprocessed:
        text: list[Token] = []
        for number, tokens in enumerate(self.reader.read(source)):
            if self.taking:
                self.features += [("a line continuation", token.line) for token in tokens if token.continued][
                    :1
                ]
            if tokens[0].text != "#":
                if self.taking:
                    text += tokens
            elif len(tokens) > 1:
                self.output += self.macros.expand(text)
                text = []
                self.directive(tokens[1], tokens[2:], is_first=number == 0)
        self.output += self.macros.expand(text)
        if self.conditionals:
            raise GlslError("this #if has no #endif", self.conditionals[-1].line)
        extensions, unread = tuple(self.extensions), tuple(self.reader.unread)
        return Preprocessed(
            self.output,
            self.target,
            self.version_line,
            extensions,
            self.reader.lines,
            unread,
            self.macros.defined,
            tuple(self.stage_pragmas),
            tuple(self.features),
        )

    @property
    def taking(self) -> bool:
        return not self.conditionals or self.conditionals[-1].taking

    def directive(self, word: Token, rest: list[Token], *, is_first: bool) -> None:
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
                self.require_end(word, rest[1:])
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
            case "include" if rest and self.catalog.library.has_file(rest[0].text.strip('"')):
                pass  # all that it declares is there already
            case "include":
                self.reader.include(
                    rest if rest and rest[0].kind != "name" else self.macros.expand(rest), line
                )
            case "pragma":
                self.pragma(rest)
            case other:
                hint = "; directives are in lower case" if other != other.lower() else ""
                raise GlslError(f"#{other} is not a directive{hint}", line)

    def pragma(self, tokens: list[Token]) -> None:
        match [token.text for token in tokens]:
            case ["once"]:
                self.reader.read_only_once()
            case ["shader_stage", "(", _, ")"]:
                self.stage_pragmas.append(tokens[2])

    def conditional(self, word: Token, rest: list[Token]) -> None:
        if word.text.startswith("if"):
            if len(self.conditionals) >= MAX_NESTING:
                raise LimitExceeded(f"#if nests past the limit of {MAX_NESTING} levels", word.line)
            self.conditionals.append(_Conditional(word.line, skipped=not self.taking))
        elif not self.conditionals:
            raise GlslError(f"#{word.text} has no #if before it", word.line)
        current = self.conditionals[-1]
        if word.text not in ("if", "elif") and all(outer.taking for outer in self.conditionals[:-1]):
            self.require_end(word, rest[word.text.startswith("if") :])
        if word.text == "endif":
            self.conditionals.pop()
            return
        if current.had_else:
            raise GlslError(f"#{word.text} comes after #else", word.line)
        current.had_else = word.text == "else"
        current.taking = not current.settled and (current.had_else or self.holds(word, rest))
        current.settled |= current.taking

    def require_end(self, word: Token, surplus: list[Token]) -> None:
        """Desktop compilers let further tokens pass."""
        if surplus and self.target.language == "essl":
            raise GlslError(f"{surplus[0].text[:40]!r} cannot follow this #{word.text}", word.line)

    def holds(self, word: Token, rest: list[Token]) -> bool:
        if word.text in ("ifdef", "ifndef"):
            return self.is_defined(_macro_name(rest, word.line)) == (word.text == "ifdef")
        tokens = self.macros.expand(self.answer_defined(rest, word.line))
        is_desktop = self.target.language == "glsl"
        return bool(directive_values(tokens, self.catalog, word.line, 1, names_are_zero=is_desktop)[0])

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
        file, line, _ = self.reader.lines.place(name.call_end or name.line)
        shift, file_number = self.renumbered.get(file, (0, 0))
        values = {
            "__LINE__": max(line + shift, 0),
            "__FILE__": file_number,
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
        # A shader should take its fallback where an extension is only recognised.
        is_offered = name.text in offered and not self.catalog.extensions[name.text].recognised_only
        return 1 if is_offered and name.text != VULKAN else None

    def enables(self, feature: str) -> bool:
        latest = {directive.name: directive.behaviour for directive in self.extensions}
        enabled = {name for name, behaviour in latest.items() if behaviour != "disable"}
        return availability(self.target, self.catalog.features[feature]).is_met_by(enabled)

    def own_macro_name(self, tokens: Sequence[Token], line: int) -> Token:
        name = _macro_name(tokens, line)
        is_reserved = name.text.startswith("GL_") and not self.enables("a name that starts with gl_ or GL_")
        if is_reserved or name.text in ("defined", "__LINE__", "__FILE__", "__VERSION__"):
            raise GlslError(f"the macro name {name.text} is reserved", line)
        if "__" in name.text and line:
            self.features.append(("a macro name with two underscores in a row", line))
        return name

    def define(self, tokens: list[Token], line: int) -> None:
        name = self.own_macro_name(tokens, line)
        macro = read_definition(name, tokens[1:])
        if any(token.text == "##" for token in macro.body):
            self.features.append(("the ## operator", line))
        earlier, is_es = self.macros.defined.setdefault(name.text, macro), self.target.language == "essl"
        if earlier.spelling(with_spaces=is_es) != macro.spelling(with_spaces=is_es):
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
        number, *file_number = directive_values(tokens, self.catalog, line, 2)
        file, own_line, _ = self.reader.lines.place(line)
        # Before GLSL 3.30 the number is that of the directive's own line.
        counts_next_line = self.target.language == "essl" or self.target.version >= "3.30"
        file_number.append(self.renumbered.get(file, (0, 0))[1])
        self.renumbered[file] = number - own_line - counts_next_line, file_number[0]


def _macro_name(tokens: Sequence[Token], line: int) -> Token:
    if not tokens or tokens[0].kind != "name":
        raise GlslError("this directive needs a macro name", line)
    return tokens[0]
