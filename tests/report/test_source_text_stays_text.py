import json

import pytest

from refgen.model import Diagnostic, Severity
from refgen.pipeline.findings import Findings
from refgen.report import machine, text

MESSAGE = "100%\r\n::error::made up\n##[error]too \x1b[2J\u2028[x](https://example.org)"
FINDINGS = Findings(1, (Diagnostic("a,b: c.xml", 3, Severity.ERROR, "formula/mismatch", MESSAGE),))


def test_an_annotation_is_one_line():
    (line,) = machine.github_annotations(FINDINGS).splitlines()
    assert line.startswith(
        "::error file=a%2Cb%3A c.xml,line=3,title=formula/mismatch::a,b: c.xml:3: 100%25%0D%0A::error"
    )


def test_text_output_steers_neither_a_terminal_nor_a_runner():
    output = "\n".join(text.diagnostic_lines(FINDINGS.diagnostics, FINDINGS))
    assert not any(line.strip().startswith("::") for line in output.splitlines())
    assert "##[" not in output
    assert r"\x1b[2J" in output


def test_json_keeps_the_message():
    assert json.loads(machine.diagnostics_json(FINDINGS))["diagnostics"][0]["message"] == MESSAGE


def test_sarif_makes_no_link_and_quotes_the_path():
    (result,) = json.loads(machine.sarif(FINDINGS))["runs"][0]["results"]
    assert r"[x\](https" in result["message"]["text"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%2Cb%3A%20c.xml"


def test_sarif_doubles_braces_and_describes_every_rule():
    findings = Findings(1, (Diagnostic("a.xml", 3, Severity.ERROR, "version/unread", "f{0}"),))
    (run,) = json.loads(machine.sarif(findings))["runs"]
    assert run["results"][0]["message"]["text"] == "f{{0}}"
    assert all(
        rule["fullDescription"]["text"] and rule["help"]["text"] for rule in run["tool"]["driver"]["rules"]
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_the_source_line_is_shown_however_it_was_saved(tmp_path, encoding):
    page = tmp_path / "page.xml"
    page.write_text("<a>\n<b>café</b>\n</a>", encoding=encoding, newline="\r\n")
    findings = Findings(1, (Diagnostic(str(page), 2, Severity.ERROR, "formula/mismatch", "wrong"),))
    assert list(text.diagnostic_lines(findings.diagnostics, findings))[1] == "     2 | <b>café</b>"
