import json

import pytest

from refgen.model import Kind
from tests.render.helper import node, page, para, render

BOX = "input[type=search]"
FIRST = {
    "mix": "mix",
    "exp": "exp",
    "TEXTURELOD": "textureLod",
    "smooths": "smoothstep",
    "fragcoord": "gl_FragCoord",
    "gather": "textureGather",
    "compswap": "atomicCompSwap",
    "smothstep": "smoothstep",
    "lenght": "length",
    "gl_fragcord": "gl_FragCoord",
    "lerp": "mix",
    "frac": "fract",
    "sv_groupindex": "gl_LocalInvocationIndex",
    "SV_GruopID": "gl_WorkGroupID",
    "__syncthreads()": "barrier",
    "blockIdx.x": "gl_WorkGroupID",
    "texture2DProj": "texture2DProj",
    "vec3 n = normalize(cross(a, b));": "normalize",
    "gl_PointCoord.st": "gl_PointCoord",
    "#extension GL_EXT_ray_query : require": "GL_EXT_ray_query",
    "transposing matrices": "transpose",
    "determinant of a zebra": "determinant",
    "#version 330": "GLSL 3.30",
    "arcsine": "asin",
    "essl 3.1": "ESSL 3.10",
    "square root": "sqrt",
    "derivative": "dFdx",
    "ray query": "Ray queries",
    "dot product": "dot",
    "hyperbolic tangent": "tanh",
    "inverse square root": "inversesqrt",
    "int to float": "Types, constructors and conversions",
    "convert uint to float": "Types, constructors and conversions",
    "clamp value": "clamp",
    "absolute": "abs",
    "absolutedi": "absoluteDifference",
    "pow 2 to 8": "pow",
    "discard a pixel": "discard",
    "buffer.SampleGrad(s, uv, dx, dy)": "textureGrad",
}


@pytest.fixture
def searching(reader):
    """Gives the results of some queries, each as its name and its URL."""
    reader.open("mod.html?q=x").find("[role=option]")
    script = """const index = new refgen.SearchIndex(arguments[1] ?? refgenSearchIndex);
        return arguments[0].map(query =>
            refgen.rank(index, query).slice(0, 3).map(hit => [hit.name, hit.url]))"""
    return lambda queries, index=None: dict(
        zip(queries, reader.js(script, list(queries), index), strict=True)
    )


def test_the_best_result_comes_first(searching):
    assert {query: hits[0][0] for query, hits in searching(FIRST).items()} == FIRST


@pytest.mark.parametrize("file", ["search.jsonl", "search-phrases.jsonl"])
def test_the_shared_queries_find_their_pages(searching, shared, file):
    cases = [json.loads(line) for line in (shared / "cases" / file).read_text().splitlines()]
    found = searching([case["query"] for case in cases])

    def is_found(query, page):
        return any(name == page or f"/{page}.html" in f"/{url}" for name, url in found[query]) or any(
            url == own_url for _, url in found[query] for _, own_url in searching([page])[page][:1]
        )

    assert {case["query"]: found[case["query"]] for case in cases if not is_found(**case)} == {}


def test_names_find_themselves_first(reader, searching):
    names = [name for name, *_ in reader.js("return refgenSearchIndex.names") if name.isidentifier()][::9]
    assert len(names) > 60
    assert [name for name, hits in searching(names).items() if hits[0][0] != name] == []


def test_keywords_then_summaries_then_texts(searching):
    index = {
        "documents": [
            ["a", "", [], 10],
            ["b", "gusts of wind", [], 10],
            ["c", "", ["wind gust"], 10],
            ["d", "", [], 10],
        ],
        "names": [["calm", 3], ["Calm", 3], ["one", 0], ["two", 1], ["three", 2]],
        "words": {"gusting": [0], "winds": [0]},
    }
    found = searching(["wind gusts", "calm", "Calm"], index)
    assert [name for name, _ in found["wind gusts"]] == ["three", "two", "one"]
    assert (found["calm"][0][0], found["Calm"][0][0]) == ("calm", "Calm")


def index_of(*pages):
    return json.loads(render(*pages)["assets/search-index.js"].decode().partition("=")[2].rstrip(";\n"))


def test_a_word_that_is_a_name_outweighs_the_others_and_the_core_comes_first(searching):
    index = index_of(
        page("subgroupMax", summary="the greatest value"),
        page("max", summary="the greatest value"),
        page("floor", summary="round down"),
        page("fract", para("It uses floor, even for a negative number."), summary="a part of a number"),
    )
    found = searching(["greatest", "floor negative number"], index)
    assert [name for name, _ in found["greatest"]] == ["max", "subgroupMax"]
    assert [name for name, _ in found["floor negative number"]] == ["floor", "fract"]


def test_what_the_chosen_target_has_comes_first(reader):
    for path, first in {
        "mix.html?target=webgl1": "texture2D",
        "vulkan.html?target=webgl2": "texture",
    }.items():
        reader.open(f"{path}&q=textu").find("[role=option]")
        assert reader.texts("[role=option] b")[0] == first


def test_a_constant_leads_first_to_the_page_that_defines_it(searching):
    limit = node(Kind.CONSTANT, "GL_MAX_FOLD_COUNT")
    entry = node(Kind.ENTRY, node(Kind.TERM, limit), node(Kind.ITEM, para("How many.")))
    index = index_of(page("glFold", para(limit, limit, limit)), page("glAsk", node(Kind.DEFINITIONS, entry)))
    queries = ["GL_MAX_FOLD_COUNT", "max_fold_count", "max fold count", "GL_MAX_FO", "f(GL_MAX_FOLD_COUNT);"]
    for query, hits in searching(queries, index).items():
        urls = [url for name, url in hits if name == "GL_MAX_FOLD_COUNT"]
        assert (hits[0][1], urls) == ("glAsk.html", ["glAsk.html", "glFold.html"]), query


def test_the_index_loads_on_first_use_and_is_under_500_kb(reader, site):
    loaded = "return performance.getEntriesByType('resource').map(entry => entry.name.split('/').at(-1))"
    before = set(reader.open("mix.html").js(loaded))
    reader.fill(BOX, "step")
    reader.find("[role=option]")
    later = set(reader.js(loaded)) - before - {"icon.svg"}
    assert later == {"search-index.js", "ranking.js"}
    assert sum((site.folder / "assets" / name).stat().st_size for name in later) < 500_000


def test_the_keyboard_alone_gets_to_a_page(reader, site):
    reader.open("new/glsl-4.30.html", root=site.disk_url).press("/", "step")
    reader.until(lambda: reader.texts("[aria-selected=true] b") == ["step"])
    reader.press("ESCAPE")
    assert reader.find(BOX).get_attribute("aria-expanded") == "false"
    reader.press("ARROW_DOWN", "ARROW_DOWN")
    assert reader.find(BOX).get_attribute("aria-activedescendant") == "_result-1"
    reader.press("ENTER")
    reader.until(lambda: reader.texts("h1") == ["smoothstep"])


def test_tab_leaves_the_results(reader):
    reader.open("mix.html?q=tex").find("[role=option]")
    reader.press("TAB")
    assert reader.js("return document.activeElement.className") == "theme"
    assert reader.texts("[role=option]") == []


def test_enter_waits_for_the_index(reader):
    reader.open("mix.html").js(
        "const box = document.forms[0].q; box.focus(); box.value = 'fma'; box.form.requestSubmit()"
    )
    reader.until(lambda: reader.address.endswith("/fma.html"))


def test_a_query_in_the_address_survives_an_alias(reader):
    reader.open("texture2DProj.html?q=fma").find("[role=option]")
    reader.follow("[role=option]")
    assert reader.texts("h1") == ["fma"]


def test_a_query_stays_text(reader):
    reader.open("mix.html?q=<zzqq>")
    reader.until(lambda: reader.texts(".results") == ["Nothing matches “<zzqq>”."])


def test_the_words_of_a_validation_message_find_their_pages(searching):
    expected = {
        "OpTraceRayKHR": "traceRayEXT.html",
        "rayTracingPipeline": "extensions/GL_EXT_ray_tracing.html",
        "VK_KHR_ray_query": "extensions/GL_EXT_ray_query.html",
        "shaderClipDistance": "gl_ClipDistance.html",
        "opfmod": "mod.html",
        "Capability GroupNonUniformBallot was declared": "extensions/GL_KHR_shader_subgroup_ballot.html",
    }
    found = searching(expected)
    assert {
        query: hits for query, hits in found.items() if expected[query] not in dict(map(reversed, hits))
    } == {}
