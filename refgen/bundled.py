"""Where the pages and templates that ship with refgen are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries both in this folder of the package; a checkout has them beside the package.
FOLDER = "_bundled"
_ROOT = PACKAGE / FOLDER if (PACKAGE / FOLDER).is_dir() else PACKAGE.parent

PAGES = _ROOT / "xml"
TEMPLATES = _ROOT / "templates"


def default_source() -> Path:
    """`./xml` where that exists, else the bundled pages."""
    local = Path("xml")
    return local if local.is_dir() else PAGES
