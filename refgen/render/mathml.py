"""MathML as markup. Reading a page has left only tags and attributes that are safe to print."""

from html import escape

from refgen.model import MathML


def math_html(math: MathML, *, displayed: bool) -> str:
    if displayed:
        return f'<span class="displayed"><math display="block">{_content(math)}</math></span>'
    return f"<math>{_content(math)}</math>"


def _content(element: MathML) -> str:
    return escape(element.text) + "".join(map(_element, element.children))


def _element(element: MathML) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in element.attributes)
    return f"<{element.tag}{attributes}>{_content(element)}</{element.tag}>"
