import shutil
import threading

import pytest

from refgen.pipeline import preview
from refgen.pipeline.options import JobOptions
from refgen.pipeline.preview import Preview
from refgen.pipeline.watching import wait_for_change
from tests.pipeline.pages import write_page, write_source

PATIENCE_SECONDS = 60
LIBRARY = '[library]\nsources = ["lib/**/*.glsl"]\n'


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def waiting(site):
    site.rebuild(JobOptions(emulate=False))
    thread = threading.Thread(target=wait_for_change, args=(site.inputs.used,), daemon=True)
    thread.start()
    return thread


@pytest.mark.parametrize("parent", ["plain", ".venv", "node_modules"])
def test_it_waits_for_each_change_and_no_longer(tmp_path, parent):
    source = write_source(tmp_path / parent / "pages")
    site = Preview(source)
    steps = [
        lambda: write_page(source, "ceil", summary="one"),
        lambda: write(tmp_path / "refgen.toml", LIBRARY),
        lambda: write(tmp_path / "lib/a.glsl", '#include "parts/b.h"\n'),
        lambda: write(tmp_path / "lib/parts/b.h", "float b;\n"),
        lambda: write(tmp_path / "lib/new/deep/c.glsl", "float c;\n"),
        lambda: shutil.rmtree(source.parent),
        lambda: write_source(source),
        lambda: (source / "family").mkdir(),
        lambda: write_page(source / "family", "floor"),
    ]
    for step in steps:
        thread = waiting(site)
        thread.join(0.15)
        assert thread.is_alive()
        step()
        thread.join(PATIENCE_SECONDS)
        assert not thread.is_alive()


def test_a_save_during_a_build_is_not_missed(small_source):
    site = Preview(small_source)
    site.rebuild(JobOptions(emulate=False))
    write_page(small_source, "ceil", summary="one")
    thread = threading.Thread(target=wait_for_change, args=(site.inputs.used,), daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    assert not thread.is_alive()


def test_the_preview_outlives_a_bug_in_refgen(small_source, monkeypatch):
    site = Preview(small_source)
    files = site.rebuild(JobOptions(emulate=False)).files
    with monkeypatch.context() as patch:
        patch.setattr(preview, "make_site", lambda *arguments: 1 / 0)
        broken = site.rebuild(JobOptions(emulate=False))
    assert broken.files == files and "a bug in refgen" in broken.failure and "ZeroDivision" in broken.failure
    assert site.rebuild(JobOptions(emulate=False)).failure == ""
