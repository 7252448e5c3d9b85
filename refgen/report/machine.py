"""Findings for programs: JSON, GitHub's workflow commands and SARIF."""

import json
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from refgen.checks import RULES
from refgen.model import Diagnostic, Severity, Verdict
from refgen.pipeline.findings import Findings
from refgen.report.text import printable


def diagnostics_json(findings: Findings) -> str:
    summary = {
        "pages": findings.pages,
        "errors": findings.count(Severity.ERROR),
        "warnings": findings.count(Severity.WARNING),
        "baselined": findings.baselined,
        "formulas": findings.formula_counts,
    }
    return _dumps(
        {"diagnostics": [asdict(diagnostic) for diagnostic in findings.diagnostics], "summary": summary}
    )


def verdicts_json(findings: Findings) -> str:
    return _dumps(
        {"formulas": [_verdict(verdict) for verdict in findings.verdicts], "summary": findings.formula_counts}
    )


def github_annotations(findings: Findings) -> str:
    return "".join(map(_annotation, findings.diagnostics))


def sarif(findings: Findings) -> str:
    from importlib.metadata import version

    names = sorted(RULES)
    rules = [
        {
            "id": name,
            "shortDescription": {"text": RULES[name].description},
            "defaultConfiguration": {"level": RULES[name].severity},
        }
        for name in names
    ]
    results = [
        {
            "ruleId": diagnostic.rule,
            "ruleIndex": names.index(diagnostic.rule),
            "level": diagnostic.severity,
            # In a SARIF message, square brackets make a link.
            "message": {"text": diagnostic.message.replace("](", r"\](")},
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {"uri": _uri(diagnostic.file)},
                        "region": {"startLine": max(diagnostic.line, 1)},
                    }
                }
            ],
        }
        for diagnostic in findings.diagnostics
    ]
    tool = {"driver": {"name": "refgen", "version": version("refgen"), "rules": rules}}
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return _dumps({"$schema": schema, "version": "2.1.0", "runs": [{"tool": tool, "results": results}]})


def _dumps(document: object) -> str:
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def _verdict(verdict: Verdict) -> dict[str, object]:
    fields = ("page", "name", "file", "line", "text", "status", "samples", "overloads", "reason")
    counterexample = asdict(verdict.counterexample) if verdict.counterexample else None
    return {name: getattr(verdict, name) for name in fields} | {"counterexample": counterexample}


def _annotation(diagnostic: Diagnostic) -> str:
    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    def setting(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    level = "notice" if diagnostic.severity is Severity.NOTE else diagnostic.severity
    file = setting(_from_here(diagnostic.file).as_posix())
    place = f"file={file},line={diagnostic.line},title={setting(diagnostic.rule)}"
    return f"::{level} {place}::{data(diagnostic.message)}\n"


def _from_here(file: str) -> Path:
    """Code hosts match findings to files by their path from the checkout, which is the current folder."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _uri(file: str) -> str:
    path = _from_here(file)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
