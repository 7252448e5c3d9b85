"""A whole page, or what an extension adds, as blocks of text in the order of a man page."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from refgen.export.layout import StyledText, TextBlock, TextLayout, code_block, indented, paragraph
from refgen.export.setup_text import setup_blocks
from refgen.export.synopsis import TextSynopsis
from refgen.facts.declarations import Declarations, StageCoverage, declarations
from refgen.facts.extensions import Additions
from refgen.facts.names import Facts, NameFacts
from refgen.facts.restrictions import claims
from refgen.facts.setup import page_setup
from refgen.facts.version_rows import completed
from refgen.facts.wording import directives
from refgen.figures import figure_tables
from refgen.glsl.catalog import Catalog
from refgen.model import Example, ExampleResult, Node, Page
from refgen.source.catalog_facts import stage_list

_LAST_SECTIONS = ("seealso", "copyright")
_SETUP = "What it takes to use it"


def outline(
    page: Page, results: Mapping[Example, ExampleResult], catalog: Catalog, target: str | None = None
) -> Iterator[TextBlock]:
    """Everything below the page's name and summary. `target` is the one that declarations answer for."""
    facts = Facts(catalog)
    prose = " ".join("".join(node.text for node in page.nodes).split())
    layout = TextLayout(results, prose, figure_tables(page, catalog))
    synopsis, declared = TextSynopsis(layout, catalog, target), declarations(page, facts)
    sections = [_section(each.title, layout.blocks(_completed(each.body, facts))) for each in page.sections]
    end = next((i for i, each in enumerate(page.sections) if each.id in _LAST_SECTIONS), len(sections))
    setup = page_setup(page, facts)
    if target:
        setup = setup.for_target(catalog.targets[target])
    sections[end:end] = [
        _section("Availability", _availability(page, facts, declared, synopsis)),
        _section("Added by extensions", synopsis.blocks(declared.additions)),
        _section(_SETUP, list(setup_blocks(setup, len(page.names)))),
    ]
    yield from _section("Synopsis", synopsis.blocks(declared.printed))
    yield from (block for section in sections for block in section)
    if not page.section("copyright"):
        yield from _section("Copyright", paragraph([StyledText(page.copyright)]))


def extension_outline(added: Additions) -> Iterator[TextBlock]:
    yield from _section("Synopsis", [code_block(line) for line in directives((added.extension.name,))])
    parts = enumerate(added.description.split("`"))
    yield from _section(
        "Description", paragraph([StyledText(text, "code" if index % 2 else "") for index, text in parts])
    )
    lists = {
        title: [_with_others(name, added) for name in names] for title, names in added.builtins().items()
    }
    for title, names in {**lists, **added.words(), **added.others()}.items():
        yield from _section(title, paragraph([StyledText(", ".join(names))]))
    yield from _section(_SETUP, list(setup_blocks(added.setup, 1)))


def _with_others(name: str, added: Additions) -> str:
    others = " or ".join(" and ".join(route) for route in added.also_needed.get(name, ()))
    return f"{name} (also needs {others})" if others else name


def heading_names(page: Page) -> str:
    names = [name.text for name in page.names]
    return (
        ", ".join(names)
        if page.title in names or page.title.replace(",", "").split() == names
        else page.title
    )


def _section(title: str, blocks: list[TextBlock]) -> list[TextBlock]:
    return [TextBlock("section", (StyledText(title),)), *blocks] if blocks else []


def _completed(nodes: Iterable[Node], facts: Facts) -> tuple[Node, ...]:
    """The nodes, with their version tables as the site shows them."""
    return tuple(
        replace(node, table=completed(node.table, facts).table)
        if node.table
        else replace(node, children=_completed(node.children, facts))
        if any(below.table for below in node.walk())
        else node
        for node in nodes
    )


def _availability(
    page: Page, facts: Facts, declared: Declarations, synopsis: TextSynopsis
) -> list[TextBlock]:
    """What the site has at the top of the page. Names of which the same is said share their lines."""
    names = facts.of(page)
    alike: dict[tuple[TextBlock, ...], list[str]] = {}
    for name, known in names.items():
        coverages = declared.coverages_of(name)
        lines = [(claim.label, claim.text) for claim in claims(known, facts)]
        lines += _catalog_lines(known, synopsis.catalog)
        blocks = [
            b
            for label, text in lines
            for b in paragraph([StyledText(f"{label}: ", "strong"), StyledText(text)], "term")
        ]
        if known.coverage.versions and not coverages:
            blocks += synopsis.requirements(StageCoverage("", known.coverage))
        if blocks:
            alike.setdefault((*blocks[:-1], blocks[-1]._replace(kind="paragraph")), []).append(name)
    if len(names) == 1:
        return [block for blocks in alike for block in blocks]
    return [
        block
        for blocks, sharing in alike.items()
        for block in (*paragraph([StyledText(", ".join(sharing), "name")], "term"), *indented(blocks))
    ]


def _catalog_lines(known: NameFacts, catalog: Catalog) -> Iterator[tuple[str, str]]:
    if not (builtin := known.builtin):
        return
    if known.coverage.versions:
        yield "Stages", stage_list(builtin.stages, catalog)
    if builtin.replacement:
        yield "Replaced by", builtin.replacement
    for language, names, difference in builtin.counterparts:
        yield f"In {language}", ", ".join(names) + (difference and f" (differs: {difference})")
