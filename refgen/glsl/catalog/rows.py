"""The lines of the data files, split into cells. docs/builtins-table.md describes the format."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

_DATA = Path(__file__).with_name("data")

Row = list[str]


def _read(path: Path) -> Iterator[Row]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split(" | ")]


def file_rows(stem: str) -> Iterator[Row]:
    return _read(_DATA / f"{stem}.def")


def declared_name(row: Row) -> str:
    return row[0].partition("(")[0].partition(" =")[0].rpartition(" ")[2]


@cache
def keyed_rows(stem: str) -> Mapping[str, Row]:
    """The rest of each row of a file, by its first cell."""
    return {key: rest for key, *rest in file_rows(stem)}


@cache
def builtin_rows() -> Mapping[str, list[Row]]:
    """The rows of each built-in, not yet parsed."""
    rows = defaultdict(list)
    for path in sorted((_DATA / "builtins").glob("*.def")):
        for row in _read(path):
            rows[declared_name(row)].append(row)
    return dict(rows)
