"""The faults that reading can find, and the log that collects them."""

import difflib
from collections.abc import Iterable
from enum import Enum

from refgen.model import Diagnostic, Severity

_ERROR, _WARNING = Severity.ERROR, Severity.WARNING


class Fault(Enum):
    """A rule's name, its severity and its description in the manual."""

    UNREADABLE = "xml/unreadable", _ERROR, "A file cannot be opened, or is empty or binary."
    MALFORMED = "xml/malformed", _ERROR, "A file is not well-formed XML, or a Markdown fence is not closed."
    ENCODING = "xml/encoding", _ERROR, "A file's bytes are not in its declared encoding, or mix two."
    LIMIT = "xml/limit", _ERROR, "A file is too large, nests too deeply or expands to too much."
    OUTSIDE = "xml/outside-folder", _ERROR, "A page, include or entity lies outside the source folder."
    SKIPPED_FOLDER = "xml/skipped-folder", _WARNING, "A link to a folder outside the source is not followed."
    INCLUDE = "xml/include", _ERROR, "An include is missing, broken or circular, or selects nothing."
    ENTITY = "xml/entity", _ERROR, "An entity file is missing or broken."
    PLACEHOLDER = "xml/placeholder", _ERROR, "A placeholder is unknown or misspelt."
    UNKNOWN_ELEMENT = "xml/unknown-element", _WARNING, "refgen does not know an element, and keeps its text."
    TEX = "xml/tex", _WARNING, "TeX between dollar signs cannot be read, and is printed as it stands."
    NOT_A_PAGE = "structure/not-a-page", _ERROR, "A file has the parts of a page but not the form of one."
    UNSAFE_NAME = "structure/unsafe-name", _ERROR, "A page or a name cannot be a file of the site."
    SAME_STEM = "structure/same-stem", _ERROR, "Two files would become the same page of the site."
    STRAY_MARKDOWN = "structure/stray-markdown", _WARNING, "A Markdown file is no page's examples or guide."
    DECLARATION = "structure/declaration", _WARNING, "A declaration cannot be read, and is kept as text."
    VERSION_CELL = "structure/version-cell", _WARNING, "A version table's cell says neither yes nor no."
    LOST_CELL = "structure/markdown-row", _ERROR, "A Markdown table's row has more cells than its header."
    UNSAFE_LINK = "link/unsafe", _WARNING, "A URL is neither a page nor on the web, so it is not linked."

    def __init__(self, rule: str, severity: Severity, description: str) -> None:
        self.rule = rule
        self.severity = severity
        self.description = description


class Unreadable(Exception):
    """A fault after which a file gives no page."""

    def __init__(self, fault: Fault, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.fault = fault
        self.message = message
        self.line = line


class Log:
    """The diagnostics of one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.diagnostics: list[Diagnostic] = []

    def report(self, fault: Fault, line: int, message: str) -> None:
        self.diagnostics.append(Diagnostic(self.file, line, fault.severity, fault.rule, message))

    def give_up(self, error: Unreadable) -> None:
        self.report(error.fault, error.line, error.message)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    matches = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(suggestion: str | None) -> str:
    return f"; did you mean {suggestion}?" if suggestion else ""


def excerpt(text: str, length: int = 60) -> str:
    """Source text on one short line, fit for a message."""
    line = " ".join(text.split())
    line = line if len(line) <= length else line[: length - 1] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)
