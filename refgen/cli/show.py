"""`refgen show`."""

from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.model import Page


@click.command()
@click.argument("name")
@click.option(
    "--source", type=click.Path(path_type=Path), help="The folder of pages.  [default: ./xml or refgen's own]"
)
@click.option("--color/--no-color", default=None, help="By default, colour only on a terminal.")
def command(name: str, source: Path | None, color: bool | None) -> None:
    """Print the page of a built-in, or a guide."""
    from rich.console import Console
    from rich.text import Text

    from refgen.examples import run_examples
    from refgen.export.terminal import terminal_lines

    catalog = bundled_catalog()
    page = _find(name.strip().removesuffix("()"), source or default_source(), catalog)
    console = Console(force_terminal=color, highlight=False)
    lines = Text("\n").join(terminal_lines(page, run_examples(page, catalog)[0], catalog, console))
    encoding = console.encoding
    with console.capture() as captured:
        console.print(lines, soft_wrap=True)
    click.echo(captured.get().encode(encoding, "replace").decode(encoding), nl=False, color=True)


def _find(name: str, source: Path, catalog: Catalog) -> Page:
    from refgen.cli.pages import print_errors
    from refgen.export.suggestions import explain_missing
    from refgen.report.text import printable
    from refgen.source import Loader

    loader = Loader(source, catalog)
    if page := loader.peek(name):
        return page
    reference = loader.load()
    if page := reference.pages_by_name.get(name):
        return page
    if reference.unreadable:
        print_errors(reference)
    click.echo(printable(explain_missing(name, reference, catalog)), err=True)
    raise SystemExit(1)
