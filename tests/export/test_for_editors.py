"""What an editor takes from the export: hovers, words, members, and the part for one target."""

import doctest
import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

import refgen
from refgen import bundled
from refgen.export import to_json
from refgen.facts.anchors import page_anchors
from refgen.facts.words import language_words
from refgen.glsl.catalog.availability import Available
from refgen.glsl.catalog.rows import CatalogError
from refgen.glsl.syntax.preprocess import preprocess
from refgen.source import load
from tests.catalog import CATALOG
from tests.export.test_json import VALIDATOR, export
from tests.source.pages import FRAGMENT, prototype, refentry, section, write

WORDS = {word.name: word for word in reversed(list(language_words(CATALOG)))}


@pytest.fixture(scope="module")
def reference():
    return load(bundled.PAGES, CATALOG)


@pytest.fixture(scope="module")
def webgl2(reference):
    return to_json(reference, CATALOG, target="webgl2")


def table_of(folder, rows, head=""):
    body = f"<informaltable>{head and f'<thead>{head}</thead>'}<tbody>{rows}</tbody></informaltable>"
    text = export(folder, {"fold.xml": refentry(body)})["builtins"]["fold"]["description"]
    html = BeautifulSoup(MarkdownIt().enable("table").render(text), "lxml")
    return [[cell.decode_contents() for cell in row.select("th, td")] for row in html.select("tr")]


def test_a_table_stays_a_table_whose_text_stays_text(tmp_path):
    rows = (
        "<tr><td><code>a || b</code></td><td>x | *y* \\| &lt;b&gt;</td></tr>"
        "<tr><td><para>One.</para><para>Two.</para></td><td><programlisting>a;\nb;</programlisting></td></tr>"
    )
    assert table_of(tmp_path, rows, "<tr><th>In</th><th>Out</th></tr>") == [
        ["In", "Out"],
        ["<code>a || b</code>", "x | *y* \\| &lt;b&gt;"],
        ["One. Two.", "<code>a; b;</code>"],
    ]


def test_cells_stay_in_their_columns_with_spans_and_no_header(tmp_path):
    rows = '<tr><td rowspan="2">a</td><td colspan="2">b</td><td>c</td></tr><tr><td>d</td><td>e</td></tr>'
    assert table_of(tmp_path, rows) == [["", "", "", ""], ["a", "b", "", "c"], ["a", "d", "e", ""]]


def test_traps_and_generic_signatures_are_the_pages(tmp_path):
    page = refentry(
        name="pow",
        synopsis=prototype("pow", "base", "power").replace("float", "genType"),
        rest=section("traps", "<para>Keep <parameter>base</parameter> above *0*.</para>"),
    )
    entries = export(tmp_path, {"pow.xml": page, "fold.html": FRAGMENT})["builtins"]
    assert entries["pow"]["traps"] == r"Keep `base` above \*0\*."
    assert entries["pow"]["generic_signatures"] == ["genType pow(genType base, genType power)"]
    assert entries["fold"]["generic_signatures"] == ["vec2 fold(out vec2 v, [int times])"]
    assert entries["fold"]["traps"] == ""


@pytest.mark.parametrize(("target", "has_cull"), [(None, True), ("glsl:4.60", True), ("essl:3.00", None)])
def test_an_array_of_blocks_has_the_members_of_the_block(tmp_path, target, has_cull):
    entries = export(tmp_path, {"gl_in.xml": refentry(name="gl_in", synopsis="")}, target=target)["builtins"]
    if has_cull is None:
        assert entries == {}
    else:
        assert entries["gl_in"]["members"][0] == {"name": "gl_Position", "type": "vec4"}
        assert entries["gl_in"]["members"][-1] == {"name": "gl_CullDistance", "type": "float[]"}


def test_a_librarys_variable_has_the_members_of_its_struct(cli, tmp_path):
    code = "struct Lamp { vec3 at; float power[2]; };\n/** All. */\nuniform Lamp lamps[3];\n"
    done = cli("export", write(tmp_path / "shaders", {"lamp.glsl": code}), "--target", "WebGL2")
    assert json.loads(done.stdout)["builtins"]["lamps"]["members"] == [
        {"name": "at", "type": "vec3"},
        {"name": "power", "type": "float[2]"},
    ]


def test_words_are_those_that_a_guide_explains(tmp_path):
    guide = "# Mine\n\nAll.\n\n## Blocks\n<!-- explains: std140, buffer, nonsense -->\n\nText.\n"
    files = {"guides/mine.md": guide, "guides/other.md": "# Other\n\nText.\n"}
    words = export(tmp_path, files, base_url="https://example.org/a")["words"]
    assert {name: (word["kind"], word["url"]) for name, word in words.items()} == {
        "buffer": ("qualifier", "https://example.org/a/mine.html#buffer"),
        "std140": ("layout", "https://example.org/a/mine.html#std140"),
    }
    for_webgl = export(tmp_path, files, target="webgl2")
    assert (list(for_webgl["words"]), list(for_webgl["pages"])) == (["std140"], ["mine"])


def test_every_word_has_a_summary_and_a_place_in_the_bundled_guides(reference):
    guides = refgen.model.Reference(tuple(page for page in reference.pages if page.is_guide))
    words = json.loads(to_json(guides, CATALOG))["words"]
    for name, word in WORDS.items():
        if any(word.in_target(target).available is not Available.NO for target in CATALOG.targets.values()):
            stem, anchor = words[name]["url"].split(".html#")
            assert word.summary and anchor in page_anchors(guides.pages_by_name[stem]).ids, name


@pytest.mark.parametrize(
    ("name", "lacking", "having"),
    [
        ("mat2x3", "webgl1", "webgl2"),
        ("mat2x2", "glsl:1.10", "glsl:1.20"),
        ("switch", "webgl1", "webgl2"),
        ("while", "webgl1", "essl:1.00"),
        ("std140", "webgl1", "webgl2"),
        ("attribute", "webgl2", "webgl1"),
        ("local_size_x", "webgl2", "essl:3.10"),
        ("rgba8", "glsl:1.10", "glsl:4.20"),
        ("triangles", "webgl2", "essl:3.20"),
        ("align", "essl:3.20", "glsl:4.40"),
        ("push_constant", "glsl:4.60", "vulkan"),
        ("VULKAN", "glsl:4.60", "vulkan"),
    ],
)
def test_a_word_needs_all_that_it_is_used_with(name, lacking, having):
    answers = [WORDS[name].in_target(CATALOG.target(each)).available for each in (lacking, having)]
    assert answers == ["no", "yes"]


def test_a_word_names_the_extension_of_its_stage():
    state = WORDS["local_size_x"].in_target(CATALOG.target("glsl:4.20"))
    assert (state.available, state.extensions) == ("extension", ("GL_ARB_compute_shader",))


@pytest.mark.parametrize("version", ["100", "300 es", "120", "150 compatibility", "460 compatibility"])
def test_the_macros_are_those_of_the_preprocessor(version):
    for name in (name for name, word in WORDS.items() if word.kind == "macro" and name != "GL_SPIRV"):
        done = preprocess(f"#version {version}\n#ifdef {name}\nyes\n#endif\n", CATALOG)
        is_defined = any(token.text == "yes" for token in done.tokens)
        state = WORDS[name].in_target(done.target._replace(api="opengl"))
        assert (state.available == "yes") == is_defined, name


@pytest.mark.parametrize(
    "lines", ["[glossary]\nif | a", "[glossary type]\nif | a", "[glossary keyword]\nif | a | b"]
)
def test_a_bad_line_of_the_glossary_is_refused(tmp_path, lines):
    with pytest.raises(CatalogError, match=r"own\.def:2: "):
        CATALOG.overlaid(write(tmp_path, {"own.def": lines}) / "own.def")


def test_the_file_for_webgl_2_is_small_and_has_only_what_webgl_2_has(webgl2):
    assert len(webgl2.encode()) < 1_250_000
    document = json.loads(webgl2)
    VALIDATOR.validate(document)
    builtins, words = document["builtins"], document["words"]
    forms = [form for entry in builtins.values() for form in (*entry["overloads"], *entry["declarations"])]
    for each in (*builtins.values(), *words.values(), *forms):
        assert list(each["targets"]) == ["webgl2"] and each["targets"]["webgl2"]["available"] != "no"
    assert {"mix", "gl_FragCoord", "gl_ClipDistance"} <= builtins.keys()
    assert not {"fma", "texture2D", "subgroupAdd", "gl_FragColor"} & builtins.keys()
    assert {"vec3", "std140", "discard", "highp", "GL_ES", "GL_OVR_multiview2"} <= words.keys()
    assert not {"dvec3", "buffer", "std430", "shared", "GL_core_profile"} & words.keys()
    assert not any("genDType" in line for line in builtins["mix"]["generic_signatures"])
    pages = {stem for stem, page in document["pages"].items() if not page["is_guide"]}
    assert pages == {entry["page"] for entry in builtins.values()}
    assert "ray-tracing" not in document["pages"]


def test_the_manuals_lines_give_hovers_and_completion(webgl2, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/json.md").read_text(encoding="utf-8")
    code, session = re.findall(r"(?s)```py\w+\n(.*?)```", manual.partition("## In an editor")[2])[:2]
    monkeypatch.chdir(write(tmp_path, {"webgl2.json": webgl2}))
    names = {}
    exec(code, names)
    assert json.loads(webgl2)["builtins"]["pow"]["traps"] in names["hover"]("pow")
    test = doctest.DocTestParser().get_doctest(session, names, "json.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 3)


@pytest.mark.parametrize("arguments", [["nonsense"], [""], ["webgl2", "--format", "man", "-o", "man"]])
def test_a_target_that_cannot_be_used_is_refused(cli, tmp_path, arguments):
    write(tmp_path, {"xml/fold.xml": refentry()})
    done = cli("export", "--target", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, "--target" in done.stderr) == (2, "", True)
