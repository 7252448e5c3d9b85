import pytest

from refgen.model import Kind, Parameter, Variable
from tests.source.pages import (
    REMOTE_DTD,
    cite,
    faults,
    of_kind,
    prototype,
    read,
    read_page,
    refentry,
    row,
    section,
    table,
    words,
)


def test_a_page_has_its_names_summary_and_family(tmp_path):
    page = read_page(tmp_path, refentry(name="fold, unfold"), file="paper/craft/fold.xml")
    assert [name.text for name in page.names] == ["fold", "unfold"]
    assert (page.stem, page.title, page.summary, page.family) == (
        "fold",
        "fold, unfold",
        "fold it",
        "paper/craft",
    )
    assert page.file == (tmp_path / "paper/craft/fold.xml").as_posix()


def test_docbook_5_reads_as_docbook_4_does(tmp_path):
    old = refentry('<para><ulink url="https://a.example/">here</ulink></para>')
    new = old.replace("<refentry", '<refentry xmlns="http://docbook.org/ns/docbook"').replace(
        " id=", " xml:id="
    )
    new = new.replace("<ulink url", '<link xmlns:l="http://www.w3.org/1999/xlink" l:href').replace(
        "/ulink", "/link"
    )
    assert read_page(tmp_path, old) == read_page(tmp_path, new)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("out highp vec2 <parameter>a</parameter>", Parameter("vec2", "a", 3, ("out", "highp"))),
        ("[float <parameter>bias</parameter>]", Parameter("float", "bias", 3, optional=True)),
        ("[int <parameter>comp]</parameter>", Parameter("int", "comp", 3, optional=True)),
        ("ivec2 <parameter>offsets[4]</parameter>", Parameter("ivec2[4]", "offsets", 3)),
        ("GLint<parameter>y</parameter>", Parameter("GLint", "y", 3)),
        ("const GLchar **<parameter>text</parameter>", Parameter("GLchar **", "text", 3, ("const",))),
        ("int <parameter>sample</parameter>", Parameter("int", "sample", 3)),
        ("float", Parameter("float", "", 3)),
        ("void", None),
        ("<parameter>void</parameter>", None),
    ],
)
def test_parameters(tmp_path, written, expected):
    synopsis = prototype().replace("</funcdef>", f"</funcdef><paramdef>{written}</paramdef>")
    (found,) = read_page(tmp_path, refentry(synopsis=synopsis)).prototypes
    assert (found.name, found.returns, found.parameters) == ("fold", "float", (expected,) if expected else ())


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("<function>in uvec3 fold</function>", Variable("fold", "uvec3", 3, ("in",))),
        ("<function>patch out float fold[4];</function>", Variable("fold", "float[4]", 3, ("patch", "out"))),
        (
            "<fieldsynopsis><modifier>in</modifier><type>highp int</type>"
            "<varname>fold[]</varname></fieldsynopsis>",
            Variable("fold", "int[]", 3, ("in", "highp")),
        ),
        (
            "<fieldsynopsis><modifier>const</modifier><type>ivec2</type><varname>fold</varname>"
            "<initializer>ivec2(8, 4)</initializer></fieldsynopsis>",
            Variable("fold", "ivec2", 3, ("const",), "ivec2(8, 4)"),
        ),
    ],
)
def test_variables(tmp_path, written, expected):
    page = read_page(tmp_path, refentry(synopsis=f"<funcsynopsis>{written}</funcsynopsis>"))
    assert (page.variables, page.prototypes, page.synopsis) == ((expected,), (), ())


def test_a_prototype_written_as_text(tmp_path):
    synopsis = "<function>vec2 fold(vec2 v,\nout int n [, float bias]);</function>"
    (found,) = read_page(tmp_path, refentry(synopsis=synopsis)).prototypes
    assert found.parameters == (
        Parameter("vec2", "v", 3),
        Parameter("int", "n", 4, ("out",)),
        Parameter("float", "bias", 4, optional=True),
    )


def test_prose_among_declarations_is_kept_with_its_lines(tmp_path):
    synopsis = (
        "<para><function>fold</function> is:\n<function>in int fold; // Early</function>\n(or late)</para>"
    )
    page = read_page(tmp_path, refentry(synopsis=synopsis))
    assert [variable.line for variable in page.variables] == [4]
    assert [(n.line, " ".join(n.plain.split())) for n in page.synopsis] == [
        (3, "fold is:"),
        (4, "// Early (or late)"),
    ]


def test_a_declaration_that_cannot_be_read_is_kept(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry(synopsis="<function>float fold(float</function>")})
    assert faults(reference) == [("fold.xml", 3, "structure/declaration")]
    assert reference.pages[0].synopsis[0].plain == "float fold(float"


def test_section_ids_are_standard_unique_and_safe(tmp_path):
    body = "<para>.</para>"
    rest = "".join(
        section(*parts)
        for parts in [
            ("Copyright", body),
            ("x1", body, "See Also"),
            ("", body, "API Version Support"),
            ("description", body),
            ("a&quot; onclick=&quot;b", body, "A"),
            ("", body, "日本"),
            ("description-2", body),
        ]
    )
    assert [found.id for found in read_page(tmp_path, refentry(rest=rest)).sections] == [
        "description",
        "copyright",
        "seealso",
        "versions",
        "description-2",
        "a-onclick-b",
        "日本",
        "description-2-2",
    ]


def test_inline_markup(tmp_path):
    text = (
        '<para><emphasis role="bold">a</emphasis> <varname>b</varname> <trademark class="copyright"/> '
        f"<quote>c</quote> {cite('crease')} <code>$d$</code></para>"
    )
    page = read_page(tmp_path, refentry(text))
    assert words(page) == "a b © “c” crease $d$"
    kinds = [node.kind for node in page.sections[0].body[0].children if node.kind is not Kind.TEXT]
    assert kinds == [Kind.STRONG, Kind.VARIABLE, Kind.REFERENCE, Kind.CODE]
    assert of_kind(page, Kind.REFERENCE)[0].target == "crease"


def test_named_characters_and_the_mml_prefix_come_from_a_remote_dtd(tmp_path):
    text = "<para>a&minus;b &LT; &AMP; <mml:math><mml:mi>&delta;</mml:mi></mml:math></para>"
    page = read_page(tmp_path, refentry(text, head=REMOTE_DTD))
    assert words(page) == "a−b < &"
    assert of_kind(page, Kind.MATH)[0].math.children[0].text == "δ"


def test_an_unknown_element_keeps_its_text_and_warns(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry("<para>a\n<emphasys>b</emphasys> c</para>")})
    assert faults(reference) == [("fold.xml", 6, "xml/unknown-element")]
    assert "did you mean <emphasis>?" in reference.diagnostics[0].message
    assert words(reference.pages[0]) == "a b c"


def test_text_in_odd_places_is_kept(tmp_path):
    odd = (
        "one <itemizedlist>two <listitem>three </listitem></itemizedlist>"
        "<variablelist>four <varlistentry><term>five </term>six </varlistentry></variablelist>"
        + table(row("seven "), "nine <row><entry>eight </entry>ten </row>")
    )
    page = read_page(tmp_path, refentry(odd, rest=" eleven"))
    assert words(page) == "one two three four five six seven eight nine ten eleven"


@pytest.mark.parametrize(
    "url",
    ["javascript:alert(1)", " JaVa&#10;Script:alert(1)", "data:text/html,x", "//a.example/", "../x.html"],
)
def test_an_unsafe_url_is_not_a_link(tmp_path, url):
    reference = read(tmp_path, {"fold.xml": refentry(f'<para><ulink url="{url}">press</ulink></para>')})
    assert faults(reference) == [("fold.xml", 5, "link/unsafe")]
    assert words(reference.pages[0]) == "press"
    assert not any(node.target for node in reference.pages[0].nodes)


def test_a_copyright_in_the_metadata(tmp_path):
    info = "<info><copyright><year>2031</year><holder>Paper Mill</holder></copyright></info>"
    assert read_page(tmp_path, refentry(rest=info)).copyright == "Copyright © 2031 Paper Mill."


def test_spans_and_rows_that_all_stand_in_the_head(tmp_path):
    text = (
        '<table><title>Folds</title><tgroup><colspec colname="a"/><colspec/><colspec colname="c"/><thead>'
        '<row><entry namest="a" nameend="c">wide</entry></row>'
        f'<row><entry morerows="7">tall</entry></row>{row("x")}</thead></tgroup></table>'
    )
    caption, *rows = of_kind(read_page(tmp_path, refentry(text)), Kind.TABLE)[0].children
    assert (caption.kind, caption.plain) == (Kind.CAPTION, "Table 1. Folds")
    shapes = [(r.role, r.children[0].columns, r.children[0].rows) for r in rows]
    assert shapes == [("header", 3, 1), ("", 1, 2), ("", 1, 1)]
