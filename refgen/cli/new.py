"""`refgen new`."""

from pathlib import Path

import click

from refgen.bundled import stated_source
from refgen.errors import RefgenError
from refgen.spelling import did_you_mean


@click.command()
@click.argument("name")
@click.option(
    "--source",
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder of pages.  [default: that of refgen.toml, or xml]",
)
def command(name: str, source: Path | None) -> None:
    """Write the skeleton of a page for a built-in, or for a function of your library."""
    from refgen.inputs import Inputs
    from refgen.pipeline.config import config_for
    from refgen.pipeline.options import JobOptions
    from refgen.pipeline.output import write_new_files
    from refgen.pipeline.sources import load, project_catalog
    from refgen.scaffold.skeleton import page_files

    source = source or stated_source() or Path("xml")
    sources = load(source) if source.is_dir() else None
    catalog = (sources or project_catalog(config_for(source), Inputs(), JobOptions())).catalog
    if name not in catalog:
        hint = did_you_mean(name, catalog.names)
        raise RefgenError(f"{name} is neither a built-in nor a function of the library in refgen.toml{hint}")
    if sources and (page := sources.reference.pages_by_name.get(name)) and not page.is_generated:
        raise RefgenError(f"{page.file} already documents {name}")
    files = page_files(catalog[name], catalog)
    write_new_files(source, files)
    click.echo(f"Wrote {' and '.join(str(source / file) for file in files)}")
    click.echo(f"`refgen check {source}` lists what is left to write.")
