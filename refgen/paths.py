"""Where a path really leads."""

import os
from pathlib import Path


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises RuntimeError on a loop of links


def is_inside(path: Path, real_folder: Path) -> bool:
    """Whether `path` is the folder or is below it, once every link is followed."""
    if "\0" in str(path):
        return False
    inner, outer = (os.path.normcase(each).rstrip(os.sep) for each in (os.path.realpath(path), real_folder))
    return (inner + os.sep).startswith(outer + os.sep)
