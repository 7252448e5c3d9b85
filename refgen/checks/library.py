"""The rules about a project's own GLSL and `.def` files. Reading the project reports them."""

from refgen.model import Severity
from refgen.rules import rule

INVALID_LIBRARY = rule("library/invalid", Severity.ERROR, "The project's GLSL library does not compile.")
INVALID_CATALOG = rule("library/catalog", Severity.ERROR, "A line of a project's `.def` file cannot be read.")
