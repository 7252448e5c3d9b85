"""`refgen check`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from refgen.bundled import default_source
from refgen.cli.options import no_cache_option

if TYPE_CHECKING:
    from refgen.pipeline.findings import Findings
    from refgen.pipeline.fixing import Drafts
    from refgen.pipeline.options import JobOptions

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
@click.option(
    "--missing", metavar="TARGET", help="Also report each name of TARGET, or of `library`, with no page."
)
@click.option("--fix", is_flag=True, help="Apply safe fixes, and report what is left.")
@click.option("--diff", is_flag=True, help="Print the edits of --fix as a patch, and change nothing.")
@no_cache_option
def command(
    paths: tuple[Path, ...],
    style: str,
    strict: bool,
    baseline: Path | None,
    new_baseline: Path | None,
    missing: str | None,
    fix: bool,
    diff: bool,
    no_cache: bool,
) -> None:
    """Run every check, formulas included, on folders or files."""
    from refgen.cli.jobs import job_options
    from refgen.report import text

    if diff and (fix or new_baseline or style != "text"):
        raise click.UsageError("--diff only prints a patch: leave out --fix, --format and --write-baseline")
    paths = paths or (default_source(),)
    drafts: Drafts = {}
    with job_options(no_cache) as options:
        options = replace(options, drafts=drafts)
        check = partial(_check, paths, options, missing, None if new_baseline else baseline)
        findings = check()
        if fix or diff:
            from refgen.pipeline.fixing import revise, save

            revisions, left = revise(findings, check, drafts)
    if fix:
        save(revisions)
        findings = left
    if fix or diff:
        from refgen.report.patch import revision_lines

        click.echo("\n".join(revision_lines(revisions, are_saved=fix)), err=True)
    if new_baseline:
        from refgen.pipeline.baseline import apply_baseline, write_baseline

        written = write_baseline(new_baseline, findings)
        click.echo(f"Wrote {text.count(written, 'finding')} to {new_baseline}", err=True)
        findings = apply_baseline(new_baseline, findings, paths)

    if diff:
        from refgen.report.patch import unified_diff

        click.echo(b"".join(map(unified_diff, revisions)), nl=False)
    elif style == "text":
        for line in text.diagnostic_lines(findings.diagnostics, findings):
            click.echo(line)
    else:
        from refgen.report.machine import FORMATS

        click.echo(FORMATS[style](findings), nl=False)
    click.echo(text.summary(findings), err=diff or style != "text")
    raise SystemExit(int(findings.fail(strict)))


def _check(
    paths: Sequence[Path], options: JobOptions, missing: str | None, baseline: Path | None
) -> Findings:
    from refgen.entry_points import run_check

    findings = run_check(paths, options)
    if missing is not None:
        from refgen.pipeline.missing import missing_from

        absent = missing_from(paths, missing, options)
        findings = replace(findings, diagnostics=tuple(sorted([*findings.diagnostics, *absent])))
    if baseline:
        from refgen.pipeline.baseline import apply_baseline

        findings = apply_baseline(baseline, findings, paths)
    return findings
