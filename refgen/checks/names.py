"""Which of a page's names are built-ins, and which are slips for one."""

import re
from collections.abc import Sequence

from refgen.glsl.catalog import Catalog
from refgen.model import Page
from refgen.source.names import declared_names
from refgen.spelling import nearest


def own_names(page: Page) -> list[str]:
    """The names at the head of a page, those that it declares, and its stem."""
    return list(dict.fromkeys([*(name.text for name in page.names), *declared_names(page), page.stem]))


def documented_builtins(page: Page, catalog: Catalog) -> list[str]:
    return [name for name in own_names(page) if name in catalog]


def intended_name(unknown: str, builtins: Sequence[str]) -> str | None:
    """The built-in of which `unknown` is a misspelling. `max3` and `maxEXT` are extensions' names."""
    is_suffixed = any(re.fullmatch(f"{name}([A-Z]{{2,}}|[0-9])", unknown) for name in builtins)
    return None if is_suffixed else nearest(unknown, builtins)
