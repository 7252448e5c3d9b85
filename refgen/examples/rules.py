"""The rules that running a page's examples reports."""

from refgen.model import Severity
from refgen.rules import rule

INVALID = rule(
    "example/invalid",
    Severity.ERROR,
    "An example, an input or a stated result is not valid GLSL, or passes one of the emulator's limits.",
)
OPTION = rule(
    "example/option",
    Severity.ERROR,
    "A fence has an unknown option or a bad value, or its code is not the `live` or `invalid` that it says.",
)
MISMATCH = rule(
    "example/mismatch", Severity.ERROR, "The result that an example states is not what the emulator computes."
)
NO_VALUE = rule(
    "example/no-value",
    Severity.ERROR,
    "A `// =>` or `// <=` is on a line with no value to show or set, or in an example that is not run.",
)
FAULT = rule(
    "example/fault",
    Severity.ERROR,
    "An example goes out of bounds, has a race or a divergent barrier, uses a variable that nothing "
    "set, uses a built-in where it is undefined, or draws a NaN.",
)
POSSIBLE_RACE = rule(
    "example/possible-race",
    Severity.NOTE,
    "An example passes data within a workgroup without `coherent`, or writes memory that is not watched for "
    "races.",
)
NOT_EMULATED = rule(
    "example/not-emulated",
    Severity.WARNING,
    "An example needs something that the emulator leaves out, and is not marked `norun`.",
)
EXTENSION = rule(
    "example/extension",
    Severity.WARNING,
    "An example's `#extension` line names an extension that the catalog does not have for its language.",
)
UNCHECKED = rule(
    "example/unchecked",
    Severity.NOTE,
    "An example could not be type-checked: it leaves out a declaration, or uses what refgen does not know.",
)
UNCOMPARED = rule(
    "example/uncompared",
    Severity.WARNING,
    "A comment states a result that nothing compares: it is not after `// =>`, or not in a `glsl` fence.",
)
LANGUAGE = rule(
    "example/language",
    Severity.WARNING,
    "A fence's language is a near miss of `glsl`, `plot` or `figure`, so it is printed with no check.",
)
