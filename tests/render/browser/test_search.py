import re

import pytest
from playwright.sync_api import expect

BEST = {
    "mix": "mix",
    "exp": "exp",
    "texture": "texture",
    "TEXTURELOD": "textureLod",
    "smooths": "smoothstep",
    "fragcoord": "gl_FragCoord",
    "gather": "textureGather",
    "compswap": "atomicCompSwap",
    "smothstep": "smoothstep",
    "lenght": "length",
    "gl_fragcord": "gl_FragCoord",
    "repeating range": "mod",
    "lerp": "mix",
    "frac": "fract",
    "ddx": "dFdx",
    "SV_GroupID": "gl_WorkGroupID",
    "sv_groupindex": "gl_LocalInvocationIndex",
    "clamp(x, 0.0, 1.0)": "clamp",
    "texture2DProj": "texture2DProj",
}


def first_result(page, query):
    page.fill("input[type=search]", query)
    return page.locator("a[role=option] b").first


def test_the_best_result_comes_first(visit):
    page = visit("mod.html")
    for query, name in BEST.items():
        expect(first_result(page, query), query).to_have_text(name)


def test_every_name_finds_itself_first(visit):
    page = visit("index.html?q=x")
    expect(page.locator("a[role=option]").first).to_be_visible()
    assert page.evaluate("refgenSearchIndex.length") > 443
    beaten = "refgenSearchIndex.filter(([name]) => refgen.rank(refgenSearchIndex, name)[0].name !== name)"
    assert page.evaluate(beaten) == []


def test_the_same_case_wins(visit):
    rank = "query => refgen.rank(['Foo', 'foo'].map(name => [name, '', '', [], 0]), query)[0].name"
    page = visit("mod.html")
    assert [page.evaluate(rank, query) for query in ("foo", "Foo")] == ["foo", "Foo"]


@pytest.mark.parametrize("from_disk", [False, True])
def test_the_keyboard_alone_gets_to_a_page(visit, from_disk):
    page = visit("new/glsl-4.30.html", from_disk=from_disk)
    assert not any("search-index" in url for url in visit.requests)
    page.keyboard.press("/")
    page.keyboard.type("step")
    box, options = page.get_by_role("combobox"), page.get_by_role("option")
    expect(options.first).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(box).to_have_attribute("aria-activedescendant", options.nth(1).get_attribute("id"))
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("smoothstep")


def test_enter_waits_for_the_index(visit):
    page = visit("mod.html")
    held = []
    page.route("**/search-index.js", lambda route: held.append(route))
    with page.expect_request("**/search-index.js"):
        page.fill("input[type=search]", "cross")
    page.keyboard.press("Enter")
    held[0].continue_()
    expect(page).to_have_url(re.compile(r"/cross\.html$"))


def test_a_query_in_the_address_survives_an_alias(visit):
    page = visit("texture2DProj.html?q=cross")
    page.get_by_role("option").first.click()
    expect(page.locator("h1")).to_have_text("cross")


def test_a_query_stays_text(visit):
    page = visit("mod.html?q=<img src=x onerror=alert>")
    expect(page.locator(".results")).to_have_text("Nothing matches “<img src=x onerror=alert>”.")


def test_the_404_page_suggests_a_name_at_any_depth(visit, site):
    page = visit("old/sl4/smothstep.xhtml", missing=True)
    page.get_by_role("option").first.click()
    expect(page).to_have_url(site.url + "smoothstep.html")


def test_the_index_filters_by_target_and_stage(visit):
    page = visit("index.html?target=webgl1", from_disk=True)
    names = ["mix", "round", "dFdx", "texture2D", "gl_Position", "barrier", "subgroupAdd"]

    def shown():
        visible = page.locator("[data-offers]:visible").all_text_contents()
        return [name for name in names if name in visible]

    assert shown() == ["mix", "texture2D", "gl_Position"]
    page.get_by_label("With extensions").check()
    assert shown() == ["mix", "dFdx", "texture2D", "gl_Position"]
    page.select_option("[name=stage]", "compute")
    assert shown() == []
    page.select_option("[name=target]", "essl:3.10")
    assert shown() == ["mix", "round", "barrier", "subgroupAdd"]
    page.reload()
    assert shown() == ["mix", "round", "barrier", "subgroupAdd"]
