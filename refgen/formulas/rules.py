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
    "A formula does not parse or type-check, uses a name that nothing defines, or fits no overload.",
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
LIBRARY_FAULT = rule(
    "formula/library-fault",
    Severity.ERROR,
    "A library function's result is undefined for inputs where its formula is defined.",
)
LABEL = rule(
    "formula/label", Severity.WARNING, "A formula is given for a built-in that the page does not document."
)
UNREAD = rule(
    "formula/unread",
    Severity.NOTE,
    "Mathematics could not be tied to a claim or could not be run, so it was not checked.",
)
VACUOUS = rule("formula/vacuous", Severity.ERROR, "A formula would hold whatever the built-in gave.")
DRIVER_CHOICE = rule(
    "formula/driver-choice",
    Severity.WARNING,
    "A formula holds only by a choice that GLSL leaves to the driver, so it is not checked.",
)
UNUSED = rule(
    "formula/unused",
    Severity.WARNING,
    "A line or function of a formula's listing takes no part in any formula.",
)
PARAMETER_ORDER = rule(
    "formula/parameter-order",
    Severity.WARNING,
    "A formula lists the parameters in another order than the page's prototype.",
)
RANGE = rule(
    "text/range",
    Severity.WARNING,
    "A sentence gives a range for the result, and some results lie outside it.",
)
WORKED_EXAMPLE = rule(
    "text/worked-example",
    Severity.WARNING,
    "A sentence gives a value for a call with constant arguments, and the call has another or none.",
)
