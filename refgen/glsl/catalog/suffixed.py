"""Names such as `texture2DLodEXT`, which an extension gives to what later joined the core."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.reader import read_builtin
from refgen.glsl.catalog.rows import Row, declared_name, file_rows


@cache
def suffixed() -> Mapping[str, Builtin]:
    """The `replacement` of each is its name in the core."""
    rows: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for core_name, *row in file_rows("suffixed"):
        rows[declared_name(row), core_name].append(row)
    return {
        name: replace(read_builtin(name, own), replacement=core_name)
        for (name, core_name), own in rows.items()
    }
