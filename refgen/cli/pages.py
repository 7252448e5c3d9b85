"""Reading a source for the commands that run no checks."""

from pathlib import Path

import click

from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog
from refgen.model import Reference, Severity
from refgen.report.text import count, printable
from refgen.source import load


def load_whole(source: Path, catalog: Catalog) -> Reference:
    """Every page of a folder. Ends the command if one cannot be read, as the result would lack it."""
    if source.is_file():
        raise RefgenError(f"{source} is a file: give the folder that holds the pages")
    reference = load(source, catalog)
    print_errors(reference)
    if reference.unreadable:
        click.echo(
            f"Nothing was written: {count(len(reference.unreadable), 'file')} could not be read", err=True
        )
        raise SystemExit(1)
    if not reference.pages:
        raise RefgenError(f"{source} has no pages")
    return reference


def print_errors(reference: Reference) -> None:
    for found in reference.diagnostics:
        if found.severity is Severity.ERROR:
            click.echo(printable(f"{found.file}:{found.line}: error {found.rule}: {found.message}"), err=True)
