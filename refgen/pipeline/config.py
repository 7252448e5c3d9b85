"""The optional `refgen.toml`: the severities of rules, the site's settings and the project's library."""

import fnmatch
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from refgen.addresses import INDEX, NOT_FOUND, TOP_NAMES, is_portable
from refgen.bundled import PAGES
from refgen.checks import RULES
from refgen.errors import RefgenError
from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.preprocess import preprocess
from refgen.inputs import Inputs
from refgen.model import Diagnostic, Severity
from refgen.paths import is_inside, real_path
from refgen.pipeline.theme_folder import read_logo, read_theme
from refgen.pipeline.toml_table import TomlTable
from refgen.settings import DEFAULT_TITLE, LibrarySettings, SiteSettings
from refgen.source.discovery import SUFFIXES
from refgen.source.limits import MAX_MARKDOWN_CHARACTERS
from refgen.spelling import did_you_mean
from refgen.text import text_of
from refgen.web import is_web_address

FILE_NAME = "refgen.toml"
_LEVELS: dict[str, Severity | None] = {severity.value: severity for severity in Severity} | {"off": None}
_SITE_KEYS = ("title", "intro", "footer", "logo", "templates", "edit_url", "builtins", "also_at", "aliases")
_MAX_TITLE = 1_000
_MAX_FOOTER = 65_536  # every page repeats it
_MAX_PATTERNS = 32  # of also_at
_MAX_PATTERN = 1_000


@dataclass(frozen=True)
class Config:
    severities: Mapping[str, Severity | None] = field(default_factory=dict)  # None turns a rule off
    site: SiteSettings = field(default_factory=SiteSettings)
    library: LibrarySettings = field(default_factory=LibrarySettings)
    table: TomlTable | None = field(default=None, compare=False)  # for the line of a setting
    source: Path | None = None
    editions: Mapping[str, str] = field(default_factory=dict)  # the title of each, by its folder

    def apply(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        return [
            replace(diagnostic, severity=severity)
            for diagnostic in diagnostics
            if (severity := self.severities.get(diagnostic.rule, diagnostic.severity))
        ]


def _config_file(source: Path, inputs: Inputs) -> Path | None:
    """The nearest `refgen.toml` in or above `source`, else the one in the current folder."""
    start, here = real_path(source), Path.cwd()
    for folder in (start, *start.parents, here):
        file = (folder.relative_to(here) if folder.is_relative_to(here) else folder) / FILE_NAME
        is_link = os.path.islink(file)  # noqa: PTH114 (unlike Path's methods, these never raise)
        leads_outside = is_link and not is_inside(file, folder)
        inputs.add(file, may_read=not leads_outside)
        if leads_outside:
            raise RefgenError(
                f"{file}: it is a link to a file outside the project's folder, so it is not read"
            )
        if os.path.isfile(file):  # noqa: PTH113
            return file
        if is_link:
            raise RefgenError(f"{file}: it is a link that leads to no file")
    return None


def config_for(source: Path, inputs: Inputs | None = None) -> Config:
    """`inputs` gains each file and folder that the result depends on, even if the settings are refused."""
    inputs = inputs or Inputs()
    if source == PAGES and os.path.lexists(FILE_NAME):
        config_for(Path(), inputs)  # a mistake in it may be why no source of the project's own was found
    if not (file := _config_file(source, inputs)):
        return Config()
    table = TomlTable.read(file, inputs)
    table.allow_only(("source", "rules", "site", "library", "editions"))
    stated = table.folder_at("source", table.text("source")) if "source" in table.values else None
    return Config(
        _severities(table.table("rules")),
        _site(table.table("site")),
        _library(table.table("library")),
        table,
        stated,
        _editions(table.table("editions")),
    )


def _severities(table: TomlTable) -> dict[str, Severity | None]:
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
    logo = read_logo(table)
    templates, theme_files = read_theme(table, logo)
    return SiteSettings(
        title=_title(table, "title") or DEFAULT_TITLE,
        intro=text_of(table.content_of("intro", intro, MAX_MARKDOWN_CHARACTERS)) if intro else "",
        footer=table.text("footer", _MAX_FOOTER),
        logo=logo,
        templates=templates,
        theme_files=theme_files,
        edit_url=_edit_url(table),
        has_builtins=builtins is True,
        builtins_url="" if isinstance(builtins, bool) else builtins,
        also_at=_old_addresses(table),
        aliases=_aliases(table.table("aliases")),
        folder=table.file.parent,
        templates_folder=table.file.parent / table.text("templates"),
    )


def _title(table: TomlTable, key: str) -> str:
    title = " ".join(table.text(key, _MAX_TITLE).split())
    if re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", title):  # XML and man pages cannot hold them
        raise table.refusal(key, f"{key} has a control character")
    return title


def _editions(table: TomlTable) -> dict[str, str]:
    taken = {name: f"the site's {name}" for name in TOP_NAMES}
    for name, title in table.values.items():
        if isinstance(title, dict):
            whole = f"{name}.{next(iter(title), '1')}"
            raise table.refusal(
                name, f'write an edition as FOLDER = "Title", with a name such as "{whole}" in quotes'
            )
        if not is_portable(name) or name.endswith("."):
            raise table.refusal(name, f"the edition {name!r} cannot be the name of one folder")
        if other := taken.get(name.casefold()):
            raise table.refusal(name, f"the edition {name} would take the place of {other}")
        if not _title(table, name):
            raise table.refusal(name, f"the edition {name} needs a title")
        taken[name.casefold()] = f"the edition {name}"
    return {name: _title(table, name) for name in table.values}


def _edit_url(table: TomlTable) -> str:
    url = table.text("edit_url")
    if url and not ("{path}" in url and is_web_address(url, whole_site=False)):
        raise table.refusal("edit_url", "edit_url is a web address with {path} in it, for the page's file")
    return url


def _old_addresses(table: TomlTable) -> tuple[str, ...]:
    patterns = table.texts("also_at")
    if len(patterns) > _MAX_PATTERNS:
        raise table.refusal("also_at", f"also_at has more than {_MAX_PATTERNS} patterns")
    for pattern in patterns:
        parts = pattern.replace("{name}", "name").split("/")
        if pattern.count("{name}") != 1 or len(pattern) > _MAX_PATTERN or not all(map(is_portable, parts)):
            cause = (
                f"also_at: {pattern} must be a path inside the site with one {{name}}, as in {{name}}.xhtml"
            )
            raise table.refusal("also_at", cause)
    files = {file.casefold(): file for file in ("{name}.html", INDEX, NOT_FOUND, *patterns)}
    for pattern in patterns:
        for folder in PurePosixPath(pattern.casefold()).parents:
            if file := files.get(str(folder)):
                raise table.refusal("also_at", f"also_at: {pattern} needs a folder where {file} is a file")
    return tuple(patterns)


def _aliases(table: TomlTable) -> dict[str, str]:
    for alias in table.values:
        if not is_portable(alias):
            raise table.refusal(alias, f"the alias {alias!r} cannot be the name of a file")
    return {alias: table.text(alias) for alias in table.values}


def _library(table: TomlTable) -> LibrarySettings:
    table.allow_only(("sources", "include", "defines", "catalog", "suffixes", "exclude", "version"))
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
        suffixes=_suffixes(table) if "suffixes" in table.values else LibrarySettings.suffixes,
        exclude=tuple(table.texts("exclude")),
        version=_version(table),
    )


def _suffixes(table: TomlTable) -> tuple[str, ...]:
    suffixes = tuple(suffix.lower().removeprefix(".") for suffix in table.texts("suffixes"))
    for suffix in suffixes:
        if not re.fullmatch(r"\w[\w.]*", suffix) or f".{suffix}" in SUFFIXES:
            raise table.refusal(
                "suffixes", f'{suffix!r} cannot be the suffix of GLSL files; write one such as "glsl"'
            )
    return suffixes


def _version(table: TomlTable) -> str:
    version = " ".join(table.text("version", 100).split())
    try:
        preprocess(f"#version {version}" if version else "", bundled_catalog())
    except GlslError as error:
        raise table.refusal("version", error.message) from None
    return version
