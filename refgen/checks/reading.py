"""The rules whose diagnostics come from reading the source."""

from refgen.checks.rule import reported_rule
from refgen.source.problems import Fault

for _fault in Fault:
    reported_rule(_fault.rule, _fault.severity, _fault.description)
