"""One line that stands for several: `{Min,Max}` gives a line for each choice, and `$type` one for each row
of a list."""

import itertools
import re
from collections.abc import Iterable, Iterator
from operator import attrgetter
from string import Template

from refgen.glsl.catalog.rows import SECTIONS, CatalogError, Row

_BRACES = re.compile(r"\{([^{}]*)\}")
MAX_CHOICES = 1024  # the texts that one line may stand for
MAX_BRACES = 32  # the groups in a declaration or a word


def spelt_out(text: str) -> Iterator[str]:
    """The texts that braces abbreviate: `{EXT,OES}_texture_buffer` is two."""
    if not (braces := _BRACES.search(text)):
        yield text
        return
    for choice in braces[1].split(","):
        yield from spelt_out(text[: braces.start()] + choice + text[braces.end() :])


def _count_choices(row: Row, text: str) -> int:
    """How many texts `spelt_out` would give."""
    if text.count("{") > MAX_BRACES:
        raise row.error(f"more than {MAX_BRACES} groups in braces")
    count = 1
    while braces := _BRACES.search(text):
        count *= braces[1].count(",") + 1
        text = text[: braces.start()] + text[braces.end() :]
    return count


def _check_braces(row: Row) -> None:
    """A declaration is spelt out whole, and any other cell word by word."""
    first, _, rest = row.text.partition("|")
    texts = [first] if row.section == "builtins" else first.split()
    texts += rest.replace("|", " ").split()
    if sum(_count_choices(row, text) for text in texts if "{" in text) > MAX_CHOICES:
        raise _too_many(row)


def _too_many(row: Row) -> CatalogError:
    return row.error(f"braces and lists give more than {MAX_CHOICES:,} choices: split the line")


def names_in(row: Row) -> list[str]:
    """The names that a row is about. Only some sections allow several."""
    key = row.key
    if row.section in ("recognised", "differences"):
        return [name for word in key.split() for name in spelt_out(word)]
    return list(spelt_out(key)) if "{" in key and row.section == "builtins" else [key]


class Sections(dict[str, dict[str, list[Row]]]):
    """The rows of each section, by the names that they are about. Each is indexed when first asked for."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows: dict[str, list[Row]] = {section: [] for section in SECTIONS}
        for section, run in itertools.groupby(rows, attrgetter("section")):
            self.rows[section] += run
        for row in itertools.chain.from_iterable(self.rows.values()):
            if "{" in row.text:
                _check_braces(row)

    def __missing__(self, section: str) -> dict[str, list[Row]]:
        index: dict[str, list[Row]] = {}
        for row in self.rows[section]:
            for name in names_in(row):
                index.setdefault(name, []).append(row)
        return self.setdefault(section, index)


class Lists:
    """The `[list COLUMN...]` sections. Each serves the lines of its own file."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._headings: dict[str, dict[str, str]] = {}  # by file and column
        self._rows: dict[tuple[str, str], list[dict[str, str]]] = {}  # by file and heading
        for row in rows:
            columns = row.family.split()
            if not columns:
                raise row.error("name the columns in the heading: [list COLUMN...]")
            for column in columns:
                if self._headings.setdefault(row.file, {}).setdefault(column, row.family) != row.family:
                    raise row.error(f"another list of this file has a column {column}")
            self._rows.setdefault((row.file, row.family), []).append(
                dict(zip(columns, row.cells, strict=True))
            )

    def expand(self, row: Row, name: str) -> Iterator[Row]:
        """The plain lines that `row` gives to `name`, one of the built-ins that it declares."""
        if "$" not in row.text and "{" not in row.text:
            yield row
            return
        template = Template(row.text.replace(row.key, name, 1))
        known = self._headings.get(row.file, {})
        columns = (row.require(column, known, "column") for column in template.get_identifiers())
        lists = (self._rows[row.file, heading] for heading in dict.fromkeys(map(known.__getitem__, columns)))
        room = MAX_CHOICES // _count_choices(row, row.key)  # the names share it
        for chosen in itertools.product(*lists):
            text = template.safe_substitute({key: cell for each in chosen for key, cell in each.items()})
            declaration, bar, rest = text.partition("|")
            _check_braces(row._replace(text=text))
            room -= _count_choices(row, declaration)
            if room < 0:
                raise _too_many(row)
            yield from (row._replace(text=spelt + bar + rest) for spelt in spelt_out(declaration))
