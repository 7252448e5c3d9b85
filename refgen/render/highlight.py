"""GLSL as coloured markup."""

import re
import textwrap
from functools import cache
from html import escape
from itertools import groupby
from typing import Any, ClassVar

from markupsafe import Markup
from pygments.lexer import inherit
from pygments.lexers.graphics import GLShaderLexer
from pygments.token import Comment, Keyword, Name, Number, Punctuation

from refgen.render.links import Linker
from refgen.render.mentions import NAME_IN_CODE

_ANNOTATION = re.compile(r"(//\s*)(?:(<=.*?)(?=\s*=>|$))?(?:(\s*=>\s*)(.*))?")


class _Lexer(GLShaderLexer):
    """Keeps a literal's suffix with it, and tries the commonest tokens first."""

    tokens: ClassVar[dict[str, Any]] = {
        "root": [
            (r"[\s;{}(),\[\]]+", Punctuation),
            (r"(0[xX][0-9a-fA-F]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)(lf|LF|[fFuU])?", Number),
            (r"[-+]", Punctuation),
            (r"/\*[\s\S]*?(\*/|\Z)", Comment.Multiline),
            (r"#[ \t]*\w+", Comment.Preproc),
            # Reserved words are ordinary names in the C of API pages, and in formulas.
            (r"(input|output|filter|active|half|common|fixed)\b", Name),
            (r"gen[FDIUB]?Type\b|g(vec[234]|(sampler|image)[123CB]\w+)\b", Keyword.Type),
            inherit,
        ]
    }


_CLASSES = {
    Comment.Single: "c",
    Comment.Multiline: "c",
    Comment.Preproc: "k",
    Keyword: "k",
    Keyword.Reserved: "k",
    Keyword.Type: "t",
    Keyword.Constant: "n",
    Number: "n",
}


@cache
def _lexer() -> _Lexer:
    return _Lexer()


def tidy(code: str) -> str:
    """A listing without the blank lines and the indentation that it has from its place in the source."""
    return textwrap.dedent(code.expandtabs(4)).strip("\n").rstrip()


def highlight(code: str, linker: Linker, *, computed: bool = False) -> Markup:
    """`computed` says that the emulator stands behind the values after `// =>`."""
    parts: list[str] = []
    tokens = _lexer().get_tokens_unprocessed(code)
    for style, run in groupby(tokens, key=lambda token: _CLASSES.get(token[1])):
        text = "".join(token[2] for token in run)
        if style is None:
            parts.append(linker.text(text, NAME_IN_CODE))
        else:
            html = _annotated(text) if computed and style == "c" else escape(text)
            parts.append(f'<span class="{style}">{html}</span>')
    return Markup("".join(parts))


def _annotated(comment: str) -> str:
    found = _ANNOTATION.fullmatch(comment)
    if not found:
        return escape(comment)
    opening, given, arrow, result = (escape(part or "") for part in found.groups())
    given = given and f'<span class="given">{given}</span>'
    result = result and f"<samp>{result}</samp>"
    return opening + given + arrow + result
