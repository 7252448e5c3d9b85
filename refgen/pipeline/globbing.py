"""Glob patterns that end, whatever links a folder holds. `glob.glob` follows a loop of links for ever."""

import fnmatch
import os
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

from refgen.paths import is_inside, real_path


class LinkLoop(Exception):
    """`**` met a link to a folder that holds the link. Its argument is the link."""


def matches(top: Path, pattern: str, searching: Callable[[Path], object]) -> list[Path]:
    """What `pattern` matches below `top`, in order of name. As in a shell, `*` leaves out hidden files.

    `searching` gets each path before it is looked at. A folder that has several paths is searched once.
    """
    parts = PurePath(pattern).parts
    if parts[-1:] == ("**",):
        parts += ("*",)
    found = [top]
    for part in parts:
        folders = _new_folders(found, set())
        if part == "**":
            found = _with_subfolders(folders, searching)
        else:
            found = [path for folder in folders for path in _children(folder, part, searching)]
    return sorted(found, key=str)


def _children(folder: Path, part: str, searching: Callable[[Path], object]) -> list[Path]:
    if not any(character in part for character in "*?["):
        searching(folder / part)
        return [folder / part] if os.path.lexists(folder / part) else []
    searching(folder)
    try:
        names = fnmatch.filter(sorted(path.name for path in folder.iterdir()), part)
    except OSError:
        return []
    return [folder / name for name in names if part.startswith(".") or not name.startswith(".")]


def _new_folders(paths: Iterable[Path], seen: set[Path]) -> list[Path]:
    """The folders among `paths` whose real paths are not in `seen`, which gains them."""
    folders = []
    for path in sorted(filter(os.path.isdir, paths), key=os.path.islink):
        if (real := real_path(path)) not in seen:
            seen.add(real)
            folders.append(path)
    return folders


def _with_subfolders(tops: list[Path], searching: Callable[[Path], object]) -> list[Path]:
    seen: set[Path] = set()
    folders = _new_folders(tops, seen)
    for folder in folders:  # it grows meanwhile
        children = _children(folder, "*", searching)
        for child in filter(Path.is_symlink, children):
            if is_inside(folder, real_path(child)):
                raise LinkLoop(child)
        folders += _new_folders(children, seen)
    return folders
