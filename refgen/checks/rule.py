"""What a rule is, and the register of them all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from refgen.model import Page, Reference, Severity


class Finding(NamedTuple):
    line: int
    message: str  # names no line number, so that a baseline survives lines moving
    file: str | None = None  # where it is not the page's own


PageCheck = Callable[[Page], Iterable[Finding]]
CrossCheck = Callable[[Page, Reference], Iterable[Finding]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    description: str
    page_check: PageCheck | None = None
    cross_check: CrossCheck | None = None


RULES: dict[str, Rule] = {}


def page_rule(name: str, severity: Severity) -> Callable[[PageCheck], PageCheck]:
    """Register a check that looks at one page alone. Its docstring describes the rule in the manual."""

    def register(check: PageCheck) -> PageCheck:
        RULES[name] = Rule(name, severity, _docstring(check), page_check=check)
        return check

    return register


def cross_rule(name: str, severity: Severity) -> Callable[[CrossCheck], CrossCheck]:
    """Register a check that looks at one page among all the others."""

    def register(check: CrossCheck) -> CrossCheck:
        RULES[name] = Rule(name, severity, _docstring(check), cross_check=check)
        return check

    return register


def reported_rule(name: str, severity: Severity, description: str) -> None:
    """Register a rule whose diagnostics come from reading or emulating a page."""
    RULES[name] = Rule(name, severity, description)


def _docstring(check: object) -> str:
    return " ".join((check.__doc__ or "").split())
