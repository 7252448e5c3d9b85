"""What `refgen.toml` says about a project's site and its GLSL library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_TITLE = "GLSL reference"


@dataclass(frozen=True)
class SiteSettings:
    """It holds the contents of files, so that two readings are equal only if nothing changed."""

    title: str = DEFAULT_TITLE
    intro: str = ""  # Markdown
    footer: str = ""  # Markdown
    logo: tuple[str, bytes] | None = None  # its suffix and content
    templates: Mapping[str, str] = field(default_factory=dict)  # by the bundled file that each replaces
    theme_files: Mapping[str, bytes] = field(default_factory=dict)  # pictures and fonts, by path in assets/
    edit_url: str = ""  # with `{path}` for a page's file
    has_builtins: bool = False  # the bundled pages are added
    builtins_url: str = ""  # of another site that has them
    also_at: tuple[str, ...] = ()  # further addresses, with `{name}` in each
    aliases: Mapping[str, str] = field(default_factory=dict)  # the name that each leads to
    top: str = ""  # leads from an edition to the top of the site, where the footer's links start
    folder: Path = Path()  # that of refgen.toml
    templates_folder: Path = Path()  # for messages


@dataclass(frozen=True)
class LibrarySettings:
    sources: tuple[Path, ...] = ()
    include: tuple[Path, ...] = ()
    defines: Mapping[str, str] = field(default_factory=dict)
    catalog: tuple[Path, ...] = ()
    folder: Path | None = None  # that no #include may leave
    suffixes: tuple[str, ...] = ("glsl",)  # of the files of the source folder that are read
    exclude: tuple[str, ...] = ()
    version: str = ""  # for files with no #version, as in "300 es"
