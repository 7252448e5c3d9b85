"""Prototypes and variable declarations as HTML. A type or a qualifier links to the guide that explains it."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from html import escape

from markupsafe import Markup

from refgen.model import Parameter, Prototype, Variable, around_name
from refgen.render.links import anchor_tag


class DeclarationPrinter:
    def __init__(self, anchors: Mapping[str, str], guides: Mapping[str, str]) -> None:
        """`anchors` has the id for the first declaration of some names, and `guides` a URL for some words."""
        self._unplaced = dict(anchors)
        self._guides = guides
        self._parameters: dict[Hashable, str] = {}  # a page repeats its few
        self._words = cache(self._styled)

    def lines(self, declared: Iterable[Prototype | Variable]) -> Markup:
        return Markup("".join(map(self._line, declared)))

    def word(self, word: str) -> Markup:
        return Markup(self._linked(word))

    def _line(self, declared: Prototype | Variable) -> str:
        html = self._prototype(declared) if isinstance(declared, Prototype) else self._variable(declared)
        anchor = self._unplaced.pop(declared.name, None)
        return f'<span id="{anchor}">{html}\n</span>' if anchor else f"<span>{html}\n</span>"

    def _linked(self, word: str) -> str:
        return anchor_tag(url, escape(word)) if (url := self._guides.get(word)) else escape(word)

    def _styled(self, style: str, text: str) -> str:
        return text and f'<span class="{style}">{" ".join(map(self._linked, text.split(" ")))}</span>'

    def _typed(self, qualifiers: tuple[str, ...], printed_type: str, name: str) -> str:
        """A `float[4]` is declared as `float name[4]`."""
        element, after = around_name(printed_type)
        words = self._words("k", " ".join(qualifiers)), self._words("t", element.strip()), name
        return f"{' '.join(filter(None, words))}{escape(after)}"

    def _prototype(self, prototype: Prototype) -> str:
        """A long one breaks between its parameters, each of which is in an `i`."""
        parameters = ",</i> <i>".join(map(self._parameter, prototype.parameters))
        returns = prototype.returns and f"{self._words('t', prototype.returns)} "
        return f"{returns}<b>{escape(prototype.name)}</b>(<wbr><i>{parameters});</i>"

    def _parameter(self, parameter: Parameter) -> str:
        key = parameter.qualifiers, parameter.type, parameter.name
        if not (html := self._parameters.get(key)):
            name = f"<var>{escape(parameter.name)}</var>" if parameter.name else ""
            html = self._parameters[key] = self._typed(parameter.qualifiers, parameter.type, name)
        return f"[{html}]" if parameter.optional else html

    def _variable(self, variable: Variable) -> str:
        value = f' = <span class="n">{escape(variable.value)}</span>' if variable.value else ""
        return f"{self._typed(variable.qualifiers, variable.type, f'<b>{escape(variable.name)}</b>')}{value};"
