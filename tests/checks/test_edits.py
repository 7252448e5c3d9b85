import re
from functools import partial

import pytest

from refgen.pipeline.fixing import revise, save
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from tests.checks.pages import STEP, STEP_ROWS, page
from tests.source.pages import cite, row, table

GOOD = page()
SINH = ["genType sinh(genType x)"]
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
    check = partial(check_paths, [folder], JobOptions(emulate=False, drafts=drafts))
    revisions, left = revise(check(), check, drafts)
    save(revisions)
    return path.read_bytes(), [found.rule for found in left.diagnostics]


def file_for(text):
    return re.search(r"<refname>(\w+)", text)[1] + ".xml"


def with_prototype(text):
    return page(prototypes=[STEP[0], text, *STEP[2:]])


def with_cells(floats, doubles=("-", "-", "Y")):
    return page(rows=table(HEAD, f"\n{row('step(genType)', *floats)}\n{row('step(genDType)', *doubles)}"))


def with_include(role, label="step(genType)"):
    include = f"""<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="roles.xml"
        xpointer="xpointer(/*/*[@role='{role}']/*)"/>"""
    return page(rows=table(HEAD, f"<row><entry>{label}</entry>\n{include}</row>"))


FIXED = {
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
    "another built-in's name in the only row": (
        page("sinh", SINH, [("cosh", "#newin13#")]),
        page("sinh", SINH, [("sinh", "#newin13#")]),
    ),
    "heading": (GOOD.replace("<refname>step", "<refname>stpe"), GOOD),
    "heading and prototypes": (GOOD.replace(">step<", ">stpe<"), GOOD),
    "cells that are right for what has its own row": (
        page(rows=[("step(genType)", "#newin40#"), STEP_ROWS[1]]),
        GOOD,
    ),
}


@pytest.mark.parametrize(("wrong", "right"), FIXED.values(), ids=FIXED)
def test_only_the_wrong_characters_change(tmp_path, wrong, right):
    assert fixed(tmp_path, wrong, file_for(right)) == (right.encode(), [])


DOUBTFUL = {
    "type near nothing": with_prototype("genType step(number edge, genType x)"),
    "type that fits no overload": with_prototype("genType step(itn edge, genType x)"),
    "parameters": with_prototype("genType step(int edge, genType x)"),
    "row of two ages": page(rows=[("step(genType), step(genDType)", "#newin13#")]),
    "row among other uses of its name": page(rows=[("sign", "#newin11#")], text="No sign.").replace("\n", ""),
    "link in a sentence": page(see=f"Compare {SELF} with {A}."),
    "link near nothing": page(see=cite("stairs")),
    "link near a built-in": page(see=cite("inversesqr")),
    "self link": page(see=f"{SELF}, {A}"),
    "repeated link": page(see=f"{A}, {B}, {A}"),
    "name in a sentence": page(text="Not gl_Fragcoord."),
    "marked name in a sentence": page(text="Not <function>smoothStep</function>."),
    "link in a row": page(rows=[STEP_ROWS[0], (cite("stpe") + "(genDType)", "#newin40#")]),
    "row that may be about other overloads": page(rows=[("step", "#newin11#"), ("step(float)", "#newin40#")]),
    "only row, which may lack its types": page(rows=[("step", "#newin40#")]),
    "rows with swapped labels": page(rows=[("step(genType)", "#newin40#"), ("step(genDType)", "#newin11#")]),
    "repeated row": page(rows=[*STEP_ROWS, ("step(genType)", "#newin13#")]),
    "row that may be about another stage": page("gl_Layer", [], [("gl_Layer (geometry)", "#newin43#")]),
    "row that is right for the other built-in": page("sinh", SINH, [("sin", "#newin11#")]),
    "rows of two other built-ins": page("sinh", SINH, [("cosh", "#newin13#"), ("tanh", "#newin13#")]),
    "row that would be a repeat": page("sinh", SINH, [("sinh", "#newin13#"), ("sinhf", "#newin13#")]),
    "another language's type": with_prototype("genType step(float2 edge, genType x)"),
    "type that would make a repeat": page(prototypes=[*STEP, "genType step(flaot edge, genType x)"]),
    "name that would make a repeat": page(prototypes=[*STEP, "float steps(float edge, float x)"]),
    "return type that would make a repeat": page(prototypes=[*STEP, "int step(float edge, genType x)"]),
    "return type of a missing overload": page("abs", ["genIType abs(genType x)"], ()),
    "return type of the page's own built-in": page("length", ["float normalize(genType x)"], ()),
    "heading that the file's name confirms": page("sinhc", SINH, ()),
    "name that the file's name confirms": page("sinhc", ["genType sinhc(genType x)", *SINH], ()),
    "shadow sampler that may be a plain one": page(
        "texture", ["gvec4 texture(gsampler2DShadow s, vec2 P)"], ()
    ),
    "type of the page's own variable": page("gl_PointCoord", [], ()).replace(
        "<funcsynopsis>",
        "<fieldsynopsis><type>vec2</type><varname>gl_FragCoord</varname></fieldsynopsis><funcsynopsis>",
    ),
}


@pytest.mark.parametrize("text", DOUBTFUL.values(), ids=DOUBTFUL)
def test_a_doubtful_edit_is_not_made(tmp_path, text):
    content, left = fixed(tmp_path, text, file_for(text))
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


def test_an_edit_that_would_break_the_page_is_taken_back(tmp_path):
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
    assert content.decode() == fragment("genType", "-", "inversesqr", own)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_the_encoding_and_line_ends_are_kept(tmp_path, encoding, line_end):
    def saved(type):
        text = with_prototype(f"genType step(<!-- é flaot -->{type} edge, genType x)")
        return text.replace("\n", line_end).encode(encoding)

    assert fixed(tmp_path, saved("flaot")) == (saved("float"), [])


def test_a_file_with_damaged_bytes_is_left_alone(tmp_path):
    damaged = b"\xef\xbb\xbf" + page(text="\x81").replace(">float ", ">flaot ").encode().replace(
        b"\xc2\x81", b"\x81\xff"
    )
    content, _ = fixed(tmp_path, damaged)
    assert content.replace(b">float ", b">flaot ") == damaged


def test_a_row_with_a_footnote_is_left_alone(tmp_path):
    text = with_cells(["-<footnote><para>Some drivers lack it.</para></footnote>", "Y", "Y"], "-YY")
    text = text.replace(
        "genDType)</entry><entry>-</entry><entry>Y", "genDType)</entry><entry>-</entry><entry>-"
    )
    assert fixed(tmp_path, text) == (text.encode(), ["version/first-version"])


def test_a_link_that_is_not_edited_still_has_its_columns(tmp_path):
    text = page(see=f"{A}, {cite('inversesqr')}, {A}")
    (tmp_path / "step.xml").write_text(text, encoding="utf-8")
    found = check_paths([tmp_path], JobOptions(emulate=False)).diagnostics
    line = text.splitlines()[found[0].line - 1]
    assert {(each.rule, each.span.column - 1, each.edit) for each in found} == {
        ("link/broken", line.index(cite("inversesqr")), None),
        ("link/repeated", line.rindex(A), None),
    }
