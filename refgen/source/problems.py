"""Collects what goes wrong while a file is read."""

from refgen.model import Diagnostic
from refgen.rules import Rule


class Unreadable(Exception):
    """A fault after which a file gives no page."""

    def __init__(self, rule: Rule, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.rule = rule
        self.message = message
        self.line = line


class Log:
    """The diagnostics of one file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.diagnostics: list[Diagnostic] = []

    def report(self, rule: Rule, line: int, message: str) -> None:
        self.diagnostics.append(rule.at(self.file, line, message))

    def give_up(self, error: Unreadable) -> None:
        self.report(error.rule, error.line, error.message)


def excerpt(text: str, length: int = 60) -> str:
    """Source text on one short line, fit for a message."""
    line = " ".join(text.split())
    line = line if len(line) <= length else line[: length - 1] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)
