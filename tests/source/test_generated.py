"""What the catalog prints on a page: columns of tables, and the values of constants."""

import pytest
from click.testing import CliRunner

from refgen.cli import main
from refgen.model import Kind
from refgen.source import load
from tests.catalog import CATALOG
from tests.source.pages import of_kind, read, read_page, refentry, row, table, write


def guide(header, *rows):
    """Its header is on line 5."""
    lines = [header, "|".join(["---"] * (header.count("|") + 1)), *rows]
    return {"guides/g.md": "# G\n\nAbout.\n\n" + "".join(f"| {line} |\n" for line in lines)}


def cells(page):
    return [[cell.plain.strip() for cell in each.children] for each in of_kind(page, Kind.ROW)]


@pytest.mark.parametrize(
    ("fact", "names", "printed"),
    [
        ("size", "`dvec3`", "24"),
        ("std140-alignment", "`vec3`", "16"),
        ("std140-alignment", "`float[2]`", "16"),
        ("std430-alignment", "`float[2]`", "4"),
        ("scalar-alignment", "`vec4`, `dvec2`", "4, 8"),
        ("std140-size", "`mat2`", "32"),
        ("std430-size", "`vec3[4]`", "64"),
        ("scalar-size", "`mat3`", "36"),
        ("literal", "`float`, `double`, `float16_t`", "1.0, 1.0lf, 1.0hf"),
        ("literal", "`uint16_t`, `int64_t`, `int8_t`", "1us, 1l, None"),
        ("literal", "`bool`, `uint32_t`", "true, false; 1u"),
        ("vectors", "`int`, `int32_t`", "ivec2 to ivec4, i32vec2 to i32vec4"),
        ("members", "`genUType`", "uint, uvec2, uvec3, uvec4"),
        ("coordinates", "`sampler2DRect`", "The position in texels"),
        ("coordinates", "`samplerCubeArrayShadow`", "A direction, then the layer, and a reference depth"),
        ("coordinates", "`uimageCube`", "The position on a face in texels, then the face, 0 to 5"),
        ("texture.P", "`sampler1DArray`, `gsampler3D`, `samplerBuffer`", "vec2, vec3, None"),
        ("imageLoad.P", "`imageCubeArray`", "ivec3"),
        ("glsl", "`uint`, `fma`, `std430`, `traceRayEXT`", "1.30, 4.00, 4.30, Extension"),
        ("essl", "`double`, `flat`", "None, 3.00"),
        ("stages", "`sin`, `barrier`", "All; Tessellation control, compute, task, mesh"),
        ("glsl-minimum", "`gl_MaxInputAttachments`, `gl_MinProgramTexelOffset`", "1, −8"),
        ("extension", "`coopmat`, `float`", "GL_KHR_cooperative_matrix, None"),
        ("webgl1-extension", "`dFdx`, `sin`", "OES_standard_derivatives, None"),
        ("replacement", "`texture2D`, `textureCube`", "texture"),
        ("replacement", "`varying`", "in or out"),
        ("value", "`gl_HitKindFrontFacingTriangleEXT`", "254"),
        ("glsl-minimum", "`gl_MaxDrawBuffers`", "8"),
        ("essl-minimum", "`gl_MaxDrawBuffers`, `gl_MaxLights`, `gl_MaxClipDistances`", "4, —, Extension"),
    ],
)
def test_a_column_is_filled(tmp_path, fact, names, printed):
    reference = read(tmp_path, guide(f"Name | Note | Fact {{catalog:{fact}}}", f"{names} | ours"))
    assert reference.diagnostics == ()
    assert cells(reference.pages[0]) == [["Name", "Note", "Fact"], [names.replace("`", ""), "ours", printed]]


@pytest.mark.parametrize(
    ("fact", "body", "line", "cause"),
    [
        ("sizes", "`vec2`", 5, "did you mean size?"),
        ("textur.P", "`sampler2D`", 5, "did you mean texture?"),
        ("texture.Q", "`sampler2D`", 5, "texture has no parameter Q"),
        ("size", "`vec2` | 12", 7, "the catalog fills this column; remove '12'"),
        ("size", "An array", 7, "no name in code"),
        ("size", "`vex2`", 7, "unknown type vex2"),
        ("size", "`genType`", 7, "stands for several types"),
        ("size", "`sampler2D`", 7, "has no size"),
        ("size", "`float[]`", 7, "has no size"),
        ("size", "`floate2m1_t`", 7, "has no size"),
        ("literal", "`vec2`", 7, "not a scalar"),
        ("coordinates", "`float`", 7, "not a sampler or an image"),
        ("glsl", "`fmaa`", 7, "did you mean fma?"),
        ("webgl1-extension", "`bitCount`", 7, "WebGL 1 lacks bitCount"),
        ("replacement", "`sin`", 7, "no replacement for sin"),
        ("value", "`gl_FragCoord`", 7, "no value for gl_FragCoord"),
    ],
)
def test_a_cell_that_cannot_be_filled_is_an_error(tmp_path, fact, body, line, cause):
    (found,) = read(tmp_path, guide(f"Name | Fact {{catalog:{fact}}}", body)).diagnostics
    assert (found.rule, found.line) == ("structure/generated-table", line)
    assert cause in found.message


def test_a_marker_outside_a_header_is_an_error_unless_it_is_code(tmp_path):
    text = "# G\n\nWrite `{catalog:size}`.\n\nIt has\n{catalog:size} bytes.\n"
    assert [found.line for found in read(tmp_path, {"guides/g.md": text}).diagnostics] == [6]


def test_a_docbook_row_may_leave_the_cells_out(tmp_path):
    body = table(row("Type", "Bytes {catalog:size}"), row("<type>vec3</type>") + row("<code>mat2</code>", ""))
    assert cells(read_page(tmp_path, refentry(body))) == [["Type", "Bytes"], ["vec3", "12"], ["mat2", "16"]]


def test_cells_that_span_are_refused(tmp_path):
    spanning = '<row><entry morerows="1"><code>vec3</code></entry></row>'
    body = table(row("Type", "Bytes {catalog:size}"), spanning + row("<code>mat2</code>"))
    (found,) = read(tmp_path, {"fold.xml": refentry(body)}).diagnostics
    assert "span" in found.message


def test_a_column_follows_the_projects_catalog(tmp_path):
    write(tmp_path, {"own.def": "[replacements]\ntexture2D | textureLod\n"})
    write(tmp_path, guide("Old | New {catalog:replacement}", "`texture2D`"))
    (page,) = load(tmp_path, CATALOG.overlaid(tmp_path / "own.def")).pages
    assert cells(page)[1] == ["texture2D", "textureLod"]


@pytest.mark.parametrize(
    ("declared", "value"),
    [
        ("const uint gl_HitKindBackFacingTriangleEXT", "255"),
        ("const bool gl_EnableOpacityMicromapEXT", "false"),
        ("const uint gl_HitKindBackFacingTriangleEXT = 7", "7"),  # for the checks to report
        ("const int gl_MaxDrawBuffers", ""),  # the catalog has only its minimum
        ("const uvec3 gl_WorkGroupSize", ""),
        ("const int ours", ""),
    ],
)
def test_a_constant_gets_its_value(tmp_path, declared, value):
    page = read_page(tmp_path, refentry(synopsis=f"<fieldsynopsis>{declared};</fieldsynopsis>"))
    assert [variable.value for variable in page.variables] == [value]


def test_every_output_has_the_cells_without_the_emulator(tmp_path):
    source = write(tmp_path / "xml", guide("Old | New {catalog:replacement}", "`gl_NormalScale`"))
    with (source / "guides/g.md").open("a") as text:
        text.write("\n```figure accuracy\nexp2\n```\n")
    site, man = tmp_path / "site", tmp_path / "man"

    def printed(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
        return result.output

    printed("build", source, "-o", site, "--no-emulate")
    printed("export", source, "--format", "man", "-o", man)
    outputs = [
        (site / "g.html").read_text(encoding="utf-8"),
        printed("show", "g", "--source", source),
        "".join(file.read_text(encoding="utf-8") for file in man.rglob("g.*")),
    ]
    for output in outputs:
        assert "a call to normalize" in output
        assert "ULP" in output
        assert "{catalog" not in output
    assert "normalize" in "".join(file.read_text(encoding="utf-8") for file in site.rglob("search-index*"))


def test_a_fact_in_a_sentence(tmp_path):
    text = (
        "{catalog:stages texture.bias} only. It is {catalog:value gl_ScopeDevice}, or {catalog:literal uint}."
    )
    reference = read(tmp_path, {"guides/g.md": f"# G\n\nAbout.\n\n{text}\n"})
    assert reference.diagnostics == ()
    assert of_kind(reference.pages[0], Kind.PARAGRAPH)[-1].plain == "Fragment only. It is 1, or 1u."


@pytest.mark.parametrize(
    ("marker", "message"),
    [
        ("{catalog:stages texture.bais}", "texture has no parameter bais; did you mean bias?"),
        ("{catalog:value sin}", "the catalog has no value for sin"),
        ("{catalog:value}", "write {catalog:FACT NAME}"),
        ("{catalog:value gl_ScopeDevice", "write {catalog:FACT NAME}"),
    ],
)
def test_a_sentence_that_cannot_be_filled(tmp_path, marker, message):
    (found,) = read(tmp_path, {"guides/g.md": f"# G\n\nAbout.\n\nOne,\nand {marker}.\n"}).diagnostics
    assert (found.line, found.message[: len(message)]) == (6, message)
