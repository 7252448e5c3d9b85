"""Writing results so that a failure or a kill leaves the previous ones whole."""

import ctypes
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from refgen.addresses import MANIFEST
from refgen.errors import RefgenError
from refgen.paths import is_inside

_SCRATCH = ".refgen-partial-"


def write_file(path: Path, content: bytes) -> None:
    """Replace one file in one step."""
    with _failing_as(path):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe must not be replaced
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_in(target.parent, target.name) as scratch:
            (scratch / target.name).write_bytes(content)
            if target.exists():
                shutil.copymode(target, scratch / target.name)
            (scratch / target.name).replace(target)


def write_new_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write all of `files` below `folder`, or none if one of them is already there."""
    if taken := [str(folder / name) for name in files if os.path.lexists(folder / name)]:
        raise RefgenError(f"nothing was written, so as not to overwrite {', '.join(taken)}")
    with ExitStack() as undo:
        for name, content in files.items():
            write_file(folder / name, content)
            undo.callback((folder / name).unlink)
        undo.pop_all()


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold `files` in place of what refgen wrote there before. Other files stay."""
    with _failing_as(folder):
        target = folder.resolve()
        if target.exists() and not target.is_dir():
            raise RefgenError(f"cannot write {folder}: it is a file, not a folder")
        recorded = _read_manifest(target)
        _refuse_to_clobber(target, files, recorded)
        present = list(_contents(target))
        stale = [name for name in present if name not in files and _is_intact(target, name, recorded)]
        manifest = {_entry(name, content) for name, content in files.items()}
        only_ours = set(present) <= {MANIFEST, *files, *stale}
        if not (only_ours and _swap_in(target, {**files, MANIFEST: _manifest_bytes(manifest)})):
            _update_in_place(target, files, stale, recorded, manifest)


@contextmanager
def _failing_as(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefgenError(f"cannot write {path}: {error.strerror or error}") from error


@contextmanager
def _scratch_in(parent: Path, label: str) -> Iterator[Path]:
    prefix = f"{_SCRATCH}{hashlib.sha256(os.fsencode(label)).hexdigest()[:8]}-"
    with tempfile.TemporaryDirectory(prefix=prefix, dir=parent) as name:
        scratch = Path(name)
        # What a killed run left. Moving it first makes a run that is still alive fail, not lose files.
        for leftover in set(parent.glob(prefix + "*")) - {scratch}:
            leftover.rename(scratch / leftover.name)
        yield scratch


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"


def _manifest_bytes(entries: set[str]) -> bytes:
    return "".join(f"{entry}\n" for entry in sorted(entries, key=lambda entry: entry.split()[::-1])).encode()


def _read_manifest(folder: Path) -> set[str]:
    path = folder / MANIFEST
    return set(path.read_text(encoding="utf-8", errors="replace").splitlines()) if path.is_file() else set()


def _contents(folder: Path) -> Iterator[str]:
    """Every file, link and empty folder below `folder`. Links are not followed."""
    for parent, folders, names in os.walk(folder):
        here = Path(parent)
        links = [name for name in folders if (here / name).is_symlink()]
        if here != folder and not folders and not names:
            yield here.relative_to(folder).as_posix()
        for name in names + links:
            yield (here / name).relative_to(folder).as_posix()


def _is_intact(folder: Path, name: str, recorded: set[str]) -> bool:
    """Whether the file is still just as refgen wrote it."""
    path = folder / name
    if not any(entry.endswith(f"  {name}") for entry in recorded) or path.is_symlink() or not path.is_file():
        return False
    return _entry(name, path.read_bytes()) in recorded


def _refuse_to_clobber(folder: Path, files: Mapping[str, bytes], recorded: set[str]) -> None:
    if not folder.exists():
        return
    for parent in _parents(folder, files):
        if not is_inside(parent, folder):
            raise RefgenError(f"cannot write in {parent}: it leads outside the output folder")
    # Folded, because a page that is renamed only in case is the same file on macOS and Windows.
    ours = {entry.partition("  ")[2].casefold() for entry in recorded}
    for name, content in files.items():
        path = folder / name
        if name.casefold() in ours or not os.path.lexists(path):
            continue
        if not (path.is_file() and path.read_bytes() == content):
            raise RefgenError(
                f"{path} is in the way, and refgen did not write it: move it or choose another folder"
            )


def _parents(folder: Path, names: Iterable[str]) -> list[Path]:
    return [folder / parent for parent in {name.rpartition("/")[0] for name in names}]


def _stage(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for parent in _parents(folder, files):
        parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _swap_in(folder: Path, files: Mapping[str, bytes]) -> bool:
    """Replace the whole folder in one step, and say whether that could be done."""
    if folder.exists() and (sys.platform != "linux" or Path.cwd().is_relative_to(folder)):
        return False
    folder.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(folder.parent, os.W_OK) or os.path.ismount(folder):
        return False
    with _scratch_in(folder.parent, folder.name) as scratch:
        staged = scratch / "new"
        _stage(staged, files)
        if not folder.exists():
            staged.rename(folder)
            return True
        shutil.copymode(folder, staged)
        return _exchange(staged, folder)


def _exchange(first: Path, second: Path) -> bool:
    """Linux's atomic swap of two paths, which the standard library does not wrap."""
    at_current_folder, rename_exchange = -100, 2
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    arguments = (
        at_current_folder,
        os.fsencode(first),
        at_current_folder,
        os.fsencode(second),
        rename_exchange,
    )
    return renameat2 is not None and renameat2(*arguments) == 0


def _update_in_place(
    folder: Path, files: Mapping[str, bytes], stale: list[str], recorded: set[str], manifest: set[str]
) -> None:
    """Add, then replace, then remove, so that files are whole and links lead somewhere throughout."""
    folder.mkdir(exist_ok=True)
    with _scratch_in(folder, "") as scratch:
        _stage(scratch / "new", files)
        (scratch / "during").write_bytes(_manifest_bytes(recorded | manifest))
        (scratch / "after").write_bytes(_manifest_bytes(manifest))
        for parent in _parents(folder, files):
            parent.mkdir(parents=True, exist_ok=True)
        additions_first = sorted(files, key=lambda name: (folder / name).exists())
        (scratch / "during").replace(folder / MANIFEST)
        for name in additions_first:
            (scratch / "new" / name).replace(folder / name)
        for name in stale:
            if _is_intact(folder, name, recorded):  # not if a new file took its place in another case
                (folder / name).unlink()
        (scratch / "after").replace(folder / MANIFEST)
