"""Mistakes about extensions, constant arguments and figures, which markup and the catalog reveal."""

import pytest

from tests.checks.pages import page
from tests.source.pages import findings, versions


def messages(folder, rule, **files):
    named = {name.replace("_", "."): text for name, text in files.items()}
    return [(found.line, found.message) for found in findings(folder, named, rule)]


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("GL_EXT_shader_ray_query", "did you mean GL_EXT_ray_query?"),
        ("GL_KHR_subgroup_ballot", "did you mean GL_KHR_shader_subgroup_ballot?"),
        ("GL_EXT_mesh_shaders", "did you mean GL_EXT_mesh_shader?"),
        ("GL_ACME_wholly_invented", "a .def file can declare it"),
    ],
)
@pytest.mark.parametrize("markup", ["{}", "<constant>{}</constant>", "<code>#extension {} : enable</code>"])
def test_an_extension_that_does_not_exist(tmp_path, name, hint, markup):
    ((_, message),) = messages(tmp_path, "text/", step_xml=page(text=f"Enable {markup.format(name)}."))
    assert message == f"there is no extension named {name}; {hint}"


@pytest.mark.parametrize(
    "name",
    [
        *("GL_EXT_ray_query", "GL_ARB_clip_control", "GL_EXT_gpu_shader4", "GL_KHR_shader_subgroup"),
        *("GL_KHR_shader_subgroup_*", "GL_FLOAT_MAT2x3", "GL_CLIP_DISTANCEi", "GL_core_profile"),
        *("GL_COMPRESSED_RGBA_ASTC_4x4", "GL_TEXTURE_i"),
    ],
)
def test_real_extensions_and_other_names_pass(tmp_path, name):
    assert messages(tmp_path, "text/", step_xml=page(text=f"See <constant>{name}</constant>.")) == []


@pytest.mark.parametrize(
    ("name", "prototype", "count"),
    [
        ("executeCallableEXT", "void executeCallableEXT(uint index, int callable)", 1),
        ("executeCallableEXT", "void executeCallableEXT(uint index, const int callable)", 0),
        ("EmitStreamVertex", "void EmitStreamVertex(int stream)", 0),  # as the specification prints it
    ],
)
def test_an_argument_that_must_be_constant(tmp_path, name, prototype, count):
    found = findings(tmp_path, {f"{name}.xml": page(name, [prototype], ())}, "prototype/")
    assert [each.rule for each in found] == ["prototype/missing-const"] * count


BALLOTS = "uint subgroupBallotFindLSB(uvec4 value)", "uint subgroupBallotFindMSB(uvec4 value)"
LSB, MSB = "subgroupBallotFindLSB", "subgroupBallotFindMSB"


def version_findings(folder, glsl, essl):
    text = page(LSB, BALLOTS, versions(*glsl.items()) + versions(*essl.items(), es=True))
    return [(found.rule, found.message) for found in findings(folder, {f"{LSB}.xml": text}, "version/")]


GLSL, ESSL = dict.fromkeys((LSB, MSB), "#extin14#"), dict.fromkeys((LSB, MSB), "#extines31#")


def test_exact_rows_pass(tmp_path):
    assert version_findings(tmp_path, GLSL, ESSL) == []


def test_a_page_may_speak_of_the_core_alone(tmp_path):
    assert version_findings(tmp_path, dict.fromkeys(GLSL, "#never#"), dict.fromkeys(GLSL, "#neveres#")) == []


def test_a_name_with_no_row(tmp_path):
    assert version_findings(tmp_path, GLSL, {LSB: "#extines31#"}) == [
        ("version/missing-row", f"no row gives the ESSL versions of {MSB}")
    ]


@pytest.mark.parametrize("essl", [{LSB: "#neveres#"}, {}])
def test_a_name_with_no_row_where_no_extension_is_marked(tmp_path, essl):
    found = version_findings(tmp_path, dict.fromkeys(GLSL, "#never#"), essl)
    assert ("version/missing-row", f"no row gives the ESSL versions of {MSB}") in found


def test_a_table_may_leave_out_what_its_language_lacks(tmp_path):
    prototypes = ["genType dFdx(genType p)", "genType dFdxFine(genType p)"]
    tables = versions(("dFdx", "#newin11#"), ("dFdxFine", "#newin45#")) + versions(
        ("dFdx", "#newines30#"), es=True
    )
    assert findings(tmp_path, {"dFdx.xml": page("dFdx", prototypes, tables)}, "version/") == []


def test_overloads_of_an_extension_with_no_row(tmp_path):
    prototypes = [f"{type} subgroupAdd({type} value)" for type in ("genType", "genDType")]
    text = page("subgroupAdd", prototypes, versions(("subgroupAdd(genDType)", "#extin40#")))
    (found,) = findings(tmp_path, {"subgroupAdd.xml": text}, "version/")
    assert found.message == "no row gives the GLSL versions of genFType subgroupAdd(genFType value)"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Two imageStores race.", 0),
        ("Two <code>imageStore</code>s race.", 0),
        ("<code>imageStores</code>", 1),
    ],
)
def test_a_final_s_is_a_plural_only_outside_code(tmp_path, text, count):
    assert len(messages(tmp_path, "text/", step_xml=page(text=text))) == count


def test_a_heading_is_read(tmp_path):
    files = {"guides/g.md": "# G\n\nAbout.\n\n## From GL_KHR_mesh_shader\n\nText.\n"}
    assert [(each.line, each.rule) for each in findings(tmp_path, files, "text/")] == [
        (5, "text/unknown-extension")
    ]


@pytest.mark.parametrize("cells", ["#extines32#", "#neveres#"])
def test_an_extension_that_is_marked_too_late(tmp_path, cells):
    truth = f"{MSB} is in ESSL 3.10 with GL_KHR_shader_subgroup_ballot"
    assert version_findings(tmp_path, GLSL, ESSL | {MSB: cells}) == [
        ("version/unmarked-extension", f"{truth}, but the row marks it as missing")
    ]


def plot(body):
    return f"```plot x=0..1\n{body}\n```\n"


@pytest.mark.parametrize(
    ("markdown", "lines"),
    [
        (plot("sign(x)"), [1]),
        (plot("sign(x)  // step(0.0, x)\n> As step(0.0, x) does."), [1]),
        (plot("smoothstep(0.0, 1.0, x)"), [1]),
        ("Text.\n\n" + plot("sign(x)"), [3]),
        ("```figure bits\nword: sign(1.0)\n```\n", [1]),
        (plot("sign(x)\nstep(0.5, x)"), []),
        (plot("step(0.5, x)") + "\nCompare:\n\n" + plot("sign(x)"), []),
        ("```figure block\nvec3 edge;\n```\n", []),
    ],
)
def test_a_figure_of_another_function(tmp_path, markdown, lines):
    found = messages(tmp_path, "figure/", step_xml=page(), step_md=markdown)
    assert found == [(line, "the figure never calls step, which the page is about") for line in lines]


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ("0..7\n7..15", [(4, "bit 7 is in an earlier field too")]),
        ("31..16: high\n20 blue", [(4, "bit 20 is in an earlier field too")]),
        ("0..7\n8..15", []),
        ("0..7\nword: 1u\n0..7", []),
    ],
)
def test_bit_fields_that_overlap(tmp_path, fields, found):
    markdown = f"```figure bits\nword: step(0.0, 1.0)\n{fields}\n```\n"
    assert messages(tmp_path, "figure/", step_xml=page(), step_md=markdown) == found


@pytest.mark.parametrize(
    ("markdown", "line"),
    [
        ("```figure flow\na: One\nb: Two\na -> b: bitfieldExtrct\n```\n", 4),
        ("```figure flow\na: Call bitfieldExtrct\nb: Two\na -> b\n```\n", 2),
        (plot("step(0.5, x)  // bitfieldExtrct"), 2),
        (plot("step(0.5, x)\n> Unlike bitfieldExtrct."), 3),
        ("```figure bits\nword: step(0.0, 1.0)\n0..7: for bitfieldExtrct\n```\n", 3),
    ],
)
def test_a_misspelt_name_in_a_figure(tmp_path, markdown, line):
    assert messages(tmp_path, "text/", step_xml=page(), step_md=markdown) == [
        (line, "there is no built-in named bitfieldExtrct; did you mean bitfieldExtract?")
    ]


def test_a_figure_may_print_its_own_variable(tmp_path):
    markdown = "```figure bits\nbitCounts = step(0.0, 1.0)\nword: bitCounts\n> Of bitCounts.\n```\n"
    assert messages(tmp_path, "text/", step_xml=page(), step_md=markdown) == []
