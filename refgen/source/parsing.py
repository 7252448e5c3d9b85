"""Parses XML files with lxml, sharing the work that pages have in common."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from refgen.glsl.catalog import Catalog
from refgen.inputs import Fingerprints
from refgen.source import rules
from refgen.source.decoding import blank, source_text, without_declaration
from refgen.source.entities import EntityFile, EntityResolver, with_file_names_as_urls
from refgen.source.folder import Folder
from refgen.source.limits import MAX_DEPTH, MAX_ELEMENTS
from refgen.source.marks import mark_lines
from refgen.source.placeholders import expand, expansions
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import Content
from refgen.text import decode

XmlElement = etree._Element

_QUOTED = r""""[^"]*+"|'[^']*+'"""
_PROLOG = re.compile(
    rf"""(?:\s++|<!--.*?-->|<\?.*?\?>)*+
        (?P<doctype><!DOCTYPE(?:[^\[>"']++|{_QUOTED})*+
            (?:\[(?:[^\]"'<]++|<!--.*?(?:-->|\Z)|<|{_QUOTED})*+\]\s*+)?>)?
        (?:\s++|<!--.*?-->|<\?.*?\?>)*+""",
    re.VERBOSE | re.DOTALL,
)
_NAMED_ENTITY = re.compile(r"&(?!#|(?:lt|gt|amp|quot|apos);)")
# What libxml2 only warns of, although text is lost.
_LOSSES = {"WAR_UNDECLARED_ENTITY", "ERR_INVALID_URI", "IO_LOAD_ERROR", "IO_ENOENT", "IO_NETWORK_ATTEMPT"}


@dataclass
class Included:
    """A file as an include sees it: parsed, or with the reason why it is not."""

    log: Log
    inputs: Fingerprints = field(default_factory=dict)
    size: int = 0
    root: XmlElement | None = None
    failure: Unreadable | None = None


class Excerpt(NamedTuple):
    """What an include brought in, ready to be copied into the next page that has the same include."""

    content: list[Content]
    elements: int
    characters: int


class XmlFiles:
    def __init__(self, folder: Folder, catalog: Catalog) -> None:
        self.folder = folder
        self.catalog = catalog
        self.excerpts: dict[Hashable, Excerpt] = {}
        self._included: dict[Path, Included] = {}
        self._entity_files: dict[str, EntityFile] = {}
        self._sound_doctypes: dict[tuple[Path, str], Fingerprints] = {}

    @cached_property
    def _placeholders(self) -> Mapping[str, str]:
        return expansions(self.catalog.versions)

    def included(self, path: Path) -> Included:
        if path not in self._included:
            found = self._included[path] = Included(Log(path.name))
            try:
                text = source_text(decode(self.folder.read(path, found.inputs)), found.log)
                found.size = len(text)
                found.root = self.parse(text, path, found.inputs, found.log)
            except Unreadable as error:
                found.failure = error
        return self._included[path]

    def parse(self, text: str, path: Path, inputs: Fingerprints, log: Log) -> XmlElement:
        """The root of a file's text, with placeholders expanded and lines marked."""
        prolog, doctype, body = _prepare(without_declaration(text), self._placeholders, log)
        key = (path.parent, doctype)
        if not _NAMED_ENTITY.search(body) and "mml:" not in body and key in self._sound_doctypes:
            # Reading the entity files takes longer than the page, which does not use them.
            try:
                root = self._parse(prolog + blank(doctype) + body, path, {}, log)
            except Unreadable:
                pass  # the DOCTYPE may declare a namespace
            else:
                inputs.update(self._sound_doctypes[key])
                return root
        entity_files: Fingerprints = {}
        reported = len(log.diagnostics)
        try:
            root = self._parse(prolog + doctype + body, path, entity_files, log)
        finally:
            inputs.update(entity_files)
        if not _NAMED_ENTITY.search(body) and len(log.diagnostics) == reported:
            self._sound_doctypes[key] = entity_files
        return root

    def _parse(self, text: str, path: Path, inputs: Fingerprints, log: Log) -> XmlElement:
        resolver = EntityResolver(self.folder, self._entity_files, inputs, log, text)
        parser = etree.XMLParser(load_dtd=True, resolve_entities=True, no_network=True, collect_ids=False)
        parser.resolvers.add(resolver)
        root = None
        try:
            root = etree.fromstring(text.encode(errors="replace"), parser, base_url=path.as_uri())
        except etree.XMLSyntaxError as error:
            failure = Unreadable(rules.MALFORMED, excerpt(error.msg, 200), error.lineno or 1)
        if resolver.refusal:
            raise resolver.refusal
        for entry in parser.error_log:
            if entry.level >= etree.ErrorLevels.ERROR or entry.type_name in _LOSSES:
                raise _explain(entry.message, entry.filename, entry.line, path, text, resolver)
        if root is None:
            raise failure
        return root


def _prepare(text: str, placeholders: Mapping[str, str], log: Log) -> tuple[str, str, str]:
    """What precedes the DOCTYPE, the DOCTYPE, and the rest with its placeholders and line marks."""
    if not text.strip():
        raise Unreadable(rules.UNREADABLE, "the file is empty")
    if (
        text.count("<") - text.count("</") + len(_NAMED_ENTITY.findall(text)) + text.count("&#")
        > MAX_ELEMENTS
    ):
        raise Unreadable(rules.LIMIT, f"the file has more than {MAX_ELEMENTS:,} elements and entities")
    head = _PROLOG.match(text)
    assert head  # it can match nothing
    doctype, lines = head["doctype"] or "", blank(head[0])
    body = expand(lines + text[head.end() :], placeholders, log)[len(lines) :]
    start, end = head.span("doctype") if doctype else (0, 0)
    return text[:start], with_file_names_as_urls(doctype), head[0][end:] + mark_lines(body, len(lines) + 1)


def _explain(cause: str, url: str, line: int, path: Path, text: str, resolver: EntityResolver) -> Unreadable:
    cause = excerpt(cause, 200)
    name = unquote(url or "", errors="surrogateescape").rpartition("/")[2]
    in_entity_file = name not in (path.name, "<string>", "")
    own_line = resolver.line_naming(name) if in_entity_file else min(max(line, 1), text.count("\n") + 1)
    if "amplification" in cause or "entity nesting" in cause or "entity reference loop" in cause:
        return Unreadable(rules.LIMIT, "entities expand without end, or to far more than the file", own_line)
    if "Excessive depth" in cause:
        return Unreadable(rules.LIMIT, f"elements nest more than {MAX_DEPTH} deep", own_line)
    if in_entity_file:
        return Unreadable(rules.ENTITY, f"entity file {excerpt(name)}, line {line}: {cause}", own_line)
    if cause.startswith("Premature end"):
        cause = f"the file ends too early: {cause}"
    return Unreadable(rules.MALFORMED, f"malformed XML: {cause}", own_line)
