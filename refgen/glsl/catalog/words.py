"""The words besides types and built-ins: qualifiers, layouts, keywords, macros and reserved words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from refgen.glsl.catalog.patterns import spelt_out
from refgen.glsl.catalog.rows import Row
from refgen.glsl.catalog.support import SupportReader, Supports

# The roles of qualifiers, in the order that the older versions demand
QUALIFIER_ROLES = (
    "foreign", "nonuniform", "precise", "invariance", "interpolation", "auxiliary", "memory", "constant",
    "storage", "precision",
)  # fmt: skip
SCOPES = ("invocation", "subgroup", "workgroup", "device")  # of coherence, from the narrowest
_STAGE_LISTS = ("in", "arrays_in", "written_in", "shared_in")
_ATTRIBUTES = (
    *_STAGE_LISTS,
    "on",
    "like",
    "slot",
    "incoming",
    "passed",
    "uninterpolated",
    "value",
    "arguments",
    "atomic",
    "holds",
    "for",
    "with",
    "without",
    "multiple_of",
    "rivals",
    "of",
    "vertices",
    "counts",
    "needs",
    "coherent",
    "opengl",
    "replacement",
    "range",
)


class Word(NamedTuple):
    name: str
    role: str
    support: Supports
    attributes: Mapping[str, Sequence[str]]  # data/words.def explains them

    def one(self, attribute: str) -> str:
        return " ".join(self.attributes.get(attribute, ()))

    def holds_for(self, attribute: str, name: str) -> bool:
        """Whether an attribute lists `name`. One that is left out lists everything."""
        return not name or name in self.attributes.get(attribute, [name])


class Words:
    def __init__(
        self,
        rows: Iterable[Row],
        supports: SupportReader,
        stages_in: Callable[[Row, Sequence[str]], Sequence[str]],
    ) -> None:
        self.qualifiers: dict[str, Word] = {}
        self.layouts: dict[str, Word] = {}  # by the name in lower case, since case does not matter
        self.others: dict[str, Word] = {}  # keywords and predefined macros
        self.reserved: dict[str, list[Supports]] = {}  # when each cannot be a name
        self.with_precision: set[str] = set()  # the opaque types that have a default one in ESSL
        for row in rows:
            role, names, glsl, essl, _ = row.cells
            row.require(
                role, (*QUALIFIER_ROLES, "layout", "keyword", "macro", "reserved", "with_precision"), "role"
            )
            attributes: dict[str, Sequence[str]] = {
                name: stages_in(row, words) if words and name in _STAGE_LISTS else words
                for name, words in row.attributes(_ATTRIBUTES).items()
            }
            # Unlike a built-in, a word that GLSL removed stays in Vulkan's older versions.
            support = {
                language: replace(each, in_vulkan="opengl" not in attributes)
                for language, each in supports(row, glsl, essl).items()
            }
            if "coherent" in attributes:
                row.require(" ".join(attributes["coherent"]), SCOPES, "scope")
            for name in (name for pattern in names.split() for name in spelt_out(pattern)):
                self._add(Word(name, role, support, attributes))

    @cached_property
    def coherence(self) -> Mapping[str, str]:
        """The scope of each memory qualifier that has one."""
        return {name: word.one("coherent") for name, word in self.qualifiers.items() if word.one("coherent")}

    def _add(self, word: Word) -> None:
        if word.role == "layout":
            self.layouts[word.name.lower()] = word
        elif word.role in ("keyword", "macro"):
            self.others[word.name] = word
        elif word.role == "with_precision":
            self.with_precision.add(word.name)
        else:
            self.reserved.setdefault(word.name, []).append(word.support)
            if word.role != "reserved":
                self.qualifiers[word.name] = word
