"""What checking some pages found."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from refgen.model import Diagnostic, Severity, Status, Verdict


@dataclass(frozen=True)
class Findings:
    pages: int = 0
    diagnostics: tuple[Diagnostic, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    unreadable: tuple[Diagnostic, ...] = ()  # why some files gave no page
    baselined: int = 0  # how many diagnostics a baseline took out

    @classmethod
    def merged(cls, parts: Iterable["Findings"]) -> "Findings":
        """A fault of a library that several parts share is kept once."""
        every = list(parts)
        return cls(
            sum(part.pages for part in every),
            tuple(sorted({diagnostic for part in every for diagnostic in part.diagnostics})),
            tuple(verdict for part in every for verdict in part.verdicts),
            tuple(dict.fromkeys(diagnostic for part in every for diagnostic in part.unreadable)),
        )

    def count(self, severity: Severity) -> int:
        return sum(diagnostic.severity is severity for diagnostic in self.diagnostics)

    @property
    def formula_counts(self) -> dict[Status, int]:
        counts = Counter(verdict.status for verdict in self.verdicts)
        return {status: counts[status] for status in Status}

    def fail(self, strict: bool) -> bool:
        return bool(self.count(Severity.ERROR) or (strict and self.count(Severity.WARNING)))
