"""Text coming in from files, and going out to a terminal."""

import re
from functools import cache
from typing import NamedTuple

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Decoded(NamedTuple):
    """A file's text, with its line ends as saved, and how it was stored."""

    text: str
    encoding: str
    mark: bytes  # the byte order mark, if it has one
    declared: str | None  # the encoding that the file claims, where no mark overrules it
    is_damaged: bool  # no encoding fits, so `text` has U+FFFD for some bytes

    def encode(self, text: str) -> bytes:
        """`text` as this file would store it. Raises UnicodeEncodeError if its encoding lacks a character."""
        return self.mark + text.encode(self.encoding)


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Go by a byte order mark, `encoding` or an XML declaration; failing those, UTF-8, then Windows-1252."""
    from bs4 import dammit  # slow to import, and not every command reads a file

    _silence_decoder()
    dammit.chardet_module = None  # or the text would depend on which guessers happen to be installed
    # A declaration that can be read as ASCII is not in UTF-16 or UTF-32, whatever it says.
    found = dammit.UnicodeDammit(
        data, user_encodings=[encoding] if encoding else [], exclude_encodings=["utf-16", "utf-32"]
    )
    return Decoded(
        found.unicode_markup or "",
        found.original_encoding or "utf-8",
        data.removesuffix(found.detector.markup),
        encoding.lower() if encoding else found.detector.declared_encoding,
        found.contains_replacement_characters and bool(found.unicode_markup),
    )


@cache
def _silence_decoder() -> None:
    """It logs an empty file as undecodable, which would reach standard error."""
    import logging

    logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def text_of(data: bytes) -> str:
    return decode(data).text


def harmless(text: str) -> str:
    """Control characters spelt out, so that a source cannot steer a terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
