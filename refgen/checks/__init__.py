"""The rules. Importing a module of them registers them."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator

from refgen.checks.rule import RULES, Finding, Rule
from refgen.model import Diagnostic, Page, Reference

__all__ = ["RULES", "check_alone", "check_among_others"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def check_alone(page: Page) -> Iterator[Diagnostic]:
    """What depends on this page only, and so holds until the page changes."""
    for rule in RULES.values():
        if rule.page_check:
            yield from _diagnostics(rule, page, rule.page_check(page))


def check_among_others(page: Page, reference: Reference) -> Iterator[Diagnostic]:
    for rule in RULES.values():
        if rule.cross_check:
            yield from _diagnostics(rule, page, rule.cross_check(page, reference))


def _diagnostics(rule: Rule, page: Page, findings: Iterable[Finding]) -> Iterator[Diagnostic]:
    for finding in findings:
        yield Diagnostic(finding.file or page.file, finding.line, rule.severity, rule.name, finding.message)
