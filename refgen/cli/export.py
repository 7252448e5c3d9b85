"""`refgen export`."""

from functools import partial
from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.options import base_url_option
from refgen.errors import RefgenError


@click.command()
@click.argument("source", required=False, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="A file for JSON, a folder for man pages."
)
@click.option("--schema", is_flag=True, help="Write the JSON Schema of the export instead.")
@click.option("--format", "style", type=click.Choice(["json", "man"]), default="json", show_default=True)
@click.option(
    "--target", metavar="TARGET", help="Keep only what one target has: webgl2, vulkan, glsl:3.30..."
)
@base_url_option
def command(
    source: Path | None, output: Path | None, schema: bool, style: str, target: str | None, base_url: str
) -> None:
    """Write the reference as JSON, to standard output by default, or as man pages."""
    from refgen import export
    from refgen.cli.pages import load_whole, target_name
    from refgen.inputs import Inputs
    from refgen.pipeline.config import config_for
    from refgen.pipeline.editions import editions_in
    from refgen.pipeline.manifest import EXPORT_MAN, writer_of
    from refgen.pipeline.options import JobOptions
    from refgen.pipeline.output import write_file, write_folder
    from refgen.pipeline.sources import project_catalog

    source = source or default_source()
    config = config_for(source)
    if style == "man":
        if schema or target is not None:
            raise click.UsageError(
                "--schema and --target are for the JSON, so they do not go with --format man"
            )
        if output is None:
            raise click.UsageError("man pages need a folder: give -o DIR")
        parts = {f"{each.name}/": (each.folder, each.title) for each in editions_in(source, Inputs())}
        files: dict[str, bytes] = {}
        for prefix, (folder, title) in (parts or {"": (source, config.site.title)}).items():
            sources = load_whole(folder)
            pages = export.man_pages(sources.reference, sources.catalog, title)
            files |= {prefix + name: text.encode() for name, text in pages.items()}
        write_folder(output, files, command=EXPORT_MAN, warn=partial(click.echo, err=True))
        click.echo(f"Wrote {len(files):,} man pages to {output}", err=True)
        return
    if output and output.is_dir():
        raise RefgenError(f"cannot write {output}: it is a folder, and the JSON is one file")
    # A site's own JSON may be replaced, say by that for one target.
    if output and output.suffix != ".json" and (writer := writer_of(output)):
        raise RefgenError(f"cannot write {output}: `{writer}` wrote it")
    if schema:
        text = export.schema(project_catalog(config, Inputs(), JobOptions()).catalog)
    else:
        sources = load_whole(source)
        if output and any(
            output.resolve() == Path(file).resolve() for page in sources.pages for file in page.saved
        ):
            raise RefgenError(f"cannot write {output}: it is one of the pages")
        target = None if target is None else target_name(target, sources.catalog)
        text = export.to_json(sources.reference, sources.catalog, base_url, target)
    if output and str(output) != "-":
        write_file(output, text.encode())
    else:
        click.echo(text.encode(), nl=False)
