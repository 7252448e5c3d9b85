"""`refgen verify`."""

from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.options import no_cache_option


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
@no_cache_option
def command(paths: tuple[Path, ...], style: str, no_cache: bool) -> None:
    """Run each formula that the pages print, and give its verdict."""
    from refgen.cli.jobs import job_options
    from refgen.entry_points import run_check
    from refgen.model import Status
    from refgen.report import machine, text

    with job_options(no_cache) as options:
        findings = run_check(paths or (default_source(),), options)
    if style == "json":
        click.echo(machine.verdicts_json(findings), nl=False)
    else:
        for line in text.verdict_lines(findings.verdicts):
            click.echo(line)
        click.echo(text.formula_summary(findings))
    for line in text.diagnostic_lines(findings.unreadable, findings):
        click.echo(line, err=True)
    raise SystemExit(1 if findings.unreadable or findings.formula_counts[Status.FAILS] else 0)
