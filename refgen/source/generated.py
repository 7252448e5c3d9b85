"""Fills in what a page leaves to the catalog: the values of constants, columns, and facts in a sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Kind, Node, Page, Section, Variable
from refgen.source import rules
from refgen.source.catalog_facts import Fact, NoFact, fact_named
from refgen.source.problems import excerpt
from refgen.source.tree import one_line

_OPENING = "{catalog:"
_MARKER = re.compile(r"\{catalog:([^{}]*)\}")
_USAGE = "write {catalog:FACT NAME}, or {catalog:FACT} in the header of a table's column after the first"
_NAMES = frozenset({Kind.CODE, Kind.FUNCTION, Kind.VARIABLE, Kind.CONSTANT, Kind.REFERENCE})
_VERBATIM = frozenset({Kind.CODE, Kind.LISTING})


def with_catalog_facts(page: Page, catalog: Catalog, diagnostics: list[Diagnostic]) -> Page:
    """`diagnostics` gains a finding for each fact that the catalog cannot give."""
    sections = tuple(_filled(section, catalog, diagnostics) for section in page.sections)
    variables = tuple(_with_value(variable, catalog) for variable in page.variables)
    return replace(page, sections=sections, variables=variables)


def _with_value(variable: Variable, catalog: Catalog) -> Variable:
    builtin = None if variable.value or "const" not in variable.qualifiers else catalog.lookup(variable.name)
    if not builtin or builtin.kind != "constant" or builtin.is_limit:
        return variable
    return replace(variable, value=builtin.declarations[0].initializer)


def _filled(section: Section, catalog: Catalog, diagnostics: list[Diagnostic]) -> Section:
    if not any(_OPENING in node.text for node in section.walk()):
        return section
    filler = _Filler(catalog, section.file, diagnostics)
    return replace(section, body=filler.nodes(section.body))


@dataclass
class _Filler:
    catalog: Catalog
    file: str
    diagnostics: list[Diagnostic]

    def nodes(self, nodes: Iterable[Node]) -> tuple[Node, ...]:
        filled: list[Node] = []
        for node in nodes:
            if node.kind in _VERBATIM:
                filled.append(node)
            elif node.kind is Kind.TEXT and _OPENING in node.text:
                filled += self._text(node)
            else:
                node = self._table(node) if node.kind is Kind.TABLE else node
                filled.append(replace(node, children=self.nodes(node.children)))
        return tuple(filled)

    def _text(self, node: Node) -> Iterator[Node]:
        line = node.line
        for index, part in enumerate(_MARKER.split(node.text)):
            if index % 2:
                yield from self._fact(part, line)
            elif part:
                if _OPENING in part:
                    self._report(line + part.count("\n", 0, part.index(_OPENING)), _USAGE)
                yield Node(Kind.TEXT, line, text=part)
            line += part.count("\n")

    def _fact(self, request: str, line: int) -> tuple[Node, ...]:
        match request.split():
            case [fact, name]:
                try:
                    return _inline(fact_named(fact, self.catalog)(name, self.catalog), line)
                except NoFact as error:
                    self._report(line, str(error))
            case _:
                self._report(line, _USAGE)
        return (Node(Kind.TEXT, line, text=f"{_OPENING}{request}}}"),)

    def _report(self, line: int, message: str) -> None:
        self.diagnostics.append(rules.GENERATED_TABLE.at(self.file, line, message))

    def _table(self, table: Node) -> Node:
        facts: dict[int, Fact] = {}  # by column
        children = []
        for row in table.children:
            if row.kind is Kind.ROW and row.role == "header":
                row = self._header(row, facts)
            elif row.kind is Kind.ROW and facts:
                row = self._row(row, facts)
            children.append(row)
        if facts and any(cell.columns > 1 or cell.rows > 1 for cell in table.walk()):
            self._report(table.line, "a table with a column from the catalog cannot have cells that span")
        return replace(table, children=tuple(children))

    def _header(self, row: Node, facts: dict[int, Fact]) -> Node:
        cells = list(row.children)
        for column, cell in enumerate(cells[1:], 1):
            if (marker := _MARKER.search(_prose(cell))) and len(marker[1].split()) < 2:
                cells[column] = _without(marker[0], cell)
                try:
                    facts[column] = fact_named(marker[1].strip(), self.catalog)
                except NoFact as error:
                    self._report(row.line, str(error))
        return replace(row, children=tuple(cells))

    def _row(self, row: Node, facts: dict[int, Fact]) -> Node:
        cells = list(row.children)
        cells += [Node(Kind.CELL, row.line)] * (max(facts) + 1 - len(cells))
        names = [one_line(node.plain) for node in cells[0].walk() if node.kind in _NAMES]
        if not names:
            self._report(row.line, "the row's first cell has no name in code for the catalog to look up")
            return row
        for column, fact in facts.items():
            if written := one_line(cells[column].plain):
                self._report(row.line, f"the catalog fills this column; remove '{excerpt(written)}'")
            try:
                texts = [fact(name, self.catalog) for name in names]
            except NoFact as error:
                self._report(row.line, str(error))
                continue
            # One answer for all the names, or else one for each in their order.
            separator = "; " if any("," in text for text in texts) else ", "
            text = texts[0] if len(set(texts)) == 1 else separator.join(texts)
            cells[column] = replace(cells[column], children=_inline(text, row.line))
        return replace(row, children=tuple(cells))


def _prose(node: Node) -> str:
    return "" if node.kind in _VERBATIM else node.text + "".join(map(_prose, node.children))


def _without(marker: str, node: Node) -> Node:
    text = re.sub(rf" ?{re.escape(marker)}", "", node.text, count=1)
    return replace(node, text=text, children=tuple(_without(marker, child) for child in node.children))


def _inline(text: str, line: int) -> tuple[Node, ...]:
    nodes = []
    for index, part in enumerate(text.split("`")):
        if part:
            words = Node(Kind.TEXT, line, text=part)
            nodes.append(Node(Kind.CODE, line, (words,)) if index % 2 else words)
    return tuple(nodes)
