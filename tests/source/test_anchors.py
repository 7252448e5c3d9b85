import re

import pytest

import refgen
from tests.source.pages import read_page, refentry, section, words, write

MATH = '<math xmlns="http://www.w3.org/1998/Math/MathML">{}</math>'
X = MATH.format("<mi>x</mi>")


@pytest.mark.parametrize(
    ("headings", "own", "also"),
    [
        ("## Größe", ["größe"], ["gr-e"]),
        ("## Яркость\n## Тон\n## Тон", ["яркость", "тон", "тон-1"], ["section", "section-2", "section-3"]),
        ("## रंग और छाया", ["रंग-और-छाया"], ["section"]),
        ("## A\n### रंग", ["a", "रंग"], ["रग"]),
        ("## What's in gl_Layer?", ["what-s-in-gl-layer"], ["whats-in-gl_layer"]),
        ("## 2D\n## 2D\n## See also", ["section-2d", "section-2d-2", "seealso"], ["2d", "2d-1", "see-also"]),
    ],
)
def test_githubs_anchors_and_the_ascii_ones_lead_to_a_heading(tmp_path, headings, own, also):
    links = " ".join(f"[a](#{anchor}) [b](tone.md#{anchor})" for anchor in own + also)
    body = headings.replace("\n", "\nText.\n")
    write(tmp_path / "xml", {"guides/tone.md": f"# Tone\nAbout tone.\n{body}\n{links}"})
    assert list(refgen.check(tmp_path / "xml")) == []
    refgen.build(tmp_path / "xml", tmp_path / "site")
    html = (tmp_path / "site/tone.html").read_text(encoding="utf-8")
    ids = re.findall(r' id="([^"]+)"', html)
    assert [ids.count(anchor) for anchor in own + also] == [1] * len(own + also)
    assert set(also) <= set(re.findall(r'<span id="([^"]+)"', html))
    assert not set(own) & set(re.findall(r'<span id="([^"]+)"', html))


def test_a_docbook_section_with_no_id_keeps_its_letters(tmp_path):
    page = read_page(tmp_path, refentry(rest="<refsect1><title>Précision</title><para>.</para></refsect1>"))
    assert (page.sections[-1].id, page.sections[-1].ids) == ("précision", ("pr-cision",))


@pytest.mark.parametrize(
    "content",
    [
        f"<inlineequation><alt>ex</alt>{X}</inlineequation>",
        "<inlineequation><alt>ex</alt><mathphrase>x</mathphrase></inlineequation>",
        "<inlineequation><alt>x</alt></inlineequation>",
        MATH.format("<semantics><mi>x</mi><annotation>ex</annotation></semantics>"),
        f"<inlinemediaobject><alt>ex</alt><imageobject><imagedata>{X}</imagedata></imageobject></inlinemediaobject>",
        "<abbrev><alt>ex</alt>x</abbrev>",
    ],
)
def test_alternative_text_is_not_doubled_in_a_label(tmp_path, content):
    rest = section("range", "<para>.</para>", title=f"On {content}")
    page = read_page(tmp_path, refentry('<para><xref linkend="range"/></para>', rest=rest))
    assert (words(page), page.sections[-1].title) == ("On x", "On x")
