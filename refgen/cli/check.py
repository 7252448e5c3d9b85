"""`refgen check`."""

from pathlib import Path

import click

from refgen.bundled import default_source
from refgen.cli.progress import progress_bar

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    show_default=True,
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--baseline", type=_FILE, help="Leave out the findings that FILE lists.")
@click.option(
    "--write-baseline", "new_baseline", type=_FILE, help="List today's findings in FILE, and accept them."
)
def command(
    paths: tuple[Path, ...], style: str, strict: bool, baseline: Path | None, new_baseline: Path | None
) -> None:
    """Run every check, formulas included, on folders or files."""
    from refgen.pipeline.baseline import apply_baseline, write_baseline
    from refgen.pipeline.jobs import check_paths
    from refgen.pipeline.project import JobOptions
    from refgen.report import machine, text

    paths = paths or (default_source(),)
    with progress_bar() as progress:
        findings = check_paths(paths, JobOptions(parallel=True, progress=progress))
    if new_baseline:
        written = write_baseline(new_baseline, findings)
        click.echo(f"Wrote {text.count(written, 'finding')} to {new_baseline}", err=True)
    if accepted := new_baseline or baseline:
        findings = apply_baseline(accepted, findings, paths)

    if style == "text":
        for line in text.diagnostic_lines(findings.diagnostics, findings):
            click.echo(line)
    else:
        formats = {
            "json": machine.diagnostics_json,
            "github": machine.github_annotations,
            "sarif": machine.sarif,
        }
        click.echo(formats[style](findings), nl=False)
    click.echo(text.summary(findings), err=style != "text")
    raise SystemExit(int(findings.fail(strict)))
