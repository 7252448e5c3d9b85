"""Makes the page of some declarations: what their comments say, then how to use them and their source."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.library import LIBRARY
from refgen.glsl.library.units import Signature
from refgen.model import Kind, Name, Node, Page, Parameter, Prototype, Section, Variable
from refgen.source.code.files import ShaderFile
from refgen.source.code.grouping import Entry, Group, Relative, path_of
from refgen.source.code.tags import Doc, Named, named, options
from refgen.source.code.text import TextReader, definitions, summary_of, words
from refgen.source.discovery import SourceFile
from refgen.source.docbook import Companion
from refgen.source.folder import Folder
from refgen.source.images import ImageReader
from refgen.source.problems import Log
from refgen.source.reading import Reading, read_examples
from refgen.source.sections import with_unique_ids

_KINDS = {"prototype": "function", "uniform": "variable"}
_LAST = ("usage", "options", "source", "calls", "uses", "used-by", "file", "notes", "seealso")


def read_group(folder: Folder, catalog: Catalog, group: Group, examples: SourceFile | None) -> Reading:
    reading = Reading()
    companion = read_examples(examples, folder, reading) if examples else Companion()
    writer = _PageWriter(group, folder, catalog, reading)
    reading.page = writer.page(companion)
    reading.diagnostics += (found for reader in writer.readers.values() for found in reader.log.diagnostics)
    return reading


class _PageWriter:
    def __init__(self, group: Group, folder: Folder, catalog: Catalog, reading: Reading) -> None:
        self._group = group
        self._shaders = {entry.shader.file.shown: entry.shader for entry in group.entries}
        self._shown = [entry for entry in group.entries if not entry.repeats] or group.entries
        self._first = self._shown[0]
        self._file, self._line = self._first.shader.file.shown, self._first.written.line
        self._is_table = len(group.names) > 1
        self._summary = ""
        self.readers: dict[str, TextReader] = {}
        for name, shader in self._shaders.items():
            log = Log(name)
            self.readers[name] = TextReader(
                ImageReader(folder, shader.file.path, reading.inputs, log), log, catalog
            )

    def page(self, companion: Companion) -> Page:
        sections = [*self._from_comments(), *self._members()]
        if companion.examples:
            is_compiled = any(entry.definition for entry in self._shown)
            sections.append(companion.examples if is_compiled else _unchecked(companion.examples))
        sections += self._from_code()
        sections.sort(key=lambda section: _LAST.index(section.id) if section.id in _LAST else -1)
        first_lines = {entry.written.name: entry.written for entry in reversed(self._shown)}
        names = [
            Name(name, first_lines[name].line, _KINDS.get(kind := first_lines[name].kind, kind))
            for name in self._group.names
        ]
        prototypes = {_identity(each): each for each in map(_prototype, reversed(self._shown)) if each}
        keywords = [word for reader in self.readers.values() for word in reader.keywords]
        licences = dict.fromkeys(
            line.removeprefix("- ") for each in self._shaders.values() for line in each.licence.split("\n")
        )
        return Page(
            stem=self._group.stem,
            file=self._file,
            line=self._line,
            title=self._group.title,
            summary=self._summary,
            names=tuple(names),
            sections=with_unique_ids(_under_one_title(sections)),
            family=self._first.shader.file.family or LIBRARY,
            prototypes=tuple(sorted(prototypes.values(), key=lambda each: each.line)),
            variables=tuple(filter(None, map(_variable, self._shown))),
            synopsis=tuple(self._synopsis()),
            copyright=" ".join(licences).strip(),
            opening_figures=companion.figures,
            keywords=(*keywords, *companion.keywords),
            is_generated=True,
        )

    def _from_comments(self) -> Iterator[Section]:
        """A comment speaks of its declaration, and of the overloads after it that have none."""
        subjects: dict[tuple[str, Doc], list[Entry]] = {}
        doc, file = None, ""
        for entry in self._group.entries:
            doc = entry.described.doc or (doc if entry.shader.file.shown == file else None)
            file = entry.shader.file.shown
            for each in filter(None, (entry.described.header if entry.is_main else None, doc)):
                subjects.setdefault((file, each), []).append(entry)
        distinct: dict[object, tuple[str, Doc, list[Entry]]] = {}
        for (file, doc), entries in subjects.items():
            if not doc.is_header:
                self.readers[file].compare(doc, [entry.written for entry in entries])
            said = tuple((tag.name, tag.text) for tag in doc.tags), bool(entries[0].fault)
            distinct.setdefault(said, (file, doc, []))[2].extend(entries)
        for file, doc, entries in distinct.values():
            reader, prototypes = self.readers[file], tuple(filter(None, map(_prototype, entries)))
            body = reader.description(doc)
            if not self._summary:
                self._summary = summary_of(body)
                body = body[1:] if body and _is_only(body[0], self._summary) else body
            title = "Description"
            if len(distinct) > 1 and prototypes and len(entries) < len(self._shown):
                title = ", ".join(
                    dict.fromkeys(f"{each.name}({', '.join(_identity(each)[1:])})" for each in prototypes)
                )
            sections = list(reader.sections(doc))
            if body or (title != "Description" and sections):
                sections.insert(0, Section("description", title, tuple(body), file, doc.tags[0].line))
            compiled = tuple(filter(None, (_prototype(each) for each in entries if each.definition)))
            is_checked = any(entry.definition or (entry.repeats and not entry.fault) for entry in entries)
            yield from (
                replace(each, subjects=compiled or prototypes) if is_checked else _unchecked(each)
                for each in sections
            )
        header = self._first.described.header
        if header and not distinct and (body := self.readers[self._file].description(header)):
            yield _unchecked(Section("file", "About its file", tuple(body), self._file, body[0].line))
        for item in self._option_texts(self._first.shader) if not self._summary else ():
            if item.name == self._group.title:
                self._summary = summary_of(self.readers[self._file].blocks(item.text, item.line))

    def _members(self) -> Iterator[Section]:
        described, reader = self._first.described, self.readers[self._file]
        tagged = {
            item.name: item for item in map(named, described.doc.all("property") if described.doc else ())
        }
        items = []
        for member, doc in zip(described.written.members, described.members, strict=True):
            body = reader.description(doc) if doc else []
            body += reader.entry(tagged[member.name], Kind.CODE)[1] if member.name in tagged else []
            items.append((words(f"{member.type} {member.name}", member.line, Kind.CODE), body))
        if any(body for _, body in items):
            yield Section("members", "Members", definitions(items), self._file, self._line)

    def _synopsis(self) -> Iterator[Node]:
        """The declarations that are neither prototypes nor variables, and why some were not checked."""
        others = [entry for entry in self._shown if not _prototype(entry) and not _variable(entry)]
        if others:
            yield _listing("\n".join(_with_condition(entry) for entry in others), self._line)
        reasons: dict[str, None] = {}
        for entry in self._shown:
            path, condition = path_of(entry.shader), entry.written.condition
            if fault := entry.fault:
                cause = fault.message.partition("\n")[0].removesuffix("; the nearest are:")
                where = (
                    f"line {fault.line}"
                    if fault.file == entry.shader.file.shown
                    else fault.file.rpartition("/")[2]
                )
                lead = "refgen cannot compile it" if fault.kind == "unchecked" else f"{path} does not compile"
                reasons[f"{lead}: {cause} ({where})."] = None
            elif not entry.definition and condition and _prototype(entry):
                reasons[f"What stands under {condition} in {path} was not compiled."] = None
        for reason in reasons:
            parts = words("Not checked.", self._line, Kind.STRONG), words(f" {reason}", self._line)
            yield Node(Kind.NOTE, 0, (Node(Kind.PARAGRAPH, self._line, parts),), role="warning")

    def _from_code(self) -> Iterator[Section]:
        group, line = self._group, self._line
        calls = [relative for relative, is_function in group.uses.items() if is_function]
        uses = [relative for relative, is_function in group.uses.items() if not is_function]
        is_function = self._first.written.signature is not None
        sources = [
            _listing(_with_condition(each), each.written.first)
            for each in self._shown
            if each.written.kind == "function"
        ]
        parts = (
            ("usage", "Usage", list(self._usage())),
            (
                "options",
                "Options",
                ()
                if self._first.written.is_default and self._first.written.parameters is None
                else self._options(),
            ),
            ("source", "Source", sources),
            ("calls", "Calls", _links(calls, line)),
            ("uses", "Uses", _links(uses, line)),
            ("used-by", "Called by" if is_function else "Used by", _links(group.used_by, line)),
        )
        for id, title, body in parts:
            if body:
                yield Section(id, title, tuple(body), self._file, line, is_checked=False)

    def _usage(self) -> Iterator[Node]:
        line, written = self._line, self._first.written
        for shader in self._shaders.values():
            path = path_of(shader)
            entry = next(entry for entry in self._group.entries if entry.shader is shader)
            place = "." if self._is_table else f", line {entry.written.line}."
            yield Node(
                Kind.PARAGRAPH, line, (words("In ", line), words(path, line, Kind.CODE), words(place, line))
            )
            lines = [f'#include "{path}"']
            if shader.outline.export == written.name:
                lines.append(f"#pragma glslify: {written.name} = require(./{path})")
            yield _listing("\n".join(lines), line)
            for tag in entry.described.header.all("use") if entry.described.header and entry.is_main else ():
                if text := "\n".join(each.removeprefix("- ") for each in tag.text.strip().split("\n")):
                    yield _listing(text, line, "text")
        if all(entry.written.kind == "prototype" for entry in self._shown):
            yield words(
                "The library only declares this function. Your shader defines it.", line, Kind.PARAGRAPH
            )
        if written.is_default and not self._is_table:
            yield words("To give it another value, define it before the #include.", line, Kind.PARAGRAPH)
        for stem, path in self._group.namesakes:
            link = replace(words(path, line, Kind.REFERENCE), target=stem)
            yield Node(Kind.PARAGRAPH, line, (link, words(f" defines {written.name} differently.", line)))

    def _options(self) -> tuple[Node, ...]:
        """Those that a header lists, that the file gives a default, and that it only tests."""
        items: dict[str, tuple[Node, list[Node]]] = {}
        for file, shader in self._shaders.items() if not self._is_table else ():
            defaults = {
                each.written.name: each.written for each in shader.declared if each.written.is_default
            }
            texts = {item.name: item for item in self._option_texts(shader)}
            for name in dict.fromkeys([*texts, *defaults, *shader.outline.switches]):
                item = texts.get(name, Named(name, "", self._line, ""))
                body = self.readers[file].blocks(item.text, item.line)
                if (default := defaults.get(name)) and default.value:
                    value = words("Default: ", item.line), words(default.value, item.line, Kind.CODE)
                    body.append(Node(Kind.PARAGRAPH, item.line, value))
                if name not in self._group.names:
                    items.setdefault(name, (words(name + item.type, item.line, Kind.CODE), body))
        return definitions(list(items.values()))

    def _option_texts(self, shader: ShaderFile) -> list[Named]:
        entries = (entry.described for entry in self._group.entries if entry.shader is shader)
        docs = dict.fromkeys(doc for each in entries for doc in (each.header, each.doc) if doc)
        return [item for doc in docs for tag in doc.all("options") for item in options(tag)]


def _prototype(entry: Entry) -> Prototype | None:
    """With the types that its macros stand for, if it was compiled."""
    written, compiled = entry.written, entry.definition and entry.definition.value
    line = written.line
    if isinstance(compiled, Signature):
        parameters = tuple(
            Parameter(str(each.type), each.name, line, () if each.direction == "in" else (each.direction,))
            for each in compiled.parameters
        )
        return Prototype(written.name, str(compiled.returns), parameters, line)
    if written.signature is None:
        return None
    parameters = tuple(
        Parameter(each.type, each.name, line, tuple(word for word in each.qualifiers if word.endswith("out")))
        for each in written.parameters or ()
    )
    return Prototype(written.name, written.type, parameters, line)


def _identity(prototype: Prototype) -> tuple[str, ...]:
    return prototype.name, *(parameter.type for parameter in prototype.parameters)


def _variable(entry: Entry) -> Variable | None:
    written = entry.written
    if written.kind not in ("constant", "uniform") or not written.type:
        return None
    qualifiers, _, type = written.type.rpartition(" ")
    return Variable(written.name, type, written.line, tuple(qualifiers.split()), written.value)


def _with_condition(entry: Entry) -> str:
    condition = entry.written.condition
    return f"// {condition}\n" * bool(condition) + textwrap.dedent(entry.described.source).strip("\n")


def _listing(code: str, line: int, role: str = "glsl") -> Node:
    return replace(words(code, line, Kind.LISTING), role=role)


def _links(relatives: Iterable[Relative], line: int) -> tuple[Node, ...]:
    parts: list[Node] = []
    for stem, name in sorted(relatives, key=lambda each: (each.name.casefold(), each)):
        parts += words(", ", line), Node(Kind.REFERENCE, line, (words(name, line, Kind.CODE),), target=stem)
    return (Node(Kind.PARAGRAPH, line, tuple(parts[1:])),) if parts else ()


def _is_only(block: Node, summary: str) -> bool:
    """Whether a block says no more than the summary, and has nothing to check or to link."""
    is_plain = all(child.kind is Kind.TEXT for child in block.children) and "=" not in summary
    return block.kind is Kind.PARAGRAPH and is_plain and " ".join(block.plain.split()) == summary


def _unchecked(section: Section) -> Section:
    """With its examples and figures as plain listings."""

    def as_listing(node: Node) -> Node:
        if node.example or node.figure:
            return _listing(
                node.example.code if node.example else node.figure.text if node.figure else "", node.line
            )
        return replace(node, children=tuple(map(as_listing, node.children))) if node.children else node

    return replace(section, body=tuple(map(as_listing, section.body)), is_checked=False)


def _under_one_title(sections: Sequence[Section]) -> Iterator[Section]:
    """A section that goes on from the one before has no title."""
    previous = ""
    for section in sections:
        yield replace(section, title="") if section.title == previous else section
        previous = section.title
