"""Findings for a person at a terminal."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from refgen.model import Diagnostic, Severity, Status, Verdict
from refgen.pipeline.findings import Findings
from refgen.text import harmless, text_of

_LONGEST_EXCERPT = 160
# What a CI runner would take for a command in a log.
_LOG_COMMAND = re.compile(r"^([ \t]*:)(:)|(#)(#(?:vso)?\[)", re.MULTILINE)


def printable(text: str) -> str:
    """Text from a source, with terminal escapes and CI log commands neutralised."""
    return _LOG_COMMAND.sub(r"\1\3 \2\4", harmless(text))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def summary(findings: Findings) -> str:
    parts = [
        f"{count(findings.pages, 'page')}: {count(findings.count(Severity.ERROR), 'error')}, "
        f"{count(findings.count(Severity.WARNING), 'warning')}"
    ]
    if findings.baselined:
        parts.append(f"{findings.baselined:,} more in the baseline")
    if findings.verdicts:
        parts.append(formula_summary(findings))
    return "; ".join(parts)


def formula_summary(findings: Findings) -> str:
    counts = findings.formula_counts
    return (
        f"formulas: {counts[Status.HOLDS]} hold, {counts[Status.FAILS]} fail, {counts[Status.UNREAD]} unread"
    )


def diagnostic_lines(diagnostics: Iterable[Diagnostic], findings: Findings) -> Iterator[str]:
    """Each diagnostic, with the line of the source that it is about."""
    refused = {diagnostic.file for diagnostic in findings.unreadable if diagnostic.line <= 1}
    file, lines = "", [""]
    for diagnostic in diagnostics:
        if diagnostic.file != file:
            file = diagnostic.file
            # A file that was refused whole may be huge, a pipe, or a link out of the source folder.
            lines = [] if file in refused else _lines_of(Path(file))
        message = "\n  ".join(line.strip() for line in diagnostic.message.split("\n"))
        yield printable(f"{file}:{diagnostic.line}: {diagnostic.severity} {diagnostic.rule}: {message}")
        if excerpt := "".join(lines[diagnostic.line - 1 : diagnostic.line]).strip():
            ellipsis = "…" if len(excerpt) > _LONGEST_EXCERPT else ""
            yield printable(f"  {diagnostic.line:>4} | {excerpt[:_LONGEST_EXCERPT]}{ellipsis}")


def verdict_lines(verdicts: Iterable[Verdict]) -> Iterator[str]:
    for verdict in verdicts:
        text = " ".join(verdict.text.split())
        yield printable(f"{verdict.file}:{verdict.line}: {verdict.status} {verdict.name}: {text}")
        if verdict.status is Status.HOLDS:
            overloads = f", {count(verdict.overloads, 'overload')}" if verdict.overloads else ""
            yield f"  {count(verdict.samples, 'sample')}{overloads}"
            if verdict.left_out:
                yield printable(f"  not checked on {verdict.left_out}")
        else:
            yield from (printable(f"  {line.strip()}") for line in verdict.reason.splitlines())


def _lines_of(path: Path) -> list[str]:
    return re.split("\r\n|\r|\n", text_of(path.read_bytes())) if path.is_file() else []
