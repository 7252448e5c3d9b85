"""Text coming in from files, and going out to a terminal."""

import re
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
    from bs4 import dammit  # `refgen eval` reads no file, and would wait for it

    if not data:  # which it would log as undecodable
        return Decoded("", "utf-8", b"", None, False)
    declared = encoding.lower() if encoding else dammit.EncodingDetector.find_declared_encoding(data)
    # Named here, these come before whichever guesser happens to be installed.
    candidates = [*filter(None, [declared]), "utf-8", "windows-1252"]
    # A declaration that can be read as ASCII is not in UTF-16 or UTF-32, whatever it says.
    found = dammit.UnicodeDammit(data, user_encodings=candidates, exclude_encodings=["utf-16", "utf-32"])
    is_guessed = found.detector.chardet_encoding is not None
    return Decoded(
        found.unicode_markup or "",
        found.original_encoding or "utf-8",
        data.removesuffix(found.detector.markup),
        declared,
        (found.contains_replacement_characters or is_guessed) and bool(found.unicode_markup),
    )


def text_of(data: bytes) -> str:
    return decode(data).text


def harmless(text: str) -> str:
    """Control characters spelt out, so that a source cannot steer a terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
