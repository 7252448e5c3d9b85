"""Some files of a library with all that they include, preprocessed and cut into declarations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Target
from refgen.glsl.errors import GlslError
from refgen.glsl.library.chunks import Chunk, head_of, split
from refgen.glsl.library.files import LINES_PER_FILE, LibraryFiles
from refgen.glsl.library.outline import glslify_pragma
from refgen.glsl.limits import room_to_nest
from refgen.glsl.syntax.macros import Macro
from refgen.glsl.syntax.preprocess import Preprocessed, Preprocessor
from refgen.glsl.syntax.reading import SourceReader, included_name
from refgen.glsl.syntax.tokens import Token, tokenize
from refgen.inputs import Fingerprints

_REQUIRE = re.compile(r"""(\w+)=require\(["']?([^"',)]+)["']?((?:,\w+=[\w.]+)*)\);?""")
_NOT_FOUND = "was not read: no such file is beside this one or in an include folder of the project"


class Fault(NamedTuple):
    """Why some of a library does not compile."""

    file: str
    line: int
    message: str
    kind: str = "invalid"  # or "clash", or "unchecked" for valid GLSL that the checker cannot judge


class Settings(NamedTuple):
    """What every file of a library is compiled with."""

    catalog: Catalog
    files: LibraryFiles
    defines: Mapping[str, str]
    version: str = ""  # for files with no #version, as in "300 es"


class Requirement(NamedTuple):
    """`#pragma glslify: NAME = require(PATH, INNER = OUTER)`"""

    path: Path
    bindings: Mapping[str, str]
    line: int


class Condition(NamedTuple):
    """An `#if` whose answer may depend on the target."""

    word: str
    text: str
    macros: tuple[tuple[str, Macro], ...]  # those that it uses

    def answer(self, target: Target, catalog: Catalog) -> bool | None:
        """None if it is an error there."""
        preprocessor = Preprocessor(
            catalog, {}, target.version, SourceReader(None, tolerant=True), target.api
        )
        preprocessor.macros.defined = dict(self.macros)
        try:
            return preprocessor.holds(Token("name", self.word, 1), tokenize(self.text))
        except GlslError:
            return None


class Module:
    """Each file counts once, however often it is included, so a shared header needs no guard."""

    def __init__(
        self,
        sources: Sequence[Path],
        settings: Settings,
        prelude: "Module | None" = None,
        target: Target | None = None,
    ) -> None:
        """With a `target`, it is read as that would read it, unless it has a #version."""
        self._files = settings.files
        self.sources = [settings.files.named(path) for path in sources]
        self.inputs: Fingerprints = {}
        self.faults: list[Fault] = []
        self.read: set[Path] = set(prelude.read if prelude else ())
        self.requirements: dict[str, Requirement] = {}
        self.export = ""
        self.conditions: dict[Condition, bool] = {}  # with the answer to each
        self.text: Preprocessed | None = None  # None if a directive has a mistake
        self.has_version = False
        for path in self.sources:
            self.inputs[str(path.absolute())] = self._files.inputs.add(path)
        try:
            with room_to_nest():
                self.text = _Preprocessor(self, settings, prelude, target).run("")
        except GlslError as error:
            self.fail(error.line, error.message)
        self._spans = split(self.text.tokens if self.text else ())
        self._chunks: dict[int, Chunk] = {}
        self.heads = list(map(head_of, self._spans))
        self.by_name: dict[str, list[int]] = {}
        for number, (tokens, head) in enumerate(zip(self._spans, self.heads, strict=True)):
            for at in head.places:
                self.by_name.setdefault(tokens[at].text, []).append(number)

    @property
    def macros(self) -> Mapping[str, Macro]:
        return self.text.macros if self.text else {}

    def fail(self, line: int, message: str) -> None:
        file, own_line, _ = self._files.lines.place(line)
        self.faults.append(Fault(file or self.sources[0].as_posix(), max(own_line, 1), message))

    def file_of(self, number: int) -> str:
        return self._files.lines.place(self._spans[number][0].line).file or ""

    def chunk(self, number: int) -> Chunk:
        if number not in self._chunks:
            tokens = self._spans[number]
            file, line, _ = self._files.lines.place(first := tokens[0].line)
            # What an #include brings into the middle of a declaration has no line in this file.
            own = range(first, first - first % LINES_PER_FILE + LINES_PER_FILE)
            tokens = [token if token.line in own else token._replace(line=first) for token in tokens]
            self._chunks[number] = Chunk.of(tokens, file or "", line)
        return self._chunks[number]


class _Reader(SourceReader):
    def __init__(self, module: Module, files: LibraryFiles) -> None:
        super().__init__(files, tolerant=True)
        self.lines = files.lines
        self._module, self._files = module, files
        self.stack: list[tuple[Path, Iterator[list[Token]]]] = []

    def read(self, source: str) -> Iterator[list[Token]]:
        for path in self._module.sources:
            self._enter(path)
            while self.stack:
                if tokens := next(self.stack[-1][1], None):
                    yield tokens
                else:
                    self.stack.pop()

    def include(self, tokens: Sequence[Token], line: int) -> None:
        name, is_quoted = included_name(tokens, line)
        if path := self.search([name], line, is_relative=is_quoted):
            self._enter(path)

    def search(self, names: Sequence[str], line: int, *, is_relative: bool = True) -> Path | None:
        beside = self.stack[-1][0].parent if is_relative else None
        for name in names:
            if path := self._files.search(name, beside, self._module.inputs):
                return path
        self._module.fail(line, f"{names[0]} {_NOT_FOUND}")
        return None

    def _enter(self, path: Path) -> None:
        if path not in self._module.read:
            self._module.read.add(path)
            self.stack.append((path, iter(self._files.tokens(path))))


class _Preprocessor(Preprocessor):
    reader: _Reader

    def __init__(
        self, module: Module, settings: Settings, prelude: Module | None, target: Target | None
    ) -> None:
        catalog = settings.catalog
        version, api = (target.version, target.api) if target else (catalog.versions["glsl"][-1], None)
        defines = {} if prelude else settings.defines
        super().__init__(catalog, defines, version, _Reader(module, settings.files), api)
        self._module = module
        self.macros.defined |= prelude.macros if prelude else {}
        lines = (tokens for path in module.sources for tokens in settings.files.tokens(path))
        stated = next((each for each in lines if each[0].text == "#" and _word(each) == "version"), None)
        if stated:
            self.read_version(stated[2:], stated[0].line)
        elif settings.version:
            self.read_version(tokenize(settings.version), 0)
        module.has_version = bool(stated or settings.version)

    def directive(self, word: Token, rest: list[Token], *, is_first: bool) -> None:
        if word.text != "version":  # editors want one in each file, and the first has been read
            super().directive(word, rest, is_first=is_first)

    def pragma(self, tokens: list[Token]) -> None:
        text = glslify_pragma(tokens)
        if found := _REQUIRE.fullmatch(text):
            name, path, bindings = found.groups()
            if file := self.reader.search(
                _glslify_paths(path, len(self.reader.stack[-1][0].parts)), tokens[0].line
            ):
                bound = dict(re.findall(r"(\w+)=([\w.]+)", bindings))
                self._module.requirements[name] = Requirement(file, bound, tokens[0].line)
        elif found := re.fullmatch(r"export\((\w+)\);?", text):
            if len(self.reader.stack) == 1:
                self._module.export = found[1]
        elif text:
            self._module.fail(tokens[0].line, "write 'NAME = require(PATH)' or 'export(NAME)' after glslify:")

    def holds(self, word: Token, rest: list[Token]) -> bool:
        answer = super().holds(word, rest)
        if self._module.has_version:
            return answer
        macros: dict[str, Macro] = {}
        pending, varies = [rest], False
        for tokens in pending:
            for at, token in enumerate(tokens):
                if token.kind != "name" or token.text in macros or token.text == "defined":
                    continue
                if macro := self.macros.defined.get(token.text):
                    macros[token.text] = macro
                    pending.append(list(macro.body))
                    continue
                # Only desktop GLSL takes an unknown name for 0.
                is_tested = word.text.endswith("def") or "defined" in [
                    t.text for t in tokens[max(at - 2, 0) : at]
                ]
                varies |= token.text.startswith(("GL_", "__")) or token.text == "VULKAN" or not is_tested
        if varies:
            text = " ".join(token.text for token in rest)
            self._module.conditions[Condition(word.text, text, tuple(macros.items()))] = answer
        return answer


def _word(directive: list[Token]) -> str:
    return directive[1].text if directive[1:] else ""


def _glslify_paths(path: str, depth: int) -> list[str]:
    """As Node seeks a module: a path that does not start with a dot is in some `node_modules` above."""
    folders = [""] if path.startswith(".") else ["", *("../" * up + "node_modules/" for up in range(depth))]
    return [folder + path + ending for folder in folders for ending in ("", ".glsl", "/index.glsl")]
