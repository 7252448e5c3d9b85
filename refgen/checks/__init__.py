"""The rules. Importing a module of them registers them."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator

from refgen.checks.rule import CROSS_CHECKS, PAGE_CHECKS, Finding
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Page, Reference
from refgen.rules import RULES, Rule

__all__ = ["RULES", "check_alone", "check_among_others"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def check_alone(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    """What depends on this page only, and so holds until the page changes."""
    for rule, check in PAGE_CHECKS.items():
        yield from _diagnostics(rule, page, check(page))


def check_among_others(page: Page, reference: Reference, catalog: Catalog) -> Iterator[Diagnostic]:
    for rule, check in CROSS_CHECKS.items():
        yield from _diagnostics(rule, page, check(page, reference))


def _diagnostics(rule: Rule, page: Page, findings: Iterable[Finding]) -> Iterator[Diagnostic]:
    for finding in findings:
        yield Diagnostic(finding.file or page.file, finding.line, rule.severity, rule.name, finding.message)
