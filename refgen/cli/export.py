"""`refgen export`."""

from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.errors import RefgenError
from refgen.glsl.catalog import bundled_catalog


@click.command()
@click.argument("source", required=False, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="A file for JSON, a folder for man pages."
)
@click.option("--schema", is_flag=True, help="Write the JSON Schema of the export instead.")
@click.option("--format", "style", type=click.Choice(["json", "man"]), default="json", show_default=True)
@click.option("--base-url", default="", metavar="URL", help="Where the site is, to make the URLs absolute.")
def command(source: Path | None, output: Path | None, schema: bool, style: str, base_url: str) -> None:
    """Write the reference as JSON, to standard output by default, or as man pages."""
    from refgen import export
    from refgen.cli.pages import load_whole
    from refgen.pipeline.output import write_file, write_folder

    source, catalog = source or default_source(), bundled_catalog()
    if style == "man":
        if schema:
            raise click.UsageError("--schema describes the JSON, so it does not go with --format man")
        if output is None:
            raise click.UsageError("man pages need a folder: give -o DIR")
        pages = export.man_pages(load_whole(source, catalog), catalog)
        write_folder(output, {name: text.encode() for name, text in pages.items()})
        click.echo(f"Wrote {len(pages):,} man pages to {output}", err=True)
        return
    if output and output.is_dir():
        raise RefgenError(f"cannot write {output}: it is a folder, and the JSON is one file")
    text = (
        export.schema(catalog) if schema else export.to_json(load_whole(source, catalog), catalog, base_url)
    )
    if output and str(output) != "-":
        write_file(output, text.encode())
    else:
        click.echo(text.encode(), nl=False)
