import os
import shutil
import subprocess

import pytest

from refgen.export import man_pages
from refgen.source import load
from tests.catalog import CATALOG
from tests.source.pages import FRAGMENT, read, refentry, row, table

AWKWARD = refentry(
    '<para>.so /etc/hostname</para><para>\'br \\fB \\*(xx "quoted" ✔ ⌊é⌋ 日本 \x9b1m</para>'
    "<programlisting>\n.sy true\n'nf\n\ta - b\n</programlisting>"
    f"<para>https://a.example/{'long' * 60}</para>"
    + "<itemizedlist><listitem><para>deep</para>" * 25
    + "</listitem></itemizedlist>" * 25
    + table(row("Key", "Value"), row(".TE", "T}")),
    rest='<refsect1><title>Odd "title\\</title><para>.</para></refsect1>',
)


@pytest.fixture
def pages(tmp_path):
    files = {
        "odd.xml": AWKWARD.replace(">fold<", ">odd<"),
        "fold.html": FRAGMENT,
        "guides/how.md": "# How\n\nSo.",
    }
    files["fold.md"] = "### Add\n\n```glsl\nint a = 1 + 2;  // =>\n```\n"
    return man_pages(read(tmp_path, files), CATALOG)


@pytest.fixture
def run(missing_tool):
    def run(*command, text, **environment):
        if not shutil.which(command[0]):
            missing_tool(f"needs {command[0]}")
        options = {"env": os.environ | environment, "capture_output": True, "check": True}
        done = subprocess.run(command, input=text.encode("ascii"), **options)
        assert done.stderr.decode() == ""
        return done.stdout.decode(errors="replace")

    return run


def test_each_name_has_a_page(pages):
    assert list(pages) == ["fold.3glsl", "gl_Folds.3glsl", "how.7glsl", "odd.3glsl", "unfold.3glsl"]
    assert pages["unfold.3glsl"] == pages["fold.3glsl"]


@pytest.mark.parametrize("device", ["utf8", "ascii", "ps"])
def test_groff_has_no_warning(pages, run, device):
    assert all(run("groff", "-man", "-ww", f"-T{device}", text=text) for text in pages.values())


def test_man_shows_source_text_as_text(pages, run):
    shown = run("man", "--warnings=w", "-l", "-", text=pages["odd.3glsl"], LC_ALL="C.UTF-8", MANWIDTH="80")
    for text in [
        ".so /etc/hostname",
        '\'br \\fB \\*(xx "quoted" ✔ ⌊é⌋ 日本 \\x9b1m',
        ".sy true",
        "a - b",
        'ODD "TITLE\\',
        "Value: T}",
    ]:
        assert text in shown


def test_man_shows_declarations_and_results(pages, run):
    shown = run("man", "-l", "-", text=pages["fold.3glsl"], LC_ALL="C.UTF-8", MANWIDTH="80")
    for text in [
        "vec2 fold(out vec2 v, [int times]);",
        "in int gl_Folds[2];",
        "// => 3",
        "costs x^2",
        "fold: 3.00",
    ]:
        assert text in shown


def test_whatis_can_read_the_name_line(tmp_path, missing_tool):
    if not shutil.which("lexgrog"):
        missing_tool("needs man-db's lexgrog")
    name = "subgroupClusteredFoldWithAVeryLongName"
    (tmp_path / "pages").mkdir()
    head = f"<refname>{name}</refname><refpurpose>fold 'x' × y</refpurpose>"
    meta = "<refmeta><refentrytitle>Ways to fold</refentrytitle></refmeta>"
    page = f"<refentry>{meta}<refnamediv>{head}</refnamediv></refentry>"
    (tmp_path / f"pages/{name}.xml").write_text(page, encoding="utf-8")
    (text,) = man_pages(load(tmp_path / "pages", CATALOG), CATALOG).values()
    (tmp_path / "page.3").write_text(text, encoding="utf-8")
    result = subprocess.run(["lexgrog", tmp_path / "page.3"], capture_output=True, encoding="utf-8")
    assert f'"{name} - fold ' in result.stdout
