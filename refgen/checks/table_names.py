"""Which of a page's names are built-ins, and which are slips for one."""

import re
from collections.abc import Iterable

from refgen.glsl.transitional import builtin_rows
from refgen.model import Page
from refgen.source.problems import nearest


def declared_names(page: Page) -> list[str]:
    declared = [each.name for each in page.prototypes] + [each.name for each in page.variables]
    return list(dict.fromkeys([*(name.text for name in page.names), *declared, page.stem]))


def documented_builtins(page: Page) -> list[str]:
    return [name for name in declared_names(page) if name in builtin_rows()]


def intended_name(unknown: str, builtins: Iterable[str]) -> str | None:
    """The built-in of which `unknown` is a misspelling. `max3` and `maxEXT` are extensions' names."""
    names = list(builtins)
    if any(re.fullmatch(f"{name}([A-Z]{{2,}}|[0-9])", unknown) for name in names):
        return None
    return nearest(unknown, names, 0.66 if len(unknown) <= 4 else 0.8)
