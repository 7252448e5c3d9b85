import pytest

from refgen.pipeline import emulation
from refgen.pipeline.project import Options, Project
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


def outcome(project):
    return project.check(), project.site()


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_rebuild_equals_a_cold_build(small_source, edit):
    warm = Project(small_source, Options())
    outcome(warm)
    edit(small_source)
    assert outcome(warm) == outcome(Project(small_source, Options()))


def test_a_rebuild_emulates_only_the_saved_page(small_source, monkeypatch):
    project = Project(small_source, Options())
    project.check()
    emulated, emulate = [], emulation.emulate
    monkeypatch.setattr(emulation, "emulate", lambda page: emulated.append(page.stem) or emulate(page))
    write_page(small_source, "ceil", summary="go up")
    project.check()
    assert emulated == ["ceil"]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_workers_change_nothing(small_source, monkeypatch):
    monkeypatch.setattr(emulation, "_PAGES_PER_WORKER", 1)
    assert outcome(Project(small_source, Options(parallel=True))) == outcome(Project(small_source, Options()))
