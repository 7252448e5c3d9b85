import pytest

from tests.render.helper import links, main_of, page, render, soup, table, words


def lines(one):
    return [
        " | ".join(map(words, line.select("li:not(.varies)")))
        for line in main_of(one).select(".availability")
    ]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("mix", "GLSL 1.10+ | ESSL 1.00+ | WebGL 1 and 2 | Stages all"),
        ("round", "GLSL 1.30+ | ESSL 3.00+ | WebGL 2 only | Stages all"),
        ("dFdx", "GLSL 1.10+ | ESSL 3.00+ | WebGL 2, 1 by extension | Stages fragment"),
        ("texture2D", "GLSL 1.10–4.10, then compatibility | ESSL 1.00 only | WebGL 1 only | Stages all"),
        ("gl_VertexID", "GLSL 1.30+ | ESSL 3.00+ | WebGL 2 only | Vulkan no | Stages vertex"),
        ("packDouble2x32", "GLSL 4.00+ | ESSL no | WebGL no | Stages all"),
        ("subgroupAdd", "GLSL 1.40+ by extension | ESSL 3.10+ by extension | WebGL no | Stages all"),
    ],
)
def test_the_line_comes_from_the_catalog(name, line):
    assert lines(page(name, table("glsl", "4.50 4.60", label="-y"))) == [line]


def test_extensions_replacements_and_foreign_names_are_shown():
    assert [words(main_of(page(name)).select_one(".glance p")) for name in ("subgroupAdd", "dFdx")] == [
        "GLSL and ESSL need GL_KHR_shader_subgroup_arithmetic",
        "ESSL 1.00 needs GL_OES_standard_derivatives",
    ]
    assert links(main_of(page("texture2D"), page("texture")).select_one(".note")) == [
        ("texture", "texture.html")
    ]
    assert words(main_of(page("fract")).select_one(".elsewhere")) == "HLSL frac WGSL fract Metal fract"


def test_each_extension_has_its_own_versions_and_its_name_in_webgl():
    assert list(map(words, main_of(page("textureGather")).select(".glance p"))) == [
        "GLSL 1.30–3.30 needs GL_ARB_texture_gather",
        "GLSL 1.50–3.30 can instead use GL_ARB_gpu_shader5",
    ]
    assert "ask for WEBGL_clip_cull_distance" in words(main_of(page("gl_ClipDistance")).select_one(".glance"))


def test_a_shared_page_has_a_table_of_foreign_names():
    rows = main_of(page("dFdx", names=["dFdx", "dFdy"])).select(".elsewhere tr")
    assert [list(map(words, row(["th", "td"]))) for row in rows] == [
        ["GLSL", "HLSL", "WGSL", "Metal"],
        ["dFdx", "ddx", "dpdx", "dfdx"],
        ["dFdy", "ddy", "dpdy", "dfdy"],
    ]


def test_an_unknown_name_takes_its_line_from_its_own_rows():
    versions = table("gl", "2.0 3.0 4.0 4.5", glOld="yyxx", glNew="-eey")
    assert lines(page("glOld", versions, names=["glOld", "glNew"])) == ["OpenGL 2.0–3.0", "OpenGL 4.5+"]
    assert lines(page("untabled")) == []


def test_each_version_lists_what_it_changed():
    files = render(page("mix"), page("round"), page("texture2D"), page("dFdx"))

    def changes(release):
        sections = soup(files, f"new/{release}.html").main("section")
        return {found["id"]: [text for text, _ in links(found)] for found in sections}

    assert changes("essl-1.00") == {"added": ["mix", "texture2D"], "by_extension": ["dFdx"]}
    assert changes("essl-3.00") == {"added": ["dFdx", "round"], "extended": ["mix"], "removed": ["texture2D"]}
    assert changes("glsl-4.60") == {}


def families(*pages):
    sections = soup(render(*pages), "index.html").select(".family")
    return [(words(found.h2), [text for text, _ in links(found)]) for found in sections]


def test_the_index_goes_by_folder_with_guides_first():
    guide = page("tour", names=[], title="A tour", is_guide=True, family="guides")
    assert families(page("own", family="my-things"), page("mix", family="common"), guide) == [
        ("Guides", ["A tour"]),
        ("Common", ["mix"]),
        ("My things", ["own"]),
    ]


def test_without_folders_the_index_goes_by_the_catalog():
    names = ["glClear", "gl_Position", "mix", "texelFetch", "EmitVertex", "removedTypes"]
    assert families(*map(page, names)) == [
        ("Common", ["mix"]),
        ("Textures", ["texelFetch"]),
        ("Primitives", ["EmitVertex"]),
        ("Variables", ["gl_Position"]),
        ("OpenGL API", ["glClear"]),
        ("Other pages", ["removedTypes"]),
    ]
