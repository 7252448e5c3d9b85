"""The Jinja templates, and the style sheets and scripts beside them."""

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


class Templates:
    """Loads every template, style sheet and script of one site."""

    def __init__(self) -> None:
        self._loader = FileSystemLoader(TEMPLATES)
        self._environment = Environment(
            loader=self._loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
        )

    def fragment(self, template: str, /, **context: object) -> Markup:
        return Markup(self._environment.get_template(template).render(context))

    def asset(self, name: str) -> str:
        return "".join(self._loader.get_source(self._environment, part)[0] for part in ASSETS[name])
