"""Makes the page of some declarations, from what their comments say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.library import LIBRARY
from refgen.glsl.library.units import Signature
from refgen.model import Kind, Name, Node, Page, Parameter, Prototype, Section, Variable
from refgen.source import rules
from refgen.source.code.grouping import Entry, Group, path_of
from refgen.source.code.tags import Doc
from refgen.source.code.text import TextReader, definitions, link, listing, summary_of, words
from refgen.source.code.usage import code_sections, option_texts, with_condition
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
        self._shown = group.shown
        self._first = self._shown[0]
        self._file, self._line = self._first.shader.file.shown, self._first.written.line
        self._is_bare = not any(entry.described.doc or entry.is_main for entry in group.entries)
        self._summary = ""
        self._summary_section: Section | None = None
        self.readers: dict[str, TextReader] = {}
        for name, shader in self._shaders.items():
            log = Log(name)
            self.readers[name] = TextReader(
                ImageReader(folder, shader.file.path, reading.inputs, log), log, catalog
            )

    def page(self, companion: Companion) -> Page:
        sections = [*self._from_comments(), *self._members()]
        if companion.examples:
            is_compiled, examples = any(entry.definition for entry in self._shown), companion.examples
            sections.append(examples if is_compiled else self._left_out(examples, self._first))
        sections += *code_sections(self._group, self.readers), *self._about_its_file()
        sections.sort(key=lambda section: _LAST.index(section.id) if section.id in _LAST else -1)
        first_lines = {entry.written.name: entry.written for entry in reversed(self._shown)}
        names = [
            Name(name, first_lines[name].line, _KINDS.get(kind := first_lines[name].kind, kind))
            for name in self._group.names
        ]
        names += (Name(each.name, each.line, "variable") for each in self._group.block_names)
        prototypes: dict[str, Prototype] = {}
        for prototype in filter(None, map(_prototype, self._shown)):
            prototypes.setdefault(_identity(prototype), replace(prototype, line=self._line))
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
            prototypes=tuple(prototypes.values()),
            variables=tuple(filter(None, map(_variable, self._shown))),
            synopsis=tuple(self._synopsis()),
            copyright=" ".join(licences).strip(),
            opening_figures=companion.figures,
            keywords=(*keywords, *companion.keywords),
            is_generated=True,
            summary_section=self._summary_section,
        )

    def _from_comments(self) -> Iterator[Section]:
        comments = self._comments()
        notes: set[str] = set()
        for file, doc, entries in comments:
            reader, prototypes = self.readers[file], tuple(filter(None, map(_prototype, entries)))
            title = "Description"
            if len(comments) > 1 and prototypes and len(entries) < len(self._shown):
                title = ", ".join(dict.fromkeys(map(_identity, prototypes)))
            body, sections = reader.description(doc), []
            for section in reader.sections(doc):
                said = " ".join(node.plain for node in section.body)
                if section.id != "notes" or said not in notes:  # many files name the same author
                    sections.append(section)
                    notes.add(said)
            if body or (title != "Description" and sections):
                sections.insert(0, Section("description", title, tuple(body), file, doc.tags[0].line))
            if any(entry.definition or (entry.repeats and not entry.fault) for entry in entries):
                compiled = tuple(filter(None, (_prototype(each) for each in entries if each.definition)))
                sections = [replace(each, subjects=compiled or prototypes) for each in sections]
            else:
                sections = [self._left_out(each, entries[0]) for each in sections]
            if body and not self._summary:
                self._summary = summary_of(body)
                if title == "Description" and _is_only(body[0], self._summary):
                    whole = sections.pop(0)
                    self._summary_section = replace(whole, body=whole.body[:1])
                    sections[:0] = [replace(whole, body=whole.body[1:])] if body[1:] else []
            yield from sections
        if not self._summary:
            for item in option_texts(self._group, self._first.shader):
                if item.name == self._group.title:
                    self._summary = summary_of(self.readers[self._file].blocks(item.text, item.line))

    def _comments(self) -> list[tuple[str, Doc, list[Entry]]]:
        """Each with its file and what it speaks of: its declaration, and later overloads that have none."""
        subjects: dict[tuple[str, Doc], list[Entry]] = {}
        doc, file = None, ""
        for entry in self._group.entries:
            doc = entry.described.doc or (doc if entry.shader.file.shown == file else None)
            file = entry.shader.file.shown
            header = entry.described.header if entry.is_main else None
            for each in filter(None, (header, doc) if header and header.has_fields else (doc, header)):
                subjects.setdefault((file, each), []).append(entry)
        distinct: dict[object, tuple[str, Doc, list[Entry]]] = {}
        for (file, doc), entries in subjects.items():
            if not doc.is_header:
                self.readers[file].compare(doc, [entry.written for entry in entries])
            said = tuple((tag.name, tag.text) for tag in doc.tags), bool(entries[0].fault)
            distinct.setdefault(said, (file, doc, []))[2].extend(entries)
        return list(distinct.values())

    def _left_out(self, section: Section, entry: Entry) -> Section:
        """The section of code that was not compiled. A fault has a finding of its own."""
        if not entry.fault and any(node.example or node.figure for node in section.walk()):
            message = f"{entry.written.name} is under {entry.written.condition}, so its examples were not run"
            log = self.readers[entry.shader.file.shown].log
            log.report(rules.UNCOMPILED, entry.written.line, f"{message}; set library.defines in refgen.toml")
        return _unchecked(section)

    def _about_its_file(self) -> Iterator[Section]:
        """A header that describes no declaration is whole on one page, where its examples run."""
        for file, entry in {each.shader.file.shown: each for each in reversed(self._shown)}.items():
            header, reader = entry.described.header, self.readers[file]
            is_home = entry.header_home in self._group.names
            if not (header and (is_home or self._is_bare)):
                continue
            body = reader.description(header)
            if is_home:
                body += (node for section in reader.sections(header) for node in section.body)
            elif entry.header_home and body:
                body = [*[node for node in body if node.kind is Kind.PARAGRAPH][:1], *_more(entry, body)]
            if body:
                section = Section("file", "About its file", tuple(body), file, body[0].line, is_checked=False)
                yield section if is_home and not entry.fault else _unchecked(section)

    def _members(self) -> Iterator[Section]:
        described, reader = self._first.described, self.readers[self._file]
        tagged = (
            {item.name: item for item in reader.named(described.doc, "property")} if described.doc else {}
        )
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
            yield listing("\n".join(with_condition(entry) for entry in others), self._line)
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
        verdict = "Not all checked." if any(entry.definition for entry in self._shown) else "Not checked."
        for reason in reasons:
            parts = words(verdict, self._line, Kind.STRONG), words(f" {reason}", self._line)
            yield Node(Kind.NOTE, 0, (Node(Kind.PARAGRAPH, self._line, parts),), role="warning")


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
        Parameter(each.type, each.name, line, () if each.direction == "in" else (each.direction,))
        for each in written.parameters or ()
    )
    return Prototype(written.name, written.type, parameters, line)


def _identity(prototype: Prototype) -> str:
    return f"{prototype.name}({', '.join(parameter.type for parameter in prototype.parameters)})"


def _variable(entry: Entry) -> Variable | None:
    written = entry.written
    if written.kind not in ("constant", "uniform") or not written.type:
        return None
    qualifiers, _, type = written.type.rpartition(" ")
    return Variable(written.name, type, written.line, tuple(qualifiers.split()), written.value)


def _more(entry: Entry, header: Sequence[Node]) -> Iterator[Node]:
    if header[1:]:
        line, home = header[0].line, entry.header_home
        yield Node(
            Kind.PARAGRAPH,
            line,
            (words("Its whole comment is on the page of ", line), link(home, home, line), words(".", line)),
        )


def _is_only(block: Node, summary: str) -> bool:
    """Whether a block says no more than the summary, and has no link and no equation."""
    is_plain = all(child.kind is Kind.TEXT for child in block.children) and "=" not in summary
    return block.kind is Kind.PARAGRAPH and is_plain and " ".join(block.plain.split()) == summary


def _unchecked(section: Section) -> Section:
    """With its examples and figures as plain listings."""

    def as_listing(node: Node) -> Node:
        if node.example or node.figure:
            return listing(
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
