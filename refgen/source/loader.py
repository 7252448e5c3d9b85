"""Reads a whole source folder."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.inputs import Fingerprints, Inputs
from refgen.model import Diagnostic, Name, Page, Reference
from refgen.source import rules
from refgen.source.crossrefs import Destination, Ids, with_links
from refgen.source.discovery import Discovery, SourceFile
from refgen.source.names import documented_names
from refgen.source.parsing import XmlFiles
from refgen.source.problems import excerpt
from refgen.source.reading import Reading, read_file
from refgen.spelling import nearest

PageFiles = tuple[SourceFile, SourceFile | None]  # a file, and the Markdown beside it
ReadPage = Callable[[PageFiles], Reading]  # it can be pickled
ReadEach = Callable[[Path, ReadPage, Sequence[PageFiles]], Iterable[Reading]]  # the path is the folder's


class Origin(NamedTuple):
    """All that a page was made from, besides the catalog."""

    files: PageFiles
    inputs: Fingerprints
    names: tuple[Name, ...]
    links: dict[str, Destination | None]


def load(path: Path, catalog: Catalog) -> Reference:
    """The pages below a folder, or those beside a file."""
    return read_folder(path, catalog, Inputs(), lambda root, read, files: map(read, files))[0]


def read_folder(
    path: Path, catalog: Catalog, inputs: Inputs, read_each: ReadEach, *, among_code: bool = False
) -> tuple[Reference, dict[str, Origin]]:
    """The pages, and the origin of each by its key. `inputs` gains all that was looked at.

    `among_code` says that the folder has GLSL files, so its HTML and XML are pages only if they say so.
    """
    discovery = Discovery(path, inputs, any_file=among_code)
    files = list(discovery.files())
    jobs, read = list(_jobs(files)), partial(_read_page, XmlFiles(discovery.folder, catalog))
    every = dict(zip(jobs, read_each(discovery.folder.root, read, jobs), strict=True))
    for reading in every.values():
        inputs.update(reading.inputs)

    readings = _without_parts_and_products(every)
    if among_code:
        readings = {job: each for job, each in readings.items() if _is_meant_as_page(job[0], each)}
    diagnostics = [found for log in discovery.logs for found in log.diagnostics]
    diagnostics += [found for reading in readings.values() for found in reading.diagnostics]
    diagnostics += _stray_markdown(files, readings)
    unreadable = [*discovery.unreadable, *(file for r in readings.values() for file in r.unreadable)]
    by_stem: dict[str, tuple[Page, PageFiles]] = {}
    for job, reading in readings.items():
        if page := reading.page:
            # macOS and Windows take such names for the same file.
            first, _ = by_stem.setdefault(unicodedata.normalize("NFC", page.stem).casefold(), (page, job))
            if first is not page:
                message = f"{first.file} already becomes {first.stem}.html; rename one of them"
                if Path(first.file).parent != Path(page.file).parent:
                    message += ", or list their folders under [editions] in refgen.toml"
                diagnostics.append(rules.SAME_STEM.at(page.file, 1, message))
                unreadable.append(page.file)
    pages, origins = _completed(list(by_stem.values()), readings, catalog)
    diagnostics += _repeated_topics(pages)
    reference = Reference(
        pages, tuple(sorted(set(diagnostics))), tuple(sorted(set(unreadable))), is_partial=not path.is_dir()
    )
    return reference, origins


def peek(path: Path, catalog: Catalog, stem: str) -> Page | None:
    """One page, without reading the others. It has only the names at its head."""
    discovery = Discovery(path, Inputs())
    for job in _jobs(list(discovery.files())):
        if job[0].path.stem == stem:
            reading = read_file(*job, XmlFiles(discovery.folder, catalog))
            if (page := reading.page) and not reading.unreadable:
                ids = Ids([(page, reading.labels)])
                return with_links(page, {name: ids.find(name, page) for name in reading.linkends})
    return None


def _completed(
    read: list[tuple[Page, PageFiles]], readings: dict[PageFiles, Reading], catalog: Catalog
) -> tuple[tuple[Page, ...], dict[str, Origin]]:
    """The pages with what depends on the others: their further names, and their links by id."""
    ids = Ids((page, readings[job].labels) for page, job in read)
    pages, origins = [], {}
    for (page, job), names in zip(read, documented_names([page for page, _ in read], catalog), strict=True):
        links = {name: ids.find(name, page) for name in sorted(readings[job].linkends)}
        linked = with_links(page, links) if links else page
        pages.append(linked if names == page.names else replace(linked, names=names))
        origins[page.key] = Origin(job, readings[job].inputs, names, links)
    return tuple(pages), origins


def _read_page(xml_files: XmlFiles, files: PageFiles) -> Reading:
    return read_file(*files, xml_files)


def _jobs(files: list[SourceFile]) -> Iterator[PageFiles]:
    markdown = {_without_suffix(file): file for file in files if file.suffix == ".md"}
    markup = {_without_suffix(file) for file in files if file.suffix != ".md"}
    for file in files:
        if file.suffix != ".md":
            yield file, markdown.get(_without_suffix(file))
        elif (
            file.path.parent.name == "guides" and not _is_readme(file) and _without_suffix(file) not in markup
        ):
            yield file, None


def _without_parts_and_products(readings: dict[PageFiles, Reading]) -> dict[PageFiles, Reading]:
    """Leave out what is only a piece of a page, and web pages that were built from one."""
    parts = {
        path for (file, _), r in readings.items() if r.page for path in r.inputs.keys() - {str(file.path)}
    }
    sources = {file.path.stem for (file, _), r in readings.items() if not r.is_web_page}
    return {
        job: reading
        for job, reading in readings.items()
        if (reading.page or str(job[0].path) not in parts)
        and not (reading.is_web_page and job[0].path.stem in sources)
    }


def _is_meant_as_page(file: SourceFile, reading: Reading) -> bool:
    return (
        file.suffix == ".md" or bool(reading.page) or "refentry" in reading.saved.get(file.shown, "refentry")
    )


def _stray_markdown(files: list[SourceFile], readings: dict[PageFiles, Reading]) -> Iterator[Diagnostic]:
    used = {path for reading in readings.values() for path in reading.inputs}
    used |= {
        str(examples.path) for (_, examples), reading in readings.items() if examples and reading.unreadable
    }
    for file in files:
        if file.suffix == ".md" and str(file.path) not in used and not _is_readme(file):
            beside = [
                f.path.stem
                for (f, md), r in readings.items()
                if r.page and f.family == file.family and not md
            ]
            message = (
                "no page beside it has its name, and it is not in a folder named guides, so it is not read"
            )
            meant = nearest(file.path.stem, beside)
            yield rules.STRAY_MARKDOWN.at(
                file.shown, 1, message + (f"; did you mean {meant}.md?" if meant else "")
            )


def _repeated_topics(pages: tuple[Page, ...]) -> Iterator[Diagnostic]:
    explained = Reference(pages).topics
    for page in pages:
        for topic in page.topics:
            first_page, first = explained[topic.term]
            if first is not topic:
                message = f"{first_page.file} already explains {excerpt(topic.term)}, and links lead there"
                yield rules.SAME_TOPIC.at(page.file, topic.line, message)


def _without_suffix(file: SourceFile) -> str:
    return file.shown[: -len(file.suffix)]


def _is_readme(file: SourceFile) -> bool:
    return file.path.stem.lower() == "readme"
