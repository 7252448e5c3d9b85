"""The sections of a page that come from its code: how to use it, its options, its source and its callers."""

import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from refgen.model import Kind, Node, Section
from refgen.source.code.files import Described, ShaderFile
from refgen.source.code.grouping import Entry, Group, Relative, path_of
from refgen.source.code.tags import Named, options
from refgen.source.code.text import TextReader, definitions, link, listing, words


def code_sections(group: Group, readers: Mapping[str, TextReader]) -> Iterator[Section]:
    """`readers` is by file."""
    first = group.shown[0]
    line = first.written.line
    calls = [relative for relative, is_function in group.uses.items() if is_function]
    uses = [relative for relative, is_function in group.uses.items() if not is_function]
    functions = [entry for entry in group.shown if entry.written.kind == "function"]
    is_option = first.written.is_default and first.written.parameters is None
    parts = (
        ("usage", "Usage", list(_usage(group, line))),
        ("options", "Options", () if is_option or group.is_table else _options(group, readers, line)),
        ("source", "Source", [listing(with_condition(each), each.written.first) for each in functions]),
        ("calls", "Calls", _links(calls, line)),
        ("uses", "Uses", _links(uses, line)),
        (
            "used-by",
            "Used by" if first.written.signature is None else "Called by",
            _links(group.used_by, line),
        ),
    )
    for id, title, body in parts:
        if body:
            yield Section(id, title, tuple(body), first.shader.file.shown, line, is_checked=False)


def with_condition(entry: Entry) -> str:
    """A declaration's source, below the `#if` that it stands under."""
    condition = entry.written.condition
    return f"// {condition}\n" * bool(condition) + textwrap.dedent(entry.described.source).strip("\n")


def option_texts(group: Group, shader: ShaderFile) -> list[Named]:
    entries = (entry.described for entry in group.entries if entry.shader is shader)
    docs = dict.fromkeys(doc for each in entries for doc in (each.header, each.doc) if doc)
    return [item for doc in docs for tag in doc.all("options") for item in options(tag)]


def _usage(group: Group, line: int) -> Iterator[Node]:
    written, by_path = group.shown[0].written, _first_in_each_file(group)
    for path, entry in by_path.items():
        place = "." if group.is_table else f", line {entry.written.line}."
        yield Node(
            Kind.PARAGRAPH, line, (words("In ", line), words(path, line, Kind.CODE), words(place, line))
        )
        lines = [f'#include "{each}"' for each in (*entry.needs, path)]
        if entry.shader.outline.export == written.name:
            lines.append(f"#pragma glslify: {written.name} = require(./{path})")
        yield listing("\n".join(lines), line)
        for tag in entry.described.header.all("use") if entry.described.header and entry.is_main else ():
            if text := "\n".join(each.removeprefix("- ") for each in tag.text.strip().split("\n")):
                yield listing(text, line, "text")
    if copies := sorted({path_of(entry.shader) for entry in group.entries} - by_path.keys()):
        yield words(f"Also in {', '.join(copies)}.", line, Kind.PARAGRAPH)
    if all(entry.written.kind == "prototype" for entry in group.shown):
        yield words("The library only declares this function. Your shader defines it.", line, Kind.PARAGRAPH)
    if written.is_default and not group.is_table:
        yield words("To give it another value, define it before the #include.", line, Kind.PARAGRAPH)
    for stem, path in group.namesakes:
        parts = link(path, stem, line), words(f" defines {written.name} differently.", line)
        yield Node(Kind.PARAGRAPH, line, parts)


def _first_in_each_file(group: Group) -> dict[str, Entry]:
    """By the file's path."""
    found: dict[str, Entry] = {}
    for entry in group.shown:
        found.setdefault(path_of(entry.shader), entry)
    return found


def _options(group: Group, readers: Mapping[str, TextReader], line: int) -> tuple[Node, ...]:
    """Those that a header lists, that the file gives a default, and that it only tests."""
    items: dict[str, tuple[Node, list[Node]]] = {}
    for entry in _first_in_each_file(group).values():
        shader, relevant = entry.shader, None if entry.is_main else _words_reached(group.title, entry.shader)
        defaults = {
            each.written.name: each.written.value for each in shader.declared if each.written.is_default
        }
        texts = {item.name: item for item in option_texts(group, shader)}
        for name in dict.fromkeys([*texts, *defaults, *shader.outline.switches]):
            item = texts.get(name, Named(name, "", line, ""))
            body = readers[shader.file.shown].blocks(item.text, item.line)
            if default := defaults.get(name):
                parts = words("Default: ", item.line), words(default, item.line, Kind.CODE)
                body.append(Node(Kind.PARAGRAPH, item.line, parts))
            if name != group.title and (relevant is None or name in relevant):
                items.setdefault(name, (words(name + item.type, item.line, Kind.CODE), body))
    return definitions(list(items.values()))


def _words_reached(name: str, shader: ShaderFile) -> set[str]:
    """Those of a name's declarations and their conditions, and of all that those name in the same file."""
    by_name: dict[str, list[Described]] = {}
    for each in shader.declared:
        by_name.setdefault(each.written.name, []).append(each)
    found, pending = {name}, [name]
    while pending:
        for each in by_name.get(pending.pop(), ()):
            new = set(re.findall(r"\w+", f"{each.written.condition} {each.source}")) - found
            found |= new
            pending += new
    return found


def _links(relatives: Collection[Relative], line: int) -> tuple[Node, ...]:
    """Those that share a name go by their stems, which have their files' names."""
    counts = Counter(each.name for each in relatives)
    parts: list[Node] = []
    for stem, name in sorted(relatives, key=lambda each: (each.name.casefold(), each)):
        parts += words(", ", line), link(name if counts[name] == 1 else stem, stem, line)
    return (Node(Kind.PARAGRAPH, line, tuple(parts[1:])),) if parts else ()
