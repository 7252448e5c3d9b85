"""One GLSL file of the source folder: what it declares, and what its comments say of each declaration."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from refgen.glsl.library.outline import Outline, Written, outline_of
from refgen.inputs import Fingerprints, content_hash
from refgen.model import Diagnostic
from refgen.source.code.comments import Comment, Neighbours, comments_in
from refgen.source.code.tags import Doc, read_comment
from refgen.source.decoding import source_text
from refgen.source.discovery import SourceFile
from refgen.source.folder import Folder
from refgen.source.problems import Log, Unreadable
from refgen.text import decode


class Described(NamedTuple):
    written: Written
    doc: Doc | None
    header: Doc | None  # the comment on its file, or on its part of the file
    members: tuple[Doc | None, ...]
    source: str  # without its comment

    @property
    def is_public(self) -> bool:
        is_private = any(doc and doc.is_private for doc in (self.doc, self.header))
        return not is_private and self.written.name != "main" and self.written.kind != "variable"


class ShaderFile(NamedTuple):
    file: SourceFile
    outline: Outline
    declared: tuple[Described, ...]
    licence: str
    digest: str
    inputs: Fingerprints
    diagnostics: tuple[Diagnostic, ...]
    is_unreadable: bool = False


def read_shader_file(folder: Folder, file: SourceFile) -> ShaderFile:
    inputs: Fingerprints = {}
    log = Log(file.shown)
    try:
        text = source_text(decode(folder.read(file.path, inputs)), log)
    except Unreadable as error:
        log.give_up(error)
        return ShaderFile(file, outline_of(""), (), "", "", inputs, tuple(log.diagnostics), True)
    outline = outline_of(text)
    comments = _Comments(text, outline)
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    declared = []
    for written in outline.declared:
        own = comments.own.get((written.first, written.code))
        members = tuple(comments.doc(comments.beside(each.line, each.line, own)) for each in written.members)
        source = _source(text, starts[written.first - 1], starts[written.last] - 1, own)
        declared.append(
            Described(written, comments.doc(own), comments.header(written.first), members, source)
        )
    hashed = content_hash(ascii((file, text)).encode())
    return ShaderFile(
        file, outline, tuple(declared), comments.licence, hashed, inputs, tuple(log.diagnostics)
    )


class _Comments:
    """Those of one file, each with what it describes."""

    def __init__(self, text: str, outline: Outline) -> None:
        in_bodies: set[int] = set()
        for written in outline.declared:
            in_bodies.update(range(written.first + 1, written.last) if written.kind == "function" else ())
        comments = [comment for comment in comments_in(text) if comment.first not in in_bodies]
        self._neighbours = Neighbours(comments, text, outline)
        self._docs = {comment: read_comment(comment) for comment in comments}
        self.licence = "\n".join(tag.text for doc in self._docs.values() for tag in doc.all("licence"))
        # By the first line and the code of a declaration, which may have several names
        self.own: dict[tuple[int, str], Comment | None] = {}
        previous = None
        for written in outline.declared:
            if (key := (written.first, written.code)) not in self.own:
                self.own[key] = self.beside(written.first, written.last, previous)
                previous = self.own[key] or previous
        self._follow_names(outline)
        self._headers = self._find_headers(min((each.first for each in outline.declared), default=0))

    def doc(self, comment: Comment | None) -> Doc | None:
        return self._docs[comment] if comment else None

    def beside(self, first: int, last: int, taken: Comment | None) -> Comment | None:
        for comment in (self._neighbours.above(first), self._neighbours.after(last)):
            if comment and comment != taken and not self._docs[comment].is_header:
                return comment
        return None

    def header(self, line: int) -> Doc | None:
        """The last one above a line, or else the first."""
        at = bisect_right(self._headers, line, key=lambda comment: comment.first)
        return self._docs[self._headers[max(at - 1, 0)]] if self._headers else None

    def _follow_names(self, outline: Outline) -> None:
        """`@name` says what a comment is on, where a helper stands between the two."""
        for comment, doc in self._docs.items():
            named = [each for each in outline.declared if each.name == doc.name] if doc.name else []
            keys = [(each.first, each.code) for each in named]
            free = [key for key in keys if not self.own[key]]
            if free and not doc.is_header and all(self.own[key] != comment for key in keys):
                self.own = {key: None if each == comment else each for key, each in self.own.items()}
                self.own[free[0]] = comment

    def _find_headers(self, first_declaration: int) -> list[Comment]:
        """Without one that is marked as such, it is the first comment before all declarations."""
        taken = set(self.own.values())
        free = [each for each, doc in self._docs.items() if each not in taken and not doc.is_licence]
        leading = [each for each in free if each.last < first_declaration and not each.is_trailing]
        return [each for each in free if self._docs[each].is_header] or leading[:1]


def _source(text: str, start: int, end: int, comment: Comment | None) -> str:
    if comment and comment.end > start and comment.start < end:
        return (text[start : max(comment.start, start)] + text[comment.end : end]).strip()
    return text[start:end]
