"""The register of every rule. A package declares its own; importing `refgen.checks` brings them all in."""

from dataclasses import dataclass

from refgen.model import Diagnostic, Edit, Severity, Span


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    description: str  # its entry in the manual

    def at(
        self, file: str, line: int, message: str, *, span: Span | None = None, edit: Edit | None = None
    ) -> Diagnostic:
        """A finding. Its message should name no line number, so that a baseline survives lines moving."""
        return Diagnostic(file, line, self.severity, self.name, message, span, edit)


RULES: dict[str, Rule] = {}


def rule(name: str, severity: Severity, description: str) -> Rule:
    """Register a rule."""
    assert name not in RULES, f"{name} is declared twice"
    RULES[name] = Rule(name, severity, description)
    return RULES[name]
