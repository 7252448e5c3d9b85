"""Which of a page's names are built-ins, and which are slips for one."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from refgen.glsl.table.rows import builtin_rows
from refgen.model import Page


def declared_names(page: Page) -> list[str]:
    declared = [each.name for each in page.prototypes] + [each.name for each in page.variables]
    return list(dict.fromkeys([*(name.text for name in page.names), *declared, page.stem]))


def documented_builtins(page: Page) -> list[str]:
    return [name for name in declared_names(page) if name in builtin_rows()]


def intended_name(unknown: str, builtins: Iterable[str]) -> str | None:
    """The built-in of which `unknown` is a misspelling. `max3` and `maxEXT` are extensions' names."""
    by_lower_case = {name.lower(): name for name in builtins}
    if any(re.fullmatch(f"{name}([A-Z]{{2,}}|[0-9])", unknown) for name in by_lower_case.values()):
        return None
    close = get_close_matches(unknown.lower(), by_lower_case, 1, 0.66 if len(unknown) <= 4 else 0.8)
    return by_lower_case[close[0]] if close else None
