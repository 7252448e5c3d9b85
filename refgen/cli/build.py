"""`refgen build`."""

import gc
import os
from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.options import base_url_option
from refgen.cli.progress import progress_bar


@click.command()
@click.argument("source", type=click.Path(path_type=Path), required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="site",
    metavar="DIR",
    show_default=True,
    help="The folder to write.",
)
@click.option("--strict", is_flag=True, help="Fail on any error or warning, and write nothing.")
@click.option("--no-emulate", is_flag=True, help="Skip formulas, plots and example results.")
@base_url_option
def command(source: Path | None, output: Path, strict: bool, no_emulate: bool, base_url: str) -> None:
    """Check the pages in SOURCE and write the site."""
    # Modules and pages live until the end, so looking for garbage among them only takes time.
    gc.set_threshold(200_000)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=gc.freeze)

    from refgen.pipeline.preparing import start_up

    start_up()

    from refgen.pipeline.jobs import BuildFailed, build_site
    from refgen.pipeline.project import JobOptions
    from refgen.report.text import diagnostic_lines, summary

    source = source or default_source()
    try:
        with progress_bar() as progress:
            options = JobOptions(emulate=not no_emulate, base_url=base_url, parallel=True, progress=progress)
            findings = build_site(source, output, options, strict)
    except BuildFailed as failure:
        findings = failure.findings
        for line in diagnostic_lines(findings.diagnostics if strict else findings.unreadable, findings):
            click.echo(line, err=True)
        click.echo(f"{summary(findings)}\nNothing was written to {output}.", err=True)
        raise SystemExit(1) from None
    click.echo(summary(findings))
    if findings.fail(strict=True):
        click.echo(f"`refgen check {source}` lists them.")
    click.echo(f"Wrote {output / 'index.html'}")
