"""`refgen new`."""

from pathlib import Path

import click

from refgen.errors import RefgenError
from refgen.spelling import did_you_mean


@click.command()
@click.argument("name")
@click.option(
    "--source",
    type=click.Path(path_type=Path, file_okay=False),
    default="xml",
    show_default=True,
    help="The folder of pages.",
)
def command(name: str, source: Path) -> None:
    """Write the skeleton of a page for a built-in, or for a function of your library."""
    from refgen.pipeline.catalogs import catalog_for
    from refgen.pipeline.output import write_new_files
    from refgen.scaffold.skeleton import page_files
    from refgen.source import load

    catalog = catalog_for(source)
    if name not in catalog:
        hint = did_you_mean(name, catalog.names)
        raise RefgenError(f"{name} is neither a built-in nor a function of the library in refgen.toml{hint}")
    if source.is_dir() and (page := load(source, catalog).pages_by_name.get(name)):
        raise RefgenError(f"{page.file} already documents {name}")
    files = page_files(catalog[name], catalog)
    write_new_files(source, files)
    click.echo(f"Wrote {' and '.join(str(source / file) for file in files)}")
    click.echo(f"`refgen check {source}` lists what is left to write.")
