from dataclasses import replace

import pytest

from refgen.model import Topic, Variable
from tests.render.helper import declared, links, main_of, page, render, section, soup, table, words

MIX = declared(
    "genType mix(genType x, genType y, genType a)",
    "genType mix(genType x, genType y, float a)",
    "genDType mix(genDType x, genDType y, genDType a)",
    "genType mix(genType x, genType y, genBType a)",
)


def lines(one):
    return [" | ".join(map(words, line("li"))) for line in main_of(one).select(".availability")]


def groups(one, within="#declaration > .code"):
    return [
        (list(map(words, group.select(".needs"))), len(group.select(".declarations > span")))
        for group in main_of(one).select(f"{within} .group")
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("sin", "GLSL 1.10+ | ESSL 1.00+ | WebGL 1 yes | WebGL 2 yes | Vulkan yes | Stages all"),
        (
            "dFdx",
            "GLSL 1.10+ | ESSL 3.00+ (1.00 by extension) | WebGL 1 by extension | WebGL 2 yes | Vulkan yes | "
            "Stages fragment",
        ),
        (
            "gl_FragColor",
            "GLSL 1.10–4.10, then compatibility | ESSL 1.00 only | WebGL 1 yes | WebGL 2 no | Vulkan no | "
            "Stages fragment",
        ),
        (
            "gl_VertexIndex",
            "GLSL only for Vulkan | ESSL no | WebGL 1 no | WebGL 2 no | Vulkan yes | Stages vertex",
        ),
    ],
)
def test_the_box_comes_from_the_catalog(name, line):
    assert lines(page(name, table("glsl", "4.50 4.60", label="-y"))) == [line]


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("smoothstep", "WebGL 2 yes, but not for doubles"),
        ("gl_InstanceID", "Vulkan by extension, but only in intersection, any-hit and closest-hit shaders"),
        ("equal", "WebGL 1 yes, but not for doubles or uints"),
        ("mix", "WebGL 2 yes, but only for floats"),
        ("matrixCompMult", "WebGL 1 yes, but not for non-square matrices or doubles"),
        ("textureLod", "WebGL 2 yes, but not for 1D textures or cube map arrays"),
        ("textureSize", "WebGL 2 yes, but not in every form"),
        ("texture2DLod", "WebGL 1 yes, but only in vertex shaders"),
        ("gl_Position", "WebGL 2 yes"),
    ],
)
def test_the_box_says_what_a_target_lacks(name, says):
    (item,) = [each for each in main_of(page(name)).select(".availability li") if words(each) == says]
    assert item["class"] == ["yes" if " yes" in says else "partly"]


def test_each_group_of_declarations_says_what_it_needs():
    assert groups(page("mix", prototypes=MIX)) == [
        (["GLSL 1.10+, ESSL 1.00+, WebGL 1, WebGL 2 and Vulkan."], 2),
        (["GLSL 4.00+ and Vulkan. GLSL 1.50–3.30 with GL_ARB_gpu_shader_fp64."], 1),
        (["GLSL 1.30+, ESSL 3.00+, WebGL 2 and Vulkan."], 1),
    ]


def test_a_declaration_whose_types_or_stages_differ_has_cases():
    ((cases, _),) = groups(page("matrixCompMult", prototypes=declared("mat matrixCompMult(mat x, mat y)")))
    assert cases[0].startswith("For mat2, mat3 and mat4: GLSL 1.10+, ESSL 1.00+")
    assert cases[1].startswith("For mat2x3, ")
    ((cases, _),) = groups(
        page("gl_InvocationID", variables=(Variable("gl_InvocationID", "int", 1, ("in",)),))
    )
    assert {case.partition(":")[0] for case in cases} == {
        "In geometry shaders",
        "In tessellation control shaders",
    }


def test_a_name_that_only_an_extension_has_shows_its_line_to_paste():
    main = main_of(page("subgroupElect", prototypes=declared("bool subgroupElect()")))
    assert words(main.select_one(".needs pre")) == "#extension GL_KHR_shader_subgroup_basic : require"
    assert words(main_of(page("subgroupElect")).select_one(".glance pre")).startswith("#extension GL_KHR")


def test_a_prototype_that_does_not_exist_is_claimed_for_no_target():
    assert groups(page("sin", prototypes=declared("bool sin(bool x)"))) == [([], 1)]


def test_what_extensions_add_is_set_apart_unless_the_page_prints_it():
    half = "genF16Type sin(genF16Type angle)"
    core = declared("genType sin(genType angle)")
    main = main_of(page("sin", prototypes=core))
    assert list(map(words, main.select(".additions .declarations > span"))) == [f"{half};"]
    assert "genF16Type is float16_t, f16vec2, f16vec3 or f16vec4" in words(main.select_one(".additions"))
    assert main_of(page("sin", prototypes=core + declared(half))).select(".additions") == []


def test_a_table_shows_extensions_names_them_and_ties_webgl_to_its_column():
    main = main_of(page("dFdx", table("glsl", "4.60", dFdx="y"), table("essl", "1.00 3.00", dFdx="-y")))
    essl = main.select_one(".versions.essl")
    assert list(map(words, essl(["th", "td"]))) == [
        "ESSL",
        "1.00 WebGL 1",
        "3.00 WebGL 2",
        "dFdx",
        "ext",
        "✔",
    ]
    name = "GL_OES_standard_derivatives"
    assert links(main.select_one(".legend")) == [(name, f"extensions/{name}.html")]


def grid(name, stated):
    return [list(map(words, row(["th", "td"]))) for row in main_of(page(name, stated)).select(".versions tr")]


def test_a_target_that_differs_from_its_version_has_its_own_column():
    assert grid("texture3D", table("essl", "1.00 3.00", texture3D="e-")) == [
        ["ESSL", "1.00", "3.00 WebGL 2", "WebGL 1"],
        ["texture3D", "ext", "–", "–"],
    ]
    assert grid("traceRayEXT", table("glsl", "4.50 4.60", traceRayEXT="-e")) == [
        ["GLSL", "4.50", "4.60", "Vulkan"],
        ["traceRayEXT", "–", "–", "ext"],
    ]


def test_a_row_whose_types_differ_is_split():
    rows = {"textureOffset(gsampler1D, sampler2DArrayShadow, gsampler2DRect)": "--"}
    assert grid("textureOffset", table("essl", "3.10 3.20", **rows))[1:] == [
        ["textureOffset with gsampler1D, gsampler2DRect", "–", "–"],
        ["textureOffset with sampler2DArrayShadow", "ext", "ext"],
    ]


def test_a_row_s_types_do_not_read_as_a_signature():
    rows = {"mix(genType, genBType), mix (genDType)": "y", "gl_Layer (geometry)": "y", "own(float)": "y"}
    labels = main_of(page("mix", table("glsl", "4.60", **rows))).select("tbody th")
    assert list(map(words, labels)) == ["mix with genType, genBType; mix with genDType", *list(rows)[1:]]


def test_replacements_and_foreign_names_are_shown_with_their_differences():
    main = main_of(page("texture2D"), page("texture"))
    assert links(main.select_one(".note")) == [("texture", "texture.html")]
    assert words(main_of(page("floor")).select_one(".elsewhere")).startswith(
        "HLSL floor WGSL floor Metal floor"
    )
    assert "Differs:" in words(main_of(page("mod")).select_one(".elsewhere span:-soup-contains('fmod')"))
    rows = main_of(page("dFdx", names=["dFdx", "dFdy"])).select(".elsewhere tr")
    assert [words(row.select("th, code")[1]) for row in rows] == ["HLSL", "ddx", "ddy"]


def test_an_unknown_name_takes_its_line_from_its_own_rows():
    versions = table("gl", "2.0 3.0 4.0 4.5", glOld="yyxx", glNew="-eey")
    assert lines(page("glOld", versions, names=["glOld", "glNew"])) == [
        "OpenGL 2.0–3.0",
        "OpenGL 4.5+ (3.0–4.0 by extension)",
    ]
    assert lines(page("untabled")) == []


def test_types_and_qualifiers_lead_to_their_guides():
    topics = tuple(Topic(term, 1, "", "", "") for term in ("sampler2D", "out"))
    guide = replace(page("tour", names=[], is_guide=True), topics=topics)
    own = page("own", prototypes=declared("void own(usampler3D s, out Thing t)"))
    assert links(main_of(own, guide).select_one(".declarations")) == [
        ("usampler3D", "tour.html"),
        ("out", "tour.html"),
    ]


def test_each_version_lists_what_it_changed():
    files = render(page("mix"), page("round"), page("texture2D"), page("dFdx"))

    def changes(release):
        sections = soup(files, f"new/{release}.html").main("section")
        return {found["id"]: [text for text, _ in links(found)] for found in sections}

    assert changes("essl-1.00") == {"added": ["mix", "texture2D"], "by_extension": ["dFdx"]}
    assert changes("essl-3.00") == {"added": ["dFdx", "round"], "extended": ["mix"], "removed": ["texture2D"]}
    assert changes("glsl-4.60") == {}


def test_a_site_about_essl_alone_does_not_speak_of_doubles():
    versions = section("versions", table("essl", "1.00 3.00", abs="yy"))
    main = main_of(page("abs", prototypes=declared("genType abs(genType x)"), sections=(versions,)))
    assert [words(item) for item in main.select(".availability li")[1:3]] == [
        "WebGL 1 yes, but not for ints",
        "WebGL 2 yes",
    ]
