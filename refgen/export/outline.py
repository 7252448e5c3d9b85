"""A whole page as blocks of text, in the order of a man page."""

from collections.abc import Iterator, Mapping

from refgen.export.layout import Block, Layout, Span, code_block, paragraph
from refgen.glsl.catalog import Catalog
from refgen.model import Example, ExampleResult, Kind, Node, Page, Parameter, Prototype, Variable, around_name

_WIDEST_PROTOTYPE = 72


def outline(page: Page, results: Mapping[Example, ExampleResult], catalog: Catalog) -> Iterator[Block]:
    """Everything below the page's name and summary."""
    layout = Layout(results, " ".join("".join(node.text for node in page.nodes).split()))
    yield from _section("Synopsis", _synopsis(page, layout))
    for section in page.sections:
        blocks = layout.blocks(section.body)
        if section.id == "versions":
            blocks = [*blocks, *_facts(page, catalog)]
        yield from _section(section.title, blocks)
    if not page.section("copyright"):
        yield from _section("Copyright", paragraph([Span(page.copyright)]))


def heading_names(page: Page) -> str:
    names = [name.text for name in page.names]
    return (
        ", ".join(names)
        if page.title in names or page.title.replace(",", "").split() == names
        else page.title
    )


def variable_text(variable: Variable) -> str:
    before, after = around_name(variable.type)
    return " ".join((*variable.qualifiers, before, variable.name + after))


def _section(title: str, blocks: list[Block]) -> list[Block]:
    return [Block("section", (Span(title),)), *blocks] if blocks else []


def _synopsis(page: Page, layout: Layout) -> list[Block]:
    """Declarations and the prose between them, by line. Neighbouring declarations share a block."""
    lines: list[tuple[int, str | Node]] = [(p.line, _prototype_text(p)) for p in page.prototypes]
    lines += [(v.line, variable_text(v) + (f" = {v.value};" if v.value else ";")) for v in page.variables]
    lines += [(node.line, node) for node in page.synopsis]
    blocks: list[Block] = []
    code: list[str] = []
    for _, item in sorted(lines, key=lambda pair: pair[0]):
        if isinstance(item, str):
            code.append(item)
        elif item.kind is Kind.LISTING:
            code.append(code_block(item.plain).text)
        else:
            blocks += [code_block("\n".join(code))] if code else []
            blocks += layout.blocks([item])
            code = []
    return [*blocks, code_block("\n".join(code))] if code else blocks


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


def _facts(page: Page, catalog: Catalog) -> list[Block]:
    """What the catalog adds to the page."""
    builtins = [builtin for name in page.names if (builtin := catalog.lookup(name.text))]
    stages = [
        stage.title
        for name, stage in catalog.stages.items()
        if any(name in builtin.stages for builtin in builtins)
    ]
    facts = {
        "Stages": ["all"] if len(stages) == len(catalog.stages) else stages,
        "Extensions": [name for b in builtins for s in b.support.values() for name in s.extensions],
        "Replaced by": [builtin.replacement for builtin in builtins if builtin.replacement],
    }
    for builtin in builtins:
        for language, names in builtin.equivalents.items():
            facts.setdefault(f"In {language}", []).extend(names)
    spans = [
        [Span(f"{title}: ", "strong"), Span(", ".join(dict.fromkeys(v)))] for title, v in facts.items() if v
    ]
    return [
        b
        for i, line in enumerate(spans, 1)
        for b in paragraph(line, "term" if i < len(spans) else "paragraph")
    ]
