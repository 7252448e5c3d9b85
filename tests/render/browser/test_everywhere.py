import pytest

from refgen.model import Reference
from refgen.render.renderer import Renderer
from tests.catalog import CATALOG
from tests.render.browser.helper import A4, DESKTOP, LAPTOP, PHONE

LIGHT, DARK = "rgb(255, 255, 255)", "rgb(20, 23, 28)"
PATHS = [
    "mod.html",
    "dFdx.html?target=webgl1",
    "textureGather.html",
    "gl_WorkGroupID.html",
    "webgl1-to-webgl2.html",
    "mix.html?target=nonsense",
    "new/essl-3.00.html",
    "extensions/GL_EXT_ray_query.html",
    "extensions/index.html",
    "about/checked.html",
    "404.html",
    "index.html?target=webgl1",
]


def paper(reader):
    return reader.js("return getComputedStyle(document.body).backgroundColor")


def test_axe_finds_nothing(reader):
    """One browser is light and wide, and the other dark and narrow."""
    size = DESKTOP if reader.driver.name == "firefox" else PHONE
    if size == PHONE:
        reader.open("mod.html").click(".theme")
    for path in PATHS:
        reader.open(path, size=size).js("document.querySelector('.additions')?.toggleAttribute('open')")
        assert reader.violations() == [], path


def test_axe_finds_nothing_with_results_showing(reader):
    reader.open("about/checked.html?q=tex").find("[role=option]")
    assert reader.violations() == []


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_does_not_scroll_sideways(reader, site, scripts):
    for path in [*PATHS, "mod.html?q=gl_Max"]:
        reader.open(path, root=site.url if scripts else site.scriptless_url, size=PHONE)
        assert reader.js("return document.documentElement.scrollWidth") <= PHONE[0], path


def test_a_wide_table_says_that_it_scrolls(reader):
    hinted = """return [...document.querySelectorAll(".scroll")].filter(box =>
        getComputedStyle(box, "::before").content.includes("Scroll sideways")).length"""
    assert reader.open("webgl1-to-webgl2.html").js(hinted) == 0
    reader.open("webgl1-to-webgl2.html", size=PHONE).until(lambda: reader.js(hinted))


@pytest.mark.parametrize("size", [PHONE, LAPTOP, (1024, 700)])
def test_the_front_page_opens_on_its_filters_and_the_built_ins(reader, size):
    reader.open("index.html", size=size)
    assert reader.texts(".family a[data-offers]")[0] == "abs"
    assert reader.box(".filters")["bottom"] < reader.box(".family a[data-offers]")["bottom"] < size[1]


def test_on_a_laptop_the_versions_are_in_sight(reader):
    reader.open("index.html", size=LAPTOP)
    assert reader.box('a[href="new/essl-3.20.html"]')["bottom"] < LAPTOP[1]


def test_a_page_has_its_family_beside_it(reader):
    reader.open("mod.html")
    assert reader.box(".neighbours")["right"] <= reader.box("main")["left"]
    reader.follow('.neighbours a[href="mix.html"]')
    assert reader.texts(".neighbours [aria-current]") == ["mix"]


def test_without_scripts_an_alias_leads_to_a_readable_page(reader, site):
    reader.open("texture2DProj.html", root=site.scriptless_url).find("#description")
    assert reader.address.endswith("/texture2D.html")
    assert reader.texts("button, select") == []


def test_back_uses_the_page_cache_only_where_it_is_on(returning_reader):
    """The other tests of Back rest on this."""
    reader = returning_reader.open("mix.html")
    reader.js("window.isSameDocument = true")
    reader.follow(".home")
    reader.back()
    assert reader.js("return 'isSameDocument' in window") == reader.page_cache


def test_the_theme_follows_the_system_until_the_reader_chooses(returning_reader):
    reader = returning_reader.open("mix.html")
    system, other = (LIGHT, DARK) if reader.page_cache else (DARK, LIGHT)
    assert paper(reader) == system
    reader.follow(".home")
    reader.click(".theme")
    reader.back()
    reader.until(lambda: paper(reader) == other)


def test_a_theme_that_equals_the_system_s_is_kept(reader):
    reader.open("mix.html").click(".theme")
    reader.click(".theme")
    assert reader.open("mod.html").js("return document.documentElement.dataset.theme") == "light"


def test_print_is_light_and_has_all_the_code(reader):
    reader.open("min.html", size=A4).click(".theme")
    reader.as_printed()
    assert paper(reader) == LIGHT
    assert reader.texts("button, input, select, textarea, nav") == []
    beyond = """return [...document.querySelectorAll('pre, pre *')]
        .filter(e => e.getBoundingClientRect().right > innerWidth
            || e.scrollWidth > e.clientWidth + 1 && e.clientWidth)
        .map(e => e.textContent)"""
    assert reader.js(beyond) == []
    dot = "return getComputedStyle(document.querySelector('.availability .yes'), '::before').printColorAdjust"
    assert reader.js(dot) == "exact"


def test_copy_takes_the_code_alone(reader):
    reader.open("fma.html?target=essl:3.10").js(
        "navigator.clipboard.writeText = async text => window.copied = text"
    )
    reader.js("document.querySelector('#declaration .copy').click()")
    copied = reader.until(lambda: reader.js("return window.copied"))
    assert copied.startswith("#extension GL_EXT_gpu_shader5 : require\n")
    assert "genType fma(genType a, genType b, genType c);" in copied
    assert "has this" not in copied


def test_a_heading_links_to_itself_clear_of_the_bar(reader):
    reader.open("mod.html").follow("#examples h2 a")
    assert reader.address.endswith("#examples")
    assert reader.box("#examples h2")["top"] >= reader.box(".bar")["bottom"]


def test_checked_leads_to_what_it_means(reader):
    reader.open("mod.html").follow("#description .holds a")
    assert reader.texts("h2") == ["What is run", "Against what", "What is not", "Getting refgen"]


@pytest.mark.parametrize("base_url", ["", "here", "http://127.0.0.1:{port}/moved/"])
def test_the_404_page_leads_home_from_any_depth(reader, site, base_url):
    base_url = (
        site.url if base_url == "here" else base_url.format(port=site.url.split(":")[2].partition("/")[0])
    )
    not_found = site.folder / "404.html"
    before = not_found.read_bytes()
    not_found.write_bytes(Renderer(Reference(()), CATALOG, base_url).shared_files()["404.html"])
    try:
        reader.open("new/glsl-4.3.html").follow("[role=option]")
        assert reader.address == site.url + "new/glsl-4.30.html"
        reader.open("old/sl4/.html").follow("main a")
        assert reader.address == site.url + "index.html"
    finally:
        not_found.write_bytes(before)
