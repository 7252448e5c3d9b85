"""A project's own templates, which replace or extend the bundled ones."""

import re
import traceback
from pathlib import PurePosixPath

from jinja2 import BaseLoader, ChoiceLoader, FunctionLoader, PrefixLoader, TemplateSyntaxError

from refgen.errors import RefgenError
from refgen.render.sandbox import LimitError
from refgen.settings import SiteSettings
from refgen.spelling import did_you_mean
from refgen.text import harmless


class Theme:
    def __init__(self, site: SiteSettings, bundled: BaseLoader, assets: list[str]) -> None:
        """`assets` are the names of the joined style sheets and scripts, which can be replaced whole."""
        known = [*bundled.list_templates(), *assets]
        self._folder = site.templates_folder
        self._files: dict[str, tuple[str, str, None]] = {}
        self.added: list[str] = []  # the further style sheets and scripts
        for name, text in site.templates.items():
            shown = harmless(str(site.templates_folder / name))
            replaced = _replaced_by(name, known)
            if not replaced and name not in site.theme_files and not _is_named(name, site):
                hint = did_you_mean(name, known)
                raise RefgenError(f"{shown}:1: it replaces no file, and no template names it{hint}")
            if name == "search-index.js":
                raise RefgenError(f"{shown}:1: refgen makes a file of this name: choose another")
            if replaced in self._files:
                raise RefgenError(
                    f"{shown}:1: {self._files[replaced][1]} replaces {replaced} too: remove one"
                )
            if not replaced and name.endswith((".css", ".js")):
                self.added.append(name)
            self._files[replaced or name] = text, shown, None
        self.loader = ChoiceLoader(
            [FunctionLoader(self._files.get), PrefixLoader({"refgen": bundled}), bundled]
        )

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def located(self, error: Exception, template: str) -> RefgenError:
        """`error` with the file and line of the project's template that caused it."""
        own = {shown for _, shown, _ in self._files.values()}
        if isinstance(error, TemplateSyntaxError) and error.filename in own:
            return RefgenError(harmless(f"{error.filename}:{error.lineno}: {error.message}"))
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own]
        cause = str(error) if isinstance(error, LimitError) else f"{type(error).__name__}: {error}"
        if isinstance(error, RecursionError) or isinstance(error.__cause__, RecursionError):
            cause = 'it uses itself without end; the bundled template is "refgen/" and its name'
        if frames:
            return RefgenError(harmless(f"{frames[-1].filename}:{frames[-1].lineno}: {cause}"))
        # A bundled template failed, as when a file that it imports was replaced and lacks a macro.
        return RefgenError(harmless(f"{self._folder}: {template} fails with these templates: {cause}"))


def _replaced_by(name: str, known: list[str]) -> str:
    """The bundled file with that path, or else the only one with that name. Empty if there is none."""
    if name in known:
        return name
    same_name = [each for each in known if PurePosixPath(each).name == PurePosixPath(name).name]
    return same_name[0] if len(same_name) == 1 else ""


def _is_named(name: str, site: SiteSettings) -> bool:
    whole_name = re.compile(rf"(?<![\w.-]){re.escape(name)}(?![\w-])")
    return any(whole_name.search(text) for other, text in site.templates.items() if other != name)
