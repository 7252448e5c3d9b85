"""MathML Core as markup."""

from markupsafe import escape

from refgen.model import MathML

# Anything else could carry a link, a style or a script, or end the math element early.
_TAGS = frozenset({
    "mi", "mn", "mo", "ms", "mtext", "mspace", "mrow", "mfrac", "msqrt", "mroot", "mstyle", "merror",
    "mpadded", "mphantom", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mmultiscripts",
    "mprescripts", "mtable", "mtr", "mtd",
})  # fmt: skip
_ATTRIBUTES = frozenset({
    "accent", "accentunder", "columnalign", "columnspan", "depth", "displaystyle", "fence", "form", "height",
    "largeop", "linethickness", "lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "rowspan",
    "rspace", "scriptlevel", "separator", "stretchy", "symmetric", "voffset", "width",
})  # fmt: skip


def math_html(math: MathML, *, displayed: bool) -> str:
    content = _content(math) if math.tag == "math" else _element(math)
    if displayed:
        return f'<span class="math displayed"><math display="block">{content}</math></span>'
    return f"<math>{content}</math>"


def _content(element: MathML) -> str:
    return str(escape(element.text)) + "".join(map(_element, element.children))


def _element(element: MathML) -> str:
    tag = element.tag if element.tag in _TAGS else "mrow" if element.children else "mtext"
    attributes = "".join(
        f' {key}="{escape(value)}"' for key, value in element.attributes if key in _ATTRIBUTES
    )
    return f"<{tag}{attributes}>{_content(element)}</{tag}>"
