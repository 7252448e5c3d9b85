"""Writing results so that a failure or a kill leaves the previous ones whole."""

import os
import shutil
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from refgen.addresses import MANIFEST
from refgen.errors import RefgenError
from refgen.paths import is_inside, real_path
from refgen.pipeline.atomic import exchange, locked, remove_scratch, scratch_in
from refgen.pipeline.manifest import BUILD, digest, manifest_bytes, read_manifest
from refgen.text import harmless


def write_file(path: Path, content: bytes) -> None:
    """Replace one file in one step."""
    with _failing_as(path):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe must not be replaced
            return
        target = real_path(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch_in(target.parent, target.name) as scratch:
            (scratch / target.name).write_bytes(content)
            if os.path.lexists(target):
                _copy_owner_and_mode(target, scratch / target.name)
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


def write_folder(
    folder: Path,
    files: Mapping[str, bytes],
    *,
    command: str = BUILD,
    warn: Callable[[str], object] = warnings.warn,
) -> None:
    """Make `folder` hold `files` in place of what `command` wrote there before. Other files stay.

    A file that is already right is not rewritten. Before anything is replaced, `warn` gets a message
    for each file that is about to lose someone's changes.
    """
    with _failing_as(folder):
        target = real_path(folder)
        is_new = not os.path.lexists(target)
        if not is_new and not target.is_dir():
            raise RefgenError(f"cannot write {folder}: it is a file, not a folder")
        with locked(target), ExitStack() as undo:
            if is_new:
                undo.callback(_remove_if_empty, target)
            remove_scratch(target.parent, target.name)
            remove_scratch(target, "")
            update = _Update(target, files, command)
            for name in update.edited:
                warn(
                    harmless(f"{folder / name}: replacing this file, which was changed after refgen wrote it")
                )
            update.apply()
            undo.pop_all()


class _Update:
    """What must change in a folder. Raises RefgenError if a file that is not the command's is in the way."""

    def __init__(self, folder: Path, files: Mapping[str, bytes], command: str) -> None:
        self._folder, self._files, self._command = folder, files, command
        self._manifest = read_manifest(folder)
        self._recorded = self._manifest.get(command, set())
        self._recorded_names = {name for name, _ in self._recorded}
        self._entries = {(name, digest(content)) for name, content in files.items()}
        self._present = _contents(folder)
        self._changed = {name: content for name, content in files.items() if self._read(name) != content}
        self._stale = set(filter(self._is_intact, self._recorded_names - files.keys()))
        self._check_folders()
        self._check_other_commands()
        self.edited = sorted(filter(self._is_edited, self._changed))

    def apply(self) -> None:
        manifest = manifest_bytes(self._manifest | {self._command: self._entries})
        if not self._changed and not self._stale and self._read(MANIFEST) == manifest:
            return
        only_ours = self._present.keys() <= {MANIFEST, *self._files, *self._stale}
        if not (only_ours and self._swap_in(manifest)):
            self._write_in_place(manifest)

    def _read(self, name: str) -> bytes | None:
        """None unless the folder has a regular file of exactly that name."""
        if not self._present.get(name):
            return None
        with open(f"{self._folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (twice as fast)
            return file.read()

    def _is_intact(self, name: str) -> bool:
        """Whether the file is still just as the command wrote it."""
        content = self._read(name)
        return content is not None and (name, digest(content)) in self._recorded

    def _is_edited(self, name: str) -> bool:
        """Whether replacing the file loses changes to it."""
        path = self._folder / name
        if not self._present or not os.path.lexists(path) or self._is_intact(name):
            return False
        if path.is_dir() and not path.is_symlink():
            inside = {f"{name}/{each}" for each in _contents(path)}
            if inside and inside <= self._stale:
                return False
        elif name not in self._present and path.is_file() and self._is_ours_by_another_name(path, name):
            return False
        elif name in self._recorded_names:
            return True
        elif path.is_file() and path.read_bytes() == self._files[name]:
            return False
        raise _in_the_way(path)

    def _is_ours_by_another_name(self, path: Path, name: str) -> bool:
        """It is behind a link to a folder, or was renamed only in case, which macOS and Windows ignore."""
        checksum = digest(path.read_bytes())
        return any(checksum == known and name.casefold() == old.casefold() for old, known in self._recorded)

    def _check_folders(self) -> None:
        if clashes := _folders_of(self._files) & self._files.keys():
            path = self._folder / min(clashes)
            raise RefgenError(f"{path} would be both a file and a folder: see also_at and the theme")
        for name in _folders_of(self._changed):
            path = self._folder / name
            if not is_inside(path, self._folder):
                raise RefgenError(f"cannot write in {path}: it leads outside the output folder")
            if os.path.lexists(path) and not path.is_dir() and name not in self._stale:
                raise _in_the_way(path)

    def _check_other_commands(self) -> None:
        for command in self._manifest.keys() - {self._command}:
            for name, _ in sorted(self._manifest[command]):
                if name in self._files and name in self._present:
                    raise _in_the_way(self._folder / name, f"`{command}` wrote it")

    def _swap_in(self, manifest: bytes) -> bool:
        """Replace the whole folder in one step, and say whether that could be done."""
        folder = self._folder
        if sys.platform != "linux" or Path.cwd().is_relative_to(folder):
            return False
        if not os.access(folder.parent, os.W_OK) or os.path.ismount(folder):
            return False
        with scratch_in(folder.parent, folder.name) as scratch:
            staged = scratch / "new"
            _make_folders(staged, self._files)
            for name, content in self._files.items():
                if name in self._changed or not _link(f"{folder}/{name}", f"{staged}/{name}"):
                    (staged / name).write_bytes(content)
            (staged / MANIFEST).write_bytes(manifest)
            shutil.copymode(folder, staged)
            return exchange(staged, folder)

    def _write_in_place(self, manifest: bytes) -> None:
        """Add, then replace, then remove, so that files are whole and links lead somewhere throughout."""
        folder = self._folder
        with scratch_in(folder, "") as scratch:
            _make_folders(scratch / "new", self._changed)
            for name, content in self._changed.items():
                (scratch / "new" / name).write_bytes(content)
            both = self._manifest | {self._command: self._recorded | self._entries}
            (scratch / "during").write_bytes(manifest_bytes(both))
            (scratch / "after").write_bytes(manifest)
            (scratch / "during").replace(folder / MANIFEST)
            blocking = self._stale_files_in_the_way()
            self._remove(blocking)
            _make_folders(folder, self._changed)
            for name in sorted(self._changed, key=self._present.__contains__):
                (scratch / "new" / name).replace(folder / name)
            self._remove(self._stale - blocking)
            (scratch / "after").replace(folder / MANIFEST)

    def _stale_files_in_the_way(self) -> set[str]:
        """Those with the name of a new file or folder, in any case, or in a folder that becomes a file."""
        new_files = {name.casefold() for name in self._changed}
        new_names = new_files | _folders_of(new_files)
        return {
            name
            for name in self._stale
            if name.casefold() in new_names or _folders_of([name.casefold()]) & new_files
        }

    def _remove(self, names: set[str]) -> None:
        for name in names:
            (self._folder / name).unlink()
        for name in sorted(_folders_of(names), reverse=True):
            _remove_if_empty(self._folder / name)


@contextmanager
def _failing_as(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefgenError(f"cannot write {path}: {error.strerror or error}") from error


def _copy_owner_and_mode(old: Path, new: Path) -> None:
    if sys.platform != "win32":
        status = old.stat()
        with suppress(OSError):  # a member of the group may set it, but only root may set the owner
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
    shutil.copymode(old, new)


def _in_the_way(path: Path, why: str = "refgen did not write it") -> RefgenError:
    return RefgenError(f"{path} is in the way, and {why}: move it or choose another folder")


def _contents(folder: Path | str, prefix: str = "") -> dict[str, bool]:
    """Each file, link, and empty or unreadable folder below `folder`, and whether it is a regular file."""
    found = {}
    with suppress(PermissionError), os.scandir(folder) as entries:
        for entry in entries:
            name = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                found.update(_contents(entry.path, f"{name}/") or {name: False})
            else:
                found[name] = entry.is_file(follow_symlinks=False)
    return found


def _folders_of(names: Iterable[str]) -> set[str]:
    """Every folder above one of `names`, except the top."""
    nearest = {PurePosixPath(parent) for parent in {name.rpartition("/")[0] for name in names}}
    return {str(above) for parent in nearest for above in (parent, *parent.parents)} - {"."}


def _make_folders(top: Path, names: Iterable[str]) -> None:
    top.mkdir(exist_ok=True)
    for name in sorted(_folders_of(names)):
        (top / name).mkdir(exist_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _link(existing: str, new: str) -> bool:
    """A hard link is cheaper than a copy, and keeps the file's time. Not every file system has them."""
    try:
        os.link(existing, new)
    except OSError:
        return False
    return True
