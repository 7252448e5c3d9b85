import pytest

import refgen
from tests.pipeline.pages import write_page


def severities(source):
    return {diagnostic.rule: diagnostic.severity for diagnostic in refgen.check(source)}


@pytest.fixture
def faulty(small_source):
    write_page(small_source, "fract", formula="x + floor(x)")
    return small_source


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", {"formula/mismatch": "error"}),
        ('"formula/mismatch" = "warning"', {"formula/mismatch": "warning"}),
        ('"formula/*" = "off"', {}),
        ('"formula/mismatch" = "note"\n"formula/*" = "off"', {"formula/mismatch": "note"}),
    ],
)
def test_severities(faulty, rules, expected):
    (faulty / "refgen.toml").write_text(f"[rules]\n{rules}\n")
    assert severities(faulty) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_found_above_the_source_however_it_was_saved(faulty, encoding):
    text = '# café\n[rules]\n"formula/mismatch" = "off"\n'
    (faulty.parent / "refgen.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert severities(faulty / "fract.xml") == {}


def test_an_unreadable_page_cannot_be_turned_off(small_source):
    (small_source / "broken.xml").write_text("<refentry>")
    (small_source / "refgen.toml").write_text('[rules]\n"*" = "off"\n')
    assert list(severities(small_source).values()) == ["error"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[rules]\n"formula/mismach" = "off"', r"toml:2: no rule is named .*did you mean formula/mismatch"),
        ('[rules]\n\n"formula/mismatch" = "loud"', r"toml:3: .*use one of error, warning, note, off"),
        ('[rules]\n"formula/mismatch" = [1]', "use one of"),
        ("[rule]", "toml:1: unknown setting 'rule'"),
        ("[rules]\nformula/mismatch = 1", "toml:2: not valid TOML.*line 2"),
        ('[site]\n\ntitle = "Open', "toml:3: not valid TOML: Unterminated string"),
    ],
)
def test_bad_settings(small_source, text, message):
    (small_source / "refgen.toml").write_text(text)
    with pytest.raises(refgen.RefgenError, match=message):
        refgen.check(small_source)
