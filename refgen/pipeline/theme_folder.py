"""Reads the logo and the folder of templates that `refgen.toml` names."""

import os
from collections.abc import Iterator
from pathlib import Path

from refgen.bundled import TEMPLATES
from refgen.errors import RefgenError
from refgen.pipeline.toml_table import TomlTable
from refgen.source import images
from refgen.source.problems import Unreadable
from refgen.spelling import did_you_mean
from refgen.text import harmless, text_of

Logo = tuple[str, bytes]  # its suffix and content

_TEMPLATES = (".html", ".xml")
_STYLES_AND_SCRIPTS = (".css", ".js")
_COPIED = (*images.SUFFIXES, ".ico", ".woff2", ".woff", ".ttf", ".otf", ".eot")
_MAX_TEMPLATE_BYTES = 2**20


def read_logo(table: TomlTable) -> Logo | None:
    if not (written := table.text("logo")):
        return None
    suffix = table.file_at("logo", written).suffix.lower()
    if suffix not in images.SUFFIXES:
        raise table.refusal("logo", f"logo: {written} is not a picture: use {', '.join(images.SUFFIXES)}")
    return suffix, _checked_content(table, "logo", Path(written))


def read_theme(table: TomlTable, logo: Logo | None) -> tuple[dict[str, str], dict[str, bytes]]:
    """The texts that templates can load, and the files that are copied, by their paths in the folder."""
    if not (written := table.text("templates")):
        return {}, {}
    texts, copied = {}, {}
    for name in sorted(_names_below(table, written)):
        path = Path(written, name)
        if path.suffix in _TEMPLATES:
            texts[name] = text_of(table.content_of("templates", path, _MAX_TEMPLATE_BYTES))
        elif path.suffix in _STYLES_AND_SCRIPTS:
            texts[name] = text_of(table.content_of("templates", path))
        elif path.suffix.lower() in _COPIED:
            copied[name] = _checked_content(table, "templates", path)
            if path.suffix == ".svg":  # it may replace the icon, or be included
                texts[name] = text_of(copied[name])
        else:
            raise _stray(table.file.parent / path)
    if logo and copied.get(f"logo{logo[0]}", logo[1]) != logo[1]:
        cause = f"logo: it and {written}/logo{logo[0]} would both be assets/logo{logo[0]}: rename the second"
        raise table.refusal("logo", cause)
    return texts, copied


def _names_below(table: TomlTable, written: str) -> Iterator[str]:
    """Every file that is not hidden. A link to a folder counts as a file, so that it is refused."""
    top = table.folder_at("templates", written)
    for parent, folders, files in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in folders + files:
            path = Path(parent, name)
            if name in folders and not path.is_symlink():
                table.inputs.add(path)
            elif not name.startswith("."):
                yield path.relative_to(top).as_posix()


def _checked_content(table: TomlTable, key: str, path: Path) -> bytes:
    content = table.content_of(key, path)
    if path.suffix.lower() in images.SUFFIXES:
        try:
            images.check_picture(path.suffix, content)
        except Unreadable as error:
            raise table.refusal(key, f"{key}: {path}: {error.message}") from error
    return content


def _stray(path: Path) -> RefgenError:
    hint = did_you_mean(path.name, sorted({each.name for each in TEMPLATES.rglob("*.*")}))
    cause = "it is not a template, style sheet, script, picture or font"
    return RefgenError(harmless(f"{path}:1: {cause}{hint or ': move it out of the folder'}"))
