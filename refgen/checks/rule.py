"""Checks that report under a rule."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from refgen.model import Page, Reference, Severity
from refgen.rules import RULES, Rule, rule

__all__ = ["RULES", "Finding", "cross_rule", "page_rule", "reported_rule"]


class Finding(NamedTuple):
    line: int
    message: str  # names no line number, so that a baseline survives lines moving
    file: str | None = None  # where it is not the page's own


PageCheck = Callable[[Page], Iterable[Finding]]
CrossCheck = Callable[[Page, Reference], Iterable[Finding]]

PAGE_CHECKS: dict[Rule, PageCheck] = {}
CROSS_CHECKS: dict[Rule, CrossCheck] = {}
reported_rule = rule


def page_rule(name: str, severity: Severity) -> Callable[[PageCheck], PageCheck]:
    """Register a check that looks at one page alone. Its docstring describes the rule in the manual."""
    return lambda check: PAGE_CHECKS.setdefault(rule(name, severity, _docstring(check)), check)


def cross_rule(name: str, severity: Severity) -> Callable[[CrossCheck], CrossCheck]:
    """Register a check that looks at one page among all the others."""
    return lambda check: CROSS_CHECKS.setdefault(rule(name, severity, _docstring(check)), check)


def _docstring(check: object) -> str:
    return " ".join((check.__doc__ or "").split())
