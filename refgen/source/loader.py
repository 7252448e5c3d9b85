"""Reads a whole source folder, and on later calls only what changed."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Page, Reference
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
ReadEach = Callable[[Catalog, ReadPage, Sequence[PageFiles]], Iterable[Reading]]


def one_by_one(catalog: Catalog, read: ReadPage, files: Sequence[PageFiles]) -> Iterable[Reading]:
    return map(read, files)


class _Completed(NamedTuple):
    read: Page
    links: dict[str, Destination | None]
    page: Page


class Loader:
    def __init__(self, path: Path, catalog: Catalog, drafts: Mapping[Path, bytes] | None = None) -> None:
        """`drafts` are read in place of the files at those real paths, and may change between loads."""
        self._drafts = {} if drafts is None else drafts
        self._path = Path(path)
        self._catalog = catalog
        self._readings: dict[PageFiles, Reading] = {}
        self._complete: dict[str, _Completed] = {}  # by file

    def load(self, read_each: ReadEach = one_by_one) -> Reference:
        """Pages whose files have not changed are the same objects as last time."""
        discovery = Discovery(self._path, self._drafts)
        files = list(discovery.files())
        jobs, known = list(_jobs(files)), self._readings
        changed = [
            job for job in jobs if not (job in known and discovery.folder.unchanged(known[job].inputs))
        ]
        read = partial(_read_page, XmlFiles(discovery.folder, self._catalog))
        known.update(zip(changed, read_each(self._catalog, read, changed), strict=True))
        self._readings = {job: known[job] for job in jobs}

        readings = _without_parts_and_products(self._readings)
        diagnostics = [found for log in discovery.logs for found in log.diagnostics]
        diagnostics += [found for reading in readings.values() for found in reading.diagnostics]
        diagnostics += _stray_markdown(files, readings)
        unreadable = [*discovery.unreadable, *(file for r in readings.values() for file in r.unreadable)]
        pages: dict[str, tuple[Page, Reading]] = {}
        for page, reading in ((reading.page, reading) for reading in readings.values() if reading.page):
            # macOS and Windows take such names for the same file.
            first, _ = pages.setdefault(unicodedata.normalize("NFC", page.stem).casefold(), (page, reading))
            if first is not page:
                message = f"{first.file} already becomes {first.stem}.html; rename one of them"
                diagnostics.append(rules.SAME_STEM.at(page.file, 1, message))
                unreadable.append(page.file)
        named = self._completed(list(pages.values()))
        diagnostics += _repeated_topics(named)
        return Reference(
            named,
            tuple(sorted(set(diagnostics))),
            tuple(sorted(set(unreadable))),
            is_partial=not self._path.is_dir(),
        )

    def peek(self, stem: str) -> Page | None:
        """One page, without reading the others. It has only the names at its head."""
        discovery = Discovery(self._path, self._drafts)
        for job in _jobs(list(discovery.files())):
            if job[0].path.stem == stem:
                reading = read_file(*job, XmlFiles(discovery.folder, self._catalog))
                if (page := reading.page) and not reading.unreadable:
                    ids = Ids([(page, reading.labels)])
                    return with_links(page, {name: ids.find(name, page) for name in reading.linkends})
        return None

    def _completed(self, read: list[tuple[Page, Reading]]) -> tuple[Page, ...]:
        """The pages with what depends on the others: their further names, and their links by id."""
        earlier, self._complete = self._complete, {}
        ids = Ids((page, reading.labels) for page, reading in read)
        all_names = documented_names([page for page, _ in read], self._catalog)
        for (page, reading), names in zip(read, all_names, strict=True):
            links = {name: ids.find(name, page) for name in reading.linkends}
            known = earlier.get(page.file)
            if known is None or known.read is not page or (known.page.names, known.links) != (names, links):
                linked = with_links(page, links) if links else page
                known = _Completed(page, links, replace(linked, names=names))
            self._complete[page.file] = known
        return tuple(known.page for known in self._complete.values())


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
