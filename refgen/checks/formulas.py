"""The rules under `formula/`. Their diagnostics come from `refgen.formulas.verify_page`."""

from refgen.checks.rule import reported_rule
from refgen.formulas import SEVERITIES

_DESCRIPTIONS = {
    "formula/mismatch": "A formula gives another value than the built-in, by more than rounding explains.",
    "formula/invalid": "A formula does not parse or type-check, or its signature is that of no overload.",
    "formula/circular": "A formula only uses the built-in that it defines, so it proves nothing.",
    "formula/undefined": 'An "undefined if" sentence includes defined inputs, or leaves undefined ones out.',
    "formula/label": "A formula is given for a built-in that the page does not document.",
    "formula/unread": "Mathematics could not be tied to a claim or could not be run, so it was not checked.",
}

for _name, _description in _DESCRIPTIONS.items():
    reported_rule(_name, SEVERITIES[_name], _description)
