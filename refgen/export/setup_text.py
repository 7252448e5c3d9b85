"""What it takes to use a page's names or an extension, as blocks of text."""

from collections.abc import Iterable, Iterator, Sequence

from refgen.export.layout import StyledText, TextBlock, code_block, indented, paragraph
from refgen.facts.devices import DeviceNeed
from refgen.facts.setup import Setup
from refgen.glsl.catalog.usage import Enabler


def setup_blocks(setup: Setup, count: int) -> Iterator[TextBlock]:
    """`count` is how many names there are. Whatever is not for all of them says which it is for."""

    def only(names: Sequence[str]) -> str:
        return f" for {', '.join(names)}" if len(names) < count else ""

    for listing, names in setup.listings.items():
        yield from _labelled(f"{listing.target}{only(names)}:", [code_block("\n".join(listing.lines))])
        if listing.calls:
            yield from _labelled("Before compiling it:", [code_block("\n".join(listing.calls))])
    if setup.commands:
        label = f"Compile for Vulkan with either command. {setup.remark}".strip()
        yield from _labelled(label, [code_block("\n".join(setup.commands))])
    for cases, names in setup.instructions.items():
        lines = [" ".join(filter(None, (case.kind, ", ".join(case.names), case.when))) for case in cases]
        yield from _labelled(f"SPIR-V{only(names)}:", _lines(lines))
    if setup.device:
        lines = [_need_text(need, only(names)) for need, names in setup.device.items()]
        yield from _labelled("A Vulkan device needs:", _lines(lines))
    for title, url in setup.citations:
        yield from _labelled(f"Specified in {title}:", [code_block(url)])


def _labelled(label: str, blocks: list[TextBlock]) -> list[TextBlock]:
    return [*paragraph([StyledText(label, "aside")], "term"), *indented(blocks)]


def _lines(lines: Iterable[str]) -> list[TextBlock]:
    *others, last = (block for line in lines for block in paragraph([StyledText(line)], "term"))
    return [*others, last._replace(kind="paragraph")]


def _need_text(need: DeviceNeed, names: str) -> str:
    text = ", or ".join(map(_way_text, need.ways))
    case = f"{names} {need.when}".strip()
    return f"{case}: {text}" if case else text


def _way_text(way: Enabler) -> str:
    member = f"{way.member} with {way.value}" if way.value else way.member
    first, *rest = filter(None, (member, way.extension, way.core_since))
    return f"{first} ({', '.join(rest)})" if rest else first
