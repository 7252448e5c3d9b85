"""`refgen check`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from refgen.bundled import default_source
from refgen.cli.progress import progress_bar

if TYPE_CHECKING:
    from refgen.pipeline.findings import Findings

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
@click.option("--missing", metavar="TARGET", help="Also report each built-in of TARGET that has no page.")
@click.option("--fix", is_flag=True, help="Make the edits that are certain, and report what is left.")
@click.option("--diff", is_flag=True, help="Print the edits of --fix as a patch, and change nothing.")
def command(
    paths: tuple[Path, ...],
    style: str,
    strict: bool,
    baseline: Path | None,
    new_baseline: Path | None,
    missing: str | None,
    fix: bool,
    diff: bool,
) -> None:
    """Run every check, formulas included, on folders or files."""
    from refgen.pipeline.baseline import apply_baseline, write_baseline
    from refgen.pipeline.findings import Findings
    from refgen.pipeline.fixing import Drafts, revise, save
    from refgen.pipeline.jobs import checker
    from refgen.pipeline.missing import missing_from
    from refgen.pipeline.project import JobOptions
    from refgen.report import patch, text

    if diff and (fix or new_baseline or style != "text"):
        raise click.UsageError("--diff only prints a patch: leave out --fix, --format and --write-baseline")
    paths = paths or (default_source(),)
    drafts: Drafts = {}
    with progress_bar() as progress:
        check_pages = checker(paths, JobOptions(parallel=True, progress=progress, drafts=drafts))
        absent = Findings(diagnostics=() if missing is None else tuple(missing_from(paths, missing)))

        def check() -> Findings:
            found = Findings.merged([check_pages(), absent])
            return apply_baseline(baseline, found, paths) if baseline and not new_baseline else found

        findings = check()
        revisions, left = revise(findings, check, drafts) if fix or diff else ([], findings)
    if fix:
        save(revisions)
        findings = left
    if fix or diff:
        click.echo("\n".join(text.revision_lines(revisions, are_saved=fix)), err=True)
    if new_baseline:
        written = write_baseline(new_baseline, findings)
        click.echo(f"Wrote {text.count(written, 'finding')} to {new_baseline}", err=True)
        findings = apply_baseline(new_baseline, findings, paths)

    if diff:
        click.echo(b"".join(map(patch.unified_diff, revisions)), nl=False)
    else:
        _print(findings, style)
    click.echo(text.summary(findings), err=diff or style != "text")
    raise SystemExit(int(findings.fail(strict)))


def _print(findings: Findings, style: str) -> None:
    from refgen.report import machine, text

    if style == "text":
        for line in text.diagnostic_lines(findings.diagnostics, findings):
            click.echo(line)
    else:
        click.echo(machine.FORMATS[style](findings), nl=False)
