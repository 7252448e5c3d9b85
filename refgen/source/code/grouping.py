"""Decides which declarations share a page, and what each page is called."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from refgen.glsl.library.chunks import WrittenParameter
from refgen.glsl.library.modules import Fault
from refgen.glsl.library.outline import Written
from refgen.glsl.library.units import Definition, Origin, Unit
from refgen.source.code.files import Described, ShaderFile
from refgen.source.code.tags import Doc
from refgen.source.names import is_safe_name

# A file with more values than this that have no comment is a table, such as a palette, and they share a page.
MANY_VALUES = 32
_LONGEST_STEM = 100
_CALL = re.compile(r"\b(\w+)\s*\(")
_FORMULA = re.compile(r"\b(\w+)\}?\([\w, ]*\)\s*=(?!=)")
# A declaration as it is written, and as it was compiled
_Pair = tuple[Described, Definition | None]


class Entry(NamedTuple):
    """A declaration as it is written, and what compiling it gave."""

    shader: ShaderFile
    described: Described
    definition: Definition | None  # None if it was not compiled
    fault: Fault | None  # why not, unless an `#if` leaves it out
    is_main: bool  # its file's header is about it
    needs: tuple[str, ...]  # the paths of the files that its own uses and does not include
    header_home: str = ""  # if that header is about none, the name whose page shows it
    repeats: bool = False  # an earlier entry of its page has the same code

    @property
    def written(self) -> Written:
        return self.described.written


class Relative(NamedTuple):
    stem: str
    name: str


@dataclass
class Group:
    """The declarations of one page."""

    title: str
    entries: list[Entry]
    stem: str = ""
    uses: dict[Relative, bool] = field(default_factory=dict)  # with whether each is a function
    used_by: dict[Relative, None] = field(default_factory=dict)
    namesakes: list[tuple[str, str]] = field(default_factory=list)  # the stem and file of other definitions
    block_names: list[Written] = field(
        default_factory=list
    )  # a uniform block's instance, or else its members

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(entry.written.name for entry in self.entries))

    @property
    def is_table(self) -> bool:
        return any(entry.written.name != self.title for entry in self.entries)

    @property
    def shown(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.repeats] or self.entries


def groups_of(
    shaders: Sequence[ShaderFile], units: Mapping[str, Unit], documented: Container[str], stems: Iterable[str]
) -> list[Group]:
    """`units` is by file. `documented` are the names that other pages answer for, and `stems` are theirs."""
    paths = {shader.file.shown: path_of(shader) for shader in shaders}
    entries = [entry for shader in shaders for entry in _entries(shader, units[shader.file.shown], paths)]
    defined = {entry.written.name for entry in entries if entry.written.kind != "prototype"}
    by_file: dict[str, list[Entry]] = {}
    for entry in _public(entries, defined):
        if entry.written.name not in documented:
            by_file.setdefault(entry.shader.file.shown, []).append(entry)
    by_name: dict[str, list[Group]] = {}
    tables = []
    for own in map(_with_header_homes, by_file.values()):
        values = [entry for entry in own if _is_plain_value(entry)]
        if len({entry.written.name for entry in values}) > MANY_VALUES:
            tables.append(Group(values[0].shader.file.path.name, values))
            own = [entry for entry in own if not _is_plain_value(entry)]
        same_name: dict[str, list[Entry]] = {}
        for entry in own:
            same_name.setdefault(entry.written.name, []).append(entry)
        for name, same in same_name.items():
            _join(by_name.setdefault(name, []), name, same)
    for namesakes in by_name.values():  # the one whose file is named for it gets its address
        namesakes.sort(key=lambda group: not _is_named_for(group.entries[0].shader, group.title))
    groups = [*(group for namesakes in by_name.values() for group in namesakes), *tables]
    _name(groups, by_name, {stem.casefold() for stem in stems}, {n for table in tables for n in table.names})
    for namesakes in by_name.values():
        for group in namesakes if namesakes[1:] else ():
            group.namesakes = [
                (each.stem, path_of(each.entries[0].shader)) for each in namesakes if each is not group
            ]
    for group in groups:
        group.block_names = [
            each
            for each in _block_names(group.entries[0])
            if each.name not in by_name and each.name not in documented
        ]
    _relate(groups, [entry for entry in entries if entry.written.name in documented])
    return groups


def path_of(shader: ShaderFile) -> str:
    """Below the source folder."""
    return "/".join(filter(None, (shader.file.family, shader.file.path.name)))


def _is_named_for(shader: ShaderFile, name: str) -> bool:
    """As `ease-in.glsl` is for `easeIn`."""
    return (
        len({text.replace("-", "").replace("_", "").lower() for text in (shader.file.path.stem, name)}) == 1
    )


def _entries(shader: ShaderFile, unit: Unit, paths: Mapping[str, str]) -> Iterator[Entry]:
    pairs = _with_definitions(shader, unit)
    blocked = {line: fault for (file, line), fault in unit.blocked.items() if file == shader.file.shown}
    subjects, needs = _subjects(shader, pairs), tuple(paths[file] for file in unit.borrowed if file in paths)
    for described, definition in pairs:
        written = described.written
        lines = range(written.first, written.last + 1)
        fault = unit.failure or next((blocked[line] for line in lines if line in blocked), None)
        is_main = bool(described.header) and written.name in subjects[described.header]
        yield Entry(shader, described, None if fault else definition, fault, is_main, needs)


def _with_definitions(shader: ShaderFile, unit: Unit) -> list[_Pair]:
    """What is written beside what was compiled. A macro may stand for a name, or for a whole declaration."""
    file = shader.file.shown
    names = {each.name for each in shader.outline.declared}
    macro_lines = {each.name: each.line for each in shader.outline.declared if each.kind == "macro"}
    by_line: dict[int, list[Definition]] = {}
    for each in unit.definitions:
        if not each.origin[0] and each.name in macro_lines:  # the prelude's macros have no place
            each = each._replace(origin=(file, macro_lines[each.name]))
        if each.origin[0] == file:
            by_line.setdefault(each.origin[1], []).append(each)
    pairs: list[_Pair] = []
    for described in shader.declared:
        written = described.written
        near = [each for line in range(written.first, written.last + 1) for each in by_line.get(line, ())]
        fitting = [each for each in near if each.name == written.name]
        fitting += (each for each in near if each.kind == written.kind and each.name not in names)
        if fitting:
            by_line[fitting[0].origin[1]].remove(fitting[0])
            described = described._replace(written=written._replace(name=fitting[0].name))
        pairs.append((described, fitting[0] if fitting else None))
    for each in chain.from_iterable(by_line.values()):
        if each.kind == "function" or each.name not in names:
            chunk = next(chunk for chunk in reversed(each.code.chunks) if each.name in chunk.names)
            parameters = tuple(WrittenParameter((), type, "") for type in chunk.signature)
            written = Written(
                each.name, each.kind, chunk.line, chunk.line, chunk.line, chunk.code, parameters=parameters
            )
            pairs.append((Described(written, None, None, (), chunk.code), each))
    return pairs


def _is_code(written: Written) -> bool:
    return written.kind == "struct" or (
        written.parameters is not None and not (written.is_default and written.name.isupper())
    )


def _subjects(shader: ShaderFile, pairs: Sequence[_Pair]) -> dict[Doc | None, set[str]]:
    """For each header of a file, the names that it describes. It may describe only the file."""
    definitions = [each for _, each in pairs if each]
    names = {each.origin: each.name for each in definitions}
    helpers = {
        names[use] for each in definitions for use in each.uses if names.get(use, each.name) != each.name
    }
    under: dict[Doc | None, list[Described]] = {None: []}
    for described, _ in pairs:
        under.setdefault(described.header, []).append(described)
    return {
        header: _described_by(header, declared, shader, helpers) if header else set()
        for header, declared in under.items()
    }


def _described_by(
    header: Doc, declared: Sequence[Described], shader: ShaderFile, helpers: Container[str]
) -> set[str]:
    """The file's namesake, what the header has a usage or a formula for, and what else stands out."""
    text = "\n".join(tag.text for tag in header.all("use", "description", "brief"))
    named = set((_CALL if header.has_fields else _FORMULA).findall(text))
    code = [each for each in declared if _is_code(each.written)]
    leading = [each for each in code if each.written.name not in helpers]
    if not code:
        leading = [each for each in declared if not each.written.is_default or len(declared) == 1]
    found = {each.written.name for each in leading}
    if len(found) > 1:
        found = {each.written.name for each in leading if header.has_fields and not each.doc}
    found |= named.intersection(each.written.name for each in code)
    return found | {each.written.name for each in declared if _is_named_for(shader, each.written.name)}


def _public(entries: Sequence[Entry], defined: Container[str]) -> Iterator[Entry]:
    """A prototype's comment goes to its definition, and it is kept only if the library's user defines it."""
    promised = {
        (entry.written.name, entry.written.signature): entry
        for entry in entries
        if entry.written.kind == "prototype" and entry.described.doc
    }
    for entry in entries:
        written, described = entry.written, entry.described
        prototype = promised.get((written.name, written.signature))
        if not (described.is_public and (prototype or entry).described.is_public):
            continue
        if written.kind != "prototype" or written.name not in defined:
            yield entry
        elif described.doc:
            yield entry._replace(repeats=True)


def _with_header_homes(entries: Sequence[Entry]) -> list[Entry]:
    """`entries` are those of one file that get pages."""
    used = {origin for entry in entries if entry.definition for origin in entry.definition.uses}

    def is_minor(entry: Entry) -> bool:
        return not (entry.definition and _is_code(entry.written)) or entry.definition.origin in used

    homes = {entry.described.header: entry.written.name for entry in sorted(entries, key=is_minor)[::-1]}
    homes |= {entry.described.header: "" for entry in entries if entry.is_main or not entry.described.header}
    return [
        each._replace(header_home=home) if (home := homes[each.described.header]) else each
        for each in entries
    ]


def _block_names(entry: Entry) -> list[Written]:
    block = entry.written
    declared = entry.shader.outline.declared if block.kind == "uniform" and block.members else ()
    return [each for each in declared if each.kind == "variable" and each.code == block.code]


def _is_plain_value(entry: Entry) -> bool:
    written = entry.written
    return written.kind in ("macro", "constant") and written.parameters is None and not entry.described.doc


def _join(namesakes: list[Group], name: str, entries: list[Entry]) -> None:
    """Put one file's declarations of a name on the first page that does not define it otherwise."""
    for group in namesakes:
        known: dict[object, set[str]] = {}
        for other in group.entries:
            if other.written.kind != "prototype":
                known.setdefault(other.written.signature, set()).add(other.written.code)
        joined = []
        for entry in entries:
            signature, code = entry.written.signature, entry.written.code
            rivals = [codes for key, codes in known.items() if None in (key, signature) or key == signature]
            if entry.written.kind != "prototype" and any(code not in codes for codes in rivals):
                break
            joined.append(entry._replace(repeats=entry.repeats or bool(rivals)))
        else:
            group.entries += joined
            return
    namesakes.append(Group(name, entries))


def _name(
    groups: Sequence[Group], by_name: Mapping[str, Sequence[Group]], taken: set[str], aliases: set[str]
) -> None:
    """A name is its page's stem wherever every file system allows that. Functions choose first."""
    firsts = sorted(
        (each[0] for each in by_name.values()), key=lambda group: group.entries[0].written.kind != "function"
    )
    for group in firsts:
        if is_safe_name(group.title) and group.title.casefold() not in taken:
            group.stem = group.title
            taken.add(group.stem.casefold())
    taken |= {name.casefold() for name in aliases}
    for group in (group for group in groups if not group.stem):
        entry, namesakes = group.entries[0], by_name.get(group.title, ())
        file = re.sub(r"\W+", "-", entry.shader.file.path.stem, flags=re.ASCII).strip("-")[:_LONGEST_STEM]
        if not namesakes:
            wanted = f"{file or 'file'}-values"
        else:
            wanted = (
                f"{group.title[:_LONGEST_STEM]}-{entry.written.kind if group is namesakes[0] else file[:64]}"
            )
        group.stem, number = wanted, 1
        while group.stem.casefold() in taken:
            number += 1
            group.stem = f"{wanted}-{number}"
        taken.add(group.stem.casefold())


def _relate(groups: Sequence[Group], elsewhere: Sequence[Entry]) -> None:
    """`elsewhere` are the declarations whose pages are written by hand."""
    placed: list[tuple[Group | None, Entry]] = [(None, entry) for entry in elsewhere]
    placed += ((group, entry) for group in groups for entry in group.entries)
    homes: dict[Origin, list[tuple[Group | None, Entry]]] = {}
    for group, entry in placed:
        if entry.definition and entry.written.kind != "macro":
            homes.setdefault(entry.definition.origin, []).append((group, entry))
    for group, entry in placed:
        if not (definition := entry.definition):
            continue
        words = {
            word for chunk in definition.code.chunks if chunk[:2] == definition.origin for word in chunk.used
        }
        for origin in definition.uses:
            for other, used in (on_line := homes.get(origin, ())):
                own, theirs = _relative(group, entry), _relative(other, used)
                if own.stem == theirs.stem or (on_line[1:] and theirs.name not in words):
                    continue
                if group:
                    group.uses[theirs] = used.written.signature is not None
                if other:
                    other.used_by[own] = None


def _relative(group: Group | None, entry: Entry) -> Relative:
    return Relative(group.stem if group else entry.written.name, entry.written.name)
