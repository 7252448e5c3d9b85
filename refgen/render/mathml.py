"""MathML as markup. Reading a page has left only tags and attributes that are safe to print."""

import unicodedata
from html import escape

from refgen.model import MathML

# MathML Core has these alphabets only as characters of their own. The style sheet draws the other variants.
# Each has Unicode's word for it, and the one for its older letters, such as ℝ.
_ALPHABETS = {
    "double-struck": ("DOUBLE-STRUCK", "DOUBLE-STRUCK"),
    "script": ("SCRIPT", "SCRIPT"),
    "bold-script": ("BOLD SCRIPT", "SCRIPT"),
    "fraktur": ("FRAKTUR", "BLACK-LETTER"),
    "bold-fraktur": ("BOLD FRAKTUR", "BLACK-LETTER"),
}


def math_html(math: MathML, *, displayed: bool) -> str:
    if displayed:
        return f'<span class="displayed"><math display="block">{_content(math, "")}</math></span>'
    return f"<math>{_content(math, '')}</math>"


def _content(element: MathML, variant: str) -> str:
    text = "".join(_letter(each, variant) for each in element.text) if variant in _ALPHABETS else element.text
    return escape(text) + "".join(_element(child, variant) for child in element.children)


def _element(element: MathML, variant: str) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in element.attributes)
    variant = dict(element.attributes).get("mathvariant", variant)
    return f"<{element.tag}{attributes}>{_content(element, variant)}</{element.tag}>"


def _letter(letter: str, variant: str) -> str:
    name = unicodedata.name(letter, "").removeprefix("LATIN ").replace("LETTER ", "")
    alphabet, older = _ALPHABETS[variant]
    for candidate in (f"MATHEMATICAL {alphabet} {name}", f"{older} {name}"):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return letter
