"""The files that `refgen init` and `refgen new` start a user with."""

from pathlib import Path

_PROJECT = Path(__file__).with_name("project")
# Kept under plain names, which no packager leaves out and no tool here mistakes for its own.
_RENAMED = {"workflow.yml": ".github/workflows/reference.yml", "gitignore": ".gitignore"}


def project_files() -> dict[str, bytes]:
    """A small project that passes every check, by each file's path in it."""
    paths = {path.relative_to(_PROJECT).as_posix(): path for path in sorted(_PROJECT.rglob("*"))}
    return {_RENAMED.get(name, name): path.read_bytes() for name, path in paths.items() if path.is_file()}
