"""The text of a source file, and the faults in how it was saved."""

import re

from refgen.source import rules
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.text import Decoded

_DECLARATION = re.compile(r"\A<\?xml\s[^<>]*\?>")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# A character of UTF-8 as Windows-1252 shows it, such as "Ã©".
_GARBLED = r"(?:[Â-ß]|[à-ï][\xa0-¿Œ-™])[\xa0-¿Œ-™]"


def source_text(decoded: Decoded, log: Log) -> str:
    """The text of a file, with every line end as LF."""
    text = decoded.text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        hint = " (UTF-16 needs a byte order mark)" if control[0] == "\0" else ""
        message = f"the file is binary, or damaged: it holds the control character {control[0]!a}{hint}"
        raise Unreadable(rules.UNREADABLE, message, text.count("\n", 0, control.start()) + 1)
    if decoded.is_damaged:
        line = text.count("\n", 0, text.find("\ufffd")) + 1
        log.report(
            rules.ENCODING,
            line,
            f"some bytes are not {decoded.encoding}; declare the file's encoding, or save it as UTF-8",
        )
    elif decoded.encoding == "windows-1252" != decoded.declared:
        _report_doubt(text, decoded.declared, log)
    return text


def without_declaration(text: str) -> str:
    """Decoded XML without `<?xml ...?>`, whose encoding no longer applies."""
    return _DECLARATION.sub(lambda match: blank(match[0]), text)


def blank(text: str) -> str:
    """Just the line ends of `text`, so that what follows keeps its line."""
    return "\n" * text.count("\n")


def _report_doubt(text: str, declared: str | None, log: Log) -> None:
    """Windows-1252 takes nearly any bytes, so a damaged file ends up as that."""
    found = re.finditer(rf"{_GARBLED}|(?P<stray>[^\0-\x7f])", text)
    stray = next((match.start() for match in found if match["stray"]), 0)
    line = text.count("\n", 0, stray) + 1
    if declared:
        log.report(
            rules.ENCODING,
            line,
            f"the file declares {excerpt(declared)} but is not in it; read as windows-1252",
        )
    elif re.search(_GARBLED, text):
        log.report(rules.ENCODING, line, "the file is partly UTF-8 and partly not; read as windows-1252")
