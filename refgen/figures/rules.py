"""The rules that drawing a page's figures reports."""

from refgen.model import Severity
from refgen.rules import rule

OPTION = rule(
    "figure/option", Severity.ERROR, "A figure's fence has an unknown kind or option, or a bad value."
)
INVALID = rule(
    "figure/invalid",
    Severity.ERROR,
    "A figure cannot be drawn: a line is malformed, is not valid GLSL, or gives a value that does not fit.",
)
