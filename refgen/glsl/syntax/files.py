"""Reading a shader from a file, however it was saved."""

from pathlib import Path

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_SOURCE_CHARACTERS
from refgen.text import text_of

_MOST_BYTES = 4 * (MAX_SOURCE_CHARACTERS + 1)  # UTF-32, with its byte order mark


def read_shader(path: Path) -> str:
    """The text of a shader. GLSL is ASCII outside comments, so any 8-bit encoding gives the same tokens."""
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise LimitExceeded(f"the source is longer than the limit of {MAX_SOURCE_CHARACTERS:,} characters")
    text = text_of(data)
    if "\0" in text:
        message = "the file has NUL bytes: it is binary, or UTF-16 with no byte order mark"
        raise GlslError(message, text.count("\n", 0, text.index("\0")) + 1)
    return text
