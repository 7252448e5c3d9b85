"""`refgen init`."""

from pathlib import Path

import click

from refgen.pipeline.output import write_new_files
from refgen.scaffold import project_files


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
def command(folder: Path) -> None:
    """Start a project in DIR: its settings, a page, a GLSL library and a GitHub workflow."""
    files = project_files()
    if (folder / ".gitignore").exists():  # a repository has its own, and the project works without ours
        del files[".gitignore"]
    write_new_files(folder, files)
    for name in files:
        click.echo(f"Wrote {folder / name}")
    click.echo(f"In {folder}, `refgen serve` previews the site and `refgen build --strict` writes it.")
