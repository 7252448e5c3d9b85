import subprocess
import sys

import pytest
from lxml import etree

import refgen
from refgen.pipeline.jobs import make_site
from refgen.pipeline.options import JobOptions
from tests.pipeline.pages import write_page, write_source


@pytest.fixture
def project(tmp_path):
    write_source(tmp_path / "acme/xml")
    return tmp_path / "acme"


def site(project, settings, files=None, **options):
    for name, text in {"refgen.toml": settings, **(files or {})}.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    findings, built = make_site(project / "xml", JobOptions(emulate=False, **options))
    return findings, {name: content.decode(errors="replace") for name, content in built.items()}


def test_a_site_has_its_own_name_and_words(project, cli):
    settings = """[site]
title = "Acme <&> shaders"
intro = "intro.md"
footer = "By [us](fract.html) <b>"
logo = "logo.svg"
edit_url = "https://example.org/edit?file={path}"
"""
    _, files = site(project, settings, {"intro.md": "We *round* things.", "logo.svg": "<svg/>"})
    assert [name for name, text in files.items() if "GLSL reference" in text and ".json" not in name] == []
    assert "<h1>Acme &lt;&amp;&gt; shaders</h1>" in files["index.html"]
    assert "We <em>round</em> things." in files["index.html"]
    assert 'By <a href="../fract.html">us</a> &lt;b&gt;' in files["new/glsl-1.10.html"]
    assert files["assets/logo.svg"] == "<svg/>" and 'src="assets/logo.svg"' in files["ceil.html"]
    assert 'href="https://example.org/edit?file=xml/ceil.xml"' in files["ceil.html"]
    assert "# Project: Acme <&> shaders\n" in files["objects.inv"]
    cli("export", "--format", "man", "-o", "man", cwd=project)
    assert "Acme <&> shaders" in (project / "man/ceil.3glsl").read_text(encoding="utf-8")


def test_old_addresses_and_aliases_redirect(project):
    write_page(project / "xml", "ceil", see="frac", summary="up &amp; away")
    settings = '[site]\nalso_at = ["{name}.xhtml", "old/{name}.xml", "{name}.html"]\naliases.frac = "fract"'
    findings, files = site(project, settings)
    assert [found for found in findings.diagnostics if found.rule.startswith("link/")] == []
    assert "location.replace" not in files["ceil.html"]
    targets = {"ceil.xhtml": "ceil.html", "frac.html": "fract.html", "old/frac.xml": "../fract.html"}
    for file, target in targets.items():
        assert etree.fromstring(files[file].encode()).find(".//{*}a").get("href") == target
        assert "location.hash" in files[file]


def test_builtins_are_linked_or_added(project):
    write_page(project / "xml", "ceil", see="mix", summary="our own ceiling")
    findings, files = site(project, '[site]\nbuiltins = "https://example.org/glsl"')
    assert 'href="https://example.org/glsl/mix.html"' in files["ceil.html"]
    assert "link/no-page" not in {found.rule for found in findings.diagnostics}

    findings, files = site(project, "[site]\nbuiltins = true")
    assert 'href="mix.html"' in files["ceil.html"] and "ur own ceiling" in files["ceil.html"]
    assert "mix.html" in files
    assert findings.pages == 2 and all("acme" in found.file for found in findings.diagnostics)


THEME = '[site]\ntemplates = "theme"'


def test_templates_replace_and_extend_ours(project):
    base = '{% extends "refgen/base.html" %}{% block footer %}<link href="assets/more.css">{% endblock %}'
    own = {"theme/base.html": base, "theme/theme.css": "/* ours */", "theme/more.css": "b{}"}
    _, files = site(project, THEME, own)
    assert '<link href="assets/more.css">' in files["ceil.html"] and "Version Support" in files["ceil.html"]
    assert files["assets/site.css"].startswith("/* ours */") and files["assets/more.css"] == "b{}"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("page.html", "\n{% if %}", r"page.html:2: Expected an expression"),
        ("page.html", "\n\n{{ pgae }}", r"page.html:3: .*'pgae' is undefined"),
        ("page.html", "{{ page.__class__.__name__ }}", r"page.html:1: SecurityError"),
        ("page.html", "{{ once(page.title.upper) }}", r"page.html:1: TypeError: once takes a macro"),
        ("page.html", "{{ branding._site }}", r"page.html:1: SecurityError"),
        ("page.html", '{% include "../refgen.toml" %}', r"page.html:1: TemplateNotFound"),
        ("base.html", '{% extends "base.html" %}', r"base.html:1: it uses itself"),
        ("pgae.html", "", r"pgae.html:1: it replaces no file.*did you mean page.html"),
    ],
)
def test_a_bad_template_gets_its_line(project, name, text, message):
    with pytest.raises(refgen.RefgenError, match=message):
        site(project, THEME, {f"theme/{name}": text})


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('[site]\ntitel = "a"', "2: unknown setting 'titel'; did you mean title"),
        ("[libary]", "1: unknown setting 'libary'; did you mean library"),
        ("[site]\ntitle = 3", "2: title must be a string"),
        ('[site]\n\nintro = "../secret.md"', "3: intro: ../secret.md is outside"),
        ('[site]\nintro = "link.md"', "2: intro: link.md is outside"),
        ('[site]\nlogo = "gone.svg"', "2: logo: there is no gone.svg"),
        ('[site]\nedit_url = "javascript:go({path})"', "2: edit_url is a web address"),
        ('[site]\nbuiltins = "yes"', "2: builtins is true, false or"),
        ('[site]\nalso_at = ["../{name}.html"]', "2: also_at: .* inside the site"),
        ('[site.aliases]\nup = "ciel"', "2: no page documents ciel; did you mean ceil"),
        ('[site.aliases]\nceil = "fract"', "2: ceil cannot be an alias"),
        ('[library]\nsources = ["../*.md"]', r"2: sources: \.\./\*\.md is outside"),
        ('[library]\nsources = ["*.md"]', "2: sources: link.md is outside"),
        ('[library]\nsources = ["*.glsl"]', r"2: sources: no file matches \*\.glsl"),
        ('[library]\nsources = "a.glsl"', "2: sources must be a list"),
        ('[library]\ndefines = { "A B" = "1" }', "2: write the define 'A B'"),
    ],
)
def test_a_bad_setting_gets_its_line(project, settings, message):
    (project.parent / "secret.md").write_text("secret", encoding="utf-8")
    (project / "link.md").symlink_to(project.parent / "secret.md")
    with pytest.raises(refgen.RefgenError, match=f"refgen.toml:{message}"):
        site(project, settings)


def test_a_rebuild_follows_the_settings_files(project):
    site(project, THEME, {"theme/page.html": "one"})
    warm = JobOptions(emulate=False)
    make_site(project / "xml", warm)
    (project / "theme/page.html").write_text("two", encoding="utf-8")
    assert make_site(project / "xml", warm)[1]["ceil.html"] == b"two\n"


def test_the_base_url_is_checked_and_escaped_everywhere(project, cli):
    _, files = site(project, "", base_url='https://example.org/a "b"')
    assert "https://example.org/a%20%22b%22/ceil.html" in files["sitemap.xml"]
    exported = cli("export", "--base-url", 'https://example.org/a "b"', cwd=project)
    assert "https://example.org/a%20%22b%22/ceil.html" in exported.stdout
    assert cli("export", "--base-url", "example.org", cwd=project).returncode == 2
    with pytest.raises(refgen.RefgenError, match="not a site's whole address"):
        refgen.build(project / "xml", project / "site", base_url="javascript:go()")


def test_output_survives_a_legacy_encoding(project, monkeypatch):
    write_page(project / "xml", "ceil", see="√")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    result = subprocess.run([sys.executable, "-m", "refgen", "check"], cwd=project, capture_output=True)
    assert (result.returncode, rb"\u221a" in result.stdout, result.stderr) == (1, True, b"")
