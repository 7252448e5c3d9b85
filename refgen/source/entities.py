"""Serves the parser's requests for DTDs and entity files, from the source folder or from memory."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from lxml import etree

from refgen.inputs import Fingerprints
from refgen.source import rules
from refgen.source.characters import named_characters
from refgen.source.decoding import source_text, without_declaration
from refgen.source.folder import Folder, resolve
from refgen.source.limits import MAX_INCLUDED_ELEMENTS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.text import decode

MATHML_NAMESPACE = "http://www.w3.org/1998/Math/MathML"
_STANDARD_OWNERS = ("-//OASIS//", "-//W3C//", "ISO 8879")
_FILE_NAMED = re.compile(
    r"""(<!(?:ENTITY|DOCTYPE)\s[^"'<>\[]*?\s"""
    r"""(?:SYSTEM|PUBLIC\s++(?:"[^"]*+"|'[^']*+'))\s++)("[^"\n]*+"|'[^'\n]*+')"""
)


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
        position = max(self._text.find(file_name), self._text.find(quote(file_name, errors="replace")))
        position = position if position >= 0 else max(self._text.find("<!DOCTYPE"), 0)
        return self._text.count("\n", 0, position) + 1

    def _content(self, url: str, public_id: str) -> bytes:
        if url not in self._known:
            try:
                self._known[url] = self._read(url)
            except Unreadable:
                # Where the author's system keeps a standard DTD does not matter.
                is_standard = public_id.startswith(_STANDARD_OWNERS) or not url.startswith(("file:", "/"))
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
        path = resolve(url)
        log = Log(path.name)
        text = without_declaration(source_text(decode(self._folder.read(path, self._inputs)), log))
        return EntityFile(
            with_file_names_as_urls(text).encode(errors="replace"),
            text.count("<") - text.count("</"),
            {str(path): self._inputs[str(path)]},
            tuple(found.message for found in log.diagnostics),
        )


def with_file_names_as_urls(declarations: str) -> str:
    """XML lets an entity's file name hold spaces and any letter, but libxml2 wants them escaped."""
    return _FILE_NAMED.sub(
        lambda m: m[1] + quote(m[2], safe="\"'%/:#?@&=+,;", errors="replace"), declarations
    )


def _file_name(url: str) -> str:
    return unquote(url).rpartition("/")[2]


@cache
def standard_dtd() -> bytes:
    """What pages expect of the DocBook and XHTML DTDs: named characters, and the `mml` prefix."""
    declarations = [
        f'<!ENTITY {name} "{"".join(map(_reference, characters))}">'
        for name, characters in named_characters().items()
    ]
    declarations += [
        f'<!ATTLIST {tag} xmlns:mml CDATA #FIXED "{MATHML_NAMESPACE}">' for tag in ("refentry", "mml:math")
    ]
    return "".join(declarations).encode()


def _reference(character: str) -> str:
    # An entity's value is parsed twice, so markup characters are escaped twice.
    return f"&#38;#{ord(character)};" if character in "<&" else f"&#{ord(character)};"
