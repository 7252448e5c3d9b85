"""Text coming in from files, and going out to a terminal."""

import logging
import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# UnicodeDammit logs an empty file as undecodable, which would reach standard error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def text_and_encoding(data: bytes, declared: str | None = None) -> tuple[str, str]:
    from bs4 import UnicodeDammit

    # The list is spelt out, or the result would depend on whether a guesser such as chardet is installed.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", declared or "utf-8", "windows-1252", "latin-1"])
    return decoded.unicode_markup or "", decoded.original_encoding or "utf-8"


def text_of(data: bytes) -> str:
    return text_and_encoding(data)[0]


def harmless(text: str) -> str:
    """Control characters spelt out, so that a source cannot steer a terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
