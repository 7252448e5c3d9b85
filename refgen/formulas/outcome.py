"""What became of a formula, and the words for it."""

from typing import NamedTuple

from refgen.formulas import rules
from refgen.formulas.claims import Form, Formula
from refgen.formulas.notation.tokens import is_math, spell
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.model import Counterexample, Severity, Status
from refgen.rules import Rule

_LONGEST_QUOTE = 160


class Outcome(NamedTuple):
    name: str
    rule: Rule | None = None  # that it breaks; none if it holds
    reason: str = ""
    line: int = 0  # of the fault, where that is known more exactly
    samples: int = 0
    overloads: int = 0
    counterexample: Counterexample | None = None
    is_alias: bool = False
    left_out: str = ""  # as in `Verdict`

    @property
    def status(self) -> Status:
        if not self.rule:
            return Status.HOLDS
        return Status.FAILS if self.rule.severity is Severity.ERROR else Status.UNREAD


def most_telling(outcomes: list[Outcome]) -> Outcome:
    """Of several that do not hold, the one that says most."""
    return min(outcomes, key=lambda each: (each.rule is rules.UNREAD, each.rule is rules.INVALID))


def unchecked(formula: Formula, name: str, cause: str, rule: Rule = rules.UNREAD) -> Outcome:
    return Outcome(name, rule, f"{quoted(formula)} was not checked: {cause}")


def invalid(formula: Formula, name: str, error: GlslError, where: str = "") -> Outcome:
    is_glsl = not is_math(formula.left + formula.body) and not isinstance(error, LimitExceeded)
    what = "is not valid GLSL" if is_glsl else "cannot be evaluated"
    line = error.line if formula.is_code and error.line >= formula.block.line else 0
    return Outcome(name, rules.INVALID, f"{quoted(formula)} {what}{where}: {error.message}", line)


def quoted(formula: Formula) -> str:
    """The formula as a message names it."""
    if formula.is_code:
        return (
            f"the listing of {formula.label}"
            if formula.form is Form.FUNCTION and formula.label
            else "the listing"
        )
    is_equation = formula.form is Form.VALUE and formula.signature is not None and formula.body
    is_abridged = any(token.text in formula.definitions for token in formula.body)
    text = spell(formula.body) if is_equation and not is_abridged else formula.text
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
