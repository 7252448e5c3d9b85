import pytest

import refgen
from tests.pipeline.pages import write_editions
from tests.render.browser.helper import DESKTOP, PHONE


@pytest.fixture(scope="module", autouse=True)
def editions(site, tmp_path_factory):
    source = write_editions(tmp_path_factory.mktemp("editions"))
    refgen.build(source, site.folder / "all", emulate=False, cache=False)


@pytest.mark.parametrize("where", ["url", "scriptless_url", "disk_url"])
def test_the_switch_leads_to_the_same_page_of_another_edition(reader, site, where):
    root = getattr(site, where) + "all/"
    reader.open("index.html", root=root).follow('main a[href="es3.1/index.html"]')
    reader.follow('main a[href="ceil.html"]')
    assert reader.texts(".editions [aria-current]") == ["Phone <3.1>"]
    reader.follow(".editions li:not(.top) a")
    assert (reader.address, reader.texts(".editions [aria-current]")) == (root + "gl4/ceil.html", ["Desk 4"])
    reader.follow(".editions .top a")
    assert reader.address == root + "index.html"


def results(reader, path):
    reader.open(path).find("[role=option]")
    links = reader.js("return [...document.querySelectorAll('[role=option]')].map(each => each.href)")
    return [link.removeprefix(reader.site.url + "all/") for link in links]


def test_search_stays_in_the_edition_and_covers_all_from_the_top(reader):
    assert results(reader, "all/gl4/ceil.html?q=floor")[0] == "gl4/floor.html"
    assert {url.partition("/")[0] for url in results(reader, "all/es3.1/fract.html?q=ceil")} == {"es3.1"}
    assert results(reader, "all/index.html?q=ceil")[:2] == ["gl4/ceil.html", "es3.1/ceil.html"]


def test_a_missing_page_is_looked_for_in_its_edition(reader):
    assert results(reader, "all/es3.1/old/ceil.php")[0] == "es3.1/ceil.html"
    assert results(reader, "all/floor.html")[0] == "gl4/floor.html"


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_switch_fits_and_axe_finds_nothing(reader, size):
    if size == PHONE:
        reader.open("all/index.html").click(".theme")
    for path in ("index.html", "gl4/floor.html", "es3.1/index.html"):
        assert reader.open(f"all/{path}", size=size).violations() == [], path
        assert reader.js("return document.documentElement.scrollWidth") <= size[0]
