"""DocBook as others write it, from the files to what a reader sees."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.checks import check_alone, check_among_others
from refgen.export.layout import plain_text
from refgen.export.outline import outline
from refgen.model import Cell, Kind
from refgen.source import load, peek
from tests.catalog import CATALOG
from tests.render import helper
from tests.render.helper import links, render, soup
from tests.source.pages import (
    REMOTE_DTD,
    XI,
    Loader,
    faults,
    findings,
    of_kind,
    read,
    read_page,
    refentry,
    row,
    section,
    words,
    write,
)

PNG = b"\x89PNG\r\n\x1a\n a drawing"
SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


def site(folder, files):
    reference = read(folder, files)
    assert reference.diagnostics == ()
    built = render(*reference.pages)
    assert helper.faults(built) == []
    return built


def shown(folder, description, **options):
    """The Description section of one page."""
    return soup(site(folder, {"fold.xml": refentry(description, **options)}), "fold.html").find(
        id="description"
    )


def as_text(folder, description):
    return plain_text(read_page(folder, refentry(description)).section("description").body)


def media(*addresses, inside="", tag="mediaobject"):
    choices = "".join(f'<imageobject><imagedata fileref="{address}"/></imageobject>' for address in addresses)
    return f"<{tag}>{choices}{inside}</{tag}>"


def test_the_shared_cases(shared):
    folder = shared / "cases/docbook"
    for case in map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()):
        reference = load(folder / case["case"], CATALOG)
        page = reference.pages_by_name[case["page"]]
        found = [*reference.diagnostics, *check_alone(page, CATALOG)]
        found += check_among_others(page, reference, CATALOG)
        files = render(*reference.pages)
        text = helper.words(soup(files, f"{page.stem}.html").main)
        assert all(re.search(pattern, text) for pattern in case.get("has", ())), case
        assert not any(re.search(pattern, text) for pattern in case.get("lacks", ())), case
        assert all(re.search(each, files[f"{page.stem}.html"].decode()) for each in case.get("html", ())), (
            case
        )
        assert not [each for each in found if each.rule.startswith(tuple(case.get("quiet", ())))], case
        assert "finds" not in case or case["finds"] in {each.rule for each in found}, case


def test_mathematics_in_a_listing_is_printed_and_is_part_of_its_code(tmp_path):
    math = "<inlineequation><math><msup><mi>n</mi><mn>2</mn></msup></math></inlineequation>"
    listing = f"<programlisting>\n  step({math}); // to {math}\n  end();</programlisting>"
    pre = shown(tmp_path, listing).pre
    assert (pre.get_text(), len(pre.select("math msup"))) == ("step(n2); // to n2\nend();", 2)
    assert as_text(tmp_path, listing) == "step(n^2); // to n^2\nend();"


def test_images_are_copied_with_their_alternative_text(tmp_path):
    alt = "<textobject><phrase>A &lt;fold&gt;</phrase></textobject><caption><para>Seen.</para></caption>"
    files = {
        "fold.xml": refentry(media("a.eps", "a.png", inside=alt) + f'<xi:include {XI} href="parts/p.xml"/>'),
        "parts/p.xml": '<para><inlinegraphic fileref="a.png"/></para>',
        "fold.md": "![The *other* one](my%20art/b%20c.svg) ![far](https://example.org/c.png)",
        "a.png": PNG,
        "parts/a.png": PNG * 2,
        "my art/b c.svg": SVG.format(""),
    }
    built = site(tmp_path, files)
    main = soup(built, "fold.html").main
    assert [(image["alt"], built[image["src"]]) for image in main.select("img")] == [
        ("A <fold>", PNG),
        ("", PNG * 2),
        ("The other one", SVG.format("").encode()),
    ]
    assert "Seen." in main.get_text()
    assert ("far", "https://example.org/c.png") in links(main)


def test_an_image_under_a_guides_title_is_not_taken_for_its_summary(tmp_path):
    built = site(tmp_path, {"guides/folds.md": "# Folds\n\n![A fold](a.png)", "guides/a.png": PNG})
    assert soup(built, "folds.html").main.img["alt"] == "A fold"


def test_a_changed_image_changes_its_page(tmp_path):
    loader = Loader(write(tmp_path, {"fold.xml": refentry(media("a.png"))}))
    assert faults(loader.load()) == [("fold.xml", 5, "link/image")]
    for data in (PNG, PNG * 2):
        write(tmp_path, {"a.png": data})
        assert [node.image.data for node in of_kind(loader.load().pages[0], Kind.IMAGE)] == [data]


@pytest.mark.parametrize(
    ("address", "content", "rule", "cause"),
    [
        ("gone.png", None, "link/image", "No such file"),
        ("../a.png", PNG, "xml/outside-folder", "outside"),
        ("a.png", b"", "link/image", "empty"),
        ("a.txt", "words", "link/image", "can show only"),
        ("a.svg", "<svg", "link/image", "malformed"),
        ("a.svg", SVG.format("<script/>"), "link/image", "script"),
        ("a.svg", SVG.format('<g onload=""/>'), "link/image", "script"),
        ("a.svg", SVG.format('<a href=" JavaScript:0"/>'), "link/image", "script"),
        ("a.svg", '<!DOCTYPE svg [<!ATTLIST svg onload CDATA "0">]><svg/>', "link/image", "script"),
    ],
)
def test_a_bad_image_is_a_finding_and_leaves_its_words(tmp_path, address, content, rule, cause):
    files = {
        "fold.xml": refentry(media(address, inside="<alt>A fold</alt>")),
        "fold.md": f"\n![b]({address})",
    }
    reference = read(tmp_path / "pages", files | ({} if content is None else {address: content}))
    assert faults(reference) == [("fold.md", 2, rule), ("fold.xml", 5, rule)]
    assert cause in reference.diagnostics[0].message
    assert words(reference.pages[0]) == "A fold"


LINKED = {
    "fold.xml": refentry(
        '<para><xref linkend="Limits"/>; <xref linkend="far"/>; <link linkend="far">there</link>; '
        '<xref linkend="bend"/>; <xref linkend="T"/>; <xref linkend="far" endterm="w"/>; '
        '<ulink url="bend.xhtml#far">u</ulink>; <ulink url="fold.html#T">v</ulink>; '
        '<constant linkend="named">K</constant>; <xref linkend="named"/></para>'
        f'<table id="T"><title>Folds</title><tgroup><tbody>{row("a")}</tbody></tgroup></table>'
        '<para id="named" xreflabel="The rule"><phrase id="w">my words</phrase></para>',
        rest=section("Limits", "<para>None.</para>", "Its limits"),
    ),
    "bend.xml": refentry('<refsect2 id="far"><title>Far off</title><para>F.</para></refsect2>', name="bend"),
}


def test_links_by_id_reach_this_page_and_others(tmp_path):
    main = soup(site(tmp_path, LINKED), "fold.html").main
    assert links(main.find(id="description").p) == [
        ("Its limits", "#Limits"),
        ("Far off", "bend.html#far"),
        ("there", "bend.html#far"),
        ("bend", "bend.html"),
        ("Table 1", "#T"),
        ("my words", "bend.html#far"),
        ("u", "bend.html#far"),
        ("v", "#T"),
        ("K", "#named"),
        ("The rule", "#named"),
    ]
    assert main.find(id="Limits").parent is main.find(id="limits")
    assert findings(tmp_path, LINKED, "link/") == []


def test_a_link_follows_a_change_to_the_page_that_it_leads_to(tmp_path):
    loader = Loader(write(tmp_path, LINKED))
    assert "Its limits; Far off; there" in words(loader.load().pages_by_name["fold"])
    write(tmp_path, {"bend.xml": LINKED["bend.xml"].replace("Far off", "Nearer")})
    assert "Its limits; Nearer; there" in words(loader.load().pages_by_name["fold"])
    assert words(peek(tmp_path, CATALOG, "fold")).startswith("Its limits; far; there")


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ('<xref linkend="nowhere"/>', "the id #nowhere is neither on this page nor on exactly one other"),
        ('<xref linkend="twice"/>', "the id #twice is neither on this page nor on exactly one other"),
        ('<footnoteref linkend="f"/>', "the id #f is neither on this page nor on exactly one other"),
        ('<ulink url="bend.html#twize"/>', "bend has no section #twize; did you mean #twice?"),
        ('<ulink url="#twice">a</ulink>', "the page has no section #twice"),
    ],
)
def test_a_link_to_no_id_is_broken(tmp_path, markup, message):
    files = {f"{name}.xml": refentry('<para id="twice">a</para>', name=name) for name in ("bend", "curl")}
    found = findings(tmp_path, files | {"fold.xml": refentry(f"<para>{markup}</para>")}, "link/")
    assert [(each.line, each.rule, each.message) for each in found] == [(5, "link/broken", message)]


_HOLDERS = [
    *(
        f"<{tag} @>%</{tag}>"
        for tag in ["para", "phrase", "code", "constant", "footnote", "programlisting", "note", "quote"]
    ),
    "<anchor @/>%",
    "<refsect2 @><title @>T</title>%</refsect2>",
    "<figure @><title @>T</title>%</figure>",
    '<ulink @ url="https://example.org">%</ulink>',
    "<itemizedlist @><listitem @>%</listitem></itemizedlist>",
    "<variablelist @><varlistentry @><term @>t</term><listitem @>%</listitem></varlistentry></variablelist>",
    "<table @><title @>T</title><tgroup @><tbody @><row @><entry @>%</entry></row></tbody></tgroup></table>",
    "<math @><mi @>x</mi></math>%",
]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_HOLDERS), min_size=1, max_size=4))
def test_an_id_on_any_element_is_an_anchor(tmp_path_factory, holders):
    markup = "%"
    for holder in holders:
        markup = markup.replace("%", holder)
    names = [f"Id.{number}" for number in range(markup.count("@"))]
    markup = markup.replace("%", "words").replace("@", 'id="{}"').format(*names)
    main = soup(site(tmp_path_factory.mktemp("ids"), {"fold.xml": refentry(markup)}), "fold.html").main
    assert [name for name in names if not main.find(id=name)] == []


def test_tables_and_figures_are_numbered_and_their_titles_keep_their_anchors(tmp_path):
    body = f"<tgroup><tbody>{row('a')}</tbody></tgroup>"
    found = shown(
        tmp_path,
        f"<table><title>One</title>{body}</table><informaltable>{body}</informaltable>"
        f"<figure><title>A curve</title><para>c</para></figure>"
        f"<table><info><title>Two</title></info>{body}</table>",
    )
    assert [helper.words(caption) for caption in found.select("caption")] == ["Table 1. One", "Table 2. Two"]
    assert helper.words(found.find(id="a-curve")) == "Figure 1. A curve"


def test_nested_sections_have_nested_headings(tmp_path):
    def nested(title, inside=""):
        return f"<refsection><title>{title}</title><para>p</para>{inside}</refsection>"

    found = shown(tmp_path, nested("A", nested("B", nested("C"))) + nested("D"))
    assert [(h.name, h["id"]) for h in found.select("h3, h4, h5")] == [
        ("h3", "a"),
        ("h4", "b"),
        ("h5", "c"),
        ("h3", "d"),
    ]


COLUMNS = "".join(f'<colspec colname="{name}"/>' for name in "abcd")


def test_cells_that_name_their_column_skip_those_before_it(tmp_path):
    rows = (
        '<row><entry morerows="1">tall</entry><entry namest="c" nameend="d">wide</entry></row>'
        '<row><entry colname="d">last</entry></row><row><entry colname="b">second</entry></row>'
    )
    found = shown(tmp_path, f"<informaltable><tgroup>{COLUMNS}<tbody>{rows}</tbody></tgroup></informaltable>")
    assert [[cell.get_text() for cell in each.select("td")] for each in found.select("tr")] == [
        ["tall", "", "wide"],
        ["", "", "last"],
        ["", "second"],
    ]


def test_a_version_row_may_skip_the_versions_that_lack_it(tmp_path):
    head, body = (
        row("Name", "1.10", "1.20", "1.30"),
        '<row><entry>f</entry><entry colname="d">Y</entry></row>',
    )
    text = (
        f"<informaltable><tgroup>{COLUMNS}<thead>{head}</thead><tbody>{body}</tbody></tgroup></informaltable>"
    )
    assert read_page(tmp_path, refentry(text)).version_tables[0].rows[0].cells == (Cell.NO, Cell.NO, Cell.YES)


ITEM = "<listitem><para>i</para></listitem>"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<para>Of <simplelist type="inline"> <member>x</member> <member>y</member></simplelist>.</para>',
         "Of x, y."),
        (f'<orderedlist numeration="upperroman" startingnumber="9">{ITEM * 2}</orderedlist>', "IX. i X. i"),
        (f'<orderedlist numeration="loweralpha" startingnumber="26">{ITEM * 2}</orderedlist>', "z. i aa. i"),
        (f'<orderedlist>{ITEM}</orderedlist><orderedlist continuation="continues">{ITEM}</orderedlist>',
         "1. i 2. i"),
        ("<segmentedlist><segtitle>K</segtitle><segtitle>V</segtitle>"
         "<seglistitem><seg>k</seg><seg>v</seg></seglistitem></segmentedlist>", "K: k V: v"),
        ('<programlisting>f(); <co id="c"/></programlisting>'
         '<calloutlist><callout arearefs="c"><para>Calls.</para></callout></calloutlist>',
         "f(); /* (1) */ (1) Calls."),
        ("<qandaset><qandaentry><question><para>Why?</para></question>"
         "<answer><para>So.</para></answer></qandaentry></qandaset>", "Why? So."),
        ("<para>It<indexterm><primary>no</primary></indexterm> is.<remark>Check</remark></para>", "It is."),
        ("<informalequation><alt>y^2</alt><math><mi>y</mi></math></informalequation>", "y"),
        ("<informalequation><alt>y squared</alt></informalequation>", "y squared"),
        ("<para><email>a@example.org</email> <optional>b</optional></para>", "a@example.org [b]"),
        ('<para><math><menclose notation="radical"><mi>y</mi></menclose></math></para>', "sqrt(y)"),
        ('<para><math><menclose notation="top"><mi>y</mi></menclose></math></para>', "top(y)"),
        ("<para><constant>SLOT$m$</constant> <code>$m$</code></para>", "SLOTm $m$"),
    ],
)  # fmt: skip
def test_what_an_element_prints(tmp_path, markup, text):
    assert " ".join(as_text(tmp_path, markup).split()) == text


def test_numbered_lists_keep_their_start_and_style(tmp_path):
    ordered = f'<orderedlist numeration="lowerroman" startingnumber="4">{ITEM}</orderedlist>'
    main = soup(site(tmp_path, {"fold.xml": refentry(ordered), "fold.md": "7. g"}), "fold.html").main
    assert [each.attrs for each in main.select("ol")] == [{"start": "4", "type": "i"}, {"start": "7"}]


def test_a_footnote_that_is_marked_again_is_printed_once(tmp_path):
    again = '<footnoteref linkend="n"/>'
    text = refentry(
        f'<para>a{again} b<footnote id="n"><para><code>so</code></para></footnote> c{again}</para>'
    )
    main = soup(site(tmp_path, {"fold.xml": text}), "fold.html").main
    assert helper.words(main.find(id="description").p) == "a[1] b[1] c[1]"
    assert [note.code.get_text() for note in main.select("#footnotes li")] == ["so"]


@pytest.mark.parametrize(
    "written",
    [
        "void <parameter>(*done)</parameter><funcparams>int code, char *why</funcparams>",
        "void (* <parameter>done</parameter>) <funcparams>int code, char *why</funcparams>",
        "void <parameter>done</parameter><funcparams>int code, char *why</funcparams>",
    ],
)
def test_a_function_pointer_is_one_parameter(tmp_path, written):
    head = "<funcdef>void <function>fold</function></funcdef>"
    text = refentry(synopsis=f"<funcprototype>{head}<paramdef>{written}</paramdef></funcprototype>")
    page = read_page(tmp_path, text)
    assert [(p.type, p.name) for p in page.prototypes[0].parameters] == [
        ("void (*)(int code, char *why)", "done")
    ]
    assert "void fold(void (*done)(int code, char *why));" in [b.text for b in outline(page, {}, CATALOG)]
    assert (
        "(* done)(int code, char *why)" in soup(render(page), "fold.html").find(id="declaration").get_text()
    )


def test_only_a_citation_of_the_pages_own_volume_needs_a_page(tmp_path):
    cited = "".join(
        f"<citerefentry><refentrytitle>{name}</refentrytitle><manvolnum>{volume}</manvolnum></citerefentry>"
        for name, volume in (("qsort", "3"), ("crease", "7"))
    )
    text = refentry(cited).replace("<refnamediv>", "<refmeta><manvolnum>7</manvolnum></refmeta><refnamediv>")
    assert [each.message for each in findings(tmp_path, {"fold.xml": text}, "link/")] == [
        "no page documents 'crease'"
    ]


def test_an_include_follows_every_base_above_it_and_its_own_encoding(tmp_path):
    files = {
        "fold.xml": refentry(f'<para xml:base="a/"><xi:include {XI} href="p.xml" xpointer="in"/></para>'),
        "a/p.xml": f'<x xml:base="b/"><phrase id="in" xml:base="c d/">'
        f'<xi:include {XI} href="t.txt" parse="text" encoding="koi8-r"/></phrase></x>',
        "a/b/c d/t.txt": "сгиб".encode("koi8-r"),
    }
    reference = read(tmp_path, files)
    assert (words(reference.pages[0]), reference.diagnostics) == ("сгиб", ())


@pytest.mark.parametrize("encoding", ["Windows-1252", "ISO-8859-15", "UTF-16", "UTF-16BE"])
def test_included_text_in_the_encoding_that_is_named(tmp_path, encoding):
    text = refentry(f'<xi:include {XI} href="t.txt" parse="text" encoding="{encoding}"/>')
    assert words(read_page(tmp_path, text, t_txt="é €".encode(encoding))) == "é €"


def test_docbooks_own_entities(tmp_path):
    text = refentry("<para>&thetas;&phis;&agr;&THgr;&EEacgr;&b.Omega;&lrarr2;</para>", head=REMOTE_DTD)
    assert words(read_page(tmp_path, text)) == "θφαΘΉΩ⇆"


def test_entity_files_with_spaces_and_accents_in_their_names(tmp_path):
    files = {
        "fold.xml": refentry("<para>&e;</para>", head='<!DOCTYPE a [<!ENTITY % f SYSTEM "my set.ent"> %f;]>'),
        "my set.ent": "<!ENTITY % g PUBLIC 'a b' 'thé rest.ent'> %g;",
        "thé rest.ent": '<!ENTITY e "read">',
    }
    reference = read(tmp_path, files)
    assert (words(reference.pages[0]), reference.diagnostics) == ("read", ())


def test_the_variants_of_letters_are_kept(tmp_path):
    letters = [("bold", "v"), ("double-struck", "R"), ("script", "A"), ("italic", "width")]
    markup = "".join(f'<mi mathvariant="{variant}">{text}</mi>' for variant, text in letters)
    math = shown(
        tmp_path, f'<para><math>{markup}<menclose notation="box"><mn>1</mn></menclose></math></para>'
    ).math
    assert [(mi["mathvariant"], mi.get_text()) for mi in math.select("mi")] == [
        ("bold", "v"),
        ("double-struck", "ℝ"),
        ("script", "𝒜"),
        ("italic", "width"),
    ]
    assert math.select_one(".enclose-box").get_text() == "1"
