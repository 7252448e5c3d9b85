"""A page's declarations as blocks of text, each group with what it needs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from refgen.export.layout import StyledText, TextBlock, TextLayout, code_block, paragraph
from refgen.facts.declarations import Declared, Group, StageCoverage
from refgen.facts.signatures import Generics, generics
from refgen.facts.wording import VERDICTS, core, directives, lines_to_enable, listed, needs
from refgen.glsl.catalog import Catalog
from refgen.model import Node, Parameter, Prototype, Variable, around_name

_WIDEST_PROTOTYPE = 72


class TextSynopsis(NamedTuple):
    layout: TextLayout
    catalog: Catalog
    target: str | None  # the one to answer for, by its name

    def blocks(self, items: Iterable[Group | list[Node]]) -> list[TextBlock]:
        """The groups and the prose between them, then what their generic types stand for."""
        blocks: list[TextBlock] = []
        declared: list[Declared] = []
        for item in items:
            if isinstance(item, Group):
                blocks += [block for case in item.cases for block in self.requirements(case)]
                blocks.append(code_block("\n".join(map(_declaration_text, item.declared))))
                declared += item.declared
            else:
                blocks += self.layout.blocks(item)
        legend = " ".join(explanations(generics(declared, self.catalog.types)))
        return blocks + paragraph([StyledText(legend, "aside")])

    def requirements(self, case: StageCoverage) -> list[TextBlock]:
        """What one case needs: in the target, or else in each."""
        if self.target:
            target, state = self.catalog.targets[self.target], case.coverage.targets.get(self.target)
            text = (
                f"{VERDICTS[state.available if state else 'unknown'].format(target)} {case.label}".strip()
                + ":"
            )
            lines = lines_to_enable(state, target, self.catalog) if state else []
        else:
            plain, extended = core(case.coverage), needs(case.coverage)
            ways = [f"{where} with {' and '.join(routes[0]) or 'an extension'}" for where, routes in extended]
            where = "; ".join(filter(None, [plain, *ways])) or "In none of these versions"
            text = f"{where}{case.label and ', '}{case.label}:"
            lines = directives(extended[0].routes[0]) if len(extended) == 1 and not plain else []
        directive_blocks = [TextBlock("term", (StyledText(line, "code"),)) for line in lines]
        return [*paragraph([StyledText(text, "aside")], "term"), *directive_blocks]


def explanations(generic: Generics) -> Iterator[str]:
    """A sentence for each generic type."""
    for name, types in generic.meanings.items():
        yield f"{name} is {listed(types, 'or')}."
    if generic.prefixed:
        yield f"The g of {listed(generic.prefixed)} is nothing, i or u, for float, int or uint texels."


def variable_text(variable: Variable) -> str:
    before, after = around_name(variable.type)
    return " ".join((*variable.qualifiers, before, variable.name + after))


def prototype_line(prototype: Prototype) -> str:
    head = f"{prototype.returns} {prototype.name}".replace("* ", "*")
    return f"{head}({', '.join(map(_parameter_text, prototype.parameters))})"


def _declaration_text(declared: Declared) -> str:
    if isinstance(declared, Prototype):
        return _prototype_text(declared)
    return variable_text(declared).strip() + (f" = {declared.value};" if declared.value else ";")


def _prototype_text(prototype: Prototype) -> str:
    lines = [f"{prototype.returns} {prototype.name}(".replace("* ", "*")]
    for index, parameter in enumerate(prototype.parameters):
        text = _parameter_text(parameter) + ("," if index + 1 < len(prototype.parameters) else "")
        if len(lines[-1]) + len(text) + len(" );") > _WIDEST_PROTOTYPE:
            lines.append(f"        {text}")
        else:
            lines[-1] += f" {text}" if index else text
    return "\n".join(lines) + ");"


def _parameter_text(parameter: Parameter) -> str:
    variable = Variable(parameter.name, parameter.type, parameter.line, parameter.qualifiers)
    text = variable_text(variable).replace("* ", "*").strip()
    return f"[{text}]" if parameter.optional else text
