"""Reading a source for the commands that run no checks."""

from pathlib import Path

import click

from refgen.cli.jobs import job_options
from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog
from refgen.model import Reference, Severity
from refgen.pipeline.sources import Sources, load
from refgen.report.text import count, printable


def load_sources(source: Path) -> Sources:
    with job_options() as options:
        return load(source, options)


def load_whole(source: Path) -> Sources:
    """Every page of a folder. Ends the command if one cannot be read, as the result would lack it."""
    if source.is_file():
        raise RefgenError(f"{source} is a file: give the folder that holds the pages")
    sources = load_sources(source)
    reference = sources.reference
    print_errors(reference)
    if reference.unreadable:
        click.echo(
            f"Nothing was written: {count(len(reference.unreadable), 'file')} could not be read", err=True
        )
        raise SystemExit(1)
    if not reference.pages:
        raise RefgenError(f"{source} has no pages")
    return sources


def target_name(text: str, catalog: Catalog) -> str:
    """The catalog's own spelling of what `--target` was given."""
    try:
        target = catalog.target(text)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--target") from None
    return next(name for name, each in catalog.targets.items() if each == target)


def print_errors(reference: Reference) -> None:
    for found in reference.diagnostics:
        if found.severity is Severity.ERROR:
            click.echo(printable(f"{found.file}:{found.line}: error {found.rule}: {found.message}"), err=True)
