"""One GLSL file of the source folder: what it declares, and what its comments say of each declaration."""

from bisect import bisect_right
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
        is_private = any(doc and doc.all("private") for doc in (self.doc, self.header))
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
    outline, comments = outline_of(text), comments_in(text)
    beside = Neighbours(comments, text, outline)
    # Those within a function's body describe nothing that has a page.
    bodies = {
        n for each in outline.declared if each.kind == "function" for n in range(each.first + 1, each.last)
    }
    docs = {comment: read_comment(comment) for comment in comments if comment.first not in bodies}

    def comment_on(first: int, last: int, taken: set[Comment]) -> Comment | None:
        for comment in (beside.above(first), beside.after(last)):
            if comment in docs and comment not in taken and not docs[comment].is_header:
                return comment
        return None

    own: dict[tuple[int, str], Comment | None] = {}  # `const float A = 0.0, B = 1.0;` has one for both
    for written in outline.declared:
        if (written.first, written.code) not in own:
            taken = {
                comment for (line, _), comment in list(own.items())[-1:] if comment and line == written.first
            }
            own[written.first, written.code] = comment_on(written.first, written.last, taken)
    headers = _headers(docs, set(own.values()), outline)
    starts = [0]
    for line in text.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    declared = []
    for written in outline.declared:
        comment = own[written.first, written.code]
        members = [
            comment_on(each.line, each.line, {comment} if comment else set()) for each in written.members
        ]
        header = (
            headers[max(bisect_right(headers, written.first, key=lambda pair: pair[0]) - 1, 0)][1]
            if headers
            else None
        )
        source = _source(text, starts[written.first - 1], starts[written.last] - 1, comment)
        declared.append(
            Described(
                written,
                comment and docs[comment],
                header,
                tuple(each and docs[each] for each in members),
                source,
            )
        )
    licences = dict.fromkeys(tag.text for doc in docs.values() for tag in doc.all("licence"))
    hashed = content_hash(ascii((file, text)).encode())
    return ShaderFile(
        file, outline, tuple(declared), "\n".join(licences), hashed, inputs, tuple(log.diagnostics)
    )


def _headers(docs: dict[Comment, Doc], taken: set[Comment | None], outline: Outline) -> list[tuple[int, Doc]]:
    """Each with its line. Without one that is marked as such, it is the first that comes before all code."""
    free = [(comment, doc) for comment, doc in docs.items() if comment not in taken and not doc.is_licence]
    start = min((each.first for each in outline.declared), default=0)
    marked = [(comment.first, doc) for comment, doc in free if doc.is_header]
    return (
        marked
        or [
            (comment.first, doc) for comment, doc in free if comment.last < start and not comment.is_trailing
        ][:1]
    )


def _source(text: str, start: int, end: int, comment: Comment | None) -> str:
    if comment and comment.end > start and comment.start < end:
        return (text[start : max(comment.start, start)] + text[comment.end : end]).strip()
    return text[start:end]
