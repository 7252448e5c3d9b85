"""The optional `refgen.toml`: the severities of rules, the site's settings and the project's library."""

import fnmatch
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from refgen.addresses import is_portable
from refgen.model import Diagnostic, Severity
from refgen.pipeline.toml_table import TomlTable
from refgen.settings import DEFAULT_TITLE, LibrarySettings, SiteSettings
from refgen.spelling import did_you_mean
from refgen.text import text_of
from refgen.web import is_web_address

FILE_NAME = "refgen.toml"
_LEVELS: dict[str, Severity | None] = {severity.value: severity for severity in Severity} | {"off": None}
_SITE_KEYS = ("title", "intro", "footer", "logo", "templates", "edit_url", "builtins", "also_at", "aliases")
_LOGO_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
_TEMPLATE_SUFFIXES = (".html", ".xml", ".css", ".js", ".svg")


@dataclass(frozen=True)
class Config:
    severities: Mapping[str, Severity | None] = field(default_factory=dict)  # None turns a rule off
    site: SiteSettings = field(default_factory=SiteSettings)
    library: LibrarySettings = field(default_factory=LibrarySettings)
    table: TomlTable | None = field(default=None, compare=False)  # for the line of a setting

    def apply(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        return [
            replace(diagnostic, severity=severity)
            for diagnostic in diagnostics
            if (severity := self.severities.get(diagnostic.rule, diagnostic.severity))
        ]


def _config_file(source: Path) -> Path | None:
    """The nearest `refgen.toml` in or above `source`, else the one in the current folder."""
    start, here = source.resolve(), Path.cwd()
    files = (folder / FILE_NAME for folder in (start, *start.parents, here))
    found = next(filter(Path.is_file, files), None)
    return found.relative_to(here) if found and found.is_relative_to(here) else found


def config_for(source: Path, named: set[Path] | None = None) -> Config:
    """`named` gains each file and folder that the settings name, even if they are then refused."""
    if not (file := _config_file(source)):
        return Config()
    table = TomlTable.read(file, set() if named is None else named)
    table.allow_only(("rules", "site", "library"))
    return Config(
        _severities(table.table("rules")), _site(table.table("site")), _library(table.table("library")), table
    )


def _severities(table: TomlTable) -> dict[str, Severity | None]:
    from refgen.checks import RULES  # otherwise imported while the helpers read

    severities: dict[str, Severity | None] = {}
    # Patterns first, so that a rule's own line wins wherever it stands.
    for pattern, level in sorted(table.values.items(), key=lambda item: item[0] in RULES):
        if not (names := fnmatch.filter(RULES, pattern)):
            raise table.refusal(pattern, f"no rule is named {pattern!r}{did_you_mean(pattern, RULES)}")
        if not isinstance(level, str) or level not in _LEVELS:
            raise table.refusal(pattern, f"{pattern} is set to {level!r}: use one of {', '.join(_LEVELS)}")
        severities |= dict.fromkeys(names, _LEVELS[level])
    return severities


def _site(table: TomlTable) -> SiteSettings:
    table.allow_only(_SITE_KEYS)
    intro, builtins = table.text("intro"), table.values.get("builtins", False)
    if not isinstance(builtins, bool) and not (isinstance(builtins, str) and is_web_address(builtins)):
        raise table.refusal("builtins", "builtins is true, false or the address of a site that has them")
    return SiteSettings(
        title=" ".join(table.text("title").split()) or DEFAULT_TITLE,
        intro=text_of(table.file_at("intro", intro).read_bytes()) if intro else "",
        footer=table.text("footer"),
        logo=_logo(table),
        templates=_templates(table),
        edit_url=_edit_url(table),
        has_builtins=builtins is True,
        builtins_url="" if isinstance(builtins, bool) else builtins,
        also_at=_old_addresses(table),
        aliases=_aliases(table.table("aliases")),
        folder=table.file.parent,
        templates_folder=table.file.parent / table.text("templates"),
    )


def _logo(table: TomlTable) -> tuple[str, bytes] | None:
    if not (written := table.text("logo")):
        return None
    path = table.file_at("logo", written)
    if path.suffix.lower() not in _LOGO_SUFFIXES:
        raise table.refusal("logo", f"logo: {written} is not a picture: use {', '.join(_LOGO_SUFFIXES)}")
    return path.suffix.lower(), path.read_bytes()


def _templates(table: TomlTable) -> dict[str, str]:
    if not (written := table.text("templates")):
        return {}
    folder = table.folder_at("templates", written)
    names = (Path(parent, name).relative_to(folder) for parent, _, files in os.walk(folder) for name in files)
    return {
        name.as_posix(): text_of(table.file_at("templates", written / name).read_bytes())
        for name in sorted(names)
        if name.suffix in _TEMPLATE_SUFFIXES and not name.name.startswith(".")
    }


def _edit_url(table: TomlTable) -> str:
    url = table.text("edit_url")
    if url and not ("{path}" in url and is_web_address(url, whole_site=False)):
        raise table.refusal("edit_url", "edit_url is a web address with {path} in it, for the page's file")
    return url


def _old_addresses(table: TomlTable) -> tuple[str, ...]:
    patterns = table.texts("also_at")
    for pattern in patterns:
        parts = pattern.replace("{name}", "name").split("/")
        if pattern.count("{name}") != 1 or not all(map(is_portable, parts)):
            cause = (
                f"also_at: {pattern} must be a path inside the site with one {{name}}, as in {{name}}.xhtml"
            )
            raise table.refusal("also_at", cause)
    return tuple(patterns)


def _aliases(table: TomlTable) -> dict[str, str]:
    for alias in table.values:
        if not is_portable(alias):
            raise table.refusal(alias, f"the alias {alias!r} cannot be the name of a file")
    return {alias: table.text(alias) for alias in table.values}


def _library(table: TomlTable) -> LibrarySettings:
    table.allow_only(("sources", "include", "defines", "catalog"))
    defines = table.table("defines")
    for name, value in defines.values.items():
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) or type(value) not in (str, int, float):
            raise defines.refusal(name, f'write the define {name!r} as NAME = "VALUE"')
    return LibrarySettings(
        sources=table.files_matching("sources"),
        include=tuple(table.folder_at("include", written) for written in table.texts("include")),
        defines={name: str(value) for name, value in defines.values.items()},
        catalog=table.files_matching("catalog"),
        folder=table.file.parent,
    )
