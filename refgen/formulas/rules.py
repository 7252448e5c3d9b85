"""The rules whose findings come from running what a page prints."""

from refgen.model import Severity
from refgen.rules import rule

MISMATCH = rule(
    "formula/mismatch",
    Severity.ERROR,
    "A formula gives another value than the built-in, by more than rounding explains.",
)
INVALID = rule(
    "formula/invalid",
    Severity.ERROR,
    "A formula does not parse or type-check, or its signature is that of no overload.",
)
CIRCULAR = rule(
    "formula/circular",
    Severity.ERROR,
    "A formula only uses the built-in that it defines, so it proves nothing.",
)
UNDEFINED = rule(
    "formula/undefined",
    Severity.ERROR,
    'An "undefined if" sentence includes defined inputs, or leaves undefined ones out.',
)
LABEL = rule(
    "formula/label", Severity.WARNING, "A formula is given for a built-in that the page does not document."
)
UNREAD = rule(
    "formula/unread",
    Severity.NOTE,
    "Mathematics could not be tied to a claim or could not be run, so it was not checked.",
)
