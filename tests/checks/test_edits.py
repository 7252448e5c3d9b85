import pytest

from refgen.pipeline.fixing import revise, save
from refgen.pipeline.jobs import checker
from refgen.pipeline.project import JobOptions
from tests.checks.pages import STEP, STEP_ROWS, page
from tests.source.pages import cite, row, table

GOOD = page()
A, B, SELF = cite("glClear"), cite("glFlush"), cite("step")
HEAD = row("", "GLSL 1.10", "GLSL 1.30", "GLSL 4.00")
ROLES = """<root>
<row role="11"><entry>Y</entry><entry>Y</entry><entry>Y</entry></row>
<row role="13"><entry>-</entry><entry>Y</entry><entry>Y</entry></row>
</root>"""


def fixed(folder, content, file="step.xml"):
    """The bytes of a page after `check --fix`, and the rules that it then still breaks."""
    path = folder / file
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    drafts = {}
    check = checker([folder], JobOptions(emulate=False, drafts=drafts))
    revisions, left = revise(check(), check, drafts)
    save(revisions)
    return path.read_bytes(), [found.rule for found in left.diagnostics]


def with_prototype(text):
    return page(prototypes=[STEP[0], text, *STEP[2:]])


def with_cells(floats, doubles=("-", "-", "Y")):
    return page(rows=table(HEAD, f"\n{row('step(genType)', *floats)}\n{row('step(genDType)', *doubles)}"))


def with_include(role, label="step(genType)"):
    include = f"""<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="roles.xml"
        xpointer="xpointer(/*/*[@role='{role}']/*)"/>"""
    return page(rows=table(HEAD, f"<row><entry>{label}</entry>\n{include}</row>"))


MENDED = {
    "type": (with_prototype("genType step(flaot edge, genType x)"), GOOD),
    "two types": (with_prototype("genTyp step(flaot edge, genTyp x)"), GOOD),
    "name": (with_prototype("genType stpe(float edge, genType x)"), GOOD),
    "return type": (with_prototype("float step(float edge, genType x)"), GOOD),
    "name, then return type": (with_prototype("vec2 stpe(float edge, genType x)"), GOOD),
    "precision": (
        with_prototype("highp int step(float edge, genType x)"),
        with_prototype("highp genType step(float edge, genType x)"),
    ),
    "placeholder": (GOOD.replace("#newin40#", "#newin33#"), GOOD),
    "row's name, then its cells": (page(rows=[STEP_ROWS[0], ("stpe(genDType)", "#newin11#")]), GOOD),
    "cells": (with_cells("-YY", "-YY"), with_cells("YYY")),
    "cells with no mark to copy": (with_cells("---"), with_cells(["&#x2714;"] * 3)),
    "text": (page(text="Not gl_Fragcoord."), page(text="Not gl_FragCoord.")),
    "comment": (
        page(text="<!-- gl_Fragcoord --> gl_Fragcoord"),
        page(text="<!-- gl_Fragcoord --> gl_FragCoord"),
    ),
    "self link first": (page(see=f"{SELF}, {A}"), GOOD),
    "self link last": (page(see=f"{A} and {SELF}."), page(see=f"{A}.")),
    "self link on its line": (page(see=f"\n  {A},\n  {SELF},\n  {B}\n"), page(see=f"\n  {A},\n  {B}\n")),
    "repeats": (page(see=f"{A}, {B}, {A}, {A}"), page(see=f"{A}, {B}")),
}


@pytest.mark.parametrize(("wrong", "right"), MENDED.values(), ids=MENDED)
def test_only_the_wrong_characters_change(tmp_path, wrong, right):
    assert fixed(tmp_path, wrong) == (right.encode(), [])


DOUBTFUL = {
    "type near nothing": with_prototype("genType step(number edge, genType x)"),
    "type that fits no overload": with_prototype("genType step(itn edge, genType x)"),
    "parameters": with_prototype("genType step(int edge, genType x)"),
    "row of two ages": page(rows=[("step(genType), step(genDType)", "#newin13#")]),
    "row among other uses of its name": page(rows=[("sign", "#newin11#")], text="No sign.").replace("\n", ""),
    "link in a sentence": page(see=f"Compare {SELF} with {A}."),
    "link near nothing": page(see=cite("stairs")),
}


@pytest.mark.parametrize("text", DOUBTFUL.values(), ids=DOUBTFUL)
def test_a_doubtful_edit_is_not_made(tmp_path, text):
    content, left = fixed(tmp_path, text)
    assert content == text.encode()
    assert left


def test_a_generic_shadow_sampler(tmp_path):
    right = page("textureQueryLevels", ["int textureQueryLevels(sampler2DShadow sampler)"], ())
    content, left = fixed(
        tmp_path, right.replace(">sampler2DShadow", ">gsampler2DShadow"), "textureQueryLevels.xml"
    )
    assert content == right.encode()
    assert "prototype/generic-shadow" not in left


def test_a_variable_declared_over_several_lines(tmp_path):
    def declaring(type, name):
        field = f"<modifier>in</modifier>\n<type>{type}</type>\n<varname>{name}</varname>"
        return page("gl_FrontFacing", [], ()).replace(
            "<funcsynopsis>", f"<fieldsynopsis>\n{field}</fieldsynopsis><funcsynopsis>"
        )

    content, _ = fixed(tmp_path, declaring("int", "gl_FrontFaceing"), "gl_FrontFacing.xml")
    assert content.decode() == declaring("bool", "gl_FrontFacing")


def test_an_included_row(tmp_path):
    (tmp_path / "roles.xml").write_text(ROLES)
    assert fixed(tmp_path, with_include("13"))[0] == with_include("11").encode()


def test_an_edit_that_would_spoil_the_page_is_taken_back(tmp_path):
    (tmp_path / "roles.xml").write_text(ROLES)  # it has no row for 4.00
    text = with_include("13", "step(genDType)")
    content, left = fixed(tmp_path, text)
    assert (content, left) == (text.encode(), ["version/first-version"])


def test_docs_gl(tmp_path):
    def fragment(type, first, link, repeat):
        return f"""<div class="refentry"><div class="refnamediv"><h2>Name</h2><p>sinh — a curve</p></div>
<div class="refsynopsisdiv"><h2>Declaration</h2><table class="funcprototype-table"><tr><td>
<code class="funcdef">genType <b class="fsfunc">sinh</b>(</code></td>
<td>{type}&nbsp;<var class="pdparam">x</var><code>)</code>;</td></tr></table></div>
<div class="refsect1" id="versions"><h2>Version Support</h2><table>
<thead><tr><th>Function Name</th><th>1.10</th><th>1.30</th></tr></thead>
<tbody><tr>
<td>sinh</td>
<td style="text-align: center">{first}</td>
<td>✔</td></tr></tbody></table></div>
<div class="refsect1" id="seealso"><h2>See Also</h2><p>
<a class="citerefentry" href="{link}"><span class="refentrytitle">{link}</span></a>{repeat}
</p></div></div>"""

    own = ',\n<a class="citerefentry" href="sinh"><span>sinh</span></a>'
    content, _ = fixed(tmp_path, fragment("genTpye", "✔", "inversesqr", own), "sinh.xhtml")
    assert content.decode() == fragment("genType", "-", "inversesqrt", "")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_the_encoding_and_line_ends_are_kept(tmp_path, encoding, line_end):
    def saved(name, see):
        return page(text=f"é, é and {name}", see=see).replace("\n", line_end).encode(encoding)

    wrong = saved("gl_Fragcoord", f"{A},\n{SELF},\n{B}")
    assert fixed(tmp_path, wrong) == (saved("gl_FragCoord", f"{A},\n{B}"), [])


def test_a_file_with_damaged_bytes_is_left_alone(tmp_path):
    damaged = b"\xef\xbb\xbf" + page(text="\x81 gl_Fragcoord").encode().replace(b"\xc2\x81", b"\x81\xff")
    content, _ = fixed(tmp_path, damaged)
    assert content.replace(b"gl_FragCoord", b"gl_Fragcoord") == damaged
