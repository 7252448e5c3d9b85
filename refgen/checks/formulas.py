"""The rules under `formula/`."""

import refgen.formulas.rules  # noqa: F401
