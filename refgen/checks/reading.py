"""The rules whose diagnostics come from reading the source."""

import refgen.source.rules  # noqa: F401
