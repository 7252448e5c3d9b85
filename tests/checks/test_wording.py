import pytest

from tests.checks.pages import page
from tests.source.pages import findings


def messages(folder, text, **files):
    return [each.message for each in findings(folder, {"step.xml": page(text=text), **files}, "text/")]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Unlike <function>smothstep</function>, it jumps.", "smoothstep"),
        ("So <function>stpe</function> jumps.", "step"),
        ("Try it on gl_Fragcoord.x, as a mask.", "gl_FragCoord"),
        ("Try it on <function>lg_FragCoord</function>.", "gl_FragCoord"),
        ("Call <code>emitVertex()</code> after it.", "EmitVertex"),
        ("Mask a <emphasis>textureLodProj</emphasis> with it.", "textureProjLod"),
    ],
)
def test_a_near_miss_of_a_name(tmp_path, text, meant):
    (message,) = messages(tmp_path, text)
    assert message.endswith(f"did you mean {meant}?")


@pytest.mark.parametrize(
    "text",
    [
        "C has <function>fmod</function>, <function>ldexpf</function> and <function>ffloor</function>.",
        "HLSL has <function>reversebits</function> and GroupMemoryBarrier.",
        "HLSL's InstanceID and <function>GetInstanceIndex</function> are not SPIR-V's LocalInvocationId.",
        "It is no GlobalInvocationId.",
        "Call glMemoryBarrier, and then the imageAtomic functions.",
        "It is no member of gl_PerVertex, and takes no samplerCube.",
        "Two EmitVertexs, or a textureGatherXYZ.",
        "Use <function>smoothstop</function>: <programlisting>float smoothstop(float t);</programlisting>",
        "<function>step</function> jumps, and <function>smoothstep</function> eases.",
        "Where <function>smoothstep</function> eases, this jumps.",
        "It jumps. <function>smoothstep</function> eases.",
        "The sign matters, and floor tiles need a mask.",
    ],
)
def test_right_sentences_are_let_be(tmp_path, text):
    assert messages(tmp_path, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "<function>smoothstep</function> compares two values. Use <function>step</function> for masks.",
        "For each component, <function>smoothstep</function> compares two values.",
        "The <function>smoothstep</function> function compares two values.",
        "smoothstep() compares two values.",
    ],
)
def test_a_description_of_a_sibling(tmp_path, text):
    assert messages(tmp_path, text) == ["the description is of smoothstep, but the page is about step"]


def test_a_summary_that_two_builtins_share(tmp_path):
    twin = {"sign.xml": page("sign", [], (), summary="about step")}
    assert messages(tmp_path, None, **twin) == [
        "the summary 'about step' is also that of step",
        "the summary 'about step' is also that of sign",
    ]


def test_a_near_miss_in_the_examples_is_reported_there(tmp_path):
    files = {"step.xml": page(), "step.md": "### A mask\n\nFrom `gl_FragCord`.\n"}
    (found,) = findings(tmp_path, files, "text/")
    assert (found.file[-7:], found.line, found.span.column, found.edit) == ("step.md", 3, 7, None)
    assert "did you mean gl_FragCoord?" in found.message


@pytest.mark.parametrize("predicate", ["smoothly eases", "will ease"])
def test_another_subject_before_an_adverb_or_will(tmp_path, predicate):
    (message,) = messages(tmp_path, f"The function <function>smoothstep</function> {predicate} an edge.")
    assert message.startswith("the description is of smoothstep")
