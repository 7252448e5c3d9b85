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
