import multiprocessing

import pytest

from refgen.export.document import page_part
from refgen.pipeline import workers
from refgen.pipeline.emulation import emulate
from refgen.pipeline.project import JobOptions, Project
from tests.pipeline.pages import write_page

EDITS = {
    "summary": lambda folder: write_page(folder, "ceil", summary="go up"),
    "formula": lambda folder: write_page(folder, "ceil", formula="floor(x)"),
    "link": lambda folder: write_page(folder, "ceil", see="floor"),
    "version": lambda folder: write_page(folder, "ceil", since="newin13"),
    "new page": lambda folder: write_page(folder, "floor"),
    "removed page": lambda folder: (folder / "ceil.xml").unlink(),
    "moved page": lambda folder: (folder / "ceil.xml").replace(write_page(folder / "family", "ceil")),
    "example": lambda folder: (folder / "ceil.md").write_text("```glsl\nfloat a = ceil(0.5); // =>\n```\n"),
    "settings": lambda folder: (folder / "refgen.toml").write_text('[rules]\n"link/*" = "off"\n'),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_rebuild_equals_a_cold_build(small_source, edit):
    warm = Project(small_source, JobOptions())
    warm.build()
    edit(small_source)
    assert warm.build() == Project(small_source, JobOptions()).build()


def test_a_rebuild_emulates_only_the_saved_page(small_source, monkeypatch):
    project = Project(small_source, JobOptions())
    project.check()
    emulated = []
    monkeypatch.setattr(
        "refgen.pipeline.checking.emulate",
        lambda page, catalog: emulated.append(page.stem) or emulate(page, catalog),
    )
    write_page(small_source, "ceil", summary="go up")
    project.check()
    assert emulated == ["ceil"]


def test_a_rebuild_exports_only_the_saved_page(small_source, monkeypatch):
    project = Project(small_source, JobOptions(emulate=False))
    project.build()
    exported = []
    monkeypatch.setattr(
        "refgen.pipeline.rendering.page_part",
        lambda page, *rest: exported.append(page.stem) or page_part(page, *rest),
    )
    write_page(small_source, "ceil", summary="go up")
    assert b"go up" in project.build()[1]["builtins.json"]
    assert exported == ["ceil"]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_helpers_change_nothing_however_they_start(small_source, monkeypatch, method):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda: context)
    monkeypatch.setattr(workers, "_PAGES_PER_PROCESS", 1)
    assert (
        Project(small_source, JobOptions(parallel=True)).build()
        == Project(small_source, JobOptions()).build()
    )
