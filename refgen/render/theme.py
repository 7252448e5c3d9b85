"""A project's own templates, laid over ours and run in a sandbox."""

import os
import traceback
from pathlib import PurePosixPath
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, FunctionLoader, PrefixLoader, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog
from refgen.settings import SiteSettings
from refgen.spelling import did_you_mean


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja allows every public attribute, and these objects have some that read files."""
        return not isinstance(obj, os.PathLike | Catalog) and super().is_safe_attribute(obj, attr, value)


class Theme:
    def __init__(self, site: SiteSettings, bundled: BaseLoader, assets: list[str]) -> None:
        """`assets` are the names of the joined style sheets and scripts, which can be replaced whole."""
        known = [*bundled.list_templates(), *assets]
        self._files: dict[str, tuple[str, str, None]] = {}
        self.added: list[str] = []  # the files that replace nothing, and that the project's templates name
        for name, text in site.templates.items():
            shown, leaf = str(site.templates_folder / name), PurePosixPath(name).name
            replaced = (
                [name] if name in known else [each for each in known if PurePosixPath(each).name == leaf]
            )
            if len(replaced) != 1:
                if not any(name in other for other in site.templates.values()):
                    hint = did_you_mean(name, known)
                    raise RefgenError(f"{shown}:1: it replaces no file, and no template names it{hint}")
                self.added.append(name)
            self._files[name if name in self.added else replaced[0]] = text, shown, None
        self.loader = ChoiceLoader(
            [FunctionLoader(self._files.get), PrefixLoader({"refgen": bundled}), bundled]
        )

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def blamed(self, error: Exception) -> Exception:
        """`error` with the file and line of the project's template that caused it, if one did."""
        own = {shown for _, shown, _ in self._files.values()}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own]
        if not frames:
            return error
        cause = (
            error.message if isinstance(error, TemplateSyntaxError) else f"{type(error).__name__}: {error}"
        )
        if isinstance(error, RecursionError):
            cause = 'it uses itself without end; the bundled template is "refgen/" and its name'
        return RefgenError(f"{frames[-1].filename}:{frames[-1].lineno}: {cause}")
