"""Settings and themes that are wrong, too large or endless get a message with their place."""

import glob
import re
from pathlib import Path

import pytest
from lxml import etree, html

import refgen
from refgen.inputs import Inputs
from refgen.pipeline.config import config_for
from refgen.pipeline.globbing import matches
from refgen.render import sandbox
from refgen.scaffold import project_files
from tests.pipeline.pages import write_source

THEME = '[site]\ntemplates = "theme"\n'
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
SCRIPTED = b'<svg xmlns="http://www.w3.org/2000/svg" onload="go()"/>'


@pytest.fixture
def project(tmp_path):
    write_source(tmp_path / "acme/xml")
    return tmp_path / "acme"


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def build(project, settings, files=None, **options):
    put(project, {"refgen.toml": settings, **(files or {})})
    refgen.build(project / "xml", project / "site", emulate=False, **options)
    return project / "site"


BAD_SETTINGS = {
    "decimal": ("[site]\ntitle = " + "7" * 5000, {}, "toml:2: a number has more than 400 digits"),
    "hexadecimal": ("[library.defines]\nN = 0x" + "f" * 5000, {}, "toml:2: a number has more"),
    "arrays": ("\n\nsite = " + "[" * 3000, {}, "toml:3: brackets nest more than 64"),
    "tables": ("site = " + "{ a = " * 3000, {}, "toml:1: brackets nest more than 64"),
    "mixed arrays": ("site = " + "[1," * 3000, {}, "toml: brackets nest too deeply"),
    "dotted key": ("\n" + "a." * 200_000 + "a = 1", {}, "toml:2: a key has more than 64 parts"),
    "large file": ("#" * 2**21, {}, "toml:1: the file is larger than 1 MiB"),
    "intro": (
        '[site]\nintro = "a.md"',
        {"a.md": "*a " * 2_000_000},
        "toml:2: intro: a.md is larger than 1 MiB",
    ),
    "footer": (f'[site]\nfooter = "{"x" * 70_000}"', {}, "toml:2: footer is longer than 65,536"),
    "link references": (
        f'[site]\nfooter = "{"[a] " * 5000}\\n\\n[a]: {"x" * 9000}"',
        {},
        "toml: footer: its links",
    ),
    "search index": (
        THEME,
        {"theme/search-index.js": "", "theme/page.html": "search-index.js"},
        "js:1: refgen makes",
    ),
    "title": ('[site]\ntitle = "a\\u001b[2J"', {}, "toml:2: title has a control character"),
    "long name": (f'[site]\nintro = "{"x" * 300}"', {}, "toml:2: intro: there is no x"),
    "escape": ('[site]\nintro = "\\u001b[2J"', {}, r"toml:2: intro: there is no \\x1b"),
    "logo script": ('[site]\nlogo = "a.SVG"', {"a.SVG": SCRIPTED}, "toml:2: logo: a.SVG: .*run a script"),
    "logo malformed": ('[site]\nlogo = "a.svg"', {"a.svg": "<svg"}, "toml:2: logo: a.svg: malformed"),
    "logo empty": ('[site]\nlogo = "a.png"', {"a.png": ""}, "toml:2: logo: a.png: the file is empty"),
    "two logos": (THEME + 'logo = "a.png"', {"a.png": "1", "theme/logo.png": "2"}, "toml:3: .*both be"),
    "icon script": (THEME, {"theme/icon.svg": SCRIPTED}, "toml:2: templates: theme.icon.svg: .*run a script"),
    "suffix": (THEME, {"theme/base.htm": ""}, "base.htm:1: it is not a template.*did you mean base.html"),
    "stray": (THEME, {"theme/notes/todo.txt": ""}, "todo.txt:1: it is not a template.*move it"),
    "part of a name": (
        THEME,
        {"theme/ase.html": "", "theme/page.html": "base.html"},
        "ase.html:1: it replaces no",
    ),
    "names itself": (THEME, {"theme/tehme.css": "/* tehme.css */"}, "tehme.css:1: it replaces no file"),
    "replaced twice": (
        THEME,
        {"theme/theme.css": "", "theme/css/theme.css": ""},
        "replaces css/theme.css too",
    ),
    "lost macros": (THEME, {"theme/parts.html": ""}, "theme: .*fails with these templates: .*parts.html"),
    "file and folder": ('[site]\nalso_at = ["{name}", "{name}/index.html"]', {}, "toml:2: .*needs a folder"),
    "page as folder": ('[site]\nalso_at = ["{name}.HTML/old.html"]', {}, "toml:2: .*needs a folder"),
    "data as folder": ('[site]\nalso_at = ["objects.inv/{name}"]', {}, "objects.inv would be both.*also_at"),
    "name as folder": ('[site]\nalso_at = ["{name}", "ceil/{name}"]', {}, "ceil would be both.*also_at"),
    "many patterns": (f"[site]\nalso_at = {['{name}.x'] * 33}", {}, "toml:2: also_at has more than 32"),
}


@pytest.mark.parametrize(("settings", "files", "message"), BAD_SETTINGS.values(), ids=BAD_SETTINGS)
def test_bad_settings_are_refused_and_nothing_is_written(project, settings, files, message):
    with pytest.raises(refgen.RefgenError, match=message):
        build(project, settings, files)
    assert not (project / "site").exists()


LOOP = "{% for a in range(99999) %}"
TWICE = "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}"
DOUBLING = "{% set s = namespace(a='x') %}" + LOOP + "{% set s.a = s.a ~ s.a %}{% endfor %}"
BAD_TEMPLATES = {
    "brackets": ("{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}", "2: brackets nest more than 32"),
    "tags": ("{% if 1 %}" * 3000 + "{% endif %}" * 3000, "1: cannot compile it: .*too deeply"),
    "loops": (LOOP * 30 + "{% endfor %}" * 30, "1: cannot compile it: too many"),
    "operators": ("{{ " + "-" * 3000 + "1 }}", "1: cannot compile it"),
    "digits": ("{{ " + "9" * 5000 + " }}", "2: the number is too large"),
    "power": ("{{ 9 ** (9 ** 9) }}", "2: the number is too large"),
    "repeat": ("{{ 'x' * 10 ** 12 }}", "2: it makes more than"),
    "doubling": (DOUBLING, "2: it makes more than"),
    "output": (LOOP * 2 + "x" * 100_000 + "{% endfor %}" * 2, "2: it makes more than"),
    "endless": (LOOP * 2 + "{% endfor %}" * 2, "2: it still runs after"),
    "endless test": (LOOP + "{% for b in range(99999) if false %}" + "{% endfor %}" * 2, "2: it still runs"),
    "count": ("{{ [1]|slice(10 ** 12)|list }}", "2: a filter's count is larger"),
    "precision": ("{{ 1|round(precision=-(10 ** 9), method='ceil') }}", "2: a filter's count is larger"),
    "random": ("{{ lipsum(10 ** 9) }}", "2: .*'lipsum' is undefined"),
    "macro": (TWICE, "2: it still runs after"),
    "open string": ("{{ 'a }}", "2: unexpected char"),
    "includes itself": ('{% include "page.html" %}', "[12]: it uses itself"),
}


@pytest.mark.parametrize(("text", "message"), BAD_TEMPLATES.values(), ids=BAD_TEMPLATES)
def test_a_template_past_a_limit_gets_its_line(project, monkeypatch, text, message):
    if "still runs" in message:
        monkeypatch.setattr(sandbox, "MAX_SECONDS", 0.5)
    with pytest.raises(refgen.RefgenError, match=f"page.html:{message}"):
        build(project, THEME, {"theme/page.html": "\n" + text})


def test_the_limits_change_no_output(project):
    plain = {path: path.read_bytes() for path in build(project, "").rglob("*.*")}
    build(project, THEME, {"theme/base.html": '{% extends "refgen/base.html" %}'})
    assert {path: path.read_bytes() for path in plain} == plain
    text = "{% filter upper %}a{% endfilter %}{% set b | trim %} b {% endset %}{{ b * 2 ~ 2 ** 3 ~ '<' }}"
    text += "{{ 999999|tojson }}{{ 999999|round(-6) }}"
    assert (
        build(project, THEME, {"theme/page.html": text}) / "ceil.html"
    ).read_text() == "Abb8&lt;9999991000000\n"


def test_the_sandbox_does_not_leak_through_format(project):
    leak = "{{ ('{0.__class__}'|attr('format'))(page) }}"
    with pytest.raises(refgen.RefgenError, match=r"page\.html:1: SecurityError"):
        build(project, THEME, {"theme/page.html": leak})


def test_pictures_and_fonts_are_copied_as_they_are(project):
    wide = b'<?xml version="1.0" encoding="UTF-16"?><svg/>'.decode().encode("utf-16")
    copied = {"fonts/a.woff2": b"\xff\0", "img/b.PNG": b"\x89PNG\r\n", "c.svg": wide, "icon.svg": SVG}
    hidden = {".DS_Store": "", ".git/config": ""}
    site = build(project, THEME, {f"theme/{name}": content for name, content in (copied | hidden).items()})
    assert {name: (site / "assets" / name).read_bytes() for name in copied} == copied
    assert not list((site / "assets").glob(".*"))


def test_a_malformed_address_in_the_footer_is_kept_as_written(project):
    page = (build(project, '[site]\nfooter = "[a](http://[::1x]/)"') / "new/glsl-1.10.html").read_text()
    assert re.search(r'<a href="http://[^"]*1x[^"]*">a</a>', page)


def test_the_search_link_has_the_short_name_as_its_title(project):
    site = build(project, '[site]\ntitle = "Acme & its many shaders"', base_url="https://example.org/")
    name = etree.parse(site / "opensearch.xml").findtext("{*}ShortName")
    assert (
        name
        == html.parse(site / "ceil.html").find(".//link[@rel='search']").get("title")
        == "Acme & its many"
    )


def test_settings_are_not_read_through_a_link_that_leads_outside(project):
    put(project.parent, {"secret.toml": "token = 1", "acme/conf/own.toml": '[site]\ntitle = "Own"'})
    for target, message in (("../secret.toml", "outside the project"), ("gone.toml", "leads to no file")):
        (project / "refgen.toml").symlink_to(target)
        with pytest.raises(refgen.RefgenError, match=message):
            config_for(project / "xml")
        (project / "refgen.toml").unlink()
    (project / "refgen.toml").symlink_to("conf/own.toml")
    assert config_for(project / "xml").site.title == "Own"


def test_a_loop_of_links_under_a_pattern_is_recorded(project):
    put(project, {"refgen.toml": '[library]\nsources = ["lib/**/*.glsl"]', "lib/a.glsl": ""})
    for name in ("one", "two"):
        (project / "lib" / name).symlink_to(".")
    with pytest.raises(refgen.RefgenError, match=r"toml:2: sources: .*never ends: the link .*lib.one"):
        config_for(project / "xml")


def test_a_folder_with_many_paths_is_searched_once(tmp_path):
    for depth in range(30):
        (tmp_path / str(depth)).mkdir()
        for name in "ab":
            (tmp_path / str(depth) / name).symlink_to(f"../{depth + 1}")
    put(tmp_path, {"30/end.glsl": ""})
    for pattern in ("0/**/*.glsl", "0/" + "*/" * 30 + "*.glsl"):
        assert [path.resolve() for path in matches(tmp_path, pattern, id)] == [tmp_path / "30/end.glsl"]


@pytest.mark.parametrize(
    "pattern", ["*.glsl", "**/*.glsl", "a/**", "**/b/?.glsl", ".*/*", "./a/[b-c]*", "a/.d.glsl"]
)
def test_patterns_match_the_files_that_glob_does(tmp_path, pattern):
    names = ["z.glsl", "a.glsl", "a/b/c.glsl", "a/b.glsl", "a/.d.glsl", ".e/f.glsl", "a-b/b/g.glsl"]
    put(tmp_path, dict.fromkeys(names, ""))
    expected = [tmp_path / name for name in sorted(glob.glob(pattern, root_dir=tmp_path, recursive=True))]  # noqa: PTH207
    assert (
        list(filter(Path.is_file, matches(tmp_path, pattern, id)))
        == list(filter(Path.is_file, expected))
        != []
    )


def test_all_that_the_settings_depend_on_is_named(project):
    files = {
        "refgen.toml": THEME + '[library]\nsources = ["lib/**/*.glsl"]',
        "lib/a/b.glsl": "",
        "theme/css/page.css": "",
    }
    put(project, files)
    inputs = Inputs()
    config_for(project / "xml", inputs)
    assert set(map(Path, inputs.used)) >= {
        project / name for name in (*files, "xml/refgen.toml", "lib", "lib/a", "theme", "theme/css")
    }


def test_workflows_use_actions_that_run_on_node_24():
    first = {"checkout": 5, "setup-python": 6, "configure-pages": 6, "upload-pages-artifact": 5}
    first |= {"deploy-pages": 5, "upload-artifact": 6, "setup-micromamba": 3}
    ours = (Path(__file__).parents[2] / ".github/workflows/ci.yml").read_text()
    for workflow in (project_files()[".github/workflows/reference.yml"].decode(), ours):
        used = re.findall(r"uses: \S+/(\S+)@v(\d+)", workflow)
        assert used and all(int(version) >= first[action] for action, version in used)
        assert "\nconcurrency:\n  group: " in workflow


def test_commands_name_the_outputs_that_were_changed(project, cli):
    commands = {"404.html": ["build"], "ceil.3glsl": ["export", "--format", "man", "-o", "site"]}
    for arguments in commands.values():
        assert cli(*arguments, cwd=project).stderr.count("replacing") == 0
    for name, arguments in commands.items():
        before = (project / "site" / name).read_bytes()
        (project / "site" / name).write_bytes(b"mine")
        assert cli(*arguments, cwd=project).stderr.startswith(f"{Path('site', name)}: replacing this file")
        assert (project / "site" / name).read_bytes() == before
