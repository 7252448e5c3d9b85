"""Remembering what was worked out about a page, for as long as the page lives."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from refgen.model import Page

T = TypeVar("T")


def per_page(compute: Callable[[Page], T]) -> Callable[[Page], T]:
    """Cache by identity: a rebuild keeps unchanged pages, and hashing one would read all of it."""
    known: dict[int, T] = {}

    @wraps(compute)
    def cached(page: Page) -> T:
        if id(page) not in known:
            known[id(page)] = compute(page)
            weakref.finalize(page, known.pop, id(page), None)
        return known[id(page)]

    return cached
