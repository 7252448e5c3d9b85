"""Serves the parser's requests for DTDs and entity files, from the source folder or from memory."""

import os
from functools import cache
from html.entities import html5
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from lxml import etree

from refgen.source import rules
from refgen.source.decoding import source_text, without_declaration
from refgen.source.folder import Fingerprints, Folder
from refgen.source.limits import MAX_INCLUDED_ELEMENTS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.text import decode

MATHML_NAMESPACE = "http://www.w3.org/1998/Math/MathML"


class EntityFile(NamedTuple):
    content: bytes  # in UTF-8
    elements: int
    inputs: Fingerprints
    faults: tuple[str, ...]  # in its encoding


class EntityResolver(etree.Resolver):
    """Answers every request, because lxml reads the file itself when a resolver declines."""

    def __init__(
        self, folder: Folder, known: dict[str, EntityFile], inputs: Fingerprints, log: Log, text: str
    ) -> None:
        super().__init__()
        self._folder = folder
        self._known = known  # by URL, shared by all the pages
        self._inputs = inputs
        self._log = log
        self._text = text
        self._elements = 0
        self.refusal: Unreadable | None = None

    def resolve(self, url: str, public_id: str | None, context: object) -> object:  # type: ignore[override]
        try:
            content = self._content(url or "", public_id or "")
        except Unreadable as error:
            name = _file_name(url or "")
            rule = error.rule if error.rule in (rules.OUTSIDE, rules.LIMIT) else rules.ENTITY
            message = f"entity file {excerpt(name)}: {error.message}"
            self.refusal = self.refusal or Unreadable(rule, message, self.line_naming(name))
            content = b""
        # An empty answer counts as declining.
        return self.resolve_string(content or b" ", context, base_url=url)

    def line_naming(self, file_name: str) -> int:
        """The line on which the page names a file, or else that of its DOCTYPE."""
        position = self._text.find(file_name)
        position = position if position >= 0 else max(self._text.find("<!DOCTYPE"), 0)
        return self._text.count("\n", 0, position) + 1

    def _content(self, url: str, public_id: str) -> bytes:
        if url not in self._known:
            try:
                self._known[url] = self._read(url)
            except Unreadable:
                # Where the author's system keeps a standard DTD does not matter.
                is_standard = local_path(url) is None or public_id.startswith(
                    ("-//OASIS//DTD", "-//W3C//DTD")
                )
                if is_standard and url.endswith((".dtd", ".ent", ".mod")):
                    return standard_dtd()
                raise
        file = self._known[url]
        self._inputs.update(file.inputs)
        self._elements += file.elements
        if self._elements > MAX_INCLUDED_ELEMENTS:
            raise Unreadable(rules.LIMIT, f"entity files hold more than {MAX_INCLUDED_ELEMENTS:,} elements")
        for fault in file.faults:
            name = _file_name(url)
            self._log.report(rules.ENCODING, self.line_naming(name), f"{name}: {fault}")
        return file.content

    def _read(self, url: str) -> EntityFile:
        path = local_path(url)
        if path is None:
            raise Unreadable(rules.OUTSIDE, "it is outside the source folder, and refgen uses no network")
        log = Log(path.name)
        text = without_declaration(source_text(decode(self._folder.read(path, self._inputs)), log))
        return EntityFile(
            text.encode(errors="replace"),
            text.count("<") - text.count("</"),
            {path: self._inputs[path]},
            tuple(found.message for found in log.diagnostics),
        )


def _file_name(url: str) -> str:
    return unquote(url).rpartition("/")[2]


def local_path(url: str) -> Path | None:
    """The file that an absolute URL names, if it names one on this machine."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    if parts.scheme not in ("file", "") or parts.netloc:
        return None
    path = unquote(parts.path, errors="surrogateescape")
    return Path(path.lstrip("/") if os.name == "nt" else path)


@cache
def standard_dtd() -> bytes:
    """What pages expect of the DocBook and XHTML DTDs: named characters, and the `mml` prefix."""
    declarations = [
        f'<!ENTITY {name[:-1]} "{"".join(map(_reference, characters))}">'
        for name, characters in html5.items()
        if name.endswith(";")
    ]
    declarations += [
        f'<!ATTLIST {tag} xmlns:mml CDATA #FIXED "{MATHML_NAMESPACE}">' for tag in ("refentry", "mml:math")
    ]
    return "".join(declarations).encode()


def _reference(character: str) -> str:
    # An entity's value is parsed twice, so markup characters are escaped twice.
    return f"&#38;#{ord(character)};" if character in "<&" else f"&#{ord(character)};"
