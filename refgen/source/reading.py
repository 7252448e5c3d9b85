"""Reads one file, in whichever dialect, into a page or the reasons why there is none."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from refgen.inputs import Fingerprints, Inputs
from refgen.model import Diagnostic, Figure, Page
from refgen.source import docsgl, rules
from refgen.source.assembly import assemble, local_name, root_line
from refgen.source.decoding import source_text
from refgen.source.discovery import SourceFile
from refgen.source.docbook import Companion, Identity, read_refentry
from refgen.source.folder import Folder
from refgen.source.generated import with_catalog_facts
from refgen.source.guides import read_companion, read_guide
from refgen.source.images import ImageReader
from refgen.source.labels import label
from refgen.source.names import stem_fault
from refgen.source.parsing import XmlFiles
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.prose import ProseReader
from refgen.source.tree import SourceElement
from refgen.text import decode


@dataclass
class Reading:
    """What one file, with its examples, gave. A file that is not a page gives nothing at all."""

    page: Page | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    inputs: Fingerprints = field(default_factory=dict)
    saved: dict[str, str] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)  # what to call each id
    linkends: set[str] = field(default_factory=set)  # the ids that it links to, on whichever page
    is_web_page: bool = False  # a whole HTML document, which some tool may have built from a source


def read_file(file: SourceFile, examples: SourceFile | None, files: XmlFiles) -> Reading:
    reading, log = Reading(), Log(file.shown)
    identity = Identity(file.path.stem, file.family)
    pictures = ImageReader(files.folder, file.path, reading.inputs, log)
    try:
        text = _text(file, files.folder, reading, log)
        if file.suffix == ".md":
            reading.page = read_guide(text, identity, pictures, log)
        elif root := (_docbook if file.suffix == ".xml" else _html)(text, file, files, reading, log):
            companion = read_examples(examples, files.folder, reading) if examples else Companion()
            reading.labels = label(root)
            prose = ProseReader(root, reading.labels, pictures, files.catalog, log)
            reading.page, reading.linkends = read_refentry(root, identity, companion, prose), prose.linkends
        if reading.page:
            page = replace(reading.page, saved=reading.saved)
            reading.page = with_catalog_facts(page, files.catalog, reading.diagnostics)
        if reading.page and (fault := stem_fault(identity.stem)):
            raise Unreadable(rules.UNSAFE_NAME, f"a page cannot be named '{excerpt(identity.stem)}': {fault}")
    except Unreadable as error:
        log.give_up(error)
        reading.page = None
        reading.unreadable.append(file.shown)
    reading.diagnostics += log.diagnostics
    return reading


def opening_figures(markdown: str, path: Path) -> tuple[Figure, ...]:
    """The figures at the top of the Markdown beside a page."""
    log = Log(str(path))
    pictures = ImageReader(Folder(path.parent, Inputs()), path, {}, log)
    try:
        return read_companion(markdown, pictures, log).figures
    except Unreadable:  # its own page has the finding
        return ()


def _docbook(
    text: str, file: SourceFile, files: XmlFiles, reading: Reading, log: Log
) -> SourceElement | None:
    root = files.parse(text, file.path, reading.inputs, log)
    tag = local_name(root.tag)
    if tag == "refentry":
        return assemble(root, file.path, files, reading.inputs, log)
    if root.find(".//{*}refnamediv") is not None:
        message = f"the root element is <{excerpt(tag)}>, but a page is one <refentry> in a file of its own"
        raise Unreadable(rules.NOT_A_PAGE, message, root_line(root))
    return None


def _html(text: str, file: SourceFile, files: XmlFiles, reading: Reading, log: Log) -> SourceElement | None:
    if not text.strip():
        raise Unreadable(rules.UNREADABLE, "the file is empty")
    reading.is_web_page = docsgl.is_whole_document(text)
    if reading.is_web_page and not docsgl.mentions_refentry(text):
        return None
    parsed = files.parse(docsgl.as_xml(text), file.path, reading.inputs, log)
    fragment = assemble(parsed, file.path, files, reading.inputs, log)
    if not fragment.elements():
        raise Unreadable(rules.NOT_A_PAGE, "the file holds no HTML")
    root = docsgl.as_docbook(fragment)
    if root.tag == "refentry":
        return root
    if part := root.first("refentry", "refnamediv", "refsect1"):
        raise Unreadable(
            rules.NOT_A_PAGE, 'a page is one <div class="refentry"> in a file of its own', part.line
        )
    return None


def read_examples(file: SourceFile, folder: Folder, reading: Reading) -> Companion:
    """The Markdown beside a page."""
    log, companion = Log(file.shown), Companion()
    pictures = ImageReader(folder, file.path, reading.inputs, log)
    try:
        companion = read_companion(_text(file, folder, reading, log), pictures, log)
    except Unreadable as error:
        log.give_up(error)
        reading.unreadable.append(file.shown)
    reading.diagnostics += log.diagnostics
    return companion


def _text(file: SourceFile, folder: Folder, reading: Reading, log: Log) -> str:
    decoded = decode(folder.read(file.path, reading.inputs))
    reading.saved[file.shown] = decoded.text
    return source_text(decoded, log)
