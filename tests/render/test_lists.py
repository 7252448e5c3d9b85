"""The index, the lists of extensions and the search index."""

import json
from dataclasses import replace

import pytest

from refgen.checks import check_alone
from refgen.model import Topic
from refgen.render import search_index
from refgen.render.contents import MAX_NEIGHBOURS
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.helper import faults, links, page, para, render, soup, table, words

MANY = [page(name) for name in CATALOG.names if name.startswith("subgroupClustered") or "Exclusive" in name]


def families(*pages):
    sections = soup(render(*pages), "index.html").select(".family")
    return [(found["id"], [text for text, _ in links(found)]) for found in sections]


def searchable(files):
    """The URL of each name of the search index."""
    data = json.loads(files["assets/search-index.js"].decode().partition("=")[2].rstrip(";\n"))
    return {name: data["documents"][document][0] for name, document, *_ in data["names"]}


def test_the_index_goes_by_folder_with_guides_last():
    guide = page("tour", names=[], title="A tour", is_guide=True, family="guides")
    assert families(page("own", family="my-things"), page("mix", family="common"), guide) == [
        ("Common", ["mix"]),
        ("My-things", ["own"]),
        ("Guides", ["A tour"]),
    ]


def test_a_vendors_names_are_listed_apart_even_from_their_twins():
    twins = page("traceRayEXT", names=["traceRayEXT", "traceNV"], family="ray_tracing")
    pages = twins, page("min3", family="common"), page("gl_SMIDNV"), page("min", family="common")
    assert families(*pages) == [
        ("Common", ["min"]),
        ("Ray-tracing", ["traceRayEXT"]),
        ("AMD", ["min3"]),
        ("NVIDIA", ["gl_SMIDNV", "traceNV"]),
    ]
    files = render(*pages)
    crumbs = [words(soup(files, f"{stem}.html").select_one(".crumb")) for stem in ("traceRayEXT", "min3")]
    assert crumbs == ["Ray tracing", "AMD"]


def test_guides_are_in_their_own_order_and_say_which_targets_they_are_for(tmp_path):
    comments = {
        "a": "",
        "b": "order: 20",
        "c": "order: 3",
        "d": "needs: essl:3.1, Vulkan",
        "e": "needs: dFdxFine",
    }
    (tmp_path / "guides").mkdir()
    for stem, comment in comments.items():
        (tmp_path / "guides" / f"{stem}.md").write_text(f"# {stem}\n\nText.\n\n<!-- {comment} -->\n")
    listed = soup(render(*load(tmp_path, CATALOG).pages), "index.html").select("#Guides li a")
    found = {words(link): link.get("data-for") for link in listed}
    assert list(found) == ["c", "b", "a", "d", "e"]
    assert (found["a"], found["d"]) == (None, "essl:3.10 essl:3.20 vulkan")
    assert {"glsl:4.00", "vulkan", "webgl2"}.intersection(found["e"].split()) == {"glsl:4.00", "vulkan"}


def test_without_folders_the_index_goes_by_the_catalog():
    names = ["glClear", "gl_Position", "mix", "EmitVertex", "removedTypes"]
    assert [anchor for anchor, _ in families(*map(page, names))] == [
        "Common",
        "Primitives",
        "Variables",
        "OpenGL-API",
        "Other-pages",
    ]


def test_core_extensions_and_legacy_are_apart_even_within_a_family():
    pages = [page(name, family="texture") for name in ("texture2D", "subgroupAdd", "texture")]
    files = render(*pages)
    assert faults(files) == []
    parts = soup(files, "index.html").select(".part")
    assert [(words(part.h2), words(part.select_one("li a"))) for part in parts] == [
        ("Core", "texture"),
        ("Extensions", "subgroupAdd"),
        ("Legacy", "texture2D"),
    ]
    assert links(soup(files, "texture2D.html").select_one(".crumb")) == [
        ("Textures", "index.html#Textures-legacy")
    ]


def test_a_page_lists_the_nearest_of_a_large_family():
    files = render(*(page(f"own{number:03}", family="many") for number in range(2 * MAX_NEIGHBOURS)))
    for stem in ("own000", "own050", "own099"):
        listed = soup(files, f"{stem}.html").select(".neighbours li a")
        assert len(listed) == MAX_NEIGHBOURS
        assert [words(link) for link in listed if link.has_attr("aria-current")] == [stem]


def test_an_extension_lists_what_it_adds():
    files = render(page("traceRayEXT"), page("fma"), *MANY)
    assert faults(files) == []
    tracing = soup(files, "extensions/GL_EXT_ray_tracing.html").main
    assert words(tracing.pre) == "#extension GL_EXT_ray_tracing : require"
    assert ("traceRayEXT", "../traceRayEXT.html") in links(tracing.select_one("#new-built-ins"))
    assert "gl_LaunchIDEXT" in words(tracing.select_one("#new-built-ins"))
    assert "accelerationStructureEXT" in words(tracing.select_one("#types"))
    earlier = soup(files, "extensions/GL_ARB_gpu_shader5.html").select_one("#in-earlier-versions")
    assert links(earlier) == [("fma", "../fma.html")]


def test_a_vendors_name_with_no_page_leads_to_its_successor_or_else_to_its_extension():
    assert searchable(render(page("traceRayEXT"), *MANY))["traceNV"] == "traceRayEXT.html"
    assert searchable(render(*MANY))["traceNV"] == "extensions/GL_NV_ray_tracing.html"
    assert "traceNV" not in searchable(render(page("traceRayEXT")))


def test_keywords_and_types_lead_to_their_guides():
    topics = tuple(Topic(term, 1, "", "", "") for term in ("std430", "sampler2D"))
    found = searchable(render(replace(page("tour", names=[], is_guide=True), topics=topics)))
    assert [found.get(word) for word in ("std430", "isampler2DArray", "image2D")] == [
        "tour.html",
        "tour.html",
        None,
    ]


def test_the_search_index_keeps_within_its_size_by_dropping_text(monkeypatch):
    wordy = page("own", para(" ".join(f"word{number}" for number in range(200))))
    whole = render(wordy)["assets/search-index.js"]
    monkeypatch.setattr(search_index, "MAX_BYTES", len(whole) - 100)
    cut = render(wordy)["assets/search-index.js"]
    assert (b"word199" in whole, b"word199" in cut, b"word99" in cut) == (True, False, True)


def test_a_c_api_has_no_targets_stages_or_extensions():
    files = render(page("glClear", table("gl", "2.0 3.0", glClear="yy")))
    assert faults(files) == []
    assert [name for name in files if name.startswith(("extensions/", "new/"))] == [
        "new/gl-2.0.html",
        "new/gl-3.0.html",
    ]
    for name in ("index.html", "glClear.html"):
        assert soup(files, name).select("select") == []
        assert "Shading Language" not in files[name].decode()


def test_pages_of_opengl_es_show_no_desktop_glsl():
    files = render(
        page("mix", table("essl", "1.00 3.00", mix="yy")), page("glClear", table("gles", "3.0", glClear="y"))
    )
    assert faults(files) == []
    assert {name.partition("-")[0] for name in files if name.startswith("new/")} == {"new/essl", "new/gles"}
    assert "GLSL" not in words(soup(files, "mix.html").main)


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("order: first", "a guide has one 'order:', with one whole number"),
        ("needs: webgl2, barier", "'barier' is neither a built-in nor a target; did you mean barrier?"),
    ],
)
def test_a_wrong_order_or_need_is_reported(tmp_path, comment, message):
    (tmp_path / "guides").mkdir()
    (tmp_path / "guides" / "a.md").write_text(f"# A\n\nText.\n\n<!-- {comment} -->\n")
    reference = load(tmp_path, CATALOG)
    found = [*reference.diagnostics, *check_alone(reference.pages[0], CATALOG)]
    assert [(each.line, each.message) for each in found if each.rule == "structure/directive"] == [
        (5, message)
    ]
