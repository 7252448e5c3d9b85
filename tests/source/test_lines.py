"""Lines are those of the file as saved, however it was saved."""

import codecs
from types import SimpleNamespace

import pytest

from refgen.model import Kind
from refgen.text import decode
from tests.source.pages import FRAGMENT, XI, faults, of_kind, read, read_page, refentry, versions, words

HEAD = '<?xml version="1.0"\n encoding="UTF-8"?>\n'
HEAD += '<!DOCTYPE refentry [\n<!ENTITY long "a\n\n<code>@entity</code>\nb">]>\n<!--\n-->'
AWKWARD = f"""<para
   role="a&#10;b"
><code>@</code> é <!-- one
two --> <code>@</code><?pi
 data?> <code
>@</code
> &#10;&#10; <code>@</code> &long; <code>@</code> <![CDATA[
<]]> <code>@</code></para>
{versions(("fold", "#newin11#"))}<para><code>@</code>
<xi:include {XI}
   href="part.xml"><xi:fallback>
</xi:fallback></xi:include> <code>@</code></para>"""
PART = "\n\n<phrase>\n\n<code>@include</code>\n</phrase>"


def expected_lines(text):
    """Each `code` element in the body, the entity where it is used, and the include where it starts."""
    marks = ("<code>@<", "<code\n>@", "&long;", "<xi:include")
    starts = [i for i in range(len(text)) if text.startswith(marks, i)]
    return [text.count("\n", 0, start) + 1 for start in starts]


@pytest.mark.parametrize("padding", [0, 70_000])
def test_lines_through_placeholders_entities_and_includes(tmp_path, padding):
    text = refentry("\n" * padding + AWKWARD, head=HEAD)
    page = read_page(tmp_path, text, part_xml=PART)
    assert [node.line for node in of_kind(page, Kind.CODE)] == expected_lines(text)
    assert page.line == 10


def test_a_fault_past_line_65535(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry("\n" * 70_000 + "<para></parra>")})
    assert faults(reference) == [("fold.xml", 70_005, "xml/malformed")]


SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").replace("\n", "\r\n").encode("utf-16"),
    "utf-16 that says utf-8": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "latin-1": lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1", "xmlcharrefreplace"),
    "undeclared latin-1": lambda text: text.replace('encoding="UTF-8"', "").encode(
        "latin-1", "xmlcharrefreplace"
    ),
    "utf-8 that says utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_how_a_file_is_saved_changes_nothing(tmp_path, save):
    files = {
        "fold.xml": refentry(AWKWARD, head=HEAD),
        "fold.md": "Café\n\n```glsl\na\n```\n",
        "part.xml": PART + "<!--é-->",
    }
    files["other.html"] = FRAGMENT.replace("fold", "bend")
    clean = read(tmp_path, files)
    assert (len(clean.pages), clean.diagnostics) == (2, ())
    assert read(tmp_path, {name: save(text) for name, text in files.items()}) == clean


@pytest.mark.parametrize(
    "data",
    [
        refentry("<para>é</para>", head='<?xml version="1.0" encoding="UTF-8"?>').encode("latin-1"),
        refentry("<para>é@</para>").encode().replace(b"@", b"\xe9"),
    ],
)
def test_a_doubtful_encoding_is_reported(tmp_path, data):
    reference = read(tmp_path, {"fold.xml": data})
    assert faults(reference) == [("fold.xml", 5, "xml/encoding")]
    assert words(reference.pages[0]).endswith("é")


def test_a_declared_encoding_wins_over_bytes_that_are_also_utf8(tmp_path):
    data = refentry("<para>ﾃｩ</para>", head='<?xml version="1.0" encoding="Shift_JIS"?>').encode("shift_jis")
    assert "é" in data.decode()
    reference = read(tmp_path, {"fold.xml": data})
    assert (words(reference.pages[0]), faults(reference)) == ("ﾃｩ", [])


def test_bytes_that_fit_no_encoding_are_reported(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry("<para>　、</para>").encode("shift_jis")})
    assert faults(reference) == [("fold.xml", 5, "xml/encoding")]
    assert "declare the file's encoding" in reference.diagnostics[0].message


def test_an_installed_guesser_has_no_say(monkeypatch):
    guesser = SimpleNamespace(detect=lambda data: {"encoding": "koi8-r"})
    monkeypatch.setattr("bs4.dammit.chardet_module", guesser)
    assert decode("é".encode()).text == "é"


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_text_is_stored_again_as_the_bytes_that_it_came_from(save):
    data = save(refentry("<para>é</para>", head=HEAD))
    decoded = decode(data)
    assert "<para>é</para>" in decoded.text
    assert decoded.encode(decoded.text) == data
