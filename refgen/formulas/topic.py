"""What a page is about: its built-ins, their parameters, and the other names that it explains."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from refgen.formulas.claims import RESULT, UndefinedIf
from refgen.formulas.notation.tokens import PI, MathToken, Tokens, is_comparison, variables
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.types import Basic
from refgen.model import Kind, Node, Page
from refgen.source.math_text import math_text
from refgen.spelling import nearest

_TELLING_WORD = re.compile(r"[a-z]{5,}")  # shorter words are too common to identify a parameter
_MATH_FUNCTION = re.compile(r"ln|sgn|det|arc\w+")


@dataclass
class Glossary:
    """What a page's prose says of the names in its formulas."""

    page: Page
    meanings: dict[str, str] = field(default_factory=dict)  # a parameter's name, or RESULT
    introduced: set[str] = field(default_factory=set)  # names that stand on their own in a sentence
    nouns: set[str] = field(default_factory=set)  # for the result: "fractional part"
    unit: set[str] = field(default_factory=set)  # parameters that must be normalised
    undefined: list[UndefinedIf] = field(default_factory=list)  # its sentences on undefined inputs

    def meaning(self, name: str) -> str | None:
        if name == RESULT or name in self.meanings:
            return self.meanings.get(name, RESULT)
        described = [parameter for parameter, words in self._descriptions.items() if name in words]
        return described[0] if len(described) == 1 else None

    @cached_property
    def _descriptions(self) -> dict[str, frozenset[str]]:
        """The words that describe each parameter."""
        section = self.page.section("parameters")
        return {
            name: frozenset(_TELLING_WORD.findall(entry.children[-1].plain))
            for entry in (section.walk() if section else ())
            if entry.kind is Kind.ENTRY
            for term in entry.children[:-1]
            for name in re.findall(r"(\w+)\s*(?:,|$)", term.plain.strip())
        }


class PageTopic:
    def __init__(self, page: Page, catalog: Catalog) -> None:
        self.page, self.catalog = page, catalog
        printed = [prototype.name for prototype in page.prototypes] + [name.text for name in page.names]
        printed += [variable.name for variable in page.variables]
        printed += _subjects_of_guide(page) if page.is_guide else ()
        known = tuple(name for name in dict.fromkeys(printed) if name in catalog)
        self.is_known = bool(known)  # else its formulas can be found, but not run
        self.names = known or tuple(dict.fromkeys(printed))
        parameters = [parameter for prototype in page.prototypes for parameter in prototype.parameters]
        self.parameters = frozenset(parameter.name for parameter in parameters)
        self.outputs = frozenset(parameter.name for parameter in parameters if "out" in parameter.qualifiers)
        self.glossary = Glossary(page)
        self._signatures = {frozenset(p.name for p in prototype.parameters) for prototype in page.prototypes}

    def __contains__(self, name: object) -> bool:
        return name in self.names or name in self.parameters

    @property
    def builtins(self) -> list[Builtin]:
        return [self.catalog[name] for name in self.names if self.is_known]

    @cached_property
    def results(self) -> set[Basic]:
        """The scalars, vectors and matrices that its functions return."""
        results = (overload.returns for builtin in self.builtins for overload in builtin.overloads)
        return {result for result in results if isinstance(result, Basic)}

    @cached_property
    def result_kinds(self) -> set[str]:
        return {result.scalar.kind for result in self.results}

    def mentioned_in(self, tokens: Iterable[MathToken]) -> str:
        """The first of the page's built-ins that the tokens name."""
        return next((token.text for token in tokens if token.text in self.names), "")

    def is_whole_formula(self, tokens: Tokens) -> bool:
        """Whether an expression computes something from all the arguments and no more, as a formula does."""
        if len(tokens) <= 2 or self.mentioned_in(tokens) or not self.are_the_arguments(variables(tokens)):
            return False
        return not is_comparison(tokens) or self.result_kinds == {"bool"}

    def are_the_arguments(self, used: Iterable[str]) -> bool:
        """Whether the names are the parameters of one prototype, apart from letters and notation."""
        meant = (self.glossary.meanings.get(name, name) for name in used)
        names = frozenset(name for name in meant if name in self.parameters or not self._is_notation(name))
        if self._signatures:
            return bool(names) and names in self._signatures
        return len(names) > 1 and all(name in self.catalog for name in names)

    def is_foreign_label(self, name: str) -> bool:
        """Whether a name is a built-in of another page, or a misspelling of one of this page."""
        return name not in self and bool(name in self.catalog or self.intended_name(name))

    def intended_name(self, name: str) -> str | None:
        """The page's built-in that `name` misspells. Its name in another language is not a misspelling."""
        equivalents = (
            each for builtin in self.builtins for names in builtin.equivalents.values() for each in names
        )
        is_meant = name in self or name in self.catalog or name in equivalents
        return None if is_meant else nearest(name, self.names)

    def is_result(self, name: str) -> bool:
        return self.glossary.meanings.get(name, name) == RESULT and name not in self.parameters

    def is_shader_output(self, name: str) -> bool:
        return name in self.catalog and any(each.storage == "out" for each in self.catalog[name].declarations)

    def is_variable(self, name: str) -> bool:
        return name in self.catalog and self.catalog[name].kind != "function"

    def is_function(self, name: str) -> bool:
        return name in self.catalog and self.catalog[name].kind == "function"

    def _is_notation(self, name: str) -> bool:
        """Mathematics needs no brackets in "sin x", so a function's name may look like a variable."""
        is_constant = len(name) == 1 or name in PI or name in ("true", "false")
        return is_constant or self.is_function(name) or bool(_MATH_FUNCTION.fullmatch(name))


def _subjects_of_guide(page: Page) -> list[str]:
    """A guide is about the built-ins that its listings, mathematics and lines of code give equations for."""
    texts = [node.plain for node in page.nodes if node.kind is Kind.LISTING]
    texts += (math_text(node.math) for node in page.nodes if node.math)
    texts += (node.plain for node in page.nodes if node.kind is Kind.PARAGRAPH and _is_only_code(node))
    return [name for text in texts for name in defined_by_equations(text)]


def _is_only_code(paragraph: Node) -> bool:
    return [child.kind for child in paragraph.children if child.plain.strip(".,\n ")] == [Kind.CODE]


def defined_by_equations(text: str) -> list[str]:
    """The functions whose calls stand on the left of equations."""
    return re.findall(r"^\s*(\w+)\(.*?\)\S* +==? ", text, re.MULTILINE)
