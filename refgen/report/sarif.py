"""Findings as SARIF 2.1.0, for code scanning."""

import json
from importlib.metadata import version
from urllib.parse import quote

from refgen.checks import RULES
from refgen.model import Diagnostic, Span
from refgen.pipeline.findings import Findings
from refgen.report.paths import from_here
from refgen.rules import Rule

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def sarif(findings: Findings) -> str:
    names = sorted(RULES)
    driver = {"name": "refgen", "version": version("refgen"), "rules": [_rule(RULES[name]) for name in names]}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(found, names.index(found.rule)) for found in findings.diagnostics],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(rule: Rule) -> dict[str, object]:
    advice = (
        f'To change its severity, set `"{rule.name}"` under `[rules]` in `refgen.toml`. '
        "`refgen check --fix` applies safe fixes, and `--write-baseline` accepts old findings."
    )
    return {
        "id": rule.name,
        "shortDescription": _message(rule.description),
        "fullDescription": _message(f"{rule.description} Its default severity is {rule.severity}."),
        "help": _message(f"{rule.description} {advice}"),
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(found: Diagnostic, rule_index: int) -> dict[str, object]:
    file = {"uri": _uri(found.file)}
    is_on_line = found.span and found.span.line == found.line
    region = _region(found.span) if found.span and is_on_line else {"startLine": max(found.line, 1)}
    result: dict[str, object] = {
        "ruleId": found.rule,
        "ruleIndex": rule_index,
        "level": found.severity,
        "message": _message(found.message),
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
    }
    if found.edit:
        replacement = {
            "deletedRegion": _region(found.edit.span),
            "insertedContent": {"text": found.edit.text},
        }
        change = {"artifactLocation": file, "replacements": [replacement]}
        result["fixes"] = [{"description": _message(f"Fix {found.rule}"), "artifactChanges": [change]}]
    return result


def _message(text: str) -> dict[str, str]:
    """In a SARIF message, braces make a placeholder and square brackets a link."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", r"\](")}


def _region(span: Span) -> dict[str, int]:
    return {
        "startLine": span.line,
        "startColumn": span.column,
        "endLine": span.end_line,
        "endColumn": span.end_column,
    }


def _uri(file: str) -> str:
    path = from_here(file)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
