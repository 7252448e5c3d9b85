import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from refgen.pipeline.sources import ProjectReader
from refgen.pipeline.watching import changes
from tests.pipeline.pages import write_page, write_source


@pytest.mark.parametrize("parent", ["plain", ".venv", "node_modules"])
def test_every_change_is_seen(tmp_path, parent):
    source = write_source(tmp_path / parent / "pages")
    saves = changes(ProjectReader(source).folders)
    next(saves)
    steps = [
        lambda: write_page(source, "ceil", summary="one"),
        lambda: (tmp_path / "refgen.toml").write_text("", encoding="utf-8"),
        lambda: shutil.rmtree(source.parent),
        lambda: write_source(source),
        lambda: write_page(source, "ceil", summary="two"),
        lambda: (source / "family").mkdir(),
        lambda: write_page(source / "family", "floor"),
    ]
    pool = ThreadPoolExecutor(1)
    for step in steps:
        step()
        assert pool.submit(next, saves).result(timeout=60) is None
