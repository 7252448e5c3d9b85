"""The GLSL files of a source folder: read, compiled and made into pages, each as a cached task."""

import fnmatch
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.library.contents import CompiledLibrary
from refgen.glsl.library.linking import index_of
from refgen.glsl.library.units import Compiler, Unit
from refgen.inputs import Inputs
from refgen.model import Diagnostic, Page, Reference
from refgen.paths import is_inside, real_path
from refgen.pipeline.cache import digest
from refgen.pipeline.catalogs import ProjectCatalog, compiler_settings, finding_for
from refgen.pipeline.config import Config
from refgen.pipeline.options import JobOptions
from refgen.pipeline.workers import Task, Work
from refgen.source import rules
from refgen.source.code.files import ShaderFile, read_shader_file
from refgen.source.code.grouping import Group, groups_of
from refgen.source.code.pages import read_group
from refgen.source.discovery import Discovery, SourceFile
from refgen.source.math_text import math_text
from refgen.source.reading import Reading

_DEMO_FOLDERS = frozenset({"demo", "demos"})
_WORD = re.compile(r"[A-Za-z_]\w*")


class LibraryFolder(NamedTuple):
    root: Path
    discovery: Discovery
    shaders: list[SourceFile]
    markdown: list[SourceFile]


class WithLibrary(NamedTuple):
    reference: Reference
    catalog: Catalog
    digests: dict[str, str]
    catalog_digest: str  # of what any page may depend on, whatever names it uses


def find_library(source: Path, config: Config, inputs: Inputs) -> LibraryFolder:
    """A GLSL file that is named alone is compiled among those of the project's source, or of its folder."""
    settings, root = config.library, source
    suffixes = tuple(f".{suffix}" for suffix in settings.suffixes)
    if source.is_file() and config.source and is_inside(source, real_path(config.source)):
        root = config.source
    elif source.is_file() and source.suffix.lower() in suffixes:
        root = source.parent
    discovery = Discovery(root, inputs, (*suffixes, ".md"), any_file=True)
    shaders: list[SourceFile] = []
    markdown: list[SourceFile] = []
    for file in discovery.files():
        folders, names = file.family.split("/"), [PurePosixPath(file.family, file.path.name)]
        if (
            settings.exclude
            and settings.folder
            and file.path.is_relative_to(home := real_path(settings.folder))
        ):
            names.append(PurePosixPath(file.path.relative_to(home).as_posix()))
        if _DEMO_FOLDERS.isdisjoint(folders) and not any(
            _is_excluded(name, settings.exclude) for name in names
        ):
            (markdown if file.suffix == ".md" else shaders).append(file)
    return LibraryFolder(root if root.is_dir() else root.parent, discovery, shaders, markdown)


def _is_excluded(path: PurePosixPath, patterns: Sequence[str]) -> bool:
    """`path` is below the source folder or the project's. A pattern that matches a folder takes all in it."""
    for pattern in patterns:
        spellings = {pattern.strip("/").removeprefix("./"), pattern.replace("**/", "")}
        for each in (path, *path.parents[:-1]):
            if any(fnmatch.fnmatchcase(str(each), spelling) for spelling in spellings):
                return True
    return False


def add_library(
    folder: LibraryFolder,
    written: Reference,
    digests: Mapping[str, str],
    own: ProjectCatalog,
    config: Config,
    options: JobOptions,
    inputs: Inputs,
) -> WithLibrary:
    """`written` has the pages of the other dialects, and `digests` is of those."""
    shaders = _read(folder, options, inputs)
    readable = [shader for shader in shaders if not shader.is_unreadable]
    units = _compile(readable, folder.root, own, config, options, inputs)
    documented = {name for name, page in written.pages_by_name.items() if not page.is_guide}
    groups = groups_of(readable, units, documented, (page.stem for page in written.pages))
    readings = _make_pages(groups, folder, own, options, inputs)

    library = CompiledLibrary(
        own.catalog.base, own.prelude, {f: u for f, u in units.items() if u is not own.prelude}
    )
    pages = [*written.pages, *(reading.page for _, reading in readings if reading.page)]
    digests = dict(digests)
    owners: dict[str, Group] = {}
    for group, (key, reading) in zip(groups, readings, strict=True):
        assert reading.page
        digests[reading.page.key], owners[reading.page.key] = digest(key, reading.inputs), group
    scopes, files_digest = {}, digest(sorted(library.files))
    for page in pages:
        words, entries = _words(page), owners[page.key].entries if page.key in owners else []
        used = library.selection(
            words,
            [entry.definition for entry in entries if entry.definition],
            {e.written.name for e in entries},
        )
        scopes[page.key] = library.catalog_of(used)
        digests[page.key] = digest(
            digests[page.key], [each.digest for each in used], "include" in words and files_digest
        )
    catalog = library.catalog_of(library.everything, scopes)

    found = [
        *_without_strays(written, readings),
        *(each for shader in shaders for each in shader.diagnostics),
    ]
    found += (finding_for(fault) for unit in units.values() for fault in unit.faults)
    found += (each for _, reading in readings for each in reading.diagnostics)
    unreadable = [*written.unreadable, *(shader.file.shown for shader in shaders if shader.is_unreadable)]
    unreadable += (file for _, reading in readings for file in reading.unreadable)
    reference = replace(
        written,
        pages=tuple(pages),
        diagnostics=tuple(sorted(set(found))),
        unreadable=tuple(sorted(set(unreadable))),
    )
    types = {
        name: str(catalog.types.members(name))
        for name in catalog.types.generic_names
        if name not in catalog.base.types.generic_names
    }
    return WithLibrary(reference, catalog, digests, digest(own.digest, types))


def _read(folder: LibraryFolder, options: JobOptions, inputs: Inputs) -> list[ShaderFile]:
    read = partial(read_shader_file, folder.discovery.folder)
    tasks = [
        Task(digest("shader", folder.discovery.folder.root, file), partial(read, file))
        for file in folder.shaders
    ]
    with Work("Reading GLSL", tasks, options, lambda shader: inputs.match(shader.inputs)) as work:
        shaders = [work.result(task) for task in tasks]
    for shader in shaders:
        inputs.update(shader.inputs)
    return shaders


def _compile(
    shaders: Sequence[ShaderFile],
    root: Path,
    own: ProjectCatalog,
    config: Config,
    options: JobOptions,
    inputs: Inputs,
) -> dict[str, Unit]:
    """By file. One that belongs to the prelude has the prelude's unit."""
    settings = compiler_settings(own.catalog.base, config.library, root)
    names = {shader.file.shown: settings.files.named(shader.file.path) for shader in shaders}
    in_prelude = {
        inputs.real(str(Path(file).absolute())) for file in (own.prelude.short_names if own.prelude else ())
    }
    others = [shader for shader in shaders if inputs.real(str(shader.file.path)) not in in_prelude]
    index = index_of({names[shader.file.shown].as_posix(): shader.outline for shader in others})
    compiler, tasks = Compiler(settings, index), {}
    common = digest(own.digest, config.library, root, Path.cwd())
    for shader in others:
        macros = [(each.name, each.line) for each in shader.outline.declared if each.kind == "macro"]
        work = partial(compiler.compile, names[shader.file.shown], macros)
        tasks[shader.file.shown] = Task(
            digest("compile", common, shader.digest), work, len(shader.outline.code_lines)
        )

    def is_current(unit: Unit) -> bool:
        return inputs.match(unit.inputs) and all(
            index.get(name) == found for name, found in unit.sought.items()
        )

    with Work("Compiling", tasks.values(), options, is_current) as compiling:
        units = {file: compiling.result(task) for file, task in tasks.items()}
    for unit in units.values():
        inputs.update(unit.inputs)
    return (dict.fromkeys(names, own.prelude) if own.prelude else {}) | units


def _make_pages(
    groups: Sequence[Group], folder: LibraryFolder, own: ProjectCatalog, options: JobOptions, inputs: Inputs
) -> list[tuple[str, Reading]]:
    """Each with a digest of what it was made from, apart from the files that it read."""
    markdown: dict[str, list[SourceFile]] = {}
    for file in folder.markdown:
        if file.path.parent.name != "guides":
            markdown.setdefault(file.path.stem, []).append(file)
    tasks = []
    for group in groups:
        home = group.entries[0].shader.file.family
        named = markdown.get(group.stem) or ([] if group.namesakes else markdown.get(group.title, []))
        examples = min(named, key=lambda file: file.family != home, default=None)
        entries = [
            (each.shader.digest, each.written[:3], each.definition and each.definition.digest, *each[3:])
            for each in group.entries
        ]
        related = [*group.uses.items()], [*group.used_by], group.namesakes, group.block_names
        key = digest("page", own.digest, folder.discovery.folder.root, group.stem, entries, related, examples)
        tasks.append(
            Task(key, partial(read_group, folder.discovery.folder, own.catalog.base, group, examples))
        )
    with Work("Reading comments", tasks, options, lambda reading: inputs.match(reading.inputs)) as work:
        readings = [(task.key, work.result(task)) for task in tasks]
    for _, reading in readings:
        inputs.update(reading.inputs)
    return readings


def _without_strays(written: Reference, readings: Sequence[tuple[str, Reading]]) -> Iterator[Diagnostic]:
    """Among code alone, Markdown that belongs to no page is a change log or the like."""
    used = {file for _, reading in readings for file in reading.saved}
    has_pages = any(not page.is_guide for page in written.pages)
    for found in written.diagnostics:
        if found.rule != rules.STRAY_MARKDOWN.name or (has_pages and found.file not in used):
            yield found


def _words(page: Page) -> set[str]:
    """All by which a page's checks may ask the catalog for a name."""
    texts = [
        page.stem,
        page.summary,
        *(name.text for name in page.names),
        *(each.text for each in page.opening_figures),
    ]
    texts += (f"{each.name} {each.type}" for each in page.variables)
    for prototype in page.prototypes:
        texts += prototype.name, prototype.returns, *(each.type for each in prototype.parameters)
    for section in page.sections:
        for node in section.walk():
            if node.example:
                texts.append(node.example.code)
            elif node.figure:
                texts += node.figure.text, *node.figure.words
            elif section.is_checked:
                texts.append(math_text(node.math) if node.math else node.text)
    return set(_WORD.findall(" ".join(texts)))
