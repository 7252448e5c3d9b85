"""Where the pages and templates that ship with refgen are."""

import tomllib
from pathlib import Path
from typing import Any

from refgen.paths import is_inside, real_path
from refgen.text import text_of

MAX_TOML_BYTES = 2**20

PACKAGE = Path(__file__).resolve().parent
# A wheel carries both in this folder of the package; a checkout has them beside the package.
FOLDER = "_bundled"
_ROOT = PACKAGE / FOLDER if (PACKAGE / FOLDER).is_dir() else PACKAGE.parent

PAGES = _ROOT / "xml"
TEMPLATES = _ROOT / "templates"


def default_source() -> Path:
    """The `source` of `./refgen.toml`, else `./xml` where that exists, else the bundled pages."""
    local = Path("xml")
    return stated_source() or (local if local.is_dir() else PAGES)


def stated_source() -> Path | None:
    """The `source` of `./refgen.toml`, or the current folder if that has the file's editions.

    None for a file with a mistake too, which is reported when all its settings are read.
    """
    file, here = Path("refgen.toml"), real_path(Path())
    try:
        if not (file.is_file() and is_inside(file, here)) or file.stat().st_size > MAX_TOML_BYTES:
            return None
        settings = tomllib.loads(text_of(file.read_bytes()))
        source = settings.get("source", "." if _has_editions_here(settings) else None)
        is_folder = isinstance(source, str) and is_inside(Path(source), here) and Path(source).is_dir()
    except (OSError, ValueError, RecursionError):
        return None
    return Path(str(source)) if is_folder else None


def _has_editions_here(settings: dict[str, Any]) -> bool:
    editions = settings.get("editions")
    if not (editions and isinstance(editions, dict)):
        return False
    return not any(Path("xml", name).is_dir() for name in editions)
