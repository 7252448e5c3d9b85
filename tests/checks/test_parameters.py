import pytest

from tests.source.pages import cite, findings, parameter_list, prototype, refentry


def messages(folder, text, *terms):
    files = {
        "fold.xml": refentry(text, synopsis=prototype("fold", "edge", "x"), rest=parameter_list(*terms)),
        "bend.xml": refentry(name="bend", synopsis=prototype("bend", "angle"), rest=parameter_list("angle")),
    }
    return [found.message for found in findings(folder, files, "structure/unde")]


@pytest.mark.parametrize("terms", [("edge", "x"), ("edge, x",), ("out edge", "x[4]"), ("edge and x",)])
def test_ways_to_describe_parameters(tmp_path, terms):
    assert messages(tmp_path, "<para><parameter>x.y</parameter></para>", *terms) == []


def test_a_misspelt_term(tmp_path):
    assert messages(tmp_path, "<para>.</para>", "egde", "x") == [
        "parameter edge is declared but not described",
        "parameter egde is described but not declared; did you mean edge?",
    ]


def test_a_parameter_that_only_the_text_has_is_reported_once(tmp_path):
    assert messages(tmp_path, "<para><parameter>angle</parameter></para>" * 2, "edge", "x") == [
        "parameter angle is used but not declared; the prototypes have edge, x"
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"<para>As {cite('bend')} with <parameter>angle</parameter> zero.</para>",
        "<para><parameter>k</parameter> is:</para><programlisting>k = 2</programlisting>",
        "<para><parameter>abs</parameter>(x) and <parameter>gl_Layer</parameter></para>",
    ],
)
def test_a_name_that_the_page_explains_is_let_be(tmp_path, text):
    assert messages(tmp_path, text, "edge", "x") == []


@pytest.mark.parametrize(
    ("name", "count"), [("i", 0), ("x", 0), ("offset", 0), ("id", 0), ("Level", 1), ("depth", 1)]
)
def test_an_index_or_a_shorthand_is_no_parameter(tmp_path, name, count):
    declared = ("xoffset", "yoffset", "ids", "level", "width")
    text = f"<para><parameter>{name}</parameter></para>"
    files = {
        "fold.xml": refentry(text, synopsis=prototype("fold", *declared), rest=parameter_list(*declared))
    }
    found = findings(tmp_path, files, "structure/undeclared-parameter")
    assert [each.message.endswith("mean width?") for each in found] == [False] * count
