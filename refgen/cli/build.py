"""`refgen build`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.options import base_url_option, no_cache_option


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
@no_cache_option
def command(
    source: Path | None, output: Path, strict: bool, no_emulate: bool, base_url: str, no_cache: bool
) -> None:
    """Check the pages in SOURCE and write the site."""
    from refgen.cli.jobs import job_options
    from refgen.entry_points import BuildFailed, run_build
    from refgen.report.text import diagnostic_lines, summary

    source = source or default_source()
    try:
        with job_options(no_cache) as options:
            options = replace(options, emulate=not no_emulate, base_url=base_url)
            findings = run_build(source, output, options, strict, warn=partial(click.echo, err=True))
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
