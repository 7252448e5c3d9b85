"""Turns a parsed page and the files that it includes into one tree, within the limits."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from lxml import etree

from refgen.source import limits
from refgen.source.decoding import decode
from refgen.source.entities import local_path
from refgen.source.folder import Fingerprints
from refgen.source.marks import LINE_ATTRIBUTE, LINE_INSTRUCTION
from refgen.source.parsing import XmlElement, XmlFiles
from refgen.source.problems import Fault, Log, Unreadable, excerpt
from refgen.source.tree import LISTINGS, Element, Text
from refgen.source.xpointer import select

_INCLUDE = ("{http://www.w3.org/2001/XInclude}include", "{http://www.w3.org/2003/XInclude}include")


class _Origin(NamedTuple):
    """Where the elements being copied come from."""

    chain: tuple[tuple[Path, str], ...]  # the page, then each include's file and xpointer
    borrowed: bool  # from an entity or an include, and so on the line that names it


def assemble(root: XmlElement, path: Path, files: XmlFiles, inputs: Fingerprints, log: Log) -> Element:
    assembly = _Assembly(files, inputs, log)
    holder = Element("", 1)
    assembly.add(holder, root, 1, _Origin(((path, ""),), borrowed=False), depth=0)
    if assembly.failures:
        for failure in assembly.failures[1:]:
            log.give_up(failure)
        raise assembly.failures[0]
    return holder.elements()[0]


def local_name(name: str) -> str:
    return name[name.find("}") + 1 :]


class _Assembly:
    def __init__(self, files: XmlFiles, inputs: Fingerprints, log: Log) -> None:
        self.files = files
        self.inputs = inputs
        self.log = log
        self.failures: list[Unreadable] = []
        self.includes = self.borrowed_elements = self.borrowed_characters = 0

    def add(self, parent: Element, source: XmlElement, line: int, origin: _Origin, depth: int) -> int:
        """Copy `source`, which starts on `line` unless it is marked. Returns the line of its end."""
        attributes = {local_name(str(name)): str(value) for name, value in source.items()}
        marked = attributes.pop(LINE_ATTRIBUTE, "").split()
        end = line
        if marked and not origin.borrowed:
            line, end = int(marked[0]), int(marked[-1])
        else:
            origin = origin if origin.borrowed else _Origin(origin.chain, borrowed=True)
            self.borrowed_elements += 1
            if self.borrowed_elements > limits.MAX_INCLUDED_ELEMENTS:
                raise _too_much(f"{limits.MAX_INCLUDED_ELEMENTS:,} elements", line)
        if depth >= limits.MAX_DEPTH:
            raise Unreadable(Fault.LIMIT, f"elements nest more than {limits.MAX_DEPTH} deep", line)
        if source.tag in _INCLUDE:
            self._include(parent, source, line, origin, depth + 1)
            return end if origin.borrowed else end + "".join(map(str, source.itertext())).count("\n")
        element = Element(local_name(source.tag), line, [], attributes)
        parent.children.append(element)
        return self._fill(element, source, end, origin, depth + 1)

    def _fill(self, element: Element, source: XmlElement, line: int, origin: _Origin, depth: int) -> int:
        if source.text:
            line = self._add_text(element, source.text, line, origin.borrowed)
        for child in source:
            if isinstance(child.tag, str):
                line = self.add(element, child, line, origin, depth)
            elif not origin.borrowed:
                line = _line_after(child, line)
            if child.tail:
                line = self._add_text(element, child.tail, line, origin.borrowed)
        return line

    def _add_text(self, element: Element, text: str, line: int, borrowed: bool) -> int:
        if borrowed:
            self.borrowed_characters += len(text)
            if self.borrowed_characters > limits.MAX_INCLUDED_CHARACTERS:
                raise _too_much(f"{limits.MAX_INCLUDED_CHARACTERS:,} characters", line)
            if element.tag not in LISTINGS:
                text = text.replace("\n", " ")
        element.children.append(Text(text, line))
        return line if borrowed else line + text.count("\n")

    def _include(self, parent: Element, source: XmlElement, line: int, origin: _Origin, depth: int) -> None:
        self.includes += 1
        if self.includes > limits.MAX_INCLUDES:
            raise Unreadable(Fault.LIMIT, f"the page has more than {limits.MAX_INCLUDES:,} includes", line)
        href, pointer = source.get("href", ""), source.get("xpointer", "")
        label = f"include {excerpt(href)}"
        try:
            path = _resolve(href, origin.chain[-1][0])
            as_text = source.get("parse") == "text"
            content = self._text_of(path, line) if as_text else self._part_of(path, pointer, line)
        except Unreadable as error:
            fallback = source.find("{*}fallback")
            if fallback is not None and error.fault is Fault.UNREADABLE:
                self._fill(parent, fallback, line, _Origin(origin.chain, borrowed=True), depth)
                return
            fault = error.fault if error.fault in (Fault.OUTSIDE, Fault.LIMIT) else Fault.INCLUDE
            place = f", line {error.line}" if error.fault is Fault.MALFORMED else ""
            self.failures.append(Unreadable(fault, f"{label}{place}: {error.message}", line))
            return
        if not as_text and (path, pointer) in origin.chain:
            loop = " includes ".join(excerpt(step.name) for step, _ in (*origin.chain, (path, pointer)))
            raise Unreadable(Fault.INCLUDE, f"include loop: {loop}", line)
        inner = _Origin((*origin.chain, (path, pointer)), borrowed=True)
        for item in content:
            if isinstance(item, str):
                self._add_text(parent, item, line, borrowed=True)
            elif isinstance(item.tag, str):
                self.add(parent, item, line, inner, depth)

    def _text_of(self, path: Path, line: int) -> list[XmlElement | str]:
        log = Log(path.name)
        text = decode(self.files.folder.read(path, self.inputs), log)
        self._repeat(log, line)
        return [text]

    def _part_of(self, path: Path, pointer: str, line: int) -> list[XmlElement | str]:
        included = self.files.included(path)
        self.inputs.update(included.inputs)
        if included.root is None:
            assert included.failure
            raise included.failure
        self._repeat(included.log, line)
        if pointer not in included.selections:
            try:
                included.selections[pointer] = select(included.root, pointer)
            except ValueError as error:
                raise Unreadable(Fault.INCLUDE, f"cannot read {excerpt(pointer)}: {error}") from error
        if not included.selections[pointer]:
            raise Unreadable(Fault.INCLUDE, f"{excerpt(pointer)} selects nothing")
        return included.selections[pointer]

    def _repeat(self, log: Log, line: int) -> None:
        """Show an included file's first fault on the page that it spoils."""
        for found in log.diagnostics[:1]:
            fault = next(fault for fault in Fault if fault.rule == found.rule)
            self.log.report(fault, line, f"include {excerpt(log.file)}: {found.message}")


def _resolve(href: str, base: Path) -> Path:
    try:
        path = local_path(urljoin(base.as_uri(), href))
    except ValueError:
        path = None
    if path is None:
        raise Unreadable(Fault.OUTSIDE, "it is outside the source folder, and refgen uses no network")
    return Path(os.path.normpath(path))


def _line_after(node: XmlElement, line: int) -> int:
    """The line at the end of a comment or processing instruction."""
    text = node.text or ""
    if (
        isinstance(node, etree._ProcessingInstruction)
        and node.target == LINE_INSTRUCTION
        and text.isdecimal()
    ):
        return int(text[:9])
    return line + text.count("\n")


def _too_much(what: str, line: int) -> Unreadable:
    return Unreadable(Fault.LIMIT, f"includes and entities bring in more than {what}", line)
