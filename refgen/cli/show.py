"""`refgen show`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from refgen.bundled import default_source
from refgen.glsl.catalog import Catalog
from refgen.model import Page, Reference

if TYPE_CHECKING:
    from refgen.export.lookup import Lead


@click.command()
@click.argument("name")
@click.option(
    "--source", type=click.Path(path_type=Path), help="The folder of pages.  [default: ./xml or refgen's own]"
)
@click.option("--color/--no-color", default=None, help="By default, colour only on a terminal.")
@click.option("--target", metavar="TARGET", help="Answer for one target: webgl2, vulkan, glsl:3.30...")
def command(name: str, source: Path | None, color: bool | None, target: str | None) -> None:
    """Print the page of a built-in, a guide, or what an extension adds."""
    from rich.console import Console
    from rich.text import Text

    from refgen.cli.pages import target_name
    from refgen.examples import run_examples
    from refgen.export.outline import extension_outline, heading_names, outline
    from refgen.export.terminal import terminal_lines
    from refgen.facts.wording import target_list

    source = source or default_source()
    (remark, shown), catalog = _find(name.strip().removesuffix("()"), source)
    target = target and target_name(target, catalog)
    console = Console(force_terminal=color, highlight=False)
    lines = [*Text(remark).wrap(console, console.width), *[Text()] * bool(shown)] if remark else []
    if isinstance(shown, Page):
        blocks = outline(shown, run_examples(shown, catalog.within(shown.key))[0], catalog, target)
        title = shown.title if shown.is_guide else heading_names(shown)
        lines += terminal_lines(title, shown.summary, blocks, console)
    elif shown:
        where = target_list(shown.targets, catalog)
        lines += terminal_lines(
            shown.extension.name, where and f"for {where}", extension_outline(shown), console
        )
    encoding = console.encoding
    with console.capture() as captured:
        console.print(Text("\n").join(lines), soft_wrap=True)
    click.echo(captured.get().encode(encoding, "replace").decode(encoding), nl=False, color=True)


def _find(name: str, source: Path) -> tuple[Lead, Catalog]:
    from refgen.cli.pages import load_sources, print_errors
    from refgen.export.lookup import Lead, explain_missing, follow
    from refgen.inputs import Inputs
    from refgen.pipeline.editions import editions_in
    from refgen.pipeline.sources import peek_at
    from refgen.report.text import printable

    remarks = {
        edition.folder: f"From {edition.title}, the first edition that has it. --source picks another."
        for edition in editions_in(source, Inputs())
    }
    lacking = []
    for folder, remark in (remarks or {source: ""}).items():
        if peeked := peek_at(folder, name):
            return Lead(remark, peeked[0]), peeked[1]
        sources = load_sources(folder)
        if page := sources.reference.pages_by_name.get(name):
            return Lead(remark, page), sources.catalog
        lacking.append(sources)
    for sources in lacking:
        if lead := follow(name, sources.reference, sources.catalog):
            return lead, sources.catalog
    for sources in lacking:
        if sources.reference.unreadable:
            print_errors(sources.reference)
    together = Reference(tuple(page for sources in lacking for page in sources.reference.pages))
    click.echo(printable(explain_missing(name, together, lacking[0].catalog)), err=True)
    raise SystemExit(1)
