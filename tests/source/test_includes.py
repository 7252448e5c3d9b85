import pytest

from refgen.model import Kind
from tests.source.pages import XI, faults, of_kind, read, refentry, words

PARTS = (
    '<parts xmlns:d="urn:d"><phrase role="a">one </phrase>tail '
    '<phrase role="b" xml:id="second"><code>two </code><d:code>three </d:code></phrase></parts>'
)


@pytest.mark.parametrize(
    ("attributes", "text"),
    [
        ('href="sub/parts.xml" xpointer="xpointer(/*/*)"', "one two three"),
        ("""href="sub/parts.xml" xpointer="xpointer(/*/*[@role='b']/*)" """, "two three"),
        ('href="sub/parts.xml" xpointer="xpointer(/parts/node())"', "one tail two three"),
        ('href="sub/parts.xml" xpointer="xmlns(e=urn:d) xpointer(//e:code)"', "three"),
        ('href="sub/parts.xml" xpointer="element(/1/2/1)"', "two"),
        ('href="sub/parts.xml" xpointer="second"', "two three"),
        ('href="sub/nested.xml"', "one"),
        ('href="sub/a b.txt" parse="text"', "<raw> & text"),
        ('href="gone.xml"', "instead"),
    ],
)
def test_includes(tmp_path, attributes, text):
    page = refentry(
        f"<para><xi:include {XI} {attributes}><xi:fallback>instead</xi:fallback></xi:include></para>"
    )
    files = {
        "sub/parts.xml": PARTS,
        "sub/nested.xml": f'<phrase><xi:include {XI} href="parts.xml" xpointer="element(/1/1)"/></phrase>',
        "sub/a b.txt": "<raw> & text",
    }
    reference = read(tmp_path / "a folder é#%41", {"a.xml": page, "b.xml": "\n\n" + page, **files})
    assert faults(reference) == []
    assert [words(found) for found in reference.pages] == [text, text]
    assert [{node.line for node in of_kind(found, Kind.TEXT)} for found in reference.pages] == [{5}, {7}]


def test_entity_files_and_pieces_that_are_not_well_formed_alone(tmp_path):
    head = '<!DOCTYPE refentry [<!ENTITY % all SYSTEM "sub/all.ent"> %all;]>'
    files = {
        "a.xml": refentry("<para>&sign; &piece;</para>", head=head),
        "b.xml": refentry("<para>plain</para>", head=head),
        "c.xml": refentry("<para>&sign;</para>", head=head),
        "sub/all.ent": '<!ENTITY % more SYSTEM "more.ent"> %more; <!ENTITY piece SYSTEM "piece.xml">',
        "sub/more.ent": '<?xml version="1.0" encoding="UTF-16"?><!ENTITY sign "±">'.encode("utf-16"),
        "sub/piece.xml": "<code>x</code> and <code>y</code>",
    }
    reference = read(tmp_path / "a folder é#%41", files)
    assert (faults(reference), [words(page) for page in reference.pages]) == ([], ["± x and y", "plain", "±"])


def test_every_broken_include_of_a_page_is_reported(tmp_path):
    includes = [
        'href="gone.xml"',
        'href="parts.xml" xpointer="third"',
        'href="parts.xml" xpointer="xpointer(//*[//*])"',
    ]
    page = refentry("\n".join(f"<xi:include {XI} {attributes}/>" for attributes in includes))
    assert faults(read(tmp_path, {"a.xml": page, "parts.xml": PARTS})) == [
        ("a.xml", n, "xml/include") for n in (5, 6, 7)
    ]
