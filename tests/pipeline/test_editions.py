"""Several folders of one source as one site, through the commands and the Python API."""

import json
import re
from pathlib import Path

import pytest

import refgen
from tests.pipeline.pages import EDITIONS, files_in, write_editions, write_page
from tests.render.helper import faults, soup, words
from tests.source.pages import prototype, refentry, write


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_editions(Path())


def built(settings="", **options):
    write(Path(), {"refgen.toml": EDITIONS + settings})
    refgen.build(emulate=False, **options)
    return files_in(Path("site"))


def switch(files, name):
    """Each edition's title, with its link, `here`, or nothing."""
    found = {}
    for item in soup(files, name).select("nav.editions li:not(.top) > :first-child"):
        found[words(item)] = item.get("href") or ("here" if item.get("aria-current") else None)
    return found


def test_each_page_leads_to_its_like_where_there_is_one(project):
    files = built()
    assert faults(files) == []
    assert switch(files, "es3.1/ceil.html") == {"Desk 4": "../gl4/ceil.html", "Phone <3.1>": "here"}
    assert switch(files, "gl4/floor.html") == {"Desk 4": "here", "Phone <3.1>": None}
    assert switch(files, "gl4/index.html")["Phone <3.1>"] == "../es3.1/index.html"
    assert switch(files, "gl4/new/glsl-4.00.html")["Phone <3.1>"] == "../../es3.1/new/glsl-4.00.html"
    top = [(words(a), a["href"]) for a in soup(files, "index.html").select("main a")]
    assert top == [("Desk 4", "gl4/index.html"), ("Phone <3.1>", "es3.1/index.html")]


def test_a_like_may_be_in_a_file_of_another_name(project):
    both = refentry(name="bend, unbend", synopsis=prototype("bend") + prototype("unbend"))
    write(project, {"gl4/bend.xml": both, "es3.1/unbend.xml": refentry(name="unbend")})
    files = built()
    assert switch(files, "gl4/bend.html")["Phone <3.1>"] == "../es3.1/unbend.html"
    assert switch(files, "es3.1/unbend.html")["Desk 4"] == "../gl4/bend.html"


def test_an_edition_has_its_own_addresses_search_and_export(project):
    settings = '[site]\nalso_at = ["html/{name}.xhtml"]\naliases = {down = "floor", up = "ceil"}\n'
    files = built(settings, base_url="https://example.org/a")
    assert b"url=../ceil.html" in files["es3.1/html/up.xhtml"]
    assert {"gl4/down.html", "gl4/html/floor.xhtml"} <= files.keys()
    assert not {"es3.1/down.html", "es3.1/html/floor.xhtml", "html/ceil.xhtml"} & files.keys()
    assert [b'"floor.html"' in files[f"{name}/assets/search-index.js"] for name in ("gl4", "es3.1")] == [
        True,
        False,
    ]
    address = "https://example.org/a/es3.1/ceil.html"
    assert json.loads(files["es3.1/builtins.json"])["builtins"]["ceil"]["url"] == address
    assert soup(files, "es3.1/ceil.html").select_one("[rel=canonical]")["href"] == address
    listed = re.findall(r"<loc>https://example.org/a/(.*?)</loc>", files["sitemap.xml"].decode())
    assert {"index.html", "gl4/floor.html", "es3.1/index.html"} <= set(listed) <= files.keys()


def test_from_the_top_a_constant_leads_to_the_first_edition_that_has_it(project):
    both, own = (f"<para><constant>{name}</constant></para>" for name in ("GL_FOLDS", "GL_FOLDS_ES"))
    write(
        project,
        {"gl4/ask.xml": refentry(both, name="ask"), "es3.1/ask.xml": refentry(both + own, name="ask")},
    )
    index = json.loads(built()["assets/search-index.js"].decode().partition("=")[2].rstrip(";\n"))
    urls = {name: [index["documents"][at][0] for at in places] for name, places in index["constants"].items()}
    assert urls == {"GL_FOLDS": ["gl4/ask.html"], "GL_FOLDS_ES": ["es3.1/ask.html"]}


def test_the_intro_is_at_the_top_and_the_footers_links_start_there(project):
    write(Path(), {"intro.md": "Start at [floor](gl4/floor.html)."})
    files = built('[site]\ntitle = "All"\nintro = "intro.md"\nfooter = "[Floor](gl4/floor.html)"\n')
    assert faults(files) == []
    assert [b"Start at" in files[name] for name in ("index.html", "gl4/index.html")] == [True, False]
    assert soup(files, "es3.1/ceil.html").footer.a["href"] == "../gl4/floor.html"


def test_an_edition_may_have_settings_of_its_own(project):
    write(project, {"es3.1/refgen.toml": '[site]\nalso_at = ["{name}.xml"]\nfooter = "[Up](ceil.html)"\n'})
    files = built()
    assert faults(files) == []
    assert ("es3.1/ceil.xml" in files, "gl4/ceil.xml" in files) == (True, False)


@pytest.mark.parametrize(
    ("source", "settings"),
    [(".", ""), ("pages", 'source = "pages"\n'), ("xml", "")],
    ids=["here", "stated", "xml"],
)
def test_the_editions_are_found_wherever_the_source_is(tmp_path, monkeypatch, source, settings):
    monkeypatch.chdir(tmp_path)
    write_page(write_editions(Path(), source) / "es3.1", "ceil", formula="x")
    write(Path(), {"refgen.toml": settings + EDITIONS})
    for given in (None, ".", source, Path(source, "es3.1"), Path(source, "es3.1/ceil.xml")):
        errors = [(found.file, found.rule) for found in refgen.check(given) if found.severity == "error"]
        assert errors == [(Path(source, "es3.1/ceil.xml").as_posix(), "formula/mismatch")], given


def test_one_editions_folder_is_a_site_of_its_own(project):
    files = built('[site]\naliases.down = "floor"\n', source=project / "es3.1")
    assert (faults(files), switch(files, "ceil.html")) == ([], {})


def test_an_unreadable_page_of_one_edition_stops_the_whole_site(project, cli):
    write(project, {"es3.1/bad.xml": "<refentry>\n<para>"})
    done = cli("build")
    assert (done.returncode, "es3.1/bad.xml:2" in done.stderr, Path("site").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('es2 = "Two"', "there is no folder xml/es2"),
        ('es2.0 = "Two"', '"es2.0" in quotes'),
        ('"../xml" = "Up"', "cannot be the name of one folder"),
        ('GL4 = "Loud"', "the place of the edition gl4"),
        ('assets = "Mine"', "the place of the site's assets"),
        ("es2 = 2", "must be a string"),
        ('es2 = " "', "needs a title"),
        ('away = "Away"', "outside the project's folder"),
        ('[site.aliases]\nup = "ciel"', "did you mean ceil"),
    ],
)
def test_a_bad_edition_is_refused_with_its_line(project, tmp_path_factory, line, cause):
    (project / "away").symlink_to(write_page(tmp_path_factory.mktemp("away"), "ceil").parent)
    with pytest.raises(refgen.RefgenError, match=rf"refgen\.toml:{4 + line.count(chr(10))}: .*{cause}"):
        built(line)


@pytest.mark.parametrize("settings", ["[editions]\ngl4 = Open", '[edition]\ngl4 = "A"', 'source = "pagse"'])
def test_a_mistake_in_the_settings_does_not_fall_back_to_the_bundled_pages(tmp_path, monkeypatch, settings):
    monkeypatch.chdir(tmp_path)
    write_editions(Path(), ".")
    write(Path(), {"refgen.toml": settings})
    with pytest.raises(refgen.RefgenError, match=r"refgen\.toml:\d"):
        refgen.build(emulate=False)


def test_folders_with_the_same_page_are_told_of_editions(project):
    Path("refgen.toml").unlink()
    with pytest.raises(refgen.RefgenError, match=r"same-stem: .*\[editions\]"):
        refgen.build(emulate=False)


def test_a_baseline_and_a_fix_keep_to_their_edition(project, cli):
    wrong = write_page(project / "gl4", "ceil", since="newin13")
    assert cli("check", "--write-baseline", "known.json").returncode == 0
    assert cli("check", "--baseline", "known.json").returncode == 0
    write_page(project / "es3.1", "ceil", since="newin13")
    done = cli("check", "--baseline", "known.json", "--format", "json")
    errors = [each["file"] for each in json.loads(done.stdout)["diagnostics"] if each["severity"] == "error"]
    assert errors == ["xml/es3.1/ceil.xml"]
    assert cli("check", "--fix").returncode == 0
    assert ["#newin13#" in each.read_text() for each in (wrong, project / "es3.1/ceil.xml")] == [False, False]


def test_each_edition_lacks_its_own_pages(project, cli):
    found = json.loads(cli("check", "--missing", "webgl1", "--format", "json").stdout)["diagnostics"]
    assert [each["file"] for each in found if each["message"].startswith("floor ")] == ["xml/es3.1"]


def test_verify_runs_the_formulas_of_every_edition(project, cli):
    formulas = json.loads(cli("verify", "--format", "json").stdout)["formulas"]
    assert [each["file"] for each in formulas if each["name"] == "ceil"] == [
        "xml/gl4/ceil.xml",
        "xml/es3.1/ceil.xml",
    ]


def test_show_takes_the_first_edition_that_has_the_name(project, cli):
    write(project, {"es3.1/fold.xml": refentry(name="fold, unfold")})
    assert cli("show", "ceil").stdout.startswith("From Desk 4,")
    assert cli("show", "unfold").stdout.startswith("From Phone <3.1>,")
    assert cli("show", "ceil", "--source", project / "es3.1").stdout.startswith("ceil")
    assert "Did you mean unfold" in cli("show", "unfolt").stderr


def test_man_pages_go_to_a_folder_for_each_edition(project, cli):
    assert cli("export", "--format", "man", "-o", "man").returncode == 0
    files = files_in(Path("man"))
    assert b'"Desk 4"' in files["gl4/floor.3glsl"] and "es3.1/ceil.3glsl" in files


def test_what_takes_one_reference_asks_for_one_edition(project, cli):
    for arguments in (["export"], ["new", "abs"]):
        done = cli(*arguments)
        assert (done.returncode, "xml/gl4, xml/es3.1" in done.stderr) == (2, True)
    with pytest.raises(refgen.RefgenError, match="has editions"):
        refgen.load()
    assert list(refgen.load(project / "es3.1").pages_by_name) == ["ceil", "fract"]
    assert list(json.loads(cli("export", project / "es3.1").stdout)["builtins"]) == ["ceil", "fract"]
