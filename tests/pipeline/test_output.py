import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from refgen.addresses import MANIFEST
from refgen.errors import RefgenError
from refgen.pipeline.manifest import BUILD, EXPORT_MAN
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


MAN = {"fold.3glsl": b"fold", "gone.3glsl": b"gone"}
FEWER_MAN = {"fold.3glsl": b"new fold"}


@pytest.mark.parametrize("released", [False, True], ids=["current", "manifest of 1.0"])
@pytest.mark.parametrize("first", [BUILD, EXPORT_MAN])
def test_each_command_removes_only_its_own_files(tmp_path, first, released):
    before, after = {BUILD: OLD, EXPORT_MAN: MAN}, {BUILD: NEW, EXPORT_MAN: FEWER_MAN}
    [second] = before.keys() - {first}
    write_folder(tmp_path, before[first], command=first)
    if released:
        lines = [f"{sha256(content).hexdigest()}  {name}\n" for name, content in before[first].items()]
        (tmp_path / MANIFEST).write_text("".join(lines))
    write_folder(tmp_path, before[second], command=second)
    assert contents(tmp_path) == OLD | MAN
    write_folder(tmp_path, after[first], command=first)
    assert contents(tmp_path) == after[first] | before[second]
    write_folder(tmp_path, after[second], command=second)
    assert contents(tmp_path) == NEW | FEWER_MAN


def test_a_command_does_not_take_over_the_file_of_another(tmp_path):
    write_folder(tmp_path, MAN, command=EXPORT_MAN)
    with pytest.raises(RefgenError, match=r"fold\.3glsl is in the way, and `refgen export --format man`"):
        write_folder(tmp_path, NEW | FEWER_MAN)
    assert contents(tmp_path) == MAN


@pytest.mark.parametrize("files", [OLD, NEW], ids=["same site", "new site"])
def test_each_changed_file_is_named_before_it_is_replaced(site, files, tmp_path):
    folder, own = site
    (folder / "index.html").write_bytes(b"OLD INDEX")
    (tmp_path / "mine.css").write_bytes(b"my css")
    (folder / "assets/site.css").unlink()
    (folder / "assets/site.css").symlink_to(tmp_path / "mine.css")
    before, named = contents(folder), []

    def warn(message):
        assert contents(folder) == before
        named.append(message.partition(": ")[0])

    write_folder(folder, files, warn=warn)
    assert named == [str(folder / "assets/site.css"), str(folder / "index.html")]
    assert contents(folder) == files | own
    assert (tmp_path / "mine.css").read_bytes() == b"my css"


def test_intact_and_deleted_files_are_not_named(site):
    folder, own = site
    (folder / "index.html").unlink()
    write_folder(folder, NEW, warn=pytest.fail)
    assert contents(folder) == NEW | own


def test_a_folder_in_place_of_an_output_is_kept(site):
    folder, _ = site
    (folder / "index.html").unlink()
    (folder / "index.html").mkdir()
    (folder / "index.html/mine").write_bytes(b"mine")
    before = contents(folder)
    with pytest.raises(RefgenError, match=r"index\.html is in the way"):
        write_folder(folder, NEW)
    assert contents(folder) == before


def test_an_output_may_turn_into_a_folder_and_back(site):
    folder, own = site
    for files in ({"fold": b"1"}, {"fold/a/index.html": b"2"}, {"fold": b"3"}, {"Fold": b"3"}):
        write_folder(folder, files, warn=pytest.fail)
        assert contents(folder) == files | own
    assert not (folder / "assets").exists()


def test_files_that_are_right_are_not_rewritten(site):
    folder, _ = site
    for name in (*OLD, MANIFEST):
        os.utime(folder / name, (1, 1))
    write_folder(folder, OLD)
    assert {(folder / name).stat().st_mtime for name in (*OLD, MANIFEST)} == {1}
    write_folder(folder, OLD | {"index.html": b"new index"})
    assert [name for name in OLD if (folder / name).stat().st_mtime != 1] == ["index.html"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder")
@pytest.mark.parametrize("own", [{}, {"CNAME": b"mine"}], ids=["new", "shared"])
def test_builds_that_write_at_once_take_turns(tmp_path, own):
    folder = tmp_path / "site"
    for name, content in own.items():
        write_file(folder / name, content)
    sites = [{f"{page}.html": bytes([first]) for page in range(first, first + 20)} for first in range(24)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: write_folder(folder, files, warn=pytest.fail), sites))
    assert contents(folder) in [files | own for files in sites]
    assert list(tmp_path.iterdir()) == [folder]


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    with pytest.raises(RefgenError, match="too long"):
        write_folder(tmp_path / "site", {"x" * 300: b""})
    assert not list(tmp_path.iterdir())
