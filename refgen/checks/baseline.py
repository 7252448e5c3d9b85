"""The rule that applying a baseline reports."""

from refgen.checks.rule import reported_rule
from refgen.model import Severity

reported_rule(
    "structure/stale-baseline",
    Severity.WARNING,
    "An entry of the baseline matches no finding any more, and can be removed.",
)
