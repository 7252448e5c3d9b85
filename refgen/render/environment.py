"""The Jinja templates, and the style sheets and scripts beside them."""

import re
from collections.abc import Hashable, MutableMapping
from functools import cache
from typing import Any, Protocol

from jinja2 import BaseLoader, BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.runtime import Macro
from markupsafe import Markup

from refgen import addresses
from refgen.bundled import TEMPLATES
from refgen.errors import RefgenError
from refgen.facts import wording
from refgen.render.sandbox import Sandbox
from refgen.render.theme import Theme
from refgen.settings import SiteSettings

# What each file under assets/ is joined from. Only `site.*` is loaded by every page.
ASSETS = {
    "site.css": (
        "css/theme.css",
        "css/frame.css",
        "css/page.css",
        "css/targets.css",
        "css/code.css",
        "css/tables.css",
    ),
    "site.js": ("js/dom.js", "js/theme.js", "js/target.js", "js/blocks.js", "js/search.js"),
    "ranking.js": ("js/search/words.js", "js/search/index.js", "js/search/ranking.js"),
    "live.css": ("css/live.css",),
    "live.js": ("js/draw.js", "js/live.js"),
    "grid.css": ("css/grid.css",),
    "grid.js": ("js/grid.js",),
    "index.css": ("css/index.css",),
    "index.js": ("js/filter.js",),
    "editions.css": ("css/editions.css",),
    "icon.svg": ("icon.svg",),
}
_COMMENT_LINE_OR_INDENT = re.compile(r"^ *(?://.*|/\*(?:(?!\*/).)*\*/|)\n|^ +", re.MULTILINE)
_GLOBALS = {
    "checked_file": addresses.CHECKED,
    "extensions_file": addresses.EXTENSIONS,
    "extension_file": addresses.extension_file,
    "release_file": addresses.release_file,
    "listed": wording.listed,
    "core": wording.core,
    "needs": wording.needs,
    "directives": wording.directives,
}
_OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
    "optimized": False,  # folding constants takes longer than it saves
}


class Store(Protocol):
    """Keeps values for other processes."""

    def get(self, key: str) -> Any | None: ...
    def put(self, key: str, value: object) -> None: ...


_COMPILED: dict[str, bytes] = {}


class _Bytecode(BytecodeCache):
    """A template is compiled once, by whichever process needs it first."""

    def __init__(self, store: Store | None) -> None:
        self._store = store

    def load_bytecode(self, bucket: Bucket) -> None:
        key = bucket.key + bucket.checksum
        bucket.bytecode_from_string(_COMPILED.get(key) or (self._store and self._store.get(key)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        key = bucket.key + bucket.checksum
        _COMPILED[key] = bucket.bytecode_to_string()
        if self._store:
            self._store.put(key, _COMPILED[key])


_BUNDLED = FileSystemLoader(TEMPLATES)


class _BundledEnvironment(Environment):
    def __init__(self, store: Store | None) -> None:
        super().__init__(loader=_BUNDLED, bytecode_cache=_Bytecode(store), **_OPTIONS)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is slow, and each include and import copies it."""
        return {**self.globals, **(d or {})}


def _call(macro: Macro, *arguments: Hashable) -> str:
    """`once(macro, ...)` in a template remembers the result, for what many pages repeat."""
    if not isinstance(macro, Macro):
        raise TypeError("once takes a macro")  # any other call must pass the sandbox
    return macro(*arguments)


class Templates:
    """Loads every template, style sheet and script of one site."""

    def __init__(self, site: SiteSettings | None = None, store: Store | None = None) -> None:
        self._loader: BaseLoader = _BUNDLED
        self._theme = Theme(site, self._loader, list(ASSETS)) if site and site.templates else None
        self.assets = list(ASSETS)
        if self._theme:
            self._loader = self._theme.loader
            self.assets += self._theme.added
        # A sandbox compiles to other code, so it must not share the compiled templates.
        self._environment = (
            Sandbox(loader=self._loader, **_OPTIONS) if self._theme else _BundledEnvironment(store)
        )
        self._environment.globals |= _GLOBALS | {"once": cache(_call)}
        self._environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}

    def fragment(self, template: str, /, **context: object) -> Markup:
        if not (self._theme and isinstance(self._environment, Sandbox)):
            return Markup(self._environment.get_template(template).render(context))
        try:
            with self._environment.timed():
                return Markup(self._environment.get_template(template).render(context))
        except RefgenError:
            raise
        except Exception as error:
            raise self._theme.located(error, template) from error

    def source(self, file: str) -> str:
        return self._loader.get_source(self._environment, file)[0]

    def asset(self, name: str) -> str:
        return "".join(map(self._served, [name] if self._theme and name in self._theme else ASSETS[name]))

    def _served(self, file: str) -> str:
        """A project's file is sent as it is, and a bundled one without what only its maintainers read."""
        text = self.source(file)
        return text if self._theme and file in self._theme else _COMMENT_LINE_OR_INDENT.sub("", text)
