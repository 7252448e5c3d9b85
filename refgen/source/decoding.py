"""Bytes to text."""

import re

from refgen.source.problems import Fault, Log, Unreadable
from refgen.text import text_and_encoding

_DECLARATION = re.compile(r"\A<\?xml\s[^<>]*\?>")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def decode(data: bytes, log: Log) -> str:
    """The text of a file, with every line end as LF."""
    from bs4.dammit import EncodingDetector

    declared = EncodingDetector.find_declared_encoding(data)
    text, used = text_and_encoding(data, declared)
    if not used.startswith("utf") and used != declared:
        _report_doubt(data, declared, used, log)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        hint = " (UTF-16 needs a byte order mark)" if control[0] == "\0" else ""
        message = f"the file is binary, or damaged: it holds the control character {control[0]!a}{hint}"
        raise Unreadable(Fault.UNREADABLE, message, text.count("\n", 0, control.start()) + 1)
    return text


def without_declaration(text: str) -> str:
    """Decoded XML without `<?xml ...?>`, whose encoding no longer applies."""
    return _DECLARATION.sub(lambda match: blank(match[0]), text)


def blank(text: str) -> str:
    """Just the line ends of `text`, so that what follows keeps its line."""
    return "\n" * text.count("\n")


def _report_doubt(data: bytes, declared: str | None, used: str, log: Log) -> None:
    """UnicodeDammit says nothing when a bad byte makes it take the next encoding."""
    as_utf8 = data.decode("utf-8", "replace")
    line = as_utf8.count("\n", 0, as_utf8.find("\ufffd")) + 1
    if declared:
        log.report(Fault.ENCODING, line, f"the file declares {declared} but is not in it; read as {used}")
    elif not as_utf8.replace("\ufffd", "").isascii():
        log.report(Fault.ENCODING, line, f"the file is partly UTF-8 and partly not; read as {used}")
