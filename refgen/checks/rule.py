"""For the packages that do not yet declare their own rules."""

from refgen.rules import RULES
from refgen.rules import rule as reported_rule

__all__ = ["RULES", "reported_rule"]
