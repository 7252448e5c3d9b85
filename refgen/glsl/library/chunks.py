"""Top-level declarations, told apart by their brackets alone, so that one with a mistake spoils no other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.glsl.syntax.tokens import Token, tokenize

Kind = Literal["function", "prototype", "struct", "constant", "uniform", "variable", "macro", "other"]

_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_PARAMETER_QUALIFIERS = frozenset({"const", "in", "out", "inout", "lowp", "mediump", "highp", "precise"})
_WITH_ARGUMENTS = ("layout", "subroutine")


class Splitter:
    """Takes tokens as they come, and gives each declaration that they complete."""

    def __init__(self) -> None:
        self.pending: list[Token] = []
        self.depth = 0
        self._is_function = False

    def feed(self, tokens: Iterable[Token]) -> Iterator[list[Token]]:
        for token in tokens:
            text = token.text
            self.pending.append(token)
            if text == "{":
                if not self.depth:
                    self._is_function = len(self.pending) > 1 and self.pending[-2].text in (")", "]")
                self.depth += 1
            elif text == "}":
                self.depth -= 1
                if self.depth < 0 or (self._is_function and not self.depth):
                    yield from self.flush()
            elif text == ";" and not self.depth:
                yield from self.flush()

    def flush(self) -> list[list[Token]]:
        tokens, self.pending, self.depth = self.pending, [], 0
        return [tokens] if tokens and tokens[0].text != ";" else []


def split(tokens: Iterable[Token]) -> list[list[Token]]:
    splitter = Splitter()
    return [*splitter.feed(tokens), *splitter.flush()]


class Head(NamedTuple):
    kind: Kind
    places: tuple[int, ...]  # of the names that it declares, among its tokens


def head_of(tokens: Sequence[Token]) -> Head:
    """What a declaration declares. A block declares its own name, and its instance or else its members."""
    if tokens[0].text == "precision":
        return Head("other", ())
    outer: list[int] = []
    for at in outside_brackets(tokens):
        outer.append(at)
        if tokens[at].text in ("=", "{"):
            break
        name = tokens[at - 1]
        if tokens[at].text == "(" and at > 1 and name.kind == "name" and name.text not in _WITH_ARGUMENTS:
            return Head("function" if any(each.text == "{" for each in tokens) else "prototype", (at - 1,))
    words = {tokens[at].text for at in outer}
    places = declarators(tokens)
    if outer and tokens[opening := outer[-1]].text == "{" and opening:
        if not places and "struct" not in words:
            places = [opening + 1 + at for at in declarators(tokens[opening + 1 :])]
        if tokens[opening - 1].text != "struct":
            places.insert(0, opening - 1)
    places = [at for at in places if tokens[at].kind == "name" and not tokens[at].text.startswith("gl_")]
    if not places:
        return Head("other", ())
    kinds: dict[str, Kind] = {"struct": "struct", "uniform": "uniform", "const": "constant"}
    return Head(next((kind for word, kind in kinds.items() if word in words), "variable"), tuple(places))


def outside_brackets(tokens: Sequence[Token]) -> Iterator[int]:
    """The places of the tokens that no bracket encloses, opening brackets among them."""
    depth = 0
    for at, token in enumerate(tokens):
        if depth == 0:
            yield at
        depth += _NESTING.get(token.text, 0)


def declarators(tokens: Sequence[Token]) -> list[int]:
    """The places of the names in declarations of variables or parameters."""
    places, last_name, in_value = [], None, False
    for at in outside_brackets(tokens):
        text = tokens[at].text
        if text in (",", ";", "="):
            if last_name is not None:
                places.append(last_name)
            last_name, in_value = None, text == "=" or (in_value and text not in ",;")
        elif text == "{":
            last_name = None
        elif tokens[at].kind == "name" and not in_value and text not in KEYWORDS and at:
            last_name = at
    return places if last_name is None else [*places, last_name]


class WrittenParameter(NamedTuple):
    qualifiers: tuple[str, ...]
    type: str
    name: str

    @property
    def direction(self) -> str:
        return next((word for word in self.qualifiers if word.endswith("out")), "in")


def parameters_after(tokens: Sequence[Token], name_at: int) -> tuple[WrittenParameter, ...]:
    """Those of the function whose name is at this place."""
    groups: list[list[Token]] = [[]]
    depth = 0
    for token in tokens[name_at + 2 :]:
        depth += _NESTING.get(token.text, 0)
        if depth < 0 or token.text in ("{", ";"):
            break
        if token.text == "," and not depth:
            groups.append([])
        else:
            groups[-1].append(token)
    parameters = []
    for group in groups:
        qualifiers = tuple(token.text for token in group if token.text in _PARAMETER_QUALIFIERS)
        rest = [token for token in group if token.text not in _PARAMETER_QUALIFIERS]
        if rest and rest[0].text != "void":
            named = declarators(rest)[-1:]
            type = spelling(token for at, token in enumerate(rest) if at not in named)
            parameters.append(WrittenParameter(qualifiers, type, rest[named[0]].text if named else ""))
    return tuple(parameters)


def spelling(tokens: Iterable[Token]) -> str:
    """On one line, and spaced as it was written."""
    text, line = "", 0
    for token in tokens:
        text += " " * ((token.spaced or token.line != line) and token.text != "[") + token.text
        line = token.line
    return text.strip()


class Chunk(NamedTuple):
    """One top-level declaration, after preprocessing."""

    file: str
    line: int
    text: str  # its tokens, with a space between them, each on its own line of the source
    kind: Kind
    names: tuple[str, ...]
    used: frozenset[str]  # every name in it that does not follow a dot
    signature: tuple[str, ...] = ()  # the types of a function's parameters

    @classmethod
    def of(cls, tokens: Sequence[Token], file: str, line: int) -> "Chunk":
        """`line` is that of the first token."""
        head = head_of(tokens)
        parts, used, previous, reached = [], set(), "", tokens[0].line
        for token in tokens:
            kind, text, at = token[:3]
            if at > reached:
                parts.append("\n" * (at - reached))
                reached = at
            parts.append(text)
            if kind == "name" and previous != ".":
                used.add(text)
            previous = text
        parameters = (
            parameters_after(tokens, head.places[0]) if head.kind in ("function", "prototype") else ()
        )
        names = tuple(tokens[at].text for at in head.places)
        signature = tuple(parameter.type for parameter in parameters)
        return cls(file, line, " ".join(parts), head.kind, names, frozenset(used), signature)

    @property
    def code(self) -> str:
        """The same wherever it stands, and however it is laid out."""
        return " ".join(self.text.split())

    @property
    def prototype(self) -> str:
        """Of a function."""
        return self.code.partition("{")[0] + ";"

    def with_tokens(self, tokens: Sequence[Token]) -> "Chunk":
        return Chunk.of(tokens, self.file, self.line) if tokens else self

    def renamed(self, names: Mapping[str, str]) -> "Chunk":
        if self.used.isdisjoint(names):
            return self
        tokens = tokenize(self.text)
        for at, token in enumerate(tokens):
            if token.text in names and tokens[at - 1].text != ".":
                tokens[at] = token._replace(text=names[token.text])
        return self.with_tokens(tokens)

    def free_names(self, catalog: Catalog) -> frozenset[str]:
        """Those that it uses and does not declare. None, if it cannot be parsed."""
        try:
            statements = parsed(self.text, self.line, catalog)
        except GlslError:
            return frozenset()
        named: set[str] = set()
        declared: set[str] = set()
        for node in (node for statement in statements for node in syntax.walk(statement)):
            is_struct = isinstance(node, syntax.TypeName) and node.members is not None
            if isinstance(node, syntax.Declarator | syntax.ParameterDeclaration):
                declared.add(node.name)
            elif isinstance(node, syntax.Identifier | syntax.Call | syntax.TypeName):
                (declared if is_struct else named).add(node.name)
        calls = {name for name in declared if f" {name} (" in self.text}  # as in `float fade = fade(t);`
        return frozenset(named - (declared - calls))


@lru_cache(maxsize=4096)  # many files include the same few
def parsed(text: str, line: int, catalog: Catalog) -> tuple[syntax.Statement, ...]:
    """A chunk's text, which starts on `line`."""
    return parse(tokenize(text, line), catalog)
