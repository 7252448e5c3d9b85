"""Prototypes and variable declarations, and what their generic types stand for."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from refgen.glsl.catalog.type_names import TypeNames
from refgen.model import Node, Page, Parameter, Prototype, Variable, around_name
from refgen.render.anchors import anchors


class Generics(NamedTuple):
    meanings: dict[str, tuple[str, ...]]  # the concrete types of `genType`, `mat` and the like
    prefixed: list[str]  # `gvec4`, `gsampler2D`: one rule explains them all


def declarations(page: Page, flow: Callable[[Iterable[Node]], str]) -> Markup:
    """In the source's order, among what else the section prints. `flow` prints that."""
    unplaced = dict(anchors(page).names)
    items: list[Prototype | Variable | Node] = [*page.prototypes, *page.variables, *page.synopsis]
    parts = []
    for is_prose, run in groupby(sorted(items, key=lambda i: i.line), key=lambda i: isinstance(i, Node)):
        if is_prose:
            parts.append(flow(item for item in run if isinstance(item, Node)))
        else:
            lines = (_line(i, unplaced.pop(i.name, None)) for i in run if not isinstance(i, Node))
            parts.append(f'<div class="code"><pre class="declarations">{"".join(lines)}</pre></div>\n')
    return Markup("".join(parts))


def _line(declared: Prototype | Variable, anchor: str | None) -> str:
    html = _prototype(declared) if isinstance(declared, Prototype) else _variable(declared)
    return f'<span id="{anchor}">{html}\n</span>' if anchor else f"<span>{html}\n</span>"


def generics(page: Page, types: TypeNames) -> Generics:
    printed = dict.fromkeys(word for name in _types(page) for word in name.partition("[")[0].split())
    members = {name: tuple(map(str, types.members(name))) for name in printed if name in types.generic_names}
    prefixed = [name for name in members if name.startswith("g") and types.named(name[1:])]
    return Generics({name: listed for name, listed in members.items() if name not in prefixed}, prefixed)


def _types(page: Page) -> Iterator[str]:
    for prototype in page.prototypes:
        yield prototype.returns
        yield from (parameter.type for parameter in prototype.parameters)


def _typed(qualifiers: tuple[str, ...], printed_type: str, name: str) -> str:
    """A `float[4]` is declared as `float name[4]`."""
    element, after = around_name(printed_type)
    words = [
        f'<span class="k">{escape(" ".join(qualifiers))}</span>' if qualifiers else "",
        f'<span class="t">{escape(element.strip())}</span>' if element else "",
        name,
    ]
    return f"{' '.join(filter(None, words))}{escape(after)}"


def _prototype(prototype: Prototype) -> str:
    """A long one breaks between its parameters, each of which is in an `i`."""
    parameters = ",</i> <i>".join(map(_parameter, prototype.parameters))
    returns = f'<span class="t">{escape(prototype.returns)}</span> ' if prototype.returns else ""
    return f"{returns}<b>{escape(prototype.name)}</b>(<wbr><i>{parameters});</i>"


def _parameter(parameter: Parameter) -> str:
    name = f"<var>{escape(parameter.name)}</var>" if parameter.name else ""
    html = _typed(parameter.qualifiers, parameter.type, name)
    return f"[{html}]" if parameter.optional else html


def _variable(variable: Variable) -> str:
    value = f' = <span class="n">{escape(variable.value)}</span>' if variable.value else ""
    return f"{_typed(variable.qualifiers, variable.type, f'<b>{escape(variable.name)}</b>')}{value};"
