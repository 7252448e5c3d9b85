"""The Jinja templates, and the style sheets and scripts beside them."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from refgen.bundled import TEMPLATES

# What each file under assets/ is joined from. Only `site.*` is loaded by every page.
ASSETS = {
    "site.css": ("css/theme.css", "css/frame.css", "css/page.css", "css/code.css", "css/tables.css"),
    "site.js": ("js/dom.js", "js/theme.js", "js/blocks.js", "js/ranking.js", "js/search.js"),
    "live.css": ("css/live.css",),
    "live.js": ("js/draw.js", "js/live.js"),
    "grid.css": ("css/grid.css",),
    "grid.js": ("js/grid.js",),
    "index.css": ("css/index.css",),
    "index.js": ("js/filter.js",),
    "icon.svg": ("icon.svg",),
}


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )


def fragment(template: str, /, **context: object) -> Markup:
    return Markup(_environment().get_template(template).render(context))


def document(template: str, /, **context: object) -> bytes:
    # A file name that is not UTF-8 reaches us with lone surrogates.
    return f"{fragment(template, **context)}\n".encode("utf-8", "replace")


@cache
def asset(name: str) -> str:
    return "".join((TEMPLATES / part).read_text(encoding="utf-8") for part in ASSETS[name])
