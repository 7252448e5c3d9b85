"""Turns a parsed page and the files that it includes into one tree, within the limits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from urllib.parse import urljoin

from refgen.inputs import Fingerprints
from refgen.rules import RULES
from refgen.source import limits, rules
from refgen.source.decoding import source_text
from refgen.source.folder import resolve
from refgen.source.marks import LINE_MARK
from refgen.source.parsing import Excerpt, XmlElement, XmlFiles
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import LISTINGS, SourceElement, SourceText, moved
from refgen.source.xpointer import select
from refgen.text import decode

_INCLUDE = ("{http://www.w3.org/2001/XInclude}include", "{http://www.w3.org/2003/XInclude}include")


# White space means nothing directly inside these.
_NO_TEXT = frozenset(
    {"refentry", "refmeta", "refnamediv", "funcprototype", "variablelist", "varlistentry", "itemizedlist"}
    | {"informaltable", "table", "tgroup", "colgroup", "thead", "tbody", "row", "tr", "dl"}
)
# What an author writes for an index or for colleagues, and not for the page.
_UNPRINTED = frozenset({"indexterm", "itermset", "subjectset", "titleabbrev", "remark"})
_XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"


def assemble(root: XmlElement, path: Path, files: XmlFiles, inputs: Fingerprints, log: Log) -> SourceElement:
    assembly = _Assembly(path, files, inputs, log)
    element = SourceElement(local_name(root.tag), root_line(root), [], _attributes(root))
    assembly.fill(element, root.text, root, element.line, borrowed=False, depth=1)
    if assembly.failures:
        for failure in assembly.failures[1:]:
            log.give_up(failure)
        raise assembly.failures[0]
    return element


def root_line(root: XmlElement) -> int:
    mark = root.getprevious()
    return int(mark.text) if mark is not None and mark.text and mark.text.isdecimal() else 1


@lru_cache(maxsize=1024)
def local_name(name: str) -> str:
    return name[name.find("}") + 1 :]


def _attributes(source: XmlElement) -> dict[str, str]:
    return {local_name(name): str(value) for name, value in source.items()}


class _Assembly:
    def __init__(self, page: Path, files: XmlFiles, inputs: Fingerprints, log: Log) -> None:
        self.files = files
        self.inputs = inputs
        self.log = log
        self.failures: list[Unreadable] = []
        self.chain = [(page, "")]  # then the file and xpointer of each include that is being read
        self.includes = self.searched = self.borrowed_elements = self.borrowed_characters = 0

    def fill(
        self,
        parent: SourceElement,
        text: str | None,
        sources: Iterable[XmlElement],
        line: int,
        borrowed: bool,
        depth: int,
        *,
        tails: bool = True,
    ) -> int:
        """Add `text`, then `sources` with their tails. Returns the line on which they end.

        What is borrowed from an entity or an include stays on the line that names it.
        """
        if depth > limits.MAX_DEPTH:
            raise Unreadable(rules.LIMIT, f"elements nest more than {limits.MAX_DEPTH} deep", line)
        children, keeps_space, held = parent.children, parent.tag not in _NO_TEXT, borrowed
        for source in (*sources, None):
            if text:
                if held:
                    text = self._borrow_text(parent, text, line)
                if keeps_space or not text.isspace():
                    children.append(SourceText(text, line))
                if not held:
                    line += text.count("\n")
            if source is None:
                break
            tag, text = source.tag, source.tail if tails else None
            if tag in _INCLUDE:
                self._include(parent, source, line, depth + 1)
                line = self._skip(source, line) if not held and (source.text or len(source)) else line
            elif isinstance(tag, str):
                element = SourceElement(
                    local_name(tag), line, [], _attributes(source) if source.keys() else {}
                )
                if element.tag not in _UNPRINTED:
                    children.append(element)
                if "fileref" in element.attributes:
                    element.attributes["base"] = self._base(source)
                if held:
                    self._borrow(1, 0, line)
                if len(source) or held or element.tag in _NO_TEXT or depth == limits.MAX_DEPTH:
                    line = self.fill(element, source.text, source, line, held, depth + 1)
                elif inside := source.text:  # most elements hold just that, and a call for each is slow
                    element.children.append(SourceText(inside, line))
                    line += inside.count("\n")
            elif not borrowed and getattr(source, "target", "") == LINE_MARK:
                held = not source.text
                line = _marked_line(source, line)
        return line

    def _skip(self, source: XmlElement, line: int) -> int:
        """The line on which an element that is not copied ends."""
        line += (source.text or "").count("\n")
        for child in source:
            line = self._skip(child, line) if isinstance(child.tag, str) else _marked_line(child, line)
            line += (child.tail or "").count("\n")
        return line

    def _borrow_text(self, parent: SourceElement, text: str, line: int) -> str:
        self._borrow(0, len(text), line)
        return text if parent.tag in LISTINGS else text.replace("\n", " ")

    def _borrow(self, elements: int, characters: int, line: int) -> None:
        self.borrowed_elements += elements
        self.borrowed_characters += characters
        if self.borrowed_elements > limits.MAX_INCLUDED_ELEMENTS:
            raise _too_much(f"{limits.MAX_INCLUDED_ELEMENTS:,} elements", line)
        if self.borrowed_characters > limits.MAX_INCLUDED_CHARACTERS:
            raise _too_much(f"{limits.MAX_INCLUDED_CHARACTERS:,} characters", line)

    def _include(self, parent: SourceElement, source: XmlElement, line: int, depth: int) -> None:
        self.includes += 1
        if self.includes > limits.MAX_INCLUDES:
            raise Unreadable(rules.LIMIT, f"the page has more than {limits.MAX_INCLUDES:,} includes", line)
        href, pointer = source.get("href", ""), source.get("xpointer", "")
        content: Sequence[XmlElement | str] = ()
        key = None
        try:
            path = resolve(href, self._base(source)) if href else self.chain[-1][0]
            if source.get("parse") == "text":
                content = [self._text_of(path, source.get("encoding"), line)]
            else:
                root, key = self._root_of(path, line), (path, pointer, parent.tag, depth)
                content = () if key in self.files.excerpts else _select(root, pointer)
        except Unreadable as error:
            if self.searched > limits.MAX_SEARCHED_CHARACTERS:
                raise
            fallback = source.find("{*}fallback")
            if fallback is not None and error.rule is rules.UNREADABLE:
                self.fill(parent, fallback.text, fallback, line, borrowed=True, depth=depth)
                return
            rule = error.rule if error.rule in (rules.OUTSIDE, rules.LIMIT) else rules.INCLUDE
            place = f", line {error.line}" if error.rule is rules.MALFORMED else ""
            self.failures.append(Unreadable(rule, f"include {excerpt(href)}{place}: {error.message}", line))
            return
        if known := self.files.excerpts.get(key):
            self._borrow(known.elements, known.characters, line)
            parent.children += moved(known.content, line)
            return
        if key and (path, pointer) in self.chain:
            loop = " includes ".join(excerpt(step.name) for step, _ in (*self.chain, (path, pointer)))
            raise Unreadable(rules.INCLUDE, f"include loop: {loop}", line)
        includes, self.chain = self.includes, [*self.chain, (path, pointer)]
        brought = self._bring(parent.tag, content, line, depth)
        self.chain.pop()
        if key and includes == self.includes:  # one with includes of its own has further inputs
            self.files.excerpts[key] = brought
        parent.children += moved(brought.content, line)

    def _bring(self, tag: str, content: Sequence[XmlElement | str], line: int, depth: int) -> Excerpt:
        holder, elements, characters = (
            SourceElement(tag, line),
            self.borrowed_elements,
            self.borrowed_characters,
        )
        for item in content:
            if isinstance(item, str):
                self.fill(holder, item, (), line, borrowed=True, depth=depth)
            elif isinstance(item.tag, str):
                self.fill(holder, None, [item], line, borrowed=True, depth=depth, tails=False)
        return Excerpt(
            holder.children, self.borrowed_elements - elements, self.borrowed_characters - characters
        )

    def _base(self, source: XmlElement) -> str:
        """The URL at which an element's relative addresses start."""
        base = _folder_url(self.chain[-1][0].parent)
        for element in reversed([source, *source.iterancestors()]):
            if step := element.get(_XML_BASE):
                try:
                    base = urljoin(base, step)
                except ValueError:
                    raise Unreadable(rules.MALFORMED, f"xml:base {excerpt(step)} is not a URL") from None
        return base

    def _text_of(self, path: Path, encoding: str | None, line: int) -> str:
        log = Log(path.name)
        text = source_text(decode(self.files.folder.read(path, self.inputs), encoding), log)
        self._repeat(log, line)
        return text

    def _root_of(self, path: Path, line: int) -> XmlElement:
        included = self.files.included(path)
        self.inputs.update(included.inputs)
        if included.root is None:
            assert included.failure
            raise included.failure
        self.searched += included.size
        if self.searched > limits.MAX_SEARCHED_CHARACTERS:
            message = f"includes search more than {limits.MAX_SEARCHED_CHARACTERS:,} characters"
            raise Unreadable(rules.LIMIT, message, line)
        self._repeat(included.log, line)
        return included.root

    def _repeat(self, log: Log, line: int) -> None:
        """Show an included file's first fault on the page that it spoils."""
        for found in log.diagnostics[:1]:
            self.log.report(RULES[found.rule], line, f"include {excerpt(log.file)}: {found.message}")


def _select(root: XmlElement, pointer: str) -> list[XmlElement | str]:
    try:
        found = select(root, pointer)
    except ValueError as error:
        raise Unreadable(rules.INCLUDE, f"cannot read {excerpt(pointer)}: {error}") from error
    if not found:
        raise Unreadable(rules.INCLUDE, f"{excerpt(pointer)} selects nothing")
    return found


@lru_cache(maxsize=256)
def _folder_url(folder: Path) -> str:
    return folder.as_uri().removesuffix("/") + "/"


def _marked_line(node: XmlElement, line: int) -> int:
    text = node.text or ""
    return int(text[:9]) if getattr(node, "target", "") == LINE_MARK and text.isdecimal() else line


def _too_much(what: str, line: int) -> Unreadable:
    return Unreadable(rules.LIMIT, f"includes and entities bring in more than {what}", line)
