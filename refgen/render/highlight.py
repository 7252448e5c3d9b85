"""GLSL as coloured markup."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import Any, ClassVar

from markupsafe import Markup
from pygments.lexer import inherit
from pygments.lexers.graphics import GLShaderLexer
from pygments.token import Comment, Keyword, Name, Number, Punctuation

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import is_core
from refgen.glsl.catalog.types import Opaque
from refgen.render.links import Linker
from refgen.render.mentions import NAME_IN_CODE

_ANNOTATION = re.compile(r"(//\s*)(?:(<=.*?)(?=\s*=>|$))?(?:(\s*=>\s*)(.*))?")
_NEXT_SIGN = re.compile(r"\s*(\S?)")
_AFTER_A_VARIABLE = tuple("-+*/.;=[")


class _Lexer(GLShaderLexer):
    """Tries the commonest tokens first, and leaves a number's sign and suffix apart from it."""

    tokens: ClassVar[dict[str, Any]] = {
        "root": [
            (r"[\s;{}(),\[\]]+", Punctuation),
            (r"(0[xX][0-9a-fA-F]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)", Number),
            (r"[-+]", Punctuation),
            (r"/\*[\s\S]*?(\*/|\Z)", Comment.Multiline),
            (r"#[ \t]*\w+", Comment.Preproc),
            # Reserved words are ordinary names in the C of API pages, and in formulas.
            (r"(input|output|filter|active|half|common|fixed)\b", Name),
            inherit,
        ]
    }


_CLASSES = {
    Comment.Single: "c",
    Comment.Multiline: "c",
    Comment.Preproc: "k",
    Keyword: "k",
    Keyword.Reserved: "k",
    Keyword.Constant: "n",
    Number: "n",
}


@cache
def _lexer() -> _Lexer:
    return _Lexer()


def tidy(code: str) -> str:
    """A listing without the blank lines and the indentation that it has from its place in the source."""
    return textwrap.dedent(code.expandtabs(4)).strip("\n").rstrip()


def highlight(code: str, linker: Linker, catalog: Catalog, *, computed: bool = False) -> Markup:
    """`computed` says that the emulator computed the values after `// =>`."""
    parts: list[str] = []
    for style, run in groupby(_styled(code, catalog), key=itemgetter(0)):
        text = "".join(word for _, word in run)
        if style is None:
            parts.append(linker.text(text, NAME_IN_CODE))
        else:
            html = _annotated(text) if computed and style == "c" else escape(text)
            parts.append(f'<span class="{style}">{html}</span>')
    return Markup("".join(parts))


def _styled(code: str, catalog: Catalog) -> Iterator[tuple[str | None, str]]:
    """Each token with its CSS class. The catalog says what is a type, and what is a number's suffix."""
    suffixes = {scalar.suffix for scalar in catalog.types.scalars.values()}
    previous = None
    for start, token, text in _lexer().get_tokens_unprocessed(code):
        style = _CLASSES.get(token)
        if previous is Number and text.lower() in suffixes:
            style = "n"
        elif _is_type(text, code, start + len(text), catalog):
            style = "t"
        previous = token
        yield style, text


def _is_type(word: str, code: str, end: int, catalog: Catalog) -> bool:
    """Whether `word`, which ends at `end`, is a type there. Some type names have other uses too."""
    type = catalog.types.named(word)
    if not type and word not in catalog.types.generic_names:
        return False
    following = found[1] if (found := _NEXT_SIGN.match(code, end)) else ""
    if not type:  # `mat` may be a variable
        return following not in _AFTER_A_VARIABLE
    if isinstance(type, Opaque) and not is_core(catalog.type_support(word)):
        # Outside Vulkan, `texture2D` is a function and `sampler` may be a variable.
        is_call = following == "(" and word in catalog
        return not is_call and following not in (*_AFTER_A_VARIABLE, ",", ")")
    return True


def _annotated(comment: str) -> str:
    found = _ANNOTATION.fullmatch(comment)
    if not found:
        return escape(comment)
    opening, given, arrow, result = (escape(part or "") for part in found.groups())
    given = given and f'<span class="given">{given}</span>'
    result = result and f"<samp>{result}</samp>"
    return opening + given + arrow + result
