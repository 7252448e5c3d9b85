import json
import subprocess
import sys

import pytest
from lxml import etree

from refgen.model import Kind, MathML, Parameter, Prototype, Variable, VersionRow, VersionTable
from tests.render.helper import faults, node, page, para, ref, render, section, soup, words


def test_each_name_of_a_shared_page_redirects_without_a_script():
    files = render(page("dFdx", names=["dFdx", "dFdy"]))
    alias = soup(files, "dFdy.html")
    assert alias.select_one("meta[http-equiv=refresh]")["content"] == "0; url=dFdx.html"
    assert alias.a["href"] == "dFdx.html"


@pytest.mark.parametrize(
    "name", ["index", "INDEX", "404", "Own", "../up", "a/b", "a\\b", "nul", "x" * 300, ""]
)
def test_a_name_that_cannot_be_a_file_gets_none(name):
    assert render(page("own", names=["own", name])).keys() == render(page("own")).keys()


def test_pages_named_like_the_site_s_own_files_keep_their_urls():
    stems = ["assets", "new", "pictures", "sitemap", "glsl-4.30", "a b+c"]
    files = render(*(page(stem, para(*map(ref, stems))) for stem in stems), page("mix"))
    assert faults(files) == []
    assert [words(soup(files, f"{stem}.html").h1) for stem in stems] == stems


def test_sitemap_and_opensearch_have_absolute_urls():
    files = render(page("a&b", names=["a&b", "alias"]), base_url="https://example.org/r&d")
    urls = [element.text for element in etree.fromstring(files["sitemap.xml"]).iter("{*}loc")]
    assert urls == [
        f"https://example.org/r&d/{file}" for file in ("index.html", "about/checked.html", "a%26b.html")
    ]
    template = etree.fromstring(files["opensearch.xml"]).find("{*}Url").get("template")
    assert template == "https://example.org/r&d/index.html?q={searchTerms}"
    assert soup(files, "404.html").main.a["href"] == "https://example.org/r&d/index.html"
    assert soup(files, "index.html").select_one("link[rel=search]")["href"] == "opensearch.xml"


def test_without_a_base_url_nothing_claims_an_address():
    files = render(page("mix"))
    assert not {"sitemap.xml", "opensearch.xml"} & files.keys()
    assert soup(files, "mix.html").select("link[rel=search], link[rel=canonical]") == []
    assert soup(files, "404.html").select("script[src], link[rel=stylesheet]") == []


def test_markup_stays_text_wherever_it_is():
    evil = "\"'></script></title><evil onload=x>&amp;"
    table = VersionTable("glsl", (evil,), (VersionRow(evil, (), 1, (evil,)),), 1)
    math = MathML("math", children=(MathML("mi", evil, attributes=(("width", evil),)),))
    body = [
        *(node(kind, evil, target=evil, role=evil) for kind in Kind),
        node(Kind.LINK, evil, target=f"https://example.org/{evil}"),
        node(Kind.MATH, math=math),
        node(Kind.VERSION_TABLE, table=table),
    ]
    hostile = page(
        evil.replace("/", ""),
        *body,
        names=[evil, "alias"],
        summary=evil,
        family=evil,
        copyright=evil,
        sections=[section(evil, para(evil), title=evil)],
        prototypes=(Prototype(evil, evil, (Parameter(f"{evil}[{evil}", evil, 1, (evil,)),), 1),),
        variables=(Variable(evil, evil, 1, (evil,), evil),),
    )
    files = render(hostile, page("friend", sections=[section("seealso", para(ref(evil)))]))
    assert faults(files) == []
    assert [name for name, content in files.items() if b"<evil" in content] == []
    assert words(soup(files, "friend.html").select_one("#seealso li")) == f"{evil} {evil}"
    data = json.loads(files["assets/search-index.js"].decode().partition("=")[2].rstrip(";\n"))
    assert (data["names"][0][0], data["documents"][0][1]) == (evil, evil)


def test_numpy_is_not_loaded_without_the_emulator():
    script = (
        "import sys; from tests.render.helper import page, render; "
        "render(page('mix'), emulate=False); print('numpy' in sys.modules)"
    )
    root = __file__.rpartition("tests")[0]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "False"
