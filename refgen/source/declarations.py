"""Reads a page's prototypes and variable declarations, and keeps the prose between them."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from refgen.model import Node, Parameter, Prototype, Variable
from refgen.source import rules
from refgen.source.problems import excerpt
from refgen.source.prose import ProseReader
from refgen.source.tree import Content, SourceElement, SourceText, first_word_line, is_blank, one_line

_QUALIFIERS = frozenset(
    {"const", "in", "out", "inout", "uniform", "buffer", "shared", "attribute", "varying", "patch"}
    | {"highp", "mediump", "lowp", "precise", "invariant", "flat", "smooth", "noperspective", "centroid"}
    | {"sample", "coherent", "volatile", "restrict", "readonly", "writeonly"}
)
_DECLARATOR = re.compile(r"(?P<type>.*?)(?<!\w)(?P<name>[^\W\d]\w*+) ?(?P<sizes>(?:\[[^\[\]]*\] ?)*+)")
_FUNCTION_POINTER = re.compile(
    r"(?P<returns>[^()]+?) ?(?:\((?P<pointer>[\w ]*\*[* ]*+)(?P<name>\w*+) ?\)"
    r"|\b(?P<bare>\w++)) ?(?P<call>\(.*\))"
)
_LONGEST = 1_000  # characters of one declarator
_DECLARATIONS = ("funcprototype", "fieldsynopsis")


@dataclass
class Synopsis:
    """Prose and declarations are kept apart; their lines give their order."""

    prose: ProseReader
    prototypes: list[Prototype] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)

    def read(self, content: list[Content], in_paragraph: bool = False) -> None:
        loose: list[Content] = []
        for item in content:
            if isinstance(item, SourceText) or not _declares(item, in_paragraph):
                loose.append(item)
                continue
            self._keep(loose)
            loose = []
            if item.tag == "funcprototype":
                loose += self._prototype(item)
            elif item.tag in ("fieldsynopsis", "function"):
                loose += self._written_out(item)
            else:
                self.read(item.children, in_paragraph or item.tag == "para")
        self._keep(loose)

    def _keep(self, prose: list[Content]) -> None:
        if not all(map(is_blank, prose)):
            self.nodes += self.prose.blocks(prose)

    def _prototype(self, element: SourceElement) -> list[Content]:
        """Returns what is left to print as prose."""
        head = next(iter(element.elements("funcdef")), None)
        function = next(iter(head.elements("function")), None) if head else None
        if head is None or function is None or not function.words:
            return self._written_out(element)
        returns = _spaced(
            SourceElement("", head.line, [item for item in head.children if item is not function])
        )
        parameters = tuple(
            _parameter(text, part.line, optional=part.get("choice") == "opt")
            for part in element.elements("paramdef", "varargs")
            if (text := _spaced(part)) not in ("void", "")
        )
        returns = one_line(" ".join([*(part.words for part in element.elements("modifier")), returns]))
        self.prototypes.append(Prototype(function.words, returns, parameters, head.line))
        read = ("funcdef", "paramdef", "void", "varargs", "modifier")
        return [item for item in element.children if isinstance(item, SourceText) or item.tag not in read]

    def _written_out(self, element: SourceElement) -> list[Content]:
        """A declaration that is just text, perhaps with a comment after it."""
        code, slashes, comment = _spaced(element).partition("//")
        code = code.strip().removesuffix(";").strip()
        if "(" in code.partition("=")[0] and (prototype := _parse_prototype(element)):
            self.prototypes.append(prototype)
        elif variable := _parse_variable(code, element.line):
            self.variables.append(variable)
        else:
            message = f"cannot read the declaration '{excerpt(code)}', so it is printed but not checked"
            self.prose.log.report(rules.DECLARATION, element.line, message)
            return [
                SourceElement("programlisting", element.line, [SourceText(_spaced(element), element.line)])
            ]
        return (
            [SourceElement("code", element.line, [SourceText(slashes + comment, element.line)])]
            if slashes
            else []
        )


def _declares(element: SourceElement, in_paragraph: bool) -> bool:
    if element.tag == "function":  # in a sentence, a lone name only mentions something
        return " " in element.words or (not in_paragraph and "(" in element.words)
    return (
        element.tag in (*_DECLARATIONS, "funcsynopsis")
        or (element.tag == "para" and any(_declares(child, True) for child in element.elements()))
        or element.first(*_DECLARATIONS) is not None
    )


def _spaced(element: SourceElement) -> str:
    """The text, with a space wherever an element starts or ends."""
    parts = []
    for item in element.children:
        if isinstance(item, SourceText):
            parts.append(item.text)
        elif item.tag == "initializer" and not item.words.startswith("="):
            parts.append(f" = {item.words}")
        elif item.tag == "funcparams":
            parts.append(f"({_spaced(item)})")
        else:
            parts.append(f"[{_spaced(item)}]" if item.tag == "optional" else f" {_spaced(item)} ")
    return "..." if element.tag == "varargs" else one_line("".join(parts))


def _parameter(text: str, line: int, optional: bool = False) -> Parameter:
    if text.startswith("["):
        text, optional = text[1:], True
    if text.count("]") > text.count("["):
        text = text.removesuffix("]")
    qualifiers, type_name, name = _split(text.strip())
    return Parameter(type_name, name, line, qualifiers, optional)


@lru_cache(maxsize=1024)
def _split(declarator: str) -> tuple[tuple[str, ...], str, str]:
    """The qualifiers, the type with its array sizes, and the name, which may be missing."""
    words = declarator.split()
    count = next((i for i, word in enumerate(words[:-1]) if word not in _QUALIFIERS), max(len(words) - 1, 0))
    rest = " ".join(words[count:])
    if len(rest) <= _LONGEST and (found := _FUNCTION_POINTER.fullmatch(rest)):
        pointer = one_line(found["pointer"] or "*")
        printed = f"{found['returns']} ({pointer}){found['call']}"
        return tuple(words[:count]), printed, found["name"] or found["bare"] or ""
    match = _DECLARATOR.fullmatch(rest) if len(rest) <= _LONGEST else None
    if not match or not match["type"]:
        return tuple(words[:count]), rest, ""
    type_name = re.sub(r" ?([\[\]]) ?", r"\1", match["type"].strip() + match["sizes"])
    return tuple(words[:count]), type_name, match["name"]


def _parse_variable(code: str, line: int) -> Variable | None:
    declarator, _, value = code.partition("=")
    qualifiers, type_name, name = _split(declarator.strip())
    return (
        Variable(name, type_name, line, qualifiers, value.strip()) if name and "(" not in type_name else None
    )


def _parse_prototype(element: SourceElement) -> Prototype | None:
    """`type name(type a, [type b]);` from text, each parameter on the line where it starts."""
    pieces: list[SourceText] = []  # the head, then each parameter
    starts_piece, depth, closed = True, 0, False
    for text in element.texts():
        line = text.line
        for token in re.split(r"(\[\s*,|[(),])", text.text + " "):
            depth += (token == "(") - (token == ")")
            if closed and token.strip(" \n\xa0;"):
                return None if not token.lstrip(" \n;").startswith("//") else _prototype_of(pieces)
            if token == ")" and depth == 0:
                closed = True
            elif depth == 1 and (token == "(" or token.endswith(",")):
                pieces += [SourceText("[", line)] if token.startswith("[") else []
                starts_piece = not token.startswith("[")
            elif not closed and starts_piece and not is_blank(SourceText(token, line)):
                pieces.append(SourceText(token, first_word_line(SourceText(token, line))))
                starts_piece = False
            elif not closed and pieces and not starts_piece and len(pieces[-1].text) <= _LONGEST:
                pieces[-1].text += token
            line += token.count("\n")
    return _prototype_of(pieces) if closed else None


def _prototype_of(pieces: list[SourceText]) -> Prototype | None:
    if not pieces:
        return None
    qualifiers, returns, name = _split(one_line(pieces[0].text))
    parameters = (_parameter(one_line(p.text), p.line) for p in pieces[1:] if one_line(p.text) != "void")
    return (
        Prototype(name, " ".join((*qualifiers, returns)), tuple(parameters), pieces[0].line) if name else None
    )
