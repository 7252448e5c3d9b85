import os
import re

import pytest

from tests.source.pages import parameter_list, prototype, refentry, section, versions, write

PAGE = refentry(
    r"<para>It gives $\frac{a + 1}{2} \cdot \sqrt{x_i}$.</para>"
    "<itemizedlist><listitem><para>Mind \x9b it.</para></listitem></itemizedlist>",
    name="mix, blend",
    synopsis=prototype("mix", "a"),
    rest=parameter_list("a") + section("versions", versions(("mix", "#extin12newin13#"))),
)
SHOWN = r"""mix, blend — fold it

SYNOPSIS
    float mix(float a);

DESCRIPTION
    It gives (a + 1) / 2 ⋅ sqrt(x_i).

      • Mind \x9b it.

PARAMETERS
    a
        About a.

EXAMPLES
        int a = 1 + 2;  // => 3
"""


@pytest.fixture
def show(cli, tmp_path):
    write(tmp_path, {"xml/mix.xml": PAGE, "xml/mix.md": "```glsl\nint a = 1 + 2;  // =>\n```\n"})

    def run(*arguments, encoding="utf-8"):
        return cli(
            "show", *arguments, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": encoding, "TERM": "xterm"}
        )

    return run


@pytest.mark.parametrize("name", ["mix", "blend"])
def test_a_page_without_colour(show, name):
    result = show(name)
    assert (result.returncode, result.stdout[: len(SHOWN)]) == (0, SHOWN)
    assert "mix: with an extension in 1.20, 1.30 to 4.60" in result.stdout


@pytest.fixture
def show_among_others(show, tmp_path):
    fma = prototype("fma", "a", "b", "c")
    guide = (
        "# Layouts\n\nAll.\n\n## Packed\n\n<!-- explains: std430, sampler2D -->\n\nTight.\n\n## B\n\nLoose."
    )
    pages = {
        "xml/fma.xml": refentry(
            name="fma", synopsis=fma.replace("float", "genType") + fma.replace("float", "genDType")
        ),
        "xml/traceRayEXT.xml": refentry(name="traceRayEXT", synopsis=""),
        "xml/guides/layouts.md": guide,
    }
    write(tmp_path, pages)
    return lambda *arguments: " ".join(show(*arguments).stdout.split())


def test_each_declaration_says_what_it_needs_and_generic_types_are_explained(show_among_others):
    shown = show_among_others("fma")
    assert "GLSL 1.50–3.30 with GL_ARB_gpu_shader_fp64: genDType fma(" in shown
    assert "genType is float, vec2, vec3 or vec4." in shown
    assert "WebGL 2: no Vulkan: yes" in shown
    assert "genF16Type fma(" in shown.partition("ADDED BY EXTENSIONS")[2]


def test_a_target_gets_its_own_answer(show_among_others, show):
    shown = show_among_others("fma", "--target", "essl:310")
    assert "#extension GL_EXT_gpu_shader5 : require // or else: GL_OES_gpu_shader5 genType fma(" in shown
    assert "Not in ESSL 3.10: genDType fma(" in shown
    refused = show("fma", "--target", "glsl:9")
    assert (refused.returncode, "GLSL has the versions" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("std430", "std430 is explained in the guide layouts.", "PACKED Tight."),
        ("usampler3D", "usampler3D is explained in the guide layouts.", "PACKED Tight."),
        ("genUType", "genUType is uint, uvec2, uvec3 or uvec4.", "uvec4."),
        (
            "OES_standard_derivatives",
            "GL_OES_standard_derivatives — for ESSL 1.00",
            "OES_standard_derivatives.txt",
        ),
    ],
)
def test_a_name_with_no_page_leads_somewhere(show_among_others, name, start, end):
    shown = show_among_others(name)
    assert (shown[: len(start)], shown[len(shown) - len(end) :]) == (start, end)


def test_colour_changes_no_text(show):
    coloured = show("mix", "--color").stdout
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == show("mix").stdout


def test_a_terminal_that_has_only_ascii(show):
    assert show("mix", encoding="ascii").stdout.startswith("mix, blend ? fold it")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("blned", "Did you mean blend?"),
        ("MIX", "Did you mean mix?"),
        ("lerp", "HLSL. Did you mean mix?"),
        ("step", "do not document."),
    ],
)
def test_a_name_with_no_page(show, name, advice):
    result = show(name)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.strip().endswith(advice)


def test_a_page_that_cannot_be_read_says_why(show, tmp_path):
    write(tmp_path, {"xml/bad.xml": ""})
    assert "bad.xml:1: error xml/unreadable: the file is empty" in show("bad").stderr


def test_a_figure_that_is_a_table_is_printed(show, tmp_path):
    write(tmp_path, {"xml/mix.md": "## Accuracy\n\nThus:\n\n```figure accuracy\ninversesqrt\n```\n"})
    assert re.search(r"Functions: inversesqrt\s+Error allowed: 2 ULP", show("mix").stdout)
