"""`refgen verify`."""

from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.progress import progress_bar


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(paths: tuple[Path, ...], style: str) -> None:
    """Run each formula that the pages print, and give its verdict."""
    from refgen.model import Status
    from refgen.pipeline.jobs import check_paths
    from refgen.pipeline.project import JobOptions
    from refgen.report import machine, text

    with progress_bar() as progress:
        findings = check_paths(paths or (default_source(),), JobOptions(parallel=True, progress=progress))
    if style == "json":
        click.echo(machine.verdicts_json(findings), nl=False)
    else:
        for line in text.verdict_lines(findings.verdicts):
            click.echo(line)
        click.echo(text.formula_summary(findings))
    for line in text.diagnostic_lines(findings.unreadable, findings):
        click.echo(line, err=True)
    raise SystemExit(1 if findings.unreadable or findings.formula_counts[Status.FAILS] else 0)
