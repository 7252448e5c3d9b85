"""The lines of `.def` files, split into sections and cells. docs/catalog.md describes the format."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from refgen.errors import RefgenError
from refgen.spelling import did_you_mean

DATA = Path(__file__).with_name("data")

# The cells of a row in each section. Those in brackets may be left out.
SECTIONS = {
    "builtins": "declaration | GLSL | ESSL | [attributes]",
    "list": "a cell for each column that the heading names",
    "recognised": "names | extension | [successor]",
    "languages": "language | versions",
    "targets": "name | title | language:version",
    "extensions": "name | GLSL | ESSL | [attributes]",
    "stages": "name | GLSL | ESSL | [attributes]",
    "scalars": "name | kind and bits | GLSL | ESSL | [attributes]",
    "opaque": "name | kind | GLSL | ESSL | [attributes]",
    "structs": "name | fields",
    "features": "words | GLSL | ESSL",
    "words": "role | words | GLSL | ESSL | [attributes]",
    "families": "name | title | [attributes]",
    "traits": "trait | built-ins",
    "replacements": "name | replacement",
    "equivalents": "name | HLSL | WGSL | Metal | [CUDA]",
    "differences": "built-ins | languages | how they behave otherwise",
    "spirv": "built-ins | instructions or BuiltIn | [condition]",
    "needs": "names | capabilities and features | [condition]",
    "vulkan": "capability or feature | struct.member | device extension | core version",
    "descriptions": "extensions | what they add | [the name of their text]",
    "other_extensions": "vendor | names",
    "specification": "built-ins or families | anchor | title of the section",
    "glossary": "words | summary | [feature]",
}
# Only `Catalog.usage` reads these, and the bundled ones from a folder of their own: most commands need none.
USAGE_SECTIONS = ("spirv", "needs", "vulkan", "descriptions", "other_extensions", "specification", "glossary")
USAGE_DATA = DATA.with_name("usage_data")
_BAR = re.compile(r"(?<!\|)\|(?!\|)")  # `||` belongs to a condition


class CatalogError(RefgenError):
    """A bad line in a `.def` file."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class Row(NamedTuple):
    """One line. It is split only when it is needed, since a command uses few of them."""

    file: str
    line: int
    section: str
    family: str  # the words after the section's name in its heading
    text: str

    @property
    def key(self) -> str:
        """The name that the row is about. A built-in's may have braces."""
        first = self.text.partition("|")[0]
        if self.section == "builtins":
            first = first.partition("(")[0].partition("=")[0].rstrip().rpartition(" ")[2]
        return first.strip()

    @property
    def cells(self) -> list[str]:
        """As many as the section has. One that was left out is empty."""
        text = " ".join(self.text.split())
        cells = list(map(str.strip, _BAR.split(text) if "||" in text else text.split("|")))
        form, least, most = _form(self.section, self.family)
        if not least <= len(cells) <= most or not (all(cells[:least]) or self.section == "list"):
            raise self.error(f"a line of [{self.section}] has the cells: {form}")
        return cells + [""] * (most - len(cells))

    def attributes(self, known: Collection[str]) -> dict[str, list[str]]:
        """The words of each attribute in the last cell, by its first word."""
        found = {}
        for name, *words in filter(None, map(str.split, self.cells[-1].split(";"))):
            if self.require(name, known, "attribute") in found:
                raise self.error(f"the attribute {name} is given twice")
            found[name] = words
        return found

    def require(self, name: str, known: Collection[str], what: str) -> str:
        """`name`, which must be one of `known`."""
        if name not in known:
            raise self.error(f"unknown {what} {name}{did_you_mean(name, known)}")
        return name

    def error(self, cause: str) -> CatalogError:
        return CatalogError(self.file, self.line, cause)


@cache
def _form(section: str, family: str) -> tuple[str, int, int]:
    """The cells of a row in words, and the least and the most of them."""
    form = " | ".join(family.split()) if section == "list" else SECTIONS[section]
    most = form.count("|") + 1
    return form, most - form.count("["), most


def read_rows(text: str, file: str) -> Iterator[Row]:
    """The rows of one file. Those before any heading are built-ins."""
    section, family = "builtins", ""
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip().replace("\t", " ")
        if line.startswith("["):
            section, _, family = line.strip("[] ").partition(" ")
            Row(file, number, section, family, line).require(section, SECTIONS, "section")
        elif line and line[0] != "#":
            yield Row(file, number, section, family, line)


def bundled_rows(pattern: str = "*.def", folder: Path = DATA) -> Iterator[Row]:
    for path in sorted(folder.rglob(pattern)):
        yield from read_rows(path.read_text(encoding="utf-8"), str(path))
