import os
import resource
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jinja2
import pytest

import refgen
from refgen.pipeline import cache
from refgen.pipeline.cache import DiskCache, digest
from refgen.render import environment
from tests.pipeline.pages import files_in, write_page

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one byte changed": lambda data: data.replace(b"digits", b"dIgits"),
    "noise": lambda data: data[::-1],
}


def site_of(source, **options):
    out = source.parent / "site"
    shutil.rmtree(out, ignore_errors=True)
    return refgen.build(source, out, **options), files_in(out)


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cache_changes_nothing(small_source, cache_folder, damage):
    cold = site_of(small_source)
    entries = files_in(cache_folder)
    for name, data in entries.items():
        (cache_folder / name).write_bytes(damage(data))
    assert files_in(cache_folder) != entries
    assert site_of(small_source) == cold


def test_one_entry_cannot_pass_for_another(tmp_path):
    disk = DiskCache(tmp_path)
    disk.put("one", 1)
    (first,) = tmp_path.iterdir()
    disk.put("two", 2)
    (second,) = set(tmp_path.iterdir()) - {first}
    shutil.copy(first, second)
    assert (disk.get("one"), disk.get("two")) == (1, None)


def test_a_cache_that_cannot_be_written_changes_nothing(small_source, tmp_path, monkeypatch):
    cold = site_of(small_source, cache=False)
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("REFGEN_CACHE", str(tmp_path / "file/cache"))
    assert site_of(small_source) == cold


def test_a_full_disk_changes_nothing(small_source, cli, cache_folder):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    result = cli("check", small_source, preexec_fn=fill, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert set(map(len, files_in(cache_folder).values())) == {100}
    assert cli("check", small_source).stdout == result.stdout


def test_the_least_recently_used_entries_go_and_other_files_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 250_000)
    (tmp_path / "mine.txt").write_bytes(bytes(300_000))
    disk = DiskCache(tmp_path)
    for key in "abc":
        disk.put(key, bytes(100_000))
    for path in tmp_path.iterdir():
        os.utime(path, (1, 1))
    assert disk.get("a") and disk.get("c")
    disk.trim()
    assert [key for key in "abc" if disk.get(key)] == ["a", "c"]
    assert (tmp_path / "mine.txt").exists()


def test_a_build_keeps_the_cache_within_its_size(small_source, cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 100_000)
    site_of(small_source)
    assert sum(map(len, files_in(cache_folder).values())) <= 100_000


def test_two_builds_may_share_it(small_source, cli, tmp_path):
    write_page(small_source, "floor")
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda out: cli("build", small_source, "-o", tmp_path / out), "ab"))
    assert [result.returncode for result in results] == [0, 0]
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b") == site_of(small_source, cache=False)[1]


@pytest.mark.parametrize("command", ["build", "check", "verify"])
def test_no_cache_leaves_it_alone(small_source, cli, cache_folder, command):
    assert cli(command, small_source, "--no-cache", cwd=small_source.parent).returncode == 0
    assert not cache_folder.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME is Linux's")
def test_it_is_in_the_users_folder_and_private(small_source, tmp_path, monkeypatch):
    before = files_in(small_source)
    monkeypatch.delenv("REFGEN_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    refgen.check(small_source)
    assert files_in(tmp_path / "home/refgen") and files_in(small_source) == before
    assert (tmp_path / "home/refgen").stat().st_mode & 0o077 == 0


def test_changed_code_makes_every_entry_a_miss(small_source, cli, tmp_path):
    root = Path(refgen.__file__).parent.parent
    for part in ("refgen", "templates"):
        shutil.copytree(root / part, tmp_path / "copy" / part)
    write_page(small_source, "ceil", see="nowhere")
    assert "link/broken" in cli("check", small_source, cwd=tmp_path / "copy").stdout
    rules = tmp_path / "copy/refgen/checks/links.py"
    rules.write_text(rules.read_text(encoding="utf-8").replace("link/broken", "link/dead"), encoding="utf-8")
    assert "link/dead" in cli("check", small_source, cwd=tmp_path / "copy").stdout


def test_a_template_is_compiled_once_for_all_processes_and_again_when_it_changes(tmp_path, monkeypatch):
    def rendered():
        monkeypatch.setattr(environment, "_COMPILED", {})  # as in a new process
        return environment.Templates(store=DiskCache(tmp_path)).fragment("a.html", name="<")

    texts, compiled, compile_ = {"a.html": "one {{ name }}"}, [], jinja2.Environment.compile
    monkeypatch.setattr(environment, "_BUNDLED", jinja2.DictLoader(texts))
    monkeypatch.setattr(jinja2.Environment, "compile", lambda *given: compiled.append(1) or compile_(*given))
    assert (rendered(), rendered(), len(compiled)) == ("one &lt;", "one &lt;", 1)
    texts["a.html"] = "two {{ name }}"
    assert (rendered(), len(compiled)) == ("two &lt;", 2)


def test_a_digest_is_the_same_in_every_process():
    code = "from refgen.pipeline.cache import digest; print(digest({'a', 'b', 'c'}, b'x', '\\udcff'))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == digest({"c", "b", "a"}, b"x", "\udcff") != digest({"a"}, b"x", "\udcff")


def test_what_has_no_value_cannot_be_in_a_key():
    with pytest.raises(TypeError, match="cache key"):
        digest(object())
