"""The rule that applying a baseline reports."""

from refgen.model import Severity
from refgen.rules import rule

rule(
    "structure/stale-baseline",
    Severity.WARNING,
    "An entry of the baseline matches no finding any more, and can be removed.",
)
