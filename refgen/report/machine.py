"""Findings for programs: JSON, GitHub's workflow commands and SARIF."""

import json
from dataclasses import asdict

from refgen.model import Diagnostic, Severity, Verdict
from refgen.pipeline.findings import Findings
from refgen.report.paths import from_here
from refgen.report.sarif import sarif
from refgen.report.text import printable


def diagnostics_json(findings: Findings) -> str:
    summary = {
        "pages": findings.pages,
        "errors": findings.count(Severity.ERROR),
        "warnings": findings.count(Severity.WARNING),
        "baselined": findings.baselined,
        "formulas": findings.formula_counts,
    }
    return _dumps({"diagnostics": list(map(_diagnostic, findings.diagnostics)), "summary": summary})


def verdicts_json(findings: Findings) -> str:
    return _dumps(
        {"formulas": [_verdict(verdict) for verdict in findings.verdicts], "summary": findings.formula_counts}
    )


def github_annotations(findings: Findings) -> str:
    return "".join(map(_annotation, findings.diagnostics))


FORMATS = {"json": diagnostics_json, "github": github_annotations, "sarif": sarif}


def _dumps(document: object) -> str:
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def _diagnostic(found: Diagnostic) -> dict[str, object]:
    members = {name: getattr(found, name) for name in ("file", "line", "severity", "rule", "message")}
    if found.span and found.span.line == found.line:
        members["column"] = found.span.column
    if found.edit:
        members["fix"] = asdict(found.edit.span) | {"text": found.edit.text}
    return members


def _verdict(verdict: Verdict) -> dict[str, object]:
    fields = ("page", "name", "file", "line", "text", "status", "samples", "overloads", "reason", "is_alias")
    counterexample = asdict(verdict.counterexample) if verdict.counterexample else None
    members = {name: getattr(verdict, name) for name in fields}
    return members | {"counterexample": counterexample, "left_out": verdict.left_out}


def _annotation(diagnostic: Diagnostic) -> str:
    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    def setting(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    level = "notice" if diagnostic.severity is Severity.NOTE else diagnostic.severity
    file = from_here(diagnostic.file).as_posix()
    place = f"file={setting(file)},line={diagnostic.line},title={setting(diagnostic.rule)}"
    # GitHub shows only ten annotations of a step, and its log has nothing but their messages.
    return f"::{level} {place}::{data(f'{file}:{diagnostic.line}: {diagnostic.message}')}\n"
