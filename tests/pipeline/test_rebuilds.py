"""A build with a warm cache gives what a cold one does, and redoes only what changed."""

import os
import random
import shutil
from pathlib import Path

import pytest

from refgen.entry_points import BuildFailed, run_build, run_check
from refgen.errors import RefgenError
from refgen.pipeline import checking, rendering
from refgen.pipeline.cache import user_cache
from refgen.pipeline.jobs import check_paths, make_site
from refgen.pipeline.options import JobOptions
from tests.pipeline.pages import EDITIONS, PAGE, RIGHT, files_in, write_editions, write_page

INCLUDE = '<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="../part.txt" parse="text"/>'
RAMP = PAGE.format(
    name="ramp", summary=INCLUDE, formula="2.0 * x", since="newin11", see="ceil", doubles=""
).replace("genType", "float")
LIBRARY = '#include "gain.glsl"\nfloat ramp(float x) { return GAIN * x; }\n'
SETTINGS = '[library]\nsources = ["lib/**/ramp*.glsl"]\ninclude = ["shared"]\n'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="{}"/>'
# Each file's versions, all of one length where they can be. A file starts as its first.
VERSIONS = {
    "refgen.toml": [
        SETTINGS,
        SETTINGS + '[rules]\n"link/*" = "off"\n',
        SETTINGS + '[site]\ntitle = "Other"\nalso_at = ["{name}.xhtml"]\n',
        SETTINGS + '[site]\ntemplates = "theme"\nintro = "intro.md"\n',
        SETTINGS + 'catalog = ["own.def"]\n',
    ],
    "intro.md": ["One.", "Two."],
    "own.def": ["[families]\ncommon | One\n", "[families]\ncommon | Two\n"],
    "theme/alias.html": ["one", "two"],
    "lib/ramp.glsl": [LIBRARY, LIBRARY.replace("*", "+")],
    "shared/gain.glsl": ["#define GAIN 2.0\n", "#define GAIN 3.0\n"],
    "xml/own/ramp.xml": [RAMP, RAMP.replace("2.0", "3.0")],
    "xml/part.txt": ["scale it", "twice it"],
    "xml/ceil.md": ["![A](a.svg)\n\n```glsl\nfloat a = ceil(0.5); // =>\n```\n", "See `fract(x)`.\n"],
    "xml/a.svg": [SVG.format(1), SVG.format(2)],
    "xml/guides/round.md": ["# One\n\nUse `ceil(x)`.\n", "# Two\n\nUse `floor(x)`.\n"],
}
# Files whose mere presence changes the result
NEWCOMERS = {
    "lib/gain.glsl": "#define GAIN 4.0\n",  # found before the one in the include folder
    "lib/more/ramp2.glsl": "float broken(",
    "xml/refgen.toml": '[site]\ntitle = "Nearer"\n',
    "xml/own/stray.md": "Text.",
    "theme/base.htm": "",
}
PAGE_EDITS = [{}, {"summary": "go up"}, {"formula": "x"}, {"see": "floor"}, {"since": "newin13"}]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def restore():
    for name in NEWCOMERS:
        Path(name).unlink(missing_ok=True)
    for name, versions in VERSIONS.items():
        if not Path(name).exists():
            write(name, versions[0])


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    restore()
    for name in ("fract", "ceil"):
        write_page(Path("xml"), name)
    return Path("xml")


def change_something(chance):
    pages, outputs = sorted(Path("xml").rglob("*.xml")), sorted(Path("site").rglob("*.html"))
    name = chance.choice(list(VERSIONS))
    match chance.choice(["edit"] * 5 + ["page"] * 2 + ["restore"] * 2 + ["add", "move", "delete", "output"]):
        case "edit":
            write(name, chance.choice(VERSIONS[name]))
        case "page":
            write_page(Path("xml"), chance.choice(list(RIGHT)), **chance.choice(PAGE_EDITS))
        case "restore":
            restore()
        case "add":
            write(*chance.choice(list(NEWCOMERS.items())))
        case "move" if pages:
            page = chance.choice(pages)
            Path("xml/moved").mkdir(exist_ok=True)
            page.replace(chance.choice([Path("xml/moved", page.name), page.with_stem("renamed")]))
        case "delete":
            chance.choice([Path(name), *pages]).unlink(missing_ok=True)
        case "output" if outputs:
            chance.choice([Path.unlink, lambda path: path.write_text("mine")])(chance.choice(outputs))


def outcome(job):
    try:
        return job()
    except BuildFailed as failure:
        return "failed", failure.findings
    except RefgenError as error:
        return str(error)


def built(out, options):
    return run_build(Path("xml"), Path(out), options, False, lambda message: None), files_in(Path(out))


def assert_as_cold(emulate=True, base_url=""):
    """Each warm job has a cache of its own in memory, as a new process would."""

    def options(on_disk):
        return JobOptions(emulate=emulate, base_url=base_url, cache=user_cache(on_disk))

    shutil.rmtree("cold", ignore_errors=True)
    cold = outcome(lambda: built("cold", options(False)))
    warm = outcome(lambda: built("site", options(True)))
    if isinstance(warm, tuple) and warm[0] != "failed":  # an edited file that is no longer made stays
        warm = warm[0], {name: data for name, data in warm[1].items() if data != b"mine" or name in cold[1]}
    assert warm == cold
    return cold


@pytest.mark.parametrize("seed", range(3))
def test_random_changes_give_what_a_cold_build_does(project, seed):
    chance, serving = random.Random(seed), JobOptions(cache=user_cache())
    for _ in range(12):
        change_something(chance)
        assert_as_cold(
            emulate=chance.random() < 0.8, base_url=chance.choice(["", "", "https://example.org/"])
        )
        cold = outcome(lambda: make_site(project, JobOptions()))
        assert outcome(lambda: make_site(project, serving)) == cold
        findings = outcome(lambda: run_check([project], JobOptions(cache=user_cache())))
        assert findings == getattr(cold, "findings", cold)
        serving.cache.forget_unused()


USER = "/// `user(x) = 2.0 * x`\nfloat user(float x) { return scale(x); }\n"
# As VERSIONS, for a folder of GLSL. A file's includes and the names that it seeks elsewhere count too.
SHADERS = {
    "xml/user.glsl": [
        USER,
        '#include "scale.glsl"\n' + USER,
        "#pragma glslify: scale = require(./scale)\n" + USER,
        "// Both.\n\nvoid first() {}\nuniform B { float gain; };\n"
        "/// @example user(1.0) // => 2.0\nvoid last() {}",
    ],
    "xml/scale.glsl": [
        f"{head}\nfloat scale(float x) {{ return {body}; }}\n#pragma glslify: export(scale)\n"
        for head, body in [
            ('#include "gain.inc"', "GAIN * x"),
            ("/// Scales.\n/// @see user", "GAIN * x"),
            ("/// @private", "x + x"),
            ("#version 300 es", "2 * x"),
            ("", "trunc(x) + dFdx(x)"),
        ]
    ],
    "xml/gain.inc": ["#define GAIN 2.0\n", "#define GAIN 3.0\n", "#if"],
    "xml/more/other.glsl": [
        "const float GAIN = 2.0;\nvec2 scale(vec2 x) { return x; }\n",
        "#define GAIN 4.0\nfloat scale(float x) { return -x; }\n",
        "struct Scale { float by; };\nvoid first() {}\nfloat gain() { return user(1.0); }\n",
    ],
    "xml/user.md": [f"```glsl\nfloat a = {name}(1.0); // => 2.0\n```\n" for name in ("user", "scale")],
    "xml/scale.xml": [RAMP.replace("ramp", "scale").replace(INCLUDE, "scale it")],
    "prelude.glsl": ["const float GAIN = 2.0;\n", "const float GAIN = 5.0;\n"],
    "refgen.toml": [
        f"[library]\n{line}\n"
        for line in ("", 'sources = ["prelude.glsl"]', 'version = "100"', 'exclude = ["more"]')
    ],
}


def change_a_shader(chance):
    files = sorted(path for path in Path("xml").rglob("*") if path.is_file())
    match chance.choice(["edit"] * 5 + ["rename", "delete"]):
        case "rename" if files:
            file = chance.choice(files)
            file.replace(chance.choice([file.with_stem("renamed"), Path("xml/more", file.name)]))
        case "delete" if files:
            chance.choice(files).unlink()
        case _:
            name = chance.choice([*SHADERS, "xml/user.glsl", "xml/scale.glsl"])
            write(name, chance.choice(SHADERS[name]))


@pytest.mark.parametrize("seed", range(3))
def test_random_changes_to_glsl_give_what_a_cold_build_does(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    chance, serving, seen = random.Random(seed), JobOptions(cache=user_cache()), set()
    for name in SHADERS.keys() - {"xml/scale.xml"}:
        write(name, SHADERS[name][0])
    for _ in range(12):
        cold = outcome(lambda: make_site(Path("xml"), JobOptions()))
        assert outcome(lambda: make_site(Path("xml"), serving)) == cold
        findings = outcome(lambda: run_check([Path("xml")], JobOptions(cache=user_cache())))
        assert findings == getattr(cold, "findings", cold)
        assert outcome(lambda: make_site(Path("xml"), JobOptions(cache=user_cache()))) == cold
        serving.cache.forget_unused()
        seen.add(repr(cold))
        change_a_shader(chance)
    assert len(seen) > 5


def change_an_edition(chance):
    folder, name = Path("xml", chance.choice(["gl4", "es3.1", "third"])), chance.choice(list(RIGHT))
    page = folder / f"{name}.xml"
    match chance.choice(["page", "page", "delete", "rename", "settings", "settings", "own settings"]):
        case "page":
            write_page(folder, name, **chance.choice(PAGE_EDITS))
        case "delete":
            page.unlink(missing_ok=True)
        case "rename" if page.exists():
            page.replace(page.with_stem("renamed"))
        case "settings":
            lines = ['gl4 = "Desk"', f'"es3.1" = "{name}"', 'third = "Third"'][: chance.choice([2, 2, 3])]
            chance.shuffle(lines)
            write("refgen.toml", "\n".join(["[editions]", *lines, "[site]", f'title = "{folder.name}"']))
        case "own settings":
            write(folder / "refgen.toml", f'[site]\nfooter = "{name}"\n')


@pytest.mark.parametrize("seed", range(2))
def test_random_changes_to_editions_give_what_a_cold_build_does(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    source, chance, serving = (
        write_editions(Path()),
        random.Random(seed),
        JobOptions(False, cache=user_cache()),
    )
    write_page(source / "third", "ceil")
    for _ in range(8):
        assert_as_cold(emulate=False)
        cold = outcome(lambda: make_site(source, JobOptions(emulate=False)))
        assert outcome(lambda: make_site(source, serving)) == cold
        serving.cache.forget_unused()
        change_an_edition(chance)


@pytest.mark.parametrize(
    "change",
    [
        lambda: Path("xml/es3.1/ceil.xml").unlink(),
        lambda: Path("xml/es3.1/ceil.xml").replace("xml/es3.1/up.xml"),
        lambda: write("refgen.toml", EDITIONS.replace("Phone", "Watch")),
        lambda: write("refgen.toml", EDITIONS + '[site]\ntitle = "Other"\n'),
    ],
    ids=["its like goes", "its like moves", "the other's title", "the site's title"],
)
def test_what_a_page_shows_of_other_editions_counts(tmp_path, monkeypatch, change):
    monkeypatch.chdir(tmp_path)
    write_editions(Path())
    before = assert_as_cold(emulate=False)[1]["gl4/ceil.html"]
    change()
    assert assert_as_cold(emulate=False)[1]["gl4/ceil.html"] != before


@pytest.mark.parametrize("name", [*VERSIONS, *NEWCOMERS])
def test_each_file_counts_even_if_its_size_and_time_stay(project, name):
    extra = 'catalog = ["own.def"]\n[site]\ntemplates = "theme"\nintro = "intro.md"\naliases.up = "ceil"\n'
    write("refgen.toml", SETTINGS + extra)
    before, times = assert_as_cold(), Path(name).exists() and Path(name).stat()
    write(name, NEWCOMERS[name] if name in NEWCOMERS else VERSIONS[name][1])
    if times:
        os.utime(name, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert assert_as_cold() != before


def test_a_page_that_becomes_a_link_to_a_copy_outside_is_refused(project):
    before = assert_as_cold()
    Path("xml/fract.xml").replace("outside.xml")
    Path("xml/fract.xml").symlink_to("../outside.xml")
    assert assert_as_cold() != before


@pytest.mark.parametrize(
    ("folder", "name", "text"),
    [("TEMPLATES", "js/theme.js", "// new\n"), ("PAGES", "common/fract.md", "```plot x=0..1\nx\n```\n")],
)
def test_refgens_own_templates_and_figures_count(project, cli, tmp_path, folder, name, text):
    root = Path(checking.__file__).parents[2]
    for part in ("refgen", "templates", "xml/common"):
        shutil.copytree(root / part, tmp_path / "copy" / part)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "copy")}

    def site(*flags):
        assert cli("build", *flags, env=environment).returncode == 0
        return files_in(Path("site"))

    before = site()
    write(tmp_path / "copy" / {"TEMPLATES": "templates", "PAGES": "xml"}[folder] / name, text)
    assert before != site() == site("--no-cache")


def calls_of(monkeypatch, module, function):
    """The stem of the page of each call."""
    stems, original = [], getattr(module, function)
    monkeypatch.setattr(
        module, function, lambda page, *rest: stems.append(page.stem) or original(page, *rest)
    )
    return stems


def test_a_new_process_emulates_and_exports_only_the_saved_page(small_source, monkeypatch):
    make_site(small_source, JobOptions(cache=user_cache()))
    emulated = calls_of(monkeypatch, checking, "emulate")
    exported = calls_of(monkeypatch, rendering, "page_part")
    write_page(small_source, "ceil", summary="go up")
    files = make_site(small_source, JobOptions(cache=user_cache())).files
    assert b"go up" in files["builtins.json"] and b"go up" in files["fract.html"].lower()
    assert emulated == exported == ["ceil"]


def test_a_build_uses_what_a_check_found(small_source, monkeypatch):
    findings = check_paths([small_source], JobOptions(cache=user_cache()))
    emulated = calls_of(monkeypatch, checking, "emulate")
    assert make_site(small_source, JobOptions(cache=user_cache())).findings == findings
    assert emulated == []


@pytest.mark.parametrize("command", ["build", "check"])
def test_an_unchanged_project_does_not_even_import_the_steps(project, cli, command):
    first = cli("build")
    again = cli(command, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert first.stdout.splitlines()[0] in again.stdout
    assert "refgen.model" in again.stderr
    assert [name for name in ("numpy", "jinja2") if name in again.stderr] == []
    assert "refgen.pipeline.jobs" not in again.stderr
