import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from refgen.addresses import MANIFEST
from refgen.errors import RefgenError
from refgen.pipeline.output import write_file, write_folder

OLD = {"index.html": b"old index", "gone.html": b"stale", "assets/site.css": b"old css"}
NEW = {"index.html": b"new index", "added.html": b"added", "assets/site.css": b"new css"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(params=[{}, {"CNAME": b"mine", "notes/todo.html": b"mine too"}], ids=["alone", "shared"])
def site(request, tmp_path):
    """A built folder, and the files that its owner has put in it since."""
    folder = tmp_path / "site"
    write_folder(folder, OLD)
    for name, content in request.param.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return folder, request.param


def test_rebuild_removes_stale_files_and_keeps_the_owners(site):
    folder, own = site
    write_folder(folder, NEW)
    assert contents(folder) == NEW | own
    assert list(folder.parent.iterdir()) == [folder]


def test_a_stale_file_that_the_owner_rewrote_stays(site):
    folder, _ = site
    (folder / "gone.html").write_bytes(b"my redirect")
    write_folder(folder, NEW)
    assert (folder / "gone.html").read_bytes() == b"my redirect"


def test_an_owners_file_is_not_overwritten(site):
    folder, own = site
    (folder / "added.html").write_bytes(b"mine")
    with pytest.raises(RefgenError, match=r"added\.html is in the way"):
        write_folder(folder, NEW)
    assert contents(folder) == OLD | own | {"added.html": b"mine"}


def test_a_full_disk_leaves_the_old_site(site, monkeypatch):
    folder, own = site
    write_bytes = Path.write_bytes

    def until_full(path, content):
        if content == b"new css":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    with pytest.raises(RefgenError, match="No space left"):
        write_folder(folder, NEW)
    assert contents(folder) == OLD | own
    assert list(folder.parent.iterdir()) == [folder]


DIE_AT_STEP = """
import os, sys
from pathlib import Path
from refgen.pipeline.output import write_folder

folder, steps = Path(sys.argv[1]), [int(sys.argv[2])]
def count(event, arguments):
    if event in ("os.rename", "os.remove", "os.mkdir") or (event == "open" and arguments[2] & os.O_CREAT):
        steps[0] -= 1
        if steps[0] < 0:
            os._exit(9)
sys.addaudithook(count)
write_folder(folder, eval(sys.argv[3]))
"""


def test_a_kill_at_any_step_leaves_a_whole_site_and_the_next_build_tidies_up(site):
    folder, own = site
    for step in range(100):
        run = subprocess.run([sys.executable, "-c", DIE_AT_STEP, folder, str(step), repr(NEW)], check=False)
        served = {name: content for name, content in contents(folder).items() if not name.startswith(".")}
        if not own and sys.platform == "linux":
            assert served in (OLD, NEW)
        assert set(served.items()) <= {*OLD.items(), *NEW.items(), *own.items()}
        assert served.keys() >= (NEW if served["index.html"] == b"new index" else OLD).keys() | own.keys()
        if run.returncode == 0:
            break
        write_folder(folder, OLD)
        assert contents(folder) == OLD | own
        assert list(folder.parent.iterdir()) == [folder]
    assert run.returncode == 0
    assert step > 5


def test_a_manifest_cannot_name_a_file_outside(site, tmp_path):
    folder, _ = site
    (tmp_path / "gone.html").write_bytes(b"stale")
    manifest = folder / MANIFEST
    manifest.write_text(manifest.read_text().replace("gone.html", "../gone.html"))
    write_folder(folder, NEW)
    assert (tmp_path / "gone.html").read_bytes() == b"stale"


def test_nothing_is_written_through_a_link(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "site").mkdir()
    (tmp_path / "site/assets").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(RefgenError, match="outside the output folder"):
        write_folder(tmp_path / "site", NEW)
    assert not list((tmp_path / "elsewhere").iterdir())


def test_the_output_folder_may_be_a_link(tmp_path):
    write_folder(tmp_path / "real", OLD)
    (tmp_path / "site").symlink_to(tmp_path / "real")
    write_folder(tmp_path / "site", NEW)
    assert (tmp_path / "site").is_symlink()
    assert contents(tmp_path / "real") == NEW


def test_write_file_replaces_and_leaves_nothing_else(tmp_path):
    write_file(tmp_path / "out/a.json", b"1")
    write_file(tmp_path / "out/a.json", b"2")
    assert contents(tmp_path) == {"out/a.json": b"2"}


def test_write_file_names_a_folder_in_the_way(tmp_path):
    with pytest.raises(RefgenError, match=r"cannot write .*directory"):
        write_file(tmp_path, b"1")
