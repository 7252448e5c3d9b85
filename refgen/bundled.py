"""Where the pages and templates that ship with refgen are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

PAGES = _ROOT / "xml"
TEMPLATES = _ROOT / "templates"


def default_source() -> Path:
    """`./xml` where that exists, else the bundled pages."""
    local = Path("xml")
    return local if local.is_dir() else PAGES
